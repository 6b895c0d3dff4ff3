//! Where a game's memory went.

use std::fmt;

/// Everything that takes memory besides the screen and its clean copy.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MemoryUse {
    /// Group by group.
    pub items: Vec<MemoryItem>,
    /// The bytes that can still be added to the game.
    pub free: usize,
    /// Those of them that can hold anything, such as variables and the scripts of every room. The
    /// rest are contended or in banks.
    pub free_for_code: usize,
    /// Those of them that are in a 128K's other banks. It is `None` for a 48K game.
    pub free_in_banks: Option<usize>,
    /// Those of them that make sprites faster for as long as nothing else needs them. They are
    /// among the items too.
    pub lent_to_sprites: usize,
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
        for group in self.items.chunk_by(|one, next| one.group == next.group) {
            writeln!(f, "{}", line_of(group))?;
        }
        let in_banks = self.free_in_banks.unwrap_or(0);
        let shares = [
            (in_banks, "in banks"),
            (self.free - in_banks - self.free_for_code, "for data"),
            (self.free_for_code, "for anything"),
        ];
        let shares = shares.iter().filter(|it| it.0 > 0).map(|it| format!("{} {}", it.0, it.1));
        write!(f, "{:6}  {:10} {}", self.free, "free", shares.collect::<Vec<_>>().join("; "))?;
        match self.lent_to_sprites {
            0 => Ok(()),
            bytes => write!(f, "\n{:19}Until they are needed, {bytes} make sprites faster", ""),
        }
    }
}

/// The size of a group, its name and its largest items.
pub(crate) fn line_of(group: &[MemoryItem]) -> String {
    const NAMED: usize = 4;
    let mut items: Vec<_> = group.iter().collect();
    items.sort_by_key(|item| std::cmp::Reverse(item.bytes));
    let mut names: Vec<_> =
        items.iter().take(NAMED).map(|it| format!("{} {}", it.name, it.bytes)).collect();
    if items.len() > NAMED {
        names.push(format!("and {} more", items.len() - NAMED));
    }
    let bytes: usize = items.iter().map(|item| item.bytes).sum();
    format!("{bytes:6}  {:10} {}", group[0].group, names.join("; "))
}
