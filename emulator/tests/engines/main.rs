//! The probe, the core, and the passing of a state between them.

mod banks;
mod loading;

use zxkit_asm::isa::{Mnemonic, every_instruction};
use zxkit_emulator::{Error, Key, Loader, Model, Spectrum, Timing, TvFrame};
use zxkit_formats::screen::Colour;
use zxkit_formats::{Registers, Tape};
use zxkit_source::{MemoryFiles, Sources};

const MODELS: [Model; 2] = [Model::Spectrum48, Model::Spectrum128];

fn assemble(text: &str) -> zxkit_asm::Assembly {
    let mut sources = Sources::default();
    let file = sources.add("test.asm", text);
    zxkit_asm::assemble(&mut sources, file, &MemoryFiles::default()).unwrap()
}

fn tape(text: &str) -> Tape {
    let code = assemble(text);
    Tape::machine_code("test", code.origin(), code.bytes(), code.entry()).unwrap()
}

fn running(model: Model, text: &str) -> Spectrum {
    Loader::instant(model, tape(&format!(" org $8000\n{text}"))).unwrap()
}

/// Hands `original` over at seeded moments. Each copy must stay in lockstep, and end as the
/// original does.
fn hand_over_often(mut original: Spectrum, moments: usize) {
    let mut random = fastrand::Rng::with_seed(1982);
    for moment in 0..moments {
        (0..random.u32(..9000)).for_each(|_| original.step().unwrap());
        let mut copy = Spectrum::from_state(&original.save().unwrap());
        copy.start_lockstep().unwrap();
        for spectrum in [&mut original, &mut copy] {
            spectrum.run_frames(4).unwrap_or_else(|error| panic!("moment {moment}: {error}"));
        }
        copy.compare_engines().unwrap_or_else(|error| panic!("moment {moment}: {error}"));
        assert_eq!((copy.time(), copy.registers()), (original.time(), original.registers()));
        assert!(copy.scratch().memory == original.scratch().memory, "moment {moment}");
    }
}

#[test]
fn a_state_handed_to_a_new_core_stays_in_lockstep() {
    for model in MODELS {
        hand_over_often(Loader::instant(model, tape(include_str!("restless.asm"))).unwrap(), 100);
    }
}

#[test]
fn so_does_one_taken_while_the_rom_starts_up() {
    MODELS.into_iter().for_each(|model| hand_over_often(Spectrum::new(model), 25));
}

#[test]
fn locked_paging_is_handed_over() {
    let lock = " di\n ld sp,$9000\n ld bc,$7FFD\n ld a,$33\n out (c),a\n ld ($C000),a
again: inc a\n out (c),a\n ld hl,$C000\n inc (hl)\n jr again";
    hand_over_often(running(Model::Spectrum128, lock), 3);
}

#[test]
fn the_instruction_table_has_the_times_that_the_processor_takes() {
    let spectrum = Spectrum::new(Model::Spectrum48);
    let goes_elsewhere = |mnemonic| {
        use Mnemonic::{Call, Djnz, Halt, Jp, Jr, Ret, Reti, Retn, Rst};
        matches!(mnemonic, Call | Djnz | Halt | Jp | Jr | Ret | Reti | Retn | Rst)
    };
    for instruction in every_instruction(0x70).filter(|i| !goes_elsewhere(i.mnemonic)) {
        let code = assemble(&format!(" {instruction}\n jp $FFFF"));
        let mut scratch = spectrum.scratch();
        scratch.memory[..code.bytes().len()].copy_from_slice(code.bytes());
        // One byte is left for each of the block instructions, so they do not repeat.
        let counts_in_b = instruction.to_string().starts_with(['i', 'o']);
        let bc = if counts_in_b { 0x0170 } else { 1 };
        let bc = if instruction.to_string() == "ld (bc),a" { 0x7000 } else { bc };
        let (de, hl, ix, iy, sp) = (0x7000, 0x7000, 0x7000, 0x7000, 0x9000);
        let registers = Registers { bc, de, hl, ix, iy, sp, ..Registers::default() };
        let (_, t_states) = scratch.call(registers, 100).unwrap();
        assert_eq!(
            t_states - 10,
            instruction.cost().unwrap().least_t_states.into(),
            "{instruction}"
        );
    }
}

#[test]
fn a_tape_loads_in_real_time_from_a_cold_boot() {
    for model in MODELS {
        let loader = Loader::real_time(model, tape(" org $8000\n ld a,4\n out ($FE),a\n jr $"));
        let mut spectrum = loader.unwrap().finish().unwrap();
        let seconds = (Timing::of(model).frame_duration() * spectrum.frame() as u32).as_secs();
        assert!((18..22).contains(&seconds), "{seconds} seconds");
        spectrum.run_frames(1).unwrap();
        spectrum.compare_engines().unwrap();
        assert_eq!(spectrum.border(), Colour::Green);
    }
}

