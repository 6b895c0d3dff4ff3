//! A test's conditions and actions, as routines that are linked against the built game.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use zxkit_asm::{Assembler, Assembly};
use zxkit_source::{Diagnostic, MemoryFiles, Sources, Spanned};

use super::code::{Code, Label};
use super::constants::equates;
use super::{Generator, program};
use crate::model::{self, Actor, Block, Expectation, Game, Kind, Reading, Slot, Type};
use crate::runtime::{Name, rt};
use crate::test::{self, Check, Format, STACK_TOP, Test};

use crate::ActorSlot;
use crate::test::{RoutineAddress, TestStep};

const STACK_BYTES: usize = 2048;

type Steps = [Spanned<TestStep<Expectation, Block>>];

/// Every test's routines, and the blocks of assembly that they call.
pub(super) fn of_all<'g>(game: &'g Game, sources: &'g Sources, optimises: bool) -> Generator<'g> {
    let mut generator = Generator::new(game, sources, optimises);
    game.tests.iter().for_each(|test| generator.steps(&test.steps));
    generator
}

pub fn test(
    test: &model::Test,
    game: &Game,
    program: &program::Program,
    sources: &mut Sources,
) -> Result<Test, Vec<Diagnostic>> {
    let (mut pages, mut steps) = (Vec::new(), Vec::new());
    let mut waiting = vec![&test.steps[..]];
    while let Some(written) = waiting.pop() {
        match (assemble(written, game, program, sources)?, written) {
            (Some(assembly), _) => {
                steps.extend(compiled(written, (pages.len(), &assembly), game, program));
                pages.push(assembly.bytes().to_vec());
            }
            (None, [step]) => {
                let error =
                    Diagnostic::error("this is too much for one step of a test").at(step.span);
                return Err(vec![error.hint("split it in two")]);
            }
            (None, _) => {
                let (first, second) = written.split_at(written.len() / 2);
                waiting.extend([second, first]);
            }
        }
    }
    let room = test.room.map(|id| game.rooms[id].name.clone());
    Ok(Test { name: test.name.clone(), seeds: test.seeds.clone(), room, pages, steps })
}

fn compiled(
    steps: &Steps,
    (page, assembly): (usize, &Assembly),
    game: &Game,
    program: &program::Program,
) -> Vec<Spanned<TestStep<Check, RoutineAddress>>> {
    let routine = |label: &Label| RoutineAddress {
        page,
        address: label.value_in(assembly).expect("it has been generated"),
    };
    let step = |(index, step): (usize, &Spanned<TestStep<_, _>>)| {
        let label = label!("step.{index}");
        let check = |(): &mut (), expectation: &Expectation| {
            let readings = expectation.readings.iter().enumerate().map(|(index, reading)| {
                let (routine, format) = (
                    routine(&reading_label(reading, index)),
                    format(&reading.value, game, &program.assembly),
                );
                Spanned { value: test::Reading { routine, format }, span: reading.span }
            });
            Check { routine: routine(&label), readings: readings.collect() }
        };
        Spanned { value: step.value.map(&mut (), check, |(), _| routine(&label)), span: step.span }
    };
    steps.iter().enumerate().map(step).collect()
}

/// Gives nothing if they do not fit in a page.
fn assemble(
    steps: &Steps,
    game: &Game,
    program: &program::Program,
    sources: &mut Sources,
) -> Result<Option<Assembly>, Vec<Diagnostic>> {
    let room = usize::from(STACK_TOP) - STACK_BYTES;
    let mut generator = Generator::new(game, sources, program.is_optimised);
    generator.built = Some(program);
    generator.steps(steps);
    if generator.code.known_bytes() > room {
        return Ok(None);
    }
    let code: String = generator.codes().map(Code::text).collect();
    let mut linked = program.linked.borrower();
    linked.require(generator.needs());
    let labels = generator.codes().flat_map(Code::labels_used);
    let own: HashSet<_> = generator.codes().flat_map(Code::labels).collect();
    let is_borrowed = |it: &&Label| !matches!(it, Label::Runtime(_)) && !own.contains(it);
    let labels = labels.filter(is_borrowed).map(Label::name);
    let names = labels.chain(linked.undefined().map(|it| it as &str));
    let borrowed: BTreeMap<_, _> =
        names.filter_map(|name| Some((name, program.assembly.symbol(name)?))).collect();
    // No routine is at address 0, which stands for nobody.
    let text =
        format!("{}        ds 256\n{}{code}", equates("From the game", &borrowed), linked.text());
    let file = sources.add("<generated>", &text);
    let assembly =
        Assembler::default().generated().assemble(sources, file, &MemoryFiles::default())?;
    Ok(Some(assembly).filter(|it| it.bytes().len() <= room))
}

/// The steps that a `guide` is spelt out in share their readings.
fn reading_label(reading: &Spanned<Reading>, index: usize) -> Label {
    label!("reading.{}_{index}", reading.span.range().start)
}

fn format(reading: &Reading, game: &Game, built: &Assembly) -> Format {
    match reading {
        Reading::Named(_, names) => Format::Words(names.clone()),
        Reading::Actor(_) => {
            let name = |slot: ActorSlot| match slot.of_kind.most_alive {
                1 => (slot.record, slot.kind.to_owned()),
                _ => (slot.record, format!("{}[{}]", slot.kind, slot.index)),
            };
            Format::Actor(ActorSlot::all(game, built).into_iter().map(name).collect())
        }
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
    fn codes(&self) -> impl Iterator<Item = &Code> {
        [&self.code].into_iter().chain(self.parts.iter().map(|part| &part.code))
    }

    /// What all that has been written needs of the runtime.
    pub(super) fn needs(&self) -> BTreeSet<Name> {
        self.codes().flat_map(Code::needs).collect()
    }

    fn steps(&mut self, steps: &Steps) {
        let mut readings = HashSet::new();
        for (index, step) in steps.iter().enumerate() {
            let label = label!("step.{index}");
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
        label: &Label,
        expectation: &Expectation,
        written: &mut HashSet<Label>,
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
                Reading::Number(value) | Reading::Fraction(value) | Reading::Named(value, _) => {
                    self.word(value)
                }
                Reading::Actor(actor) => {
                    self.live_pointer(actor);
                    z80!(self.code; Ld De, memory(rt::present_room));
                }
                Reading::Total(total) => self.total(total),
                Reading::State(actor) => self.word(&state_of(actor)),
            }
            z80!(self.code; Ret);
        }
    }

    fn action(&mut self, label: &Label, block: &Block) {
        self.code.routine(label, "An action.");
        // It takes none of the game's time, so it must leave the beam's clock alone.
        z80!(self.code; Ld A, memory(rt::clock); Push Af);
        let looks_at_stack = self.game.kinds.iter().any(Kind::has_spares);
        if looks_at_stack {
            z80!(self.code; Ld Hl, memory(rt::stack_top); Push Hl; Ld memory(rt::stack_top), zxkit_asm::isa::Register::Sp);
        }
        self.block(block);
        if looks_at_stack {
            z80!(self.code; Pop Hl; Ld memory(rt::stack_top), Hl);
        }
        z80!(self.code; Pop Af; Ld memory(rt::clock), A; Ret);
    }
}

fn state_of(actor: &Actor) -> model::Value {
    Slot::global(rt::STATE, Type::BYTE).of(actor.clone()).read()
}
