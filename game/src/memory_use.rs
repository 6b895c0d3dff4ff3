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
    /// Those of them that can hold anything, even scripts that every room runs. The rest are
    /// contended or in banks.
    pub free_for_code: usize,
    /// Those of them that are in a 128K's other banks. It is `None` for a 48K game.
    pub free_in_banks: Option<usize>,
    /// Those of them that make sprites faster for as long as nothing else needs them. They are
    /// among the items too.
    pub lent_to_sprites: usize,
    /// Whether the variables and the records had to go in contended memory.
    pub has_slow_variables: bool,
    /// Whether fast memory was too full for the routines that keep an overloaded tick's sprites whole.
    pub may_flicker_when_late: bool,
    /// There is none if no room needs any memory as it is played.
    pub fullest_room: Option<FullestRoom>,
    /// There is none if the game has no sprites.
    pub slowest_room: Option<SlowestRoom>,
}

/// The room whose sprites take longest, in the forms that there was memory for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SlowestRoom {
    /// Of a room or a screen.
    pub name: String,
    /// How many it has, if all that can be spawned or fired there are out at once.
    pub sprites: usize,
    /// An estimate of what they take in a tick. It leaves out the scripts.
    pub t_states: usize,
    /// What a tick has.
    pub t_states_a_tick: usize,
}

/// The room that needs the most memory as it is played. The others use the same memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FullestRoom {
    /// Of a room or a screen.
    pub name: String,
    /// The bytes of its actors' and bullets' records.
    pub records: usize,
    /// Those of the sprites that are unpacked for it, in their smallest form.
    pub sprites: usize,
    /// Those of its overlays.
    pub scripts: usize,
}

impl FullestRoom {
    /// All that it needs.
    pub fn bytes(&self) -> usize {
        self.records + self.sprites + self.scripts
    }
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
        write!(f, "{:6}  {:10} {}", self.free, "free", listed(&shares))?;
        if self.lent_to_sprites > 0 {
            let lent = self.lent_to_sprites;
            write!(f, "\nUntil they are needed, {lent} of the free bytes make sprites faster.")?;
        }
        if self.has_slow_variables {
            write!(f, "\nTo make room, variables and actors are in slower memory.")?;
        }
        if self.may_flicker_when_late {
            write!(f, "\nFast memory is too full to stop sprites flickering in a late tick.")?;
        }
        if let Some(room @ FullestRoom { name, records, sprites, scripts }) = &self.fullest_room {
            let shares =
                [(*records, "for records"), (*sprites, "for sprites"), (*scripts, "for scripts")];
            let (bytes, shares) = (room.bytes(), listed(&shares));
            write!(f, "\nThe fullest room is {name}, which needs {bytes} bytes: {shares}.")?;
        }
        if let Some(SlowestRoom { name, sprites, t_states, t_states_a_tick }) = &self.slowest_room {
            write!(
                f,
                "\nThe slowest is {name}: with {sprites} out at once, its sprites take about \
                 {t_states} of a tick's {t_states_a_tick} T-states. `zxkit profile` measures it all."
            )?;
        }
        Ok(())
    }
}

/// Sizes with their purposes, but for those that are 0.
fn listed(shares: &[(usize, &str)]) -> String {
    let shares = shares.iter().filter(|it| it.0 > 0).map(|it| format!("{} {}", it.0, it.1));
    shares.collect::<Vec<_>>().join(", ")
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