#[test]
fn a_damaged_or_unfinished_tape_is_an_error() {
    let mut file = tape(" org $8000\n jr $").to_tap();
    let load = |file: &[u8]| Loader::instant(Model::Spectrum48, Tape::from_tap(file).unwrap());
    assert!(matches!(load(&file[..file.len() - 6]), Err(Error::TapeEnded)));
    *file.last_mut().unwrap() ^= 1;
    assert!(matches!(load(&file), Err(Error::DamagedBlock { block: 4 })));
}

#[test]
fn every_key_is_on_its_own_bit() {
    let read_rows = " ld hl,$9000\n ld bc,$FEFE
row: in a,(c)\n cpl\n and 31\n ld (hl),a\n inc l\n rlc b\n jr c,row
 in a,(31)\n ld (hl),a\n jp $8000";
    let mut spectrum = running(Model::Spectrum48, read_rows);
    spectrum.start_lockstep().unwrap();
    for (name, row, bits) in
        [("caps", 0, 1), ("G", 1, 16), ("7", 4, 8), ("p", 5, 1), ("Symbol", 7, 2), ("JoyUp", 8, 8)]
    {
        *spectrum.input() = Key::named(name).into_iter().collect();
        spectrum.run_frames(1).unwrap();
        let expected: Vec<u8> = (0..9).map(|at| if at == row { bits } else { 0 }).collect();
        assert_eq!(spectrum.scratch().memory[0x9000..0x9009], expected, "{name}");
    }
    spectrum.compare_engines().unwrap();
}

#[test]
fn a_breakpoint_counts_once_even_when_an_interrupt_lands_on_it() {
    let mut spectrum = running(Model::Spectrum48, " ld hl,0\nloop: inc hl\n jr loop");
    spectrum.set_breakpoint(0x8003, true);
    let (mut hits, end) = (0, spectrum.frame() + 10);
    while spectrum.frame() < end {
        if spectrum.run().unwrap().is_some() {
            assert_eq!(spectrum.registers().hl, hits);
            hits += 1;
        }
    }
    assert!(hits > 30_000);
}

#[test]
fn the_television_sees_a_change_only_below_the_beam() {
    // Half way down the frame, toggle a byte in the top line and one in the bottom line.
    let text = "loop: halt\n ld bc,1400\nwait: dec bc\n ld a,b\n or c\n jr nz,wait
 ld hl,$4000\n inc (hl)\n ld hl,$57FF\n inc (hl)\n jr loop";
    let mut spectrum = running(Model::Spectrum48, text);
    spectrum.take_tv_frames();
    spectrum.run_frames(3).unwrap();
    let shown = spectrum.take_tv_frames().pop().unwrap();
    let mut screen = spectrum.screen().to_vec();
    assert_eq!(shown.first_difference(&TvFrame::still(&screen)), Some(0));
    screen[0] -= 1;
    assert_eq!(shown.first_difference(&TvFrame::still(&screen)), None);
}

fn set_ay((register, value): (u8, u8)) -> String {
    format!(" ld bc,$FFFD\n ld a,{register}\n out (c),a\n ld b,$BF\n ld a,{value}\n out (c),a\n")
}

#[test]
fn the_ay_sounds_at_its_pitch_after_a_handover() {
    // A period of 252 is 1,773,400 / 16 / 252 = 440 Hz.
    let tone = [(0, 252), (1, 0), (7, 0x3E), (8, 15)].map(set_ay).concat() + " di\n halt";
    let mut spectrum = running(Model::Spectrum128, &tone);
    spectrum.run_frames(2).unwrap();
    spectrum.start_lockstep().unwrap();
    spectrum.run_frames(5).unwrap();
    let mut second = Vec::new();
    for _ in 0..50 {
        spectrum.run_frames(1).unwrap();
        second.extend_from_slice(spectrum.sound());
    }
    let cycles = second.array_windows().filter(|[a, b]| *a < 0.0 && *b >= 0.0).count();
    assert!((439..=441).contains(&cycles), "{cycles} Hz");
}

#[test]
fn an_envelope_goes_on_fading_through_interrupts_that_the_core_cannot_take() {
    let fading = [(0, 252), (7, 0x3E), (8, 16), (12, 16), (13, 0)].map(set_ay).concat();
    // On a 128K this handler is so short that it is often entered twice.
    let twice = " di\n ld hl,$9000\n ld de,$9001\n ld bc,256\n ld (hl),$91\n ldir\n ld a,$90
 ld i,a\n im 2\n ld e,0\n ei\nidle: halt\n jr idle\n org $9191\n inc e\n ei\n ld a,(hl)\n ret";
    let mut spectrum = running(Model::Spectrum128, &(fading + twice));
    spectrum.start_lockstep().unwrap();
    let mut loudness = |frames| {
        spectrum.run_frames(frames).unwrap();
        spectrum.sound().array_windows().map(|[a, b]| (a - b).abs()).sum::<f32>()
    };
    let [first, last] = [3, 60].map(&mut loudness);
    assert!(last < first / 100.0, "{first} and then {last}");
    assert!(spectrum.registers().de & 0xFF > 80);
    spectrum.compare_engines().unwrap();
}
