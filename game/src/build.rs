//! The compiler's stages in order, and what they make.

use zxkit_asm::Assembly;
use zxkit_formats::Tape;
use zxkit_source::{Diagnostic, FileId, Files, Sources, Span};

use crate::generate::{self, Program};
use crate::inspect::{Inspector, Scripts};
use crate::model::Game;
use crate::test::Test;
use crate::{ActorSlot, MemoryUse, check, syntax, tape};

/// Compiles the game in `root`, adding the files that it uses to `sources`.
pub fn build(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, Manner::Usual)
}

/// The same without the optimiser, to tell whether a fault is the optimiser's.
pub fn build_unoptimised(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, Manner::Unoptimised)
}

/// The same for trying out a change: scenery that this thread has not packed before is packed at
/// once, but less tightly, if the game still fits.
pub fn build_in_haste(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Build, Vec<Diagnostic>> {
    compile(sources, root, files, Manner::Hasty)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Usual,
    Unoptimised,
    Hasty,
}

fn compile(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    manner: Manner,
) -> Result<Build, Vec<Diagnostic>> {
    let (program, definitions) = syntax::parse(sources, root, files)?;
    let templates = definitions.resolve(sources, files)?;
    let stem = sources.path(root).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let (mut game, mut warnings) = check::check(&program, templates, sources, files, &stem)?;
    let mut generate = |in_haste| {
        game.is_packed_in_haste = in_haste;
        generate::program(&game, manner != Manner::Unoptimised, sources, files)
    };
    let hasty = (manner == Manner::Hasty).then(|| generate(true).ok()).flatten();
    let mut program = hasty.map_or_else(|| generate(false), Ok)?;
    warnings.append(&mut program.warnings);
    Ok(Build { game, program, warnings })
}

/// A compiled game.
pub struct Build {
    pub(crate) game: Game,
    pub(crate) program: Program,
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
        tape::of(&self.game.settings, self.assembly(), false)
    }

    /// A shorter tape, which unpacks itself. It takes seconds to make.
    pub fn compressed_tape(&self) -> Tape {
        tape::of(&self.game.settings, self.assembly(), true)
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

    /// The same for starting in the room of this name, in either letter case.
    pub fn start_in(&self, room: &str) -> Option<(u16, u8)> {
        let index = self.rooms().position(|name| name.eq_ignore_ascii_case(room))?;
        Some((self.address("opening_room"), index as u8 + 1))
    }

    /// The names of the rooms and screens. The game numbers them from 1.
    pub fn rooms(&self) -> impl Iterator<Item = &str> {
        self.game.rooms.iter().map(|room| room.name.as_str())
    }

    /// Where each actor and bullet lives, kind by kind.
    pub fn actors(&self) -> Vec<ActorSlot<'_>> {
        ActorSlot::all(&self.game, self.assembly())
    }

    /// Where the code of each statement starts. One statement may have been written out several times.
    pub fn statements(&self) -> &[(u16, Span)] {
        &self.program.statements
    }

    pub fn inspector(&self) -> Inspector<'_> {
        Inspector::new(&self.game, self.assembly())
    }

    pub fn scripts(&self) -> Scripts<'_> {
        Scripts::new(self)
    }

    /// Compiles the game's tests, which are no part of its tape.
    pub fn tests(&self, sources: &mut Sources) -> Result<Vec<Test>, Vec<Diagnostic>> {
        let compile = |test| generate::test(test, &self.game, &self.program, sources);
        self.game.tests.iter().map(compile).collect()
    }

    pub(crate) fn address(&self, label: &str) -> u16 {
        self.assembly().symbol(label).expect("every game has this label")
    }
}
