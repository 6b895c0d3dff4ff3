//! `.sna`, `.z80` and `.scr`.

use fastrand::Rng;
use zxkit_formats::{BANK_BYTES, Format, Medium, Model, Registers, Snapshot, screen};

use crate::{random_bytes, refusal};

pub fn random_snapshot(model: Model, random: &mut Rng) -> Snapshot {
    let [af, bc, de, hl, ix, iy, pc, alternates @ ..] = [0; 11].map(|_| random.u16(..));
    let (sp, i, r) = (random.u16(0x4002..), random.u8(..), random.u8(..));
    let (interrupts_enabled, interrupt_mode) = (random.bool(), random.u8(..3));
    #[rustfmt::skip]
    let registers = Registers {
        af, bc, de, hl, alternates, ix, iy, sp, pc, i, r, interrupts_enabled, interrupt_mode,
    };
    let (border, clock) = (random.u8(..8), random.u32(..69_888));
    let mut snapshot = Snapshot { registers, border, clock, ..Snapshot::blank(model) };
    for (bank, bytes) in snapshot.ram.chunks_mut(BANK_BYTES).enumerate() {
        if model == Model::Spectrum128 || [5, 2, 0].contains(&bank) {
            bytes.copy_from_slice(&random_bytes(BANK_BYTES, random));
        }
    }
    match model {
        Model::Spectrum48 => {
            [snapshot.is_issue_2, snapshot.has_ay_interface] = [0; 2].map(|_| random.bool())
        }
        _ => snapshot.paging = random.u8(..64),
    }
    if model == Model::Spectrum128 || snapshot.has_ay_interface {
        snapshot.ay_selected = random.u8(..16);
        random.fill(&mut snapshot.ay_registers);
    }
    snapshot
}

fn each_snapshot(check: impl Fn(Snapshot, u64)) {
    for seed in 0..100 {
        let model = [Model::Spectrum48, Model::Spectrum128][seed as usize % 2];
        check(random_snapshot(model, &mut Rng::with_seed(seed)), seed);
    }
}

#[test]
fn random_snapshots_survive_z80() {
    each_snapshot(|it, seed| assert!(Snapshot::from_z80(&it.to_z80()) == Ok(it), "seed {seed}"));
}

#[test]
fn random_snapshots_survive_sna_but_for_what_it_cannot_hold() {
    each_snapshot(|mut snapshot, seed| {
        let read = Snapshot::from_sna(&snapshot.to_sna());
        (snapshot.clock, snapshot.ay_selected, snapshot.ay_registers) = Default::default();
        (snapshot.is_issue_2, snapshot.has_ay_interface) = (false, false);
        let Registers { sp, pc, .. } = snapshot.registers;
        let pushed = (usize::from(sp) - 2..).zip(pc.to_le_bytes());
        for (address, byte) in pushed.filter(|_| snapshot.model == Model::Spectrum48) {
            snapshot.ram[[5, 2, 0][address / BANK_BYTES - 1] * BANK_BYTES + address % BANK_BYTES] =
                byte;
        }
        assert!(read == Ok(snapshot), "seed {seed}");
    });
}

#[test]
fn version_2_numbers_its_machines_differently() {
    let snapshot = random_snapshot(Model::Spectrum128, &mut Rng::with_seed(1));
    let mut file = snapshot.to_z80();
    file.drain(55..86);
    (file[30], file[34]) = (23, 3);
    assert!(Snapshot::from_z80(&file) == Ok(Snapshot { clock: 0, ..snapshot }));
    file[34] = 10;
    assert_eq!(
        refusal(Snapshot::from_z80(&file)),
        "it needs a Scorpion, which zxkit does not emulate"
    );
}

#[test]
fn version_1_is_read_packed_or_plain() {
    let mut expected = Snapshot::blank(Model::Spectrum48);
    expected.registers.pc = 0x1234;
    expected.ram[5 * BANK_BYTES..][..BANK_BYTES].fill(7);
    let mut header = [0; 30];
    header[6..8].copy_from_slice(&[0x34, 0x12]);
    let plain = [&header[..], &[7; BANK_BYTES], &[0; 2 * BANK_BYTES]].concat();
    header[12] = 1 << 5;
    let [sevens, zeros] = [7, 0].map(|byte| [0xED, 0xED, 128, byte].repeat(128));
    let packed = [&header[..], &sevens, &zeros, &zeros, &[0, 0xED, 0xED, 0]].concat();
    for file in [plain, packed] {
        assert!(Snapshot::from_z80(&file).as_ref() == Ok(&expected));
    }
}

#[test]
fn a_screen_survives_with_or_without_a_plus_3_header() {
    let picture = random_bytes(screen::BYTES, &mut Rng::with_seed(3));
    let headed = [screen::PLUS3_SIGNATURE, &[0; 119], &picture].concat();
    for file in [&picture, &headed] {
        assert!(Medium::read(Format::Scr, file).unwrap().write(Format::Scr).unwrap() == picture);
    }
}
