//! What a game can run out of, where the compiler could not count how much it needs.

use crate::Build;
use crate::generate::constants::MOST_SEGMENTS;
use crate::generate::labels;
use crate::model::{Kind, Role};
use crate::runtime::{Symbol, rt};
use crate::syntax::heading::{MOST_CHANGES, MOST_ROUTES};
use crate::syntax::property::MOST_OF_A_KIND;

/// A search that is no longer asked for stays in use for a tick or two.
const TICKS_WITHOUT_A_SEARCH: u32 = 4;

/// A limit that makes a game leave out something that its text asks for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shortage {
    /// The game changes the byte here when it meets the limit.
    pub address: u16,
    /// In how many ticks running it has to do so, for that to be a fault.
    pub ticks: u32,
    /// Whether it is a pool. A test may fill one by its own steps, and that is no fault of the game's.
    pub is_pool: bool,
    /// What has happened.
    pub complaint: String,
    /// What to write in the game.
    pub remedy: String,
}

impl Build {
    /// The limits that a test or the monkey should not meet. A pool that the author has sized is
    /// not among them, and neither are searches that the author has numbered.
    pub fn shortages(&self) -> Vec<Shortage> {
        let (game, symbol) = (&self.game, |symbol: Symbol| symbol.value_in(self.assembly()));
        let shortage = |address: Option<u16>, ticks, (complaint, remedy)| {
            Some(Shortage { address: address?, ticks, is_pool: false, complaint, remedy })
        };
        let unsized_kinds = game.kinds.iter().filter(|it| it.role != Role::Script && !it.is_sized);
        let pools = unsized_kinds.map(|kind| {
            let traits = labels::kind(kind).value_in(self.assembly()).zip(symbol(rt::KIND_TRAITS));
            shortage(traits.map(|(kind, traits)| kind + traits), 1, full_pool(kind))
                .map(|it| Shortage { is_pool: true, ..it })
        });
        let searches =
            symbol(rt::searches_refused).filter(|_| game.settings.remembered_routes.is_none());
        let others = [
            shortage(symbol(rt::writes_were_lost), 1, lost_writes(game.tile_memory.most_writes)),
            shortage(symbol(rt::segments_ran_out), 1, no_segment()),
            shortage(searches, TICKS_WITHOUT_A_SEARCH, no_search(game.route_fields())),
        ];
        pools.chain(others).flatten().collect()
    }
}

fn full_pool(kind: &Kind) -> (String, String) {
    let (name, most) = (&kind.name, kind.most_alive);
    let made = if kind.is_bullet() { "fired" } else { "spawned" };
    let keep = format!("`at most {most}` if any more are to be left out");
    let remedy = match (2 * most).min(MOST_OF_A_KIND as usize) {
        more if more > most => format!("give `{name}` more room with `at most {more}`, or {keep}"),
        _ => format!("make fewer, or give `{name}` {keep}"),
    };
    (format!("a `{name}` was not {made}, as there is room for only {most}"), remedy)
}

fn lost_writes(most: usize) -> (String, String) {
    let remedy = match (4 * most).min(MOST_CHANGES) {
        more if more > most => format!("write `remembers {more} changes` in the game's heading"),
        _ => "use `change ... at`, which is always remembered".to_owned(),
    };
    (format!("a tile that a script wrote was forgotten, as the game remembers only {most}"), remedy)
}

fn no_segment() -> (String, String) {
    (
        "a `link` or a `strike` did not start, as all the game's segments are in use".to_owned(),
        format!(
            "there are at most {MOST_SEGMENTS}: give the nodes fewer `links`, or a lower `at most`"
        ),
    )
}

fn no_search(most: usize) -> (String, String) {
    let more = (2 * most).min(MOST_ROUTES as usize);
    (
        format!("an actor was given no route, as the game has searches for only {most} at once"),
        format!("write `remembers {more} routes` in the game's heading"),
    )
}
