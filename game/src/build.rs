//! The compiler's stages in order, and what they make.

use zxkit_asm::Assembly;
use zxkit_formats::Tape;
use zxkit_source::{Diagnostic, FileId, Files, Sources};

use crate::generate::{self, labels, record};
use crate::model::Game;
use crate::test::Test;
use crate::{check, syntax};

/// Compiles the game in `root`, adding the files that it uses to `sources`.
pub fn build(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Build, Vec<Diagnostic>> {
    let mut program = syntax::parse(sources, root, files)?;
    let templates = std::mem::take(&mut program.templates).resolve(sources, files)?;
    let stem = sources.path(root).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let game = check::check(program, templates, &stem)?;
    let assembly = generate::program(&game, sources)?;
    Ok(Build { game, assembly })
}

/// A compiled game.
pub struct Build {
    game: Game,
    assembly: Assembly,
}

impl Build {
    pub fn title(&self) -> &str {
        &self.game.title
    }

    pub fn frames_a_tick(&self) -> u8 {
        self.game.frames_a_tick
    }

    /// The code and its symbols.
    pub fn assembly(&self) -> &Assembly {
        &self.assembly
    }

    /// How many more bytes of code and data there is room for.
    pub fn free_bytes(&self) -> usize {
        generate::memory::PROGRAM_BYTES - self.assembly.bytes().len()
    }

    pub fn tape(&self) -> Tape {
        let code = &self.assembly;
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

    /// Where each actor lives, in the order in which they run.
    pub fn actors(&self) -> Vec<ActorSlot<'_>> {
        let slots = self.game.room.placements.iter().map(|placement| {
            let kind = &self.game.kinds[placement.kind];
            ActorSlot {
                kind: &kind.name,
                index: placement.index + 1,
                record: self.address(&labels::record(kind, placement.index)),
                states: kind.states.iter().map(|state| state.name.as_str()).collect(),
            }
        });
        slots.collect()
    }

    /// Compiles the game's tests, which are no part of its tape.
    pub fn tests(&self, sources: &mut Sources) -> Result<Vec<Test>, Vec<Diagnostic>> {
        let compile = |test| generate::test(test, &self.game, &self.assembly, sources);
        self.game.tests.iter().map(compile).collect()
    }

    fn address(&self, label: &str) -> u16 {
        self.assembly.symbol(label).expect("every game has this label")
    }
}

/// The place in memory of one actor.
pub struct ActorSlot<'b> {
    pub kind: &'b str,
    /// Which of its kind it is, counting from 1.
    pub index: usize,
    record: u16,
    states: Vec<&'b str>,
}

/// A live actor, as read from memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActorView<'b> {
    pub x: i32,
    pub y: i32,
    pub state: &'b str,
}

impl<'b> ActorSlot<'b> {
    /// Reads the actor through `peek`, if it is alive.
    pub fn read(&self, peek: impl Fn(u16) -> u8) -> Option<ActorView<'b>> {
        let field = |field: record::Field| peek(self.record + field.offset());
        let state = usize::from(field(record::Field::State)).checked_sub(1)?;
        let [x, y] = [record::Field::X, record::Field::Y].map(|axis| field(axis).into());
        Some(ActorView { x, y, state: self.states.get(state)? })
    }
}
