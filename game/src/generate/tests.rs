//! A test's conditions and actions, as routines that are linked against the built game.

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, Sources, Spanned};

use super::record::Field;
use super::{Generator, link};
use crate::model::{self, Action, Axis, Expectation, Game, Reading};
use crate::test::{self, Check, STACK_TOP, Test};

const STACK_BYTES: usize = 1024;

pub fn test(
    test: &model::Test,
    game: &Game,
    built: &Assembly,
    sources: &mut Sources,
) -> Result<Test, Vec<Diagnostic>> {
    let too_long = || {
        let error = Diagnostic::error("this test has too many conditions").at(test.name.span);
        vec![error.hint("split it in two")]
    };
    let room = usize::from(STACK_TOP) - STACK_BYTES;
    let mut generator = Generator::new(game, sources);
    for (index, step) in test.steps.iter().enumerate() {
        let label = format!("step.{index}");
        step.value.map(
            &mut generator,
            |g, it| g.expectation(&label, it),
            |g, it| g.action(&label, it),
        );
    }
    let code = generator.finish();
    if code.known_bytes() > room {
        return Err(too_long());
    }
    let text = link::link("", &[], &code.into_text(), |name| built.symbol(name));
    let assembly = link::assemble(&text, sources)?;
    if assembly.bytes().len() > room {
        return Err(too_long());
    }

    let steps = test.steps.iter().enumerate().map(|(index, step)| {
        let address = |suffix: &str| {
            assembly.symbol(&format!("step.{index}{suffix}")).expect("it was generated above")
        };
        let check = |(): &mut (), expectation: &Expectation| {
            let readings = expectation.readings.iter().enumerate().map(|(index, reading)| {
                let (routine, words) = (address(&format!(".{index}")), words(&reading.value, game));
                Spanned { value: test::Reading { routine, words }, span: reading.span }
            });
            Check { routine: address(""), readings: readings.collect() }
        };
        Spanned { value: step.value.map(&mut (), check, |(), _| address("")), span: step.span }
    });
    Ok(Test { name: test.name.clone(), steps: steps.collect(), code: assembly.bytes().to_vec() })
}

fn words(reading: &Reading, game: &Game) -> Vec<String> {
    let Reading::State(actor) = reading else { return Vec::new() };
    let states = game.kinds[actor.kind()].states.iter().map(|state| state.name.clone());
    ["not alive".to_owned()].into_iter().chain(states).collect()
}

impl Generator<'_> {
    fn expectation(&mut self, label: &str, expectation: &Expectation) {
        self.code.routine(label, "Sets the carry if the condition holds.");
        let fails = self.code.local("fails");
        self.jump_if(&expectation.condition, false, &fails);
        z80!(self.code; Scf; Ret);
        self.code.label(&fails);
        z80!(self.code; Or A; Ret);

        for (index, reading) in expectation.readings.iter().enumerate() {
            self.code.routine(&format!("{label}.{index}"), self.sources.slice(reading.span));
            match &reading.value {
                Reading::Value(value) => self.word(value),
                Reading::State(actor) => {
                    self.field(*actor, Field::State);
                    z80!(self.code; Ld L, A; Ld H, 0);
                }
            }
            z80!(self.code; Ret);
        }
    }

    fn action(&mut self, label: &str, Action::Place { actor, x, y }: &Action) {
        let body = self.game.kinds[actor.kind()].body();
        self.code.routine(label, "Places an actor.");
        self.clamped_byte(y, body.limits(Axis::Y));
        z80!(self.code; Push Af);
        self.clamped_byte(x, body.limits(Axis::X));
        self.address_of(self.record(*actor));
        z80!(self.code;
            Push Hl; Pop Ix; Ld Field::X, A; Pop Af; Ld Field::Y, A;
            Ld Field::XFraction, 0; Ld Field::YFraction, 0; Ret);
    }
}
