//! The compiler's stages in order, and what they make.

use zxkit_asm::Assembly;
use zxkit_formats::Tape;
use zxkit_source::{Diagnostic, FileId, Files, Sources};

use crate::generate::{self, Program};
use crate::model::Game;
use crate::test::Test;
use crate::{ActorSlot, MemoryUse, check, syntax};

/// Compiles the game in `root`, adding the files that it uses to `sources`.
pub fn build(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, true)
}

/// The same without the optimiser, to tell whether a fault is the optimiser's.
pub fn build_unoptimised(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, false)
}

fn compile(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    optimises: bool,
) -> Result<Build, Vec<Diagnostic>> {
    let (program, definitions) = syntax::parse(sources, root, files)?;
    let templates = definitions.resolve(sources, files)?;
    let stem = sources.path(root).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let (game, warnings) = check::check(&program, templates, sources, files, &stem)?;
    let program = generate::program(&game, optimises, sources, files)?;
    Ok(Build { game, program, warnings })
}

/// A compiled game.
pub struct Build {
    game: Game,
    program: Program,
    warnings: Vec<Diagnostic>,
}

impl Build {
    pub fn title(&self) -> &str {
        &self.game.settings.title
    }

    pub fn frames_a_tick(&self) -> u8 {
        self.game.settings.frames_a_tick
    }

    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The code and its symbols.
    pub fn assembly(&self) -> &Assembly {
        &self.program.assembly
    }

    pub fn memory_use(&self) -> &MemoryUse {
        &self.program.memory
    }

    pub fn tape(&self) -> Tape {
        let code = self.assembly();
        Tape::machine_code(self.title(), code.origin(), code.bytes(), code.entry())
            .expect("the memory map leaves room for the loader")
    }

    /// The address that the game passes before its first tick and after each.
    pub fn between_ticks(&self) -> u16 {
        self.address("between_ticks")
    }

    /// The address that the game passes when a tick has missed its frame.
    pub fn tick_is_late(&self) -> u16 {
        self.address("tick_is_late")
    }

    /// The address that the game passes when it starts to paint a room.
    pub fn scene_changes(&self) -> u16 {
        self.address("scene_changes")
    }

    /// The address of a byte that is not 0 once a room has been asked for, until it is entered.
    pub fn next_room(&self) -> u16 {
        self.address("next_room")
    }

    /// An address and a value that, poked before the game starts, skip its title screen.
    pub fn title_skip(&self) -> (u16, u8) {
        (self.address("opening_room"), self.game.settings.first_room as u8 + 1)
    }

    /// Where each actor and bullet lives, kind by kind.
    pub fn actors(&self) -> Vec<ActorSlot<'_>> {
        ActorSlot::all(&self.game, self.assembly())
    }

    /// Compiles the game's tests, which are no part of its tape.
    pub fn tests(&self, sources: &mut Sources) -> Result<Vec<Test>, Vec<Diagnostic>> {
        let compile = |test| generate::test(test, &self.game, &self.program, sources);
        self.game.tests.iter().map(compile).collect()
    }

    fn address(&self, label: &str) -> u16 {
        self.assembly().symbol(label).expect("every game has this label")
    }
}
