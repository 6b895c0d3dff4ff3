//! The generator: from a checked game to Z80.

#[macro_use]
mod code;

mod condition;
pub mod labels;
mod link;
pub mod memory;
mod moves;
mod peephole;
mod place;
mod play;
pub mod record;
mod room;
mod script;
mod sprite;
mod tests;
mod value;

use std::collections::BTreeSet;

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, Sources};

use crate::model::{Game, KindId};
use code::Code;
pub use tests::test;

/// Writes routines, and notes what else they turn out to need.
struct Generator<'g> {
    game: &'g Game,
    sources: &'g Sources,
    code: Code,
    /// The kind whose script is being written.
    me: Option<KindId>,
    /// Routines made from the runtime's macros, each as its label and the macro's call.
    instances: BTreeSet<(String, String)>,
}

impl<'g> Generator<'g> {
    fn new(game: &'g Game, sources: &'g Sources) -> Self {
        Self { game, sources, code: Code::default(), me: None, instances: BTreeSet::new() }
    }

    /// The label of a routine that the runtime's macro `name` makes from `arguments`.
    fn instance(&mut self, name: &str, arguments: &[i32]) -> String {
        let arguments: Vec<String> = arguments.iter().map(i32::to_string).collect();
        let label = format!("{name}.{}", arguments.join("_"));
        self.instances.insert((label.clone(), format!("{name} {}", arguments.join(","))));
        label
    }

    /// What each tick does before it draws.
    fn tick(&mut self) {
        let reads_controls = self.code.mentions("controls_wish");
        let remembers_play = self.code.mentions("last_to_play");
        self.code.routine("run_tick", "One tick's work, all but the drawing.");
        if reads_controls {
            z80!(self.code; Call "read_controls");
        }
        if remembers_play {
            z80!(self.code; Ld Hl, 0; Ld memory("last_to_play"), Hl);
        }
        z80!(self.code; Jp "run_actors");
    }

    fn finish(mut self) -> Code {
        self.code.heading("The runtime's routines, fitted to this game's sizes");
        for (label, call) in &self.instances {
            self.code.label(label);
            self.code.directive(call);
        }
        self.code
    }
}

/// Generates the game, links it with the runtime, and assembles the two.
pub fn program(game: &Game, sources: &mut Sources) -> Result<Assembly, Vec<Diagnostic>> {
    let mut generator = Generator::new(game, sources);
    (0..game.kinds.len()).for_each(|kind| generator.kind(kind));
    generator.tick();
    generator.paths();
    generator.room();
    generator.sprites();
    let code = generator.finish();
    // Checked first too, as code that runs past the end of memory would not assemble.
    memory::check_fit(code.known_bytes())?;

    let head = memory::constants(game) + &memory::program_origin();
    let text = link::link(&head, &["on_interrupt", "start"], &code.into_text(), |_| None);
    let assembly = link::assemble(&text, sources)?;
    memory::check_fit(assembly.bytes().len())?;
    Ok(assembly)
}
