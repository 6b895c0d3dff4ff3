//! A game from its text, and ways to play it.

use std::path::Path;

use zxkit_emulator::{Key, Loader, Model, Spectrum};
use zxkit_game::SpriteForm::{self, Compiled, Preshifted, Unshifted};
use zxkit_game::test::Test;
use zxkit_game::{ActorView, Build, ForcedSprites, build_with_sprites, examples};
use zxkit_playtest::{Session, run_test};
use zxkit_source::{Diagnostic, FileId, Files, Sources};

pub const MODELS: [Model; 4] =
    [Model::Spectrum48, Model::Spectrum128, Model::Plus2A, Model::Pentagon];

/// `zxkit_game::build`, or one of its kin.
pub type Builder = fn(&mut Sources, FileId, &dyn Files) -> Result<Build, Vec<Diagnostic>>;

/// The builders that pack all sprites and make them in one form, with the tables of shifts or not.
pub const SPRITE_FORMS: [(SpriteForm, Builder); 4] = [
    (Unshifted, |sources, root, files| forced(sources, root, files, Unshifted, true)),
    (Preshifted, |sources, root, files| forced(sources, root, files, Preshifted, false)),
    (Compiled, |sources, root, files| forced(sources, root, files, Compiled, true)),
    (Unshifted, |sources, root, files| forced(sources, root, files, Unshifted, false)),
];

fn forced(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    form: SpriteForm,
    has_shift_tables: bool,
) -> Result<Build, Vec<Diagnostic>> {
    build_with_sprites(sources, root, files, ForcedSprites { form, has_shift_tables })
}

pub struct Game {
    pub build: Build,
    pub sources: Sources,
}

/// The errors of a game that does not compile.
pub struct Refusal {
    pub errors: Vec<Diagnostic>,
    pub sources: Sources,
}

impl std::fmt::Debug for Refusal {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.errors.iter().try_for_each(|error| writeln!(to, "{}", error.render(&self.sources)))
    }
}

impl Game {
    #[track_caller]
    pub fn new(text: &str) -> Self {
        Self::compile("game.zx".as_ref(), text, zxkit_game::build).unwrap()
    }

    #[track_caller]
    pub fn unoptimised(text: &str) -> Self {
        Self::compile("game.zx".as_ref(), text, zxkit_game::build_unoptimised).unwrap()
    }

    /// The game with the optimiser on, and with it off.
    pub fn both_ways(text: &str) -> [Self; 2] {
        [Self::new(text), Self::unoptimised(text)]
    }

    pub fn example(name: &str) -> Self {
        Self::load(&examples::path(name).unwrap(), &examples::files(), zxkit_game::build).unwrap()
    }

    /// Compiles `text` as if it were at `path`, among the examples' files.
    pub fn compile(path: &Path, text: &str, build: Builder) -> Result<Self, Refusal> {
        let mut sources = Sources::default();
        let file = sources.add(path, text);
        Self::built(build(&mut sources, file, &examples::files()), sources)
    }

    pub fn load(path: &Path, files: &dyn Files, build: Builder) -> Result<Self, Refusal> {
        let mut sources = Sources::default();
        let file = sources.load(files, path).unwrap();
        Self::built(build(&mut sources, file, files), sources)
    }

    fn built(outcome: Result<Build, Vec<Diagnostic>>, sources: Sources) -> Result<Self, Refusal> {
        match outcome {
            Ok(build) => Ok(Self { build, sources }),
            Err(errors) => Err(Refusal { errors, sources }),
        }
    }

    /// The same game, if its tests compile too.
    pub fn with_tests_compiled(mut self) -> Result<Self, Refusal> {
        Self::built(
            self.build.tests(&mut self.sources).map(drop).map(|()| self.build),
            self.sources,
        )
    }

    pub fn start(&self, model: Model) -> Session {
        Session::start(&self.build, model).unwrap()
    }

