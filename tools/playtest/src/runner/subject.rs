//! What conditions and actions mean, in a game and in a plain program.

use zxkit_emulator::{Scratch, Spectrum};
use zxkit_formats::{Registers, screen};
use zxkit_game::test::{Check, Formula, Poke, RoutineAddress, STACK_TOP, Test};
use zxkit_source::Span;

use crate::Session;

/// Far more than any condition takes.
const MOST_T_STATES: u64 = 100_000_000;
const CARRY: u16 = 1;

/// An error is a complaint about the step.
pub trait Subject {
    type Condition;
    type Action;

    fn holds(&self, condition: &Self::Condition, spectrum: &Spectrum) -> Result<bool, String>;

    /// The value of each thing that the condition looks at.
    fn readings(&self, condition: &Self::Condition, spectrum: &Spectrum) -> Vec<(Span, String)>;

    fn act(&self, action: &Self::Action, session: &mut Session) -> Result<(), String>;
}

impl Subject for Test {
    type Condition = Check;
    type Action = RoutineAddress;

    fn holds(&self, check: &Check, spectrum: &Spectrum) -> Result<bool, String> {
        Ok(call(self, check.routine, spectrum)?.1.af & CARRY != 0)
    }

    fn readings(&self, check: &Check, spectrum: &Spectrum) -> Vec<(Span, String)> {
        let readings = check.readings.iter().filter_map(|reading| {
            let (_, Registers { de, hl, .. }) = call(self, reading.value.routine, spectrum).ok()?;
            Some((reading.span, reading.value.show(de, hl)))
        });
        readings.collect()
    }

    fn act(&self, &routine: &RoutineAddress, session: &mut Session) -> Result<(), String> {
        let (scratch, _) = call(self, routine, &session.spectrum)?;
        session.spectrum.copy_from(&scratch);
        session.enter_next_room().map_err(|error| error.to_string())
    }
}

fn call(
    test: &Test,
    routine: RoutineAddress,
    spectrum: &Spectrum,
) -> Result<(Scratch, Registers), String> {
    let mut scratch = spectrum.scratch();
    let page = &test.pages[routine.page];
    scratch.memory[..page.len()].copy_from_slice(page);
    let registers = Registers { pc: routine.address, sp: STACK_TOP, ..Registers::default() };
    let (registers, _) = scratch.call(registers, MOST_T_STATES).ok_or("this never ends")?;
    Ok((scratch, registers))
}

pub struct Plain;

impl Subject for Plain {
    type Condition = Formula;
    type Action = Poke;

    fn holds(&self, formula: &Formula, spectrum: &Spectrum) -> Result<bool, String> {
        Ok(value(formula, spectrum) != 0)
    }

    fn readings(&self, formula: &Formula, spectrum: &Spectrum) -> Vec<(Span, String)> {
        let show = |(span, part)| (span, value(part, spectrum).to_string());
        formula.readings().into_iter().map(show).collect()
    }

    fn act(&self, poke: &Poke, session: &mut Session) -> Result<(), String> {
        let [address, value] = [&poke.address, &poke.value].map(|it| value(it, &session.spectrum));
        let values = 1_i64 << (8 * poke.bytes);
        if !(screen::ADDRESS.into()..=0x1_0000 - poke.bytes as i64).contains(&address) {
            return Err(format!("there is no RAM for this at {address}"));
        } else if !(-values / 2..values).contains(&value) {
            return Err(format!("{value} does not fit there"));
        }
        let start = poke.address.address(address);
        for (&byte, offset) in value.to_le_bytes()[..poke.bytes].iter().zip(0..) {
            session.spectrum.poke(start.plus(offset), byte);
        }
        Ok(())
    }
}

fn value(formula: &Formula, spectrum: &Spectrum) -> i64 {
    formula.value(&|address| spectrum.peek(address), spectrum.screen())
}
