//! A 128K program with two routines at one address.

use zxkit_emulator::{Address, Loader, Model, Spectrum};
use zxkit_formats::{BANK_BYTES, Medium, Registers, Snapshot};

use crate::assemble;

fn start() -> (Spectrum, impl Fn(&str) -> Address) {
    let code = assemble(include_str!("banks.asm"));
    let mut snapshot = Snapshot { paging: 0x10, ..Snapshot::blank(Model::Spectrum128) };
    for (bank, ram) in (0..).zip(snapshot.ram.chunks_mut(BANK_BYTES)) {
        ram.iter_mut().zip(code.memory().page(bank)).for_each(|(it, new)| *it = new.unwrap_or(0));
    }
    snapshot.registers = Registers { pc: code.entry(), iy: 0x5C3A, ..Registers::default() };
    let spectrum = Loader::instant(Model::Spectrum128, Medium::Snapshot(snapshot)).unwrap();
    (spectrum, move |label: &str| code.addresses().find(|it| it.0 == label).unwrap().1)
}

/// The bank of each breakpoint that is reached in the next two frames.
fn stops(spectrum: &mut Spectrum) -> Vec<u8> {
    let (mut banks, end) = (Vec::new(), spectrum.frame() + 2);
    while spectrum.frame() < end {
        let stop = spectrum.run().unwrap();
        banks.extend(stop.and_then(|pc| spectrum.resolve(pc).bank()));
    }
    banks
}

#[test]
fn a_breakpoint_with_a_bank_counts_only_in_that_bank() {
    for in_lockstep in [false, true] {
        let (mut spectrum, at) = start();
        spectrum.run_frames(2).unwrap();
        if in_lockstep {
            spectrum.start_lockstep().unwrap();
        }
        spectrum.set_breakpoint(at("slow"), true);
        assert_eq!(stops(&mut spectrum), [3, 3]);
        spectrum.set_breakpoint(0xC000, true);
        assert_eq!(stops(&mut spectrum), [1, 3, 1, 3]);
        spectrum.set_breakpoint(0xC000, false);
        assert_eq!(stops(&mut spectrum), [3, 3]);
        spectrum.set_breakpoint(at("slow"), false);
        spectrum.set_breakpoint(at("quick"), true);
        assert_eq!(stops(&mut spectrum), [1, 1]);
    }
}

#[test]
fn a_bank_that_is_paged_out_can_be_read_and_written_in_lockstep() {
    let (mut spectrum, at) = start();
    spectrum.start_lockstep().unwrap();
    spectrum.run_frames(3).unwrap();
    let ones = spectrum.peek(at("ones"));
    assert!(ones > 0);
    assert_eq!([spectrum.peek(at("tens")), spectrum.peek(0xC100)], [10 * ones; 2]);
    spectrum.poke(at("ones"), 100);
    spectrum.set_breakpoint(at("quick"), true);
    while spectrum.run().unwrap().is_none() {}
    assert_eq!([spectrum.peek(0xC100), spectrum.peek(at("tens"))], [100, 10 * ones]);
    spectrum.compare_engines().unwrap();
    spectrum.run_frames(2).unwrap();
    assert!(!spectrum.sound().is_empty());
}

#[test]
fn a_scratch_copy_pages_and_gives_back_its_changes_to_every_bank() {
    let (mut spectrum, at) = start();
    let mut scratch = spectrum.scratch();
    for bank in [1, 3, 1] {
        let call =
            Registers { pc: at("far").value, af: bank << 8, sp: 0xBF00, ..Default::default() };
        scratch.call(call, 1000).unwrap();
    }
    let counters = ["ones", "tens"].map(at);
    assert_eq!(counters.map(|it| scratch.peek(it)), [2, 10]);
    assert_eq!(counters.map(|it| spectrum.peek(it)), [0, 0]);
    spectrum.copy_from(&scratch);
    assert_eq!(counters.map(|it| spectrum.peek(it)), [2, 10]);
    assert_eq!((spectrum.resolve(0xC100).bank(), spectrum.peek(0xC100)), (Some(0), 0));
}
