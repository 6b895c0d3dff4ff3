//! Notices when a game runs out of something that its author has not rationed.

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

    /// Call it once after each tick, and after anything else that a test has the game do.
    pub fn look(&mut self, spectrum: &Spectrum, is_after_tick: bool) -> Option<&Shortage> {
        for it in self.0.iter_mut().filter(|it| is_after_tick || it.shortage.ticks == 1) {
            let now = spectrum.peek(it.shortage.address);
            it.ticks = if std::mem::replace(&mut it.last, now) == now { 0 } else { it.ticks + 1 };
        }
        self.0.iter().find(|it| it.ticks >= it.shortage.ticks).map(|it| &it.shortage)
    }
}
