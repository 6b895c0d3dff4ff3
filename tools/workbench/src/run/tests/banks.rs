//! The debugger, on a 128K program with two routines at one address.

use zxkit_emulator::{Address, Model};
use zxkit_formats::{BANK_BYTES, Registers, Snapshot};
use zxkit_playtest::Keys;
use zxkit_source::{MemoryFiles, Sources};

use super::start;
use crate::Program;
use crate::run::Stop;

pub fn banked_program() -> Program {
    let mut sources = Sources::default();
    let file =
        sources.add("banks.asm", include_str!("../../../../../emulator/tests/engines/banks.asm"));
    let code = zxkit_asm::assemble(&mut sources, file, &MemoryFiles::default()).unwrap();
    let mut snapshot = Snapshot { paging: 0x10, ..Snapshot::blank(Model::Spectrum128) };
    for (bank, ram) in (0..).zip(snapshot.ram.chunks_mut(BANK_BYTES)) {
        ram.iter_mut().zip(code.memory().page(bank)).for_each(|(it, new)| *it = new.unwrap_or(0));
    }
    snapshot.registers = Registers { pc: code.entry(), iy: 0x5C3A, ..Registers::default() };
    Program::of_assembly(String::new(), snapshot, &code, &sources)
}

#[test]
fn a_stop_is_in_the_bank_of_its_place() {
    let program = banked_program();
    let stops = |watches: bool, place: &str| {
        let mut run = start(&program, Model::Spectrum128, &Keys::default());
        if watches { run.watch(place) } else { run.break_at(place) }.unwrap();
        let stops = (0..20).filter_map(|_| run.run_frame(&mut |_| {}).unwrap());
        let name = |stop| match stop {
            Stop::Write(write) => program.describe(write.address),
            Stop::Breakpoint(address) => program.describe(address),
            _ => panic!("{stop:?}"),
        };
        stops.take(2).map(name).collect::<Vec<_>>()
    };
    assert_eq!(stops(false, "$C000"), ["quick", "slow"]);
    assert_eq!(stops(false, "slow"), ["slow", "slow"]);
    assert_eq!(stops(false, "quick+3"), ["quick+3", "quick+3"]);
    assert_eq!(stops(false, "$C000 in bank 1"), ["quick", "quick"]);
    assert_eq!(stops(false, "line 27"), ["slow", "slow"]);
    assert_eq!(stops(true, "$C100"), ["ones", "tens"]);
    assert_eq!(stops(true, "ones"), ["ones", "ones"]);
    assert_eq!(program.describe(Address::new(0xC000, Some(4))), "$C000 in bank 4");
    assert!(program.locate("$C000 in bank 8").is_err());
}
