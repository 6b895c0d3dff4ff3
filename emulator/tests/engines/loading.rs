//! Tapes that the ROM does not load alone, and snapshots.

use zxkit_emulator::{Error, Loader, Model, Spectrum};
use zxkit_formats::{Snapshot, Tape};

use super::{MODELS, tape};

const LOADED: u16 = 0xC000;
const BYTES: [u8; 4] = [0x12, 0xFF, 0x00, 0xA5];

/// Waits for a short pulse after a tone, and then takes each bit from two pulses. It counts in E.
const TURBO_LOADER: &str = "
        org $8000
        di
        ld c,0
        call edge
        call edge
sync:   call edge
        ld a,e
        cp 15
        jr nc,sync
        ld hl,$C000
byte:   ld (hl),1
bit:    call edge
        call edge
        ld a,14
        cp e
        rl (hl)
        jr nc,bit
        inc l
        bit 2,l
        jr z,byte
        jr $
edge:   ld e,0
poll:   inc e
        jr z,stuck
        in a,($FE)
        and $40
        cp c
        jr z,poll
        ld c,a
        ret
stuck:  dec e
        ret";

/// Takes its time, and then has the ROM load a block with no header.
fn second_stage(frames: u16) -> Tape {
    let text = format!(
        " org $8000\n ld bc,{frames}\nwait: halt\n dec bc\n ld a,b\n or c\n jr nz,wait
 ld ix,$C000\n ld de,4\n ld a,$FF\n scf\n call $0556\ndone: jr done"
    );
    let checksum = BYTES.iter().fold(0xFF, |sum, byte| sum ^ byte);
    Tape::from_tap(&[&tape(&text).to_tap()[..], &[6, 0, 0xFF], &BYTES, &[checksum]].concat())
        .unwrap()
}

fn loaded(spectrum: &Spectrum) -> [u8; 4] {
    [0, 1, 2, 3].map(|offset| spectrum.peek(LOADED + offset))
}

/// The whole of its sound as one CSW block, at 43,750 samples a second.
fn recorded(tape: &Tape) -> Tape {
    let pulses: Vec<_> = tape.pulses().filter(|pulse| pulse.t_states > 0).collect();
    let mut body = vec![0, 0, 0xE6, 0xAA, 0, 1, 0, 0, 0, 0];
    for level in pulses.chunk_by(|one, next| one.high == next.high) {
        body.push(0);
        body.extend((level.iter().map(|pulse| pulse.t_states).sum::<u32>() / 80).to_le_bytes());
    }
    let length = (body.len() as u32).to_le_bytes();
    Tape::from_tzx(&[&b"ZXTape!\x1A\x01\x14\x18"[..], &length, &body].concat()).unwrap()
}

#[test]
fn a_turbo_loader_is_played_its_sound_from_a_tzx_or_a_wav() {
    let tone = [0x12, 0xD0, 0x07, 0xF4, 0x01, 0x13, 1, 0xF4, 0x01];
    let data = [0x14, 0xF4, 0x01, 0xB0, 0x04, 8, 100, 0, 4, 0, 0];
    let file = [&tape(TURBO_LOADER).to_tzx()[..], &tone, &data, &BYTES].concat();
    let turbo = Tape::from_tzx(&file).unwrap();
    let heard = Tape::from_wav(&turbo.to_wav().unwrap()[..]).unwrap();
    // The same again, as a table of two symbols for the tone and another for the bits.
    let header = [0x19, 40, 0, 0, 0, 100, 0, 2, 0, 0, 0, 1, 2, 32, 0, 0, 0, 2, 2];
    let pilot = [0, 0xD0, 0x07, 0, 0xF4, 0x01, 0, 0xF4, 0x01, 1, 1, 0];
    let bits = [0, 0xF4, 0x01, 0xF4, 0x01, 0, 0xB0, 0x04, 0xB0, 0x04];
    let file = [&tape(TURBO_LOADER).to_tzx()[..], &header, &pilot, &bits, &BYTES].concat();
    let (generalized, csw) = (Tape::from_tzx(&file).unwrap(), recorded(&turbo));
    let tapes = [&turbo, &heard, &generalized, &csw];
    for (model, tape) in MODELS.into_iter().flat_map(|model| tapes.map(|it| (model, it))) {
        assert_eq!(loaded(&Loader::instant(model, tape.clone()).unwrap()), BYTES, "{model}");
    }
}

#[test]
fn a_program_starts_once_its_own_code_has_loaded_the_rest() {
    for model in MODELS {
        let mut spectrum = Loader::instant(model, second_stage(100)).unwrap();
        assert_eq!(loaded(&spectrum), BYTES);
        let pc = spectrum.registers().pc;
        assert_eq!([spectrum.peek(pc), spectrum.peek(pc + 1)], [0x18, 0xFE]);
    }
}

#[test]
fn a_later_level_waits_on_the_tape_until_it_is_asked_for() {
    // The recording has its second of silence still to play.
    for (tape, frames) in [(second_stage(600), 120), (recorded(&second_stage(600)), 170)] {
        let mut spectrum = Loader::instant(Model::Spectrum48, tape).unwrap();
        assert_eq!(spectrum.registers().pc, 0x8000);
        assert!(spectrum.frame() < 200, "the ROM was not handed its blocks");
        spectrum.run_frames(600).unwrap();
        assert_eq!(loaded(&spectrum), [0; 4]);
        spectrum.run_frames(frames).unwrap();
        assert_eq!(loaded(&spectrum), BYTES);
    }
}

#[test]
fn a_recording_waits_in_its_silences_when_it_is_loaded_in_real_time() {
    let loader = Loader::real_time(Model::Spectrum48, recorded(&second_stage(200))).unwrap();
    assert_eq!(loaded(&loader.finish().unwrap()), BYTES);
}

#[test]
fn a_file_that_the_rom_cannot_load_is_an_error() {
    let mut file = tape(" org $8000\n jr $").to_tap();
    let end = file.len();
    // The last block, a byte shorter than its header says.
    file.splice(end - 6.., [3, 0, 0xFF, 0x18, 0xE7]);
    for model in MODELS {
        let outcome = Loader::instant(model, Tape::from_tap(&file).unwrap());
        assert!(matches!(outcome, Err(Error::LoadingError { block: 4 })), "{:?}", outcome.err());
    }
}

#[test]
fn a_tape_of_bytes_alone_is_loaded_as_code() {
    let file = tape(" org $C000\n db $12,$FF,0,$A5").to_tap();
    let bytes = Tape::from_tap(&file[file.len() - 21 - 8..]).unwrap();
    assert_eq!(loaded(&Loader::instant(Model::Spectrum48, bytes).unwrap()), BYTES);
}

#[test]
fn a_snapshot_carries_on_as_the_spectrum_that_it_was_taken_of() {
    for model in MODELS {
        let mut original = Loader::instant(model, tape(include_str!("restless.asm"))).unwrap();
        original.run_frames(7).unwrap();
        let file = original.save().unwrap().snapshot().to_z80();
        let mut copy = Loader::instant(model, Snapshot::from_z80(&file).unwrap()).unwrap();
        copy.start_lockstep().unwrap();
        let [original, copy] = [original, copy].map(|mut spectrum| {
            spectrum.run_frames(5).unwrap();
            spectrum.compare_engines().unwrap();
            spectrum.save().unwrap().snapshot()
        });
        assert_eq!((original.registers, original.clock), (copy.registers, copy.clock), "{model}");
        assert!(original.ram == copy.ram, "{model}");
    }
}