    /// Runs each of the game's tests on a session from `start`, as far as the first failure.
    pub fn verdict(&mut self, start: impl Fn(&Self, &Test) -> Session) -> Result<(), String> {
        let tests = self.build.tests(&mut self.sources).unwrap();
        assert!(!tests.is_empty(), "the game has no tests");
        let run = |test| run_test(test, start(self, test)).outcome.map(drop);
        tests.iter().try_for_each(run).map_err(|failure| failure.diagnostic.render(&self.sources))
    }

    pub fn verdict_on(&mut self, model: Model) -> Result<(), String> {
        self.verdict(|game, test| {
            assert!(test.seeds.is_none(), "only `zxkit test` tries seeds");
            let spectrum = Loader::instant(model, game.build.tape()).unwrap();
            Session::for_test(&game.build, test, None, spectrum).unwrap()
        })
    }

    /// On each model where the game runs.
    pub fn verdict_everywhere(&mut self) -> Result<(), String> {
        self.build.models().iter().try_for_each(|&model| {
            self.verdict_on(model).map_err(|failure| format!("on a {model}:\n{failure}"))
        })
    }

    #[track_caller]
    pub fn passes_on(&mut self, model: Model) {
        if let Err(failure) = self.verdict_on(model) {
            panic!("on a {model}:\n{failure}");
        }
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.build.assembly().symbol(symbol).is_some()
    }

    pub fn address(&self, symbol: &str) -> u16 {
        self.build.assembly().symbol(symbol).unwrap_or_else(|| panic!("no `{symbol}`"))
    }

    /// Each live actor with its kind, in the order that they are drawn.
    pub fn actors(&self, spectrum: &Spectrum) -> Vec<(&str, ActorView<'_>)> {
        let slots = self.build.actors().into_iter();
        slots.filter_map(|slot| Some((slot.kind, slot.read(|at| spectrum.peek(at))?))).collect()
    }

    /// The first live actor of a kind.
    pub fn actor(&self, spectrum: &Spectrum, kind: &str) -> ActorView<'_> {
        let found = self.actors(spectrum).into_iter().find(|it| it.0 == kind);
        found.unwrap_or_else(|| panic!("no `{kind}` is alive")).1
    }

    /// Writes over one of the game's variables, from its first byte.
    pub fn set(&self, session: &mut Session, variable: &str, bytes: &[u8]) {
        let addresses = self.address(&format!("var.{variable}"))..;
        addresses.zip(bytes).for_each(|(address, &byte)| session.spectrum.poke(address, byte));
    }

    /// The `index`th number of one of the game's variables.
    pub fn number(&self, session: &Session, variable: &str, index: usize) -> i16 {
        let address = self.address(&format!("var.{variable}")) + 2 * index as u16;
        i16::from_le_bytes([0, 1].map(|it| session.spectrum.peek(address + it)))
    }
}

/// Runs the tests of the game in `text` on a 48K.
#[track_caller]
pub fn passes_its_tests(text: &str) {
    Game::new(text).passes_on(Model::Spectrum48);
}

#[track_caller]
pub fn passes_on_every_model(text: &str) {
    if let Err(failure) = Game::new(text).verdict_everywhere() {
        panic!("{failure}");
    }
}

pub fn run_ticks(session: &mut Session, ticks: usize) {
    (0..ticks).for_each(|_| session.run_tick().unwrap());
}

/// Runs until the Z80 is about to do the instruction at `address`, and gives the time.
pub fn run_to(spectrum: &mut Spectrum, address: u16) -> u64 {
    spectrum.set_breakpoint(address, true);
    while spectrum.run().unwrap() != Some(address) {}
    spectrum.time()
}

/// Holds these keys, and no others.
pub fn hold<'k>(session: &mut Session, keys: impl IntoIterator<Item = &'k str>) {
    *session.spectrum.input() = keys.into_iter().map(|key| Key::named(key).unwrap()).collect();
}

/// The seeds of a test that usually has so many. `ZXKIT_SEEDS=100` runs a hundred times as many.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("ZXKIT_SEEDS").map_or(1, |times| times.parse().expect("a number"))
}
