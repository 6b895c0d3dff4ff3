//! A game from its text, and ways to play it.

use zxkit_emulator::{Key, Model};
use zxkit_game::{ActorView, Build, examples};
use zxkit_playtest::{Session, run_test};
use zxkit_source::{Diagnostic, FileId, Sources};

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

    pub fn unoptimised(text: &str) -> Self {
        let mut sources = Sources::default();
        let file = sources.add("game.zx", text);
        Self::built(zxkit_game::build_unoptimised(&mut sources, file, &examples::files()), sources)
    }

    /// The game with the optimiser on, and with it off.
    pub fn both_ways(text: &str) -> [Self; 2] {
        [Self::new(text), Self::unoptimised(text)]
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
        let run = |test| run_test(test, start(self)).outcome.map(drop);
        tests.iter().try_for_each(run).map_err(|failure| failure.diagnostic.render(&self.sources))
    }

    pub fn address(&self, symbol: &str) -> u16 {
        self.build.assembly().symbol(symbol).unwrap_or_else(|| panic!("no `{symbol}`"))
    }

    fn compile(mut sources: Sources, file: FileId) -> Self {
        Self::built(zxkit_game::build(&mut sources, file, &examples::files()), sources)
    }

    pub fn built(outcome: Result<Build, Vec<Diagnostic>>, sources: Sources) -> Self {
        match outcome {
            Ok(build) => Self { build, sources },
            Err(errors) => {
                panic!("{}", errors.iter().map(|e| e.render(&sources) + "\n").collect::<String>())
            }
        }
    }
}

/// Runs the tests of the game in `text`.
#[track_caller]
pub fn passes_its_tests(text: &str) {
    if let Err(failure) = Game::new(text).verdict(|game| game.start(Model::Spectrum48)) {
        panic!("{failure}");
    }
}

/// Holds these keys, and no others.
pub fn hold<'k>(session: &mut Session, keys: impl IntoIterator<Item = &'k str>) {
    *session.spectrum.input() = keys.into_iter().map(|key| Key::named(key).unwrap()).collect();
}

/// The seeds of a test that usually has so many. `ZXKIT_SEEDS=100` runs a hundred times as many.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("ZXKIT_SEEDS").map_or(1, |times| times.parse().expect("a number"))
}
