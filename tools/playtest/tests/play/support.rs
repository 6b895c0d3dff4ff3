//! A game from its text, and ways to play it.

use zxkit_emulator::{Key, Model};
use zxkit_game::{ActorView, Build, examples};
use zxkit_playtest::{Session, run_test};
use zxkit_source::{FileId, Sources};

pub const MODELS: [Model; 2] = [Model::Spectrum48, Model::Spectrum128];

pub struct Game {
    pub build: Build,
    sources: Sources,
}

impl Game {
    pub fn new(text: &str) -> Self {
        let mut sources = Sources::default();
        let file = sources.add("game.zx", text);
        Self::compile(sources, file)
    }

    pub fn example(name: &str) -> Self {
        let mut sources = Sources::default();
        let file = sources.load(&examples::files(), &examples::path(name).unwrap()).unwrap();
        Self::compile(sources, file)
    }

    pub fn start(&self, model: Model) -> Session {
        Session::start(&self.build, model).unwrap()
    }

    /// The first actor of a kind, which must be alive.
    pub fn actor(&self, session: &Session, kind: &str) -> ActorView<'_> {
        let slots = self.build.actors();
        let slot = slots.iter().find(|slot| slot.kind == kind).expect("an actor of this kind");
        slot.read(|address| session.spectrum.peek(address)).expect("a live actor")
    }

    /// Runs each of the game's tests on a session from `start`, as far as the first failure.
    pub fn verdict(&mut self, start: impl Fn(&Self) -> Session) -> Result<(), String> {
        let tests = self.build.tests(&mut self.sources).unwrap();
        assert!(!tests.is_empty(), "the game has no tests");
        let run = |test| run_test(&self.build, test, start(self)).map(drop);
        tests.iter().try_for_each(run).map_err(|failure| failure.render(&self.sources))
    }

    fn compile(mut sources: Sources, file: FileId) -> Self {
        match zxkit_game::build(&mut sources, file, &examples::files()) {
            Ok(build) => Self { build, sources },
            Err(errors) => {
                panic!("{}", errors.iter().map(|e| e.render(&sources) + "\n").collect::<String>())
            }
        }
    }
}

/// Holds these keys, and no others.
pub fn hold<'k>(session: &mut Session, keys: impl IntoIterator<Item = &'k str>) {
    *session.spectrum.input() = keys.into_iter().map(|key| Key::named(key).unwrap()).collect();
}
