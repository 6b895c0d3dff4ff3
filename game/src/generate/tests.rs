//! A test's conditions and actions, as routines that are linked against the built game.

use std::collections::HashSet;

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, MemoryFiles, Sources, Spanned};

use super::memory::equates;
use super::{Generator, link, program};
use crate::model::{self, Actor, Block, Expectation, Game, Reading, Slot, Type};
use crate::test::{self, Check, Format, STACK_TOP, Test};

const STACK_BYTES: usize = 2048;

/// Every test's routines, and the blocks of assembly that they call.
pub(super) fn of_all<'g>(game: &'g Game, sources: &'g Sources, optimises: bool) -> Generator<'g> {
    let mut generator = Generator::new(game, sources, optimises);
    game.tests.iter().for_each(|test| generator.steps(test));
    generator
}

pub fn test(
    test: &model::Test,
    game: &Game,
    program: &program::Program,
    sources: &mut Sources,
) -> Result<Test, Vec<Diagnostic>> {
    let assembly = assemble(test, game, program, sources)?;
    let steps = test.steps.iter().enumerate().map(|(index, step)| {
        let address = |label: &str| assembly.symbol(label).expect("it was generated above");
        let label = format!("step.{index}");
        let check = |(): &mut (), expectation: &Expectation| {
            let readings = expectation.readings.iter().enumerate().map(|(index, reading)| {
                let (routine, format) =
                    (address(&reading_label(reading, index)), format(&reading.value, game));
                Spanned { value: test::Reading { routine, format }, span: reading.span }
            });
            Check { routine: address(&label), readings: readings.collect() }
        };
        Spanned { value: step.value.map(&mut (), check, |(), _| address(&label)), span: step.span }
    });
    Ok(Test {
        name: test.name.clone(),
        seeds: test.seeds.clone(),
        room: test.room.map(|id| game.rooms[id].name.clone()),
        steps: steps.collect(),
        code: assembly.bytes().to_vec(),
    })
}

fn assemble(
    test: &model::Test,
    game: &Game,
    program: &program::Program,
    sources: &mut Sources,
) -> Result<Assembly, Vec<Diagnostic>> {
    let too_long = || {
        let error = Diagnostic::error("this test has too many steps").at(test.name.span);
        vec![error.hint("split it in two")]
    };
    let room = usize::from(STACK_TOP) - STACK_BYTES;
    let mut generator = Generator::new(game, sources, program.is_optimised);
    generator.built = Some(&program.assembly);
    generator.steps(test);
    if generator.code.known_bytes() > room {
        return Err(too_long());
    }
    let code = generator.text();
    let linked = link::link(&[&code], &|name| program.assembly.symbol(name));
    // No routine is at address 0, which stands for nobody.
    let text = format!(
        "{}        ds 256\n{}{code}",
        equates("From the game", &linked.borrowed),
        linked.text()
    );
    let file = sources.add("<generated>", &text);
    let assembly = zxkit_asm::assemble(sources, file, &MemoryFiles::default())?;
    if assembly.bytes().len() > room { Err(too_long()) } else { Ok(assembly) }
}

/// The steps that a `guide` is spelt out in share their readings.
fn reading_label(reading: &Spanned<Reading>, index: usize) -> String {
    format!("reading.{}_{index}", reading.span.range().start)
}

fn format(reading: &Reading, game: &Game) -> Format {
    match reading {
        Reading::Number(_) => Format::Number,
        Reading::Fraction(_) => Format::Fraction,
        Reading::Total(_) => Format::Total,
        Reading::State(actor) => {
            let states = actor.kind().into_iter().flat_map(|kind| &game.kinds[kind].states);
            Format::Words(
                ["not alive".to_owned()]
                    .into_iter()
                    .chain(states.map(|it| it.name.clone()))
                    .collect(),
            )
        }
    }
}

impl Generator<'_> {
    pub(super) fn text(&self) -> String {
        [&self.code]
            .into_iter()
            .chain(self.parts.iter().map(|part| &part.code))
            .map(|it| it.text())
            .collect()
    }

    fn steps(&mut self, test: &model::Test) {
        let mut readings = HashSet::new();
        for (index, step) in test.steps.iter().enumerate() {
            let label = format!("step.{index}");
            step.value.map(
                self,
                |it, check| it.expectation(&label, check, &mut readings),
                |it, block| it.action(&label, block),
            );
        }
        self.called_procedures();
    }

    fn expectation(
        &mut self,
        label: &str,
        expectation: &Expectation,
        written: &mut HashSet<String>,
    ) {
        self.code.routine(label, "Sets the carry if the condition holds.");
        let fails = self.code.local("fails");
        self.jump_if(&expectation.condition, false, &fails);
        z80!(self.code; Scf; Ret);
        self.code.label(&fails);
        z80!(self.code; Or A; Ret);

        for (index, reading) in expectation.readings.iter().enumerate() {
            let label = reading_label(reading, index);
            if !written.insert(label.clone()) {
                continue;
            }
            self.code.routine(&label, self.sources.slice(reading.span));
            match &reading.value {
                Reading::Number(value) | Reading::Fraction(value) => self.word(value),
                Reading::Total(total) => self.total(total),
                Reading::State(actor) => self.word(&state_of(actor)),
            }
            z80!(self.code; Ret);
        }
    }

    fn action(&mut self, label: &str, block: &Block) {
        self.code.routine(label, "An action.");
        // It takes none of the game's time, so it must leave the beam's clock alone.
        z80!(self.code; Ld A, memory("clock"); Push Af);
        self.block(block);
        z80!(self.code; Pop Af; Ld memory("clock"), A; Ret);
    }
}

fn state_of(actor: &Actor) -> model::Value {
    Slot::global("STATE", Type::BYTE).of(actor.clone()).read()
}
