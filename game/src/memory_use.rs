//! Where a game's memory went.

use std::fmt;

/// Everything that takes memory besides the screen and its clean copy.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MemoryUse {
    /// Group by group.
    pub items: Vec<MemoryItem>,
    /// In bytes. More can be had at the cost of speed, as sprites then take smaller forms.
    pub free: usize,
}

/// One thing that takes memory, such as a room or a kind's scripts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MemoryItem {
    /// Such as `rooms` or `sprites`.
    pub group: &'static str,
    /// Whose it is. For sprites it has their form too.
    pub name: String,
    /// Never 0.
    pub bytes: usize,
}

/// A line for each group, with its largest items.
impl fmt::Display for MemoryUse {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMED: usize = 4;
        for group in self.items.chunk_by(|one, next| one.group == next.group) {
            let mut items: Vec<_> = group.iter().collect();
            items.sort_by_key(|item| std::cmp::Reverse(item.bytes));
            let mut names: Vec<_> =
                items.iter().take(NAMED).map(|it| format!("{} {}", it.name, it.bytes)).collect();
            if items.len() > NAMED {
                names.push(format!("and {} more", items.len() - NAMED));
            }
            let bytes: usize = items.iter().map(|item| item.bytes).sum();
            writeln!(f, "{bytes:6}  {:10} {}", group[0].group, names.join("; "))?;
        }
        write!(f, "{:6}  free", self.free)
    }
}
