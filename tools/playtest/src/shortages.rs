//! Notices when a game runs out of something whose limit its author has not set.

use zxkit_emulator::Spectrum;
use zxkit_game::Build;
use zxkit_game::test::Shortage;

struct Watched {
    shortage: Shortage,
    last: u8,
    ticks: u32,
}

pub struct Shortages(Vec<Watched>);

impl Shortages {
    pub fn of(build: &Build) -> Self {
        let code = build.assembly();
        let watch = |shortage: Shortage| {
            // What is not on the tape starts as zeros.
            let offset = shortage.address.checked_sub(code.origin());
            let last =
                offset.and_then(|it| code.bytes().get(usize::from(it))).copied().unwrap_or(0);
            Watched { shortage, last, ticks: 0 }
        };
        Self(build.shortages().into_iter().map(watch).collect())
    }

    /// Call it once after each tick, and after each of a test's own steps.
    pub fn look(&mut self, spectrum: &mut Spectrum, is_after_tick: bool) -> Option<&Shortage> {
        for it in self.0.iter_mut().filter(|it| is_after_tick || it.shortage.ticks == 1) {
            let now = spectrum.peek(it.shortage.address);
            it.ticks = if now == it.last { 0 } else { it.ticks + 1 };
            if it.shortage.is_pool && !is_after_tick && now != it.last {
                // The game only sets a bit, so this lets its own next shortage show.
                spectrum.poke(it.shortage.address, it.last);
            } else {
                it.last = now;
            }
        }
        self.0.iter().find(|it| it.ticks >= it.shortage.ticks).map(|it| &it.shortage)
    }
}
