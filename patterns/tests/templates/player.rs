//! The player routine of the `asm` export, on an emulated Z80.

use proptest::prelude::*;
use zxkit_emulator::{Model, Spectrum};
use zxkit_formats::Registers;
use zxkit_patterns::export::{self, Selection};
use zxkit_patterns::{Orientation, Template, Templates};
use zxkit_source::{MemoryFiles, Sources};

use crate::random::statements;
use crate::support::flown;

const ZERO_FLAG: u16 = 0x40;
const CALL_T_STATES: u64 = 17;

/// Each position from `start` on as x and y, and the most T-states that a call took.
fn play(template: &Template, orientation: Orientation, start: [u8; 2]) -> (Vec<[u8; 2]>, u64) {
    let text = export::asm(Selection { templates: std::slice::from_ref(template), y_up: false });
    let mut sources = Sources::default();
    let file = sources.add("paths.asm", &format!(" org $8000\n{text}"));
    let code = zxkit_asm::assemble(&mut sources, file, &MemoryFiles::default()).unwrap();
    let mut z80 = Spectrum::new(Model::Spectrum48).scratch();
    z80.memory[0x8000..][..code.bytes().len()].copy_from_slice(code.bytes());

    let mut registers = Registers {
        pc: code.symbol("play_step").unwrap(),
        hl: code.symbol(&format!("template_{}", template.name())).unwrap(),
        de: u16::from_le_bytes(start),
        bc: u16::from(orientation.mirrored) + 2 * u16::from(orientation.flipped),
        sp: 0x8000,
        ..Registers::default()
    };
    let (mut positions, mut slowest) = (vec![start], 0);
    loop {
        let (after, t_states) = z80.call(registers, 1000).expect("the routine returns");
        if after.af & ZERO_FLAG != 0 {
            assert_eq!((after.hl, after.de), (registers.hl, registers.de));
            return (positions, slowest);
        }
        positions.push(after.de.to_le_bytes());
        slowest = slowest.max(CALL_T_STATES + t_states);
        registers = Registers { pc: registers.pc, ..after };
    }
}

proptest! {
    #[test]
    fn the_z80_visits_exactly_the_positions_that_rust_computed(
        statements in statements(),
        orientation in prop::sample::select(&Orientation::ALL),
        start: [u8; 2],
    ) {
        let template = flown(&statements);
        let moved = |from: u8, by: i32, back| from.wrapping_add((if back { -by } else { by }) as u8);
        let expected = template.positions().into_iter().map(|(x, y)| {
            [moved(start[0], x, orientation.mirrored), moved(start[1], y, orientation.flipped)]
        });
        prop_assert_eq!(play(&template, orientation, start).0, expected.collect::<Vec<_>>());
    }
}

#[test]
fn the_longest_steps_survive() {
    let template = flown("dx 127 -127 8 -8 0; dy -127 127 -8 7 0");
    let (positions, _) = play(&template, Orientation::default(), [100, 150]);
    assert_eq!(positions, [[100, 150], [227, 23], [100, 150], [108, 142], [100, 149], [100, 149]]);
}

#[test]
fn a_tick_of_a_library_template_costs_what_the_manual_says() {
    let cost = |orientation| {
        Templates::library().own().iter().map(|it| play(it, orientation, [0, 0]).1).max().unwrap()
    };
    assert_eq!(Orientation::ALL.map(cost), [189, 192, 192, 195]);
}
