//! Kinds of work, and whether the Z80 keeps up with so much of one.

mod art;
mod games;

pub use art::{Look, outlined};
pub use games::{Layout, YARD};
use zxkit_emulator::Model;
use zxkit_game::examples;
use zxkit_playtest::{Session, run_test};
use zxkit_source::Sources;

#[derive(Clone, Copy, Debug)]
pub enum Work {
    Sprites {
        rate: u8,
        look: Look,
        layout: Layout,
    },
    Bullets {
        is_aimed: bool,
        has_sound: bool,
    },
    /// So many halves of them route, and the rest steer.
    Guards {
        routing_halves: usize,
    },
}

impl Work {
    pub fn source(self, count: usize) -> String {
        match self {
            Self::Sprites { rate, look, layout } => games::crowd(rate, look, layout, count),
            Self::Bullets { is_aimed, has_sound } => games::firefight(count, is_aimed, has_sound),
            Self::Guards { routing_halves } => games::guards(count, count * routing_halves / 2),
        }
    }

    /// Runs the game's test on every model.
    pub fn try_with(self, count: usize) -> Result<(), String> {
        let mut sources = Sources::default();
        let file = sources.add("work.zx", &self.source(count));
        let build = zxkit_game::build(&mut sources, file, &examples::files()).expect("it builds");
        let tests = build.tests(&mut sources).expect("its test builds");
        Model::ALL.iter().try_for_each(|&model| {
            let outcome = run_test(&tests[0], Session::start(&build, model).unwrap()).outcome;
            outcome.map(drop).map_err(|it| format!("{model:?}: {}", it.diagnostic.message()))
        })
    }
}
