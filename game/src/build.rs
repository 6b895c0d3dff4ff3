//! The compiler's stages in order, and what they make.

use std::mem::replace;

use zxkit_asm::Assembly;
use zxkit_formats::{Address, Key, Model};
use zxkit_source::{Analysis, Diagnostic, FileId, Files, Sources, Span};

use crate::analyse::{read_game, with_deep_stack};
use crate::check::Purpose;
use crate::generate::{self, Failure, ForcedSprites, PackedScenery, Packing, Program};
use crate::inspect::{Inspector, Scripts};
use crate::model::Game;
use crate::test::Test;
use crate::{ActorSlot, MemoryMap, MemoryUse, Region};

/// Compiles the game in `root`, adding the files that it uses to `sources`. If that fails there is
/// at least one error, and no warning.
pub fn build(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, Options::default())
}

/// [`build`] without the optimiser, to tell whether a fault is the optimiser's.
pub fn build_unoptimised(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, Options { skips_optimiser: true, ..Options::default() })
}

/// [`build`] with every sprite packed, and made in one form on entering a room as far as memory
/// allows, to tell whether a fault is that form's.
pub fn build_with_sprites(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    forced: ForcedSprites,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, Options { forced_sprites: Some(forced), ..Options::default() })
}

/// [`build`] for trying out a change, given the [scenery](Build::packed_scenery) of the build
/// before. What has changed is packed quickly and less tightly, if the game still fits.
pub fn rebuild(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    earlier: &PackedScenery,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, Options { earlier: Some(earlier), ..Options::default() })
}

#[derive(Default)]
struct Options<'a> {
    skips_optimiser: bool,
    forced_sprites: Option<ForcedSprites>,
    earlier: Option<&'a PackedScenery>,
}

fn compile(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    options: Options,
) -> Result<Build, Vec<Diagnostic>> {
    with_deep_stack(|| {
        let mut analysis = Analysis::default();
        let game = read_game(sources, root, files, Purpose::Build, &mut analysis);
        let (mut game, mut warnings) = analysis.into_result(game)?;
        game.settings.forced_sprites = options.forced_sprites;
        let optimises = !options.skips_optimiser;
        if optimises {
            generate::plan_sharing(&mut game, sources);
        }
        let mut generate = |game: &Game, scenery: &PackedScenery| {
            generate::program(game, scenery, optimises, sources, files)
        };
        let mut scenery = match options.earlier {
            None => PackedScenery::new(Packing::Tight, &PackedScenery::default()),
            Some(earlier) => PackedScenery::new(Packing::Quick, earlier),
        };
        let mut outcome = generate(&game, &scenery);
        // Scenery that is packed tightly may yet fit.
        if let (Some(earlier), Err(Failure::TooLarge(_))) = (options.earlier, &outcome) {
            scenery = PackedScenery::new(Packing::Tight, earlier);
            outcome = generate(&game, &scenery);
        }
        let mut program = outcome.map_err(|failure| match failure {
            Failure::Errors(errors) => errors,
            Failure::TooLarge(excess) => {
                let machine = replace(&mut game.settings.machine, Model::Spectrum128);
                let with_banks = (machine == Model::Spectrum48).then(|| generate(&game, &scenery));
                vec![excess.error(with_banks.as_ref())]
            }
        })?;
        warnings.append(&mut program.warnings);
        Ok(Build { game, program, scenery, warnings })
    })
}

/// A compiled game.
pub struct Build {
    pub(crate) game: Game,
    pub(crate) program: Program,
    scenery: PackedScenery,
    warnings: Vec<Diagnostic>,
}

impl Build {
    /// What its heading calls it, or else its main file's name without the extension.
    pub fn title(&self) -> &str {
        &self.game.settings.title
    }

    /// From 1 at `rate 50` to 4 at `rate 12.5`.
    pub fn frames_a_tick(&self) -> u8 {
        self.game.settings.frames_a_tick
    }

    /// The least Spectrum that it runs on: a 48K, or a 128K if it says `machine 128k`.
    pub fn machine(&self) -> Model {
        self.game.settings.machine
    }

    /// The Spectrums that it runs on, from the least.
    pub fn models(&self) -> &'static [Model] {
        self.machine().and_larger()
    }

    /// What is allowed, but was probably not meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The code and its symbols.
    pub fn assembly(&self) -> &Assembly {
        &self.program.assembly
    }

    /// Where its code, its data and its work area are.
    pub fn memory_map(&self) -> &MemoryMap {
        &self.program.map
    }

    /// The address and the bytes of each region that is loaded and is not empty.
    pub fn loads(&self) -> Vec<(Address, Vec<u8>)> {
        let memory = self.assembly().memory();
        let loaded = self.memory_map().regions().iter().filter(|it| it.is_loaded && it.bytes > 0);
        let bytes = |region: &Region| match region.start.bank() {
            Some(bank) => {
                memory.page(bank)[..region.bytes].iter().map(|it| it.unwrap_or(0)).collect()
            }
            None => memory.read(region.start.value).take(region.bytes).collect(),
        };
        loaded.map(|region| (region.start, bytes(region))).collect()
    }

    /// What to give to [`rebuild`].
    pub fn packed_scenery(&self) -> &PackedScenery {
        &self.scenery
    }

    /// What takes how many bytes, and how many are free.
    pub fn memory_use(&self) -> &MemoryUse {
        &self.program.memory
    }

    /// The names of the rooms and screens. The game numbers them from 1.
    pub fn rooms(&self) -> impl Iterator<Item = &str> {
        self.game.rooms.iter().map(|room| room.name.as_str())
    }

    /// Each player's keys for right, left, down, up and fire, until a menu changes them.
    pub fn controls(&self) -> [[Key; 5]; 2] {
        self.game.settings.keys
    }

    /// A game has none unless its heading says `pause`.
    pub fn pause_key(&self) -> Option<Key> {
        self.game.settings.pause_key
    }

    /// The name of the room that play starts in, after any title screen.
    pub fn first_room(&self) -> &str {
        &self.game.rooms[self.game.settings.first_room].name
    }

    /// The name of its title screen, or else of its first room.
    pub fn opening_room(&self) -> &str {
        let settings = &self.game.settings;
        &self.game.rooms[settings.title_screen.unwrap_or(settings.first_room)].name
    }

    /// Where each actor and bullet lives, kind by kind.
    pub fn actors(&self) -> Vec<ActorSlot<'_>> {
        ActorSlot::all(&self.game, self.assembly())
    }

    /// Where the code of each statement starts. One that was written out several times is here as
    /// often. One in an overlay has the address at which it is [stored](crate::ScriptOverlays).
    pub fn statements(&self) -> &[(Address, Span)] {
        &self.program.statements
    }

    /// Makes a reader of this game's memory. That goes through every symbol, so keep it.
    pub fn inspector(&self) -> Inspector<'_> {
        Inspector::new(self)
    }

    /// Makes a table of whose each instruction is. It has an entry for every address, so keep it.
    pub fn scripts(&self) -> Scripts<'_> {
        Scripts::new(self)
    }

    /// Compiles the game's tests, which are no part of its tape. `sources` must be those that it
    /// was built from. It fails if a test has too many steps.
    pub fn tests(&self, sources: &mut Sources) -> Result<Vec<Test>, Vec<Diagnostic>> {
        let compile = |test| generate::test(test, &self.game, &self.program, sources);
        with_deep_stack(|| self.game.tests.iter().map(compile).collect())
    }
}
