//! The debugger, on a 128K program with two routines at one address, and on a game with banks.

use zxkit_emulator::{Address, Key, Model, Spectrum};
use zxkit_formats::{BANK_BYTES, Registers, Snapshot};
use zxkit_playtest::Keys;
use zxkit_source::{MemoryFiles, Sources};

use super::{game, machine, start};
use crate::run::Stop;
use crate::{Program, Run};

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

const TWO_ROOMS: &str = include_str!("../../../../../tests/cli/two_rooms.zx");

/// From the cave, where the bat is, into the frog's pond.
fn walk_right(spectrum: &mut Spectrum) {
    spectrum.input().set(Key::named("P").unwrap(), true);
}

#[test]
fn a_stop_in_a_script_holds_only_while_its_overlay_is_in_place() {
    let program = game(TWO_ROOMS);
    let line =
        |text| format!("line {}", TWO_ROOMS.lines().position(|it| it.contains(text)).unwrap() + 1);
    let [bat, frog] = [line("flaps + 1"), line("hops + 3")];
    let running = |place: &str| program.overlays.running(program.locate(place).unwrap()[0]);
    assert_eq!(running(&bat), running(&frog));
    let stops = |place: &str| {
        let mut run = start(&program, Model::Spectrum128, &Keys::default());
        run.break_at(place).unwrap();
        let mut names = Vec::new();
        while run.now().ticks < 40 {
            if let Some(Stop::Breakpoint(address)) = run.run_frame(&mut walk_right).unwrap() {
                let pc = run.spectrum.registers().pc;
                assert!(run.stops_at(pc.into()));
                names.push(program.describe(address));
            }
        }
        names.dedup();
        names
    };
    assert_eq!(stops(&bat), ["actor.Bat.main_1"]);
    assert_eq!(stops(&frog), ["actor.Frog.main_1"]);
    assert_eq!(stops("actor.Frog.main_1"), ["actor.Frog.main_1"]);
    assert_eq!(stops(&running(&bat).to_string()), ["actor.Bat.main_1", "actor.Frog.main_1"]);
}

#[test]
fn a_game_with_banks_is_rewound_into_the_room_before() {
    let program = game(TWO_ROOMS);
    let mut run = start(&program, Model::Spectrum128, &Keys::default());
    let mut moments = Vec::new();
    while run.now().ticks < 40 {
        run.run_frame(&mut walk_right).unwrap();
        moments.push(machine(&mut run));
    }
    for moment in moments.iter().rev() {
        run.go_to(moment.0).unwrap();
        assert!(machine(&mut run) == *moment, "at {}", moment.0);
    }
}

#[test]
fn a_game_that_gains_banks_carries_on_in_its_room() {
    let (before, after) = (game(&TWO_ROOMS.replace("machine 128k;", "")), game(TWO_ROOMS));
    let mut run = start(&before, Model::Spectrum48, &Keys::default());
    while run.now().ticks < 40 {
        run.run_frame(&mut walk_right).unwrap();
    }
    let run = Run::start_in(&after, Model::Spectrum128, &run.resume_point().unwrap()).unwrap();
    let inspector = after.game().unwrap().inspector();
    assert_eq!(inspector.room(&run.spectrum.scratch().memory), Some("pond"));
}
