//! Files that other tools write are read here, and ours are read there.

use zxkit_formats::{Snapshot, Tape};

use crate::support::{DOT, Folder};

fn with_tape() -> Folder {
    let folder =
        Folder::with("dot.zx", DOT.replace("border red", "border red; author \"A. N. Other\""));
    folder.run("zxkit build dot.zx").succeeds();
    folder
}

#[test]
#[ignore = "needs Fuse's utilities"]
fn tapes_pass_both_ways() {
    let folder = with_tape();
    folder.run("zxkit build dot.zx -o ours.tzx").succeeds();
    let list = folder.run("tzxlist ours.tzx").succeeds();
    assert!(list.contains("Full Title: Dot") && list.contains("Author: A. N. Other"), "{list}");
    assert_eq!(list.matches("(PASS)").count(), 4);
    for (line, file) in [
        ("tapeconv ours.tzx", "theirs.tzx"),
        ("tape2wav dot.tap", "theirs.wav"),
        ("tapeconv dot.tap", "theirs.csw"),
        ("tapeconv theirs.csw", "recorded.tzx"),
    ] {
        folder.run(&format!("{line} {file}")).succeeds();
        folder.run(&format!("zxkit tape convert {file} -o again.tap")).succeeds();
        assert_eq!(
            Tape::from_tap(&folder.read("again.tap")),
            Tape::from_tap(&folder.read("dot.tap"))
        );
    }
}

/// The samples from each edge of an 8-bit `.wav` to the next.
fn pulses_of(wav: &[u8]) -> Vec<usize> {
    wav[44..].chunk_by(|one, next| one >> 7 == next >> 7).map(<[u8]>::len).collect()
}

/// With forced levels, symbols that end early, and alphabets of many sizes. No symbol is without an
/// edge: `tape2wav` adds its time to the next pulse, where the format and Fuse prolong the last.
fn random_generalized_data(random: &mut fastrand::Rng) -> Vec<u8> {
    let bits = random.u32(1..=8);
    let table = |size: usize, random: &mut fastrand::Rng| {
        let mut rows = Vec::new();
        for index in 0..size {
            rows.push(if index == 0 { 2 } else { [0, 2, 3][random.usize(..3)] });
            let pulses = random.usize(1..=3);
            let length = |at| if at < pulses { 1000 * random.u16(1..=6) } else { 0 };
            rows.extend((0..3).map(length).flat_map(u16::to_le_bytes));
        }
        rows
    };
    let mut body = vec![5, 0, 3, 0, 0, 0, 3, 3, 200, 0, 0, 0, 3, (1 << bits) as u8];
    body.extend(table(3, random));
    body.extend([0, 2, 0, 2, 5, 0, 1, 3, 0]);
    body.extend(table(1 << bits, random));
    body.extend((0..25 * bits).map(|_| random.u8(..)));
    [&b"ZXTape!\x1A\x01\x14\x19"[..], &(body.len() as u32).to_le_bytes(), &body].concat()
}

#[test]
#[ignore = "needs Fuse's utilities"]
fn generalized_data_sounds_the_same_there() {
    for seed in 0..20 {
        let file = random_generalized_data(&mut fastrand::Rng::with_seed(seed));
        let folder = Folder::with("a.tzx", file);
        folder.run("tape2wav a.tzx theirs.wav").succeeds();
        folder.run("zxkit tape convert a.tzx -o ours.wav").succeeds();
        let [theirs, ours] = ["theirs.wav", "ours.wav"].map(|it| pulses_of(&folder.read(it)));
        // Only the shape of the pause at the end differs. 1,000 T-states are 12.6 samples.
        let sound = theirs.len() - 1;
        assert!(sound > 100 && (1..=3).contains(&(ours.len() - sound)), "seed {seed}");
        let is_near = |at: usize| theirs[at].abs_diff(ours[at]) <= 3 + ours[at] / 100;
        assert!((0..sound).all(is_near), "seed {seed}: {theirs:?} there, but {ours:?}");
    }
}

#[test]
#[ignore = "needs SkoolKit"]
fn skoolkits_pzx_is_read_as_its_tap() {
    let folder = Folder::with("a.bin", [0x18, 0xFE]);
    for line in
        ["bin2tap.py a.bin a.tap", "bin2tap.py a.bin a.pzx", "zxkit tape convert a.pzx -o b.tap"]
    {
        folder.run(line).succeeds();
    }
    assert_eq!(folder.read("a.tap"), folder.read("b.tap"));
    folder.run("zxkit run a.pzx --headless --frames 1 --real-time-load").succeeds();
}

#[test]
#[ignore = "needs SkoolKit and Fuse's utilities"]
fn snapshots_pass_both_ways() {
    let folder = with_tape();
    for machine in ["48", "128"] {
        for line in [
            &format!("tap2sna.py -c machine={machine} dot.tap loaded.z80"),
            "trace.py --max-tstates 1234567 loaded.z80 theirs.z80",
            "zxkit tape convert theirs.z80 -o ours.z80",
            "zxkit tape convert theirs.z80 -o ours.sna",
            "snapconv theirs.z80 theirs.sna",
            "zxkit run theirs.z80 --headless --frames 50 --screenshot theirs.scr",
            "zxkit run dot.zx --headless --frames 50 --screenshot ours.scr",
        ] {
            folder.run(line).succeeds();
        }
        let [theirs, ours] = ["theirs", "ours"].map(|name| {
            let registers = folder.run(&format!("snapinfo.py {name}.z80")).succeeds();
            let sna = Snapshot::from_sna(&folder.read(&format!("{name}.sna"))).unwrap();
            (registers, sna.registers, sna.ram, folder.read(&format!("{name}.scr")))
        });
        assert_eq!((&theirs.0, theirs.1), (&ours.0, ours.1));
        assert!(theirs == ours, "the memory or the picture differs on the {machine}K");
    }
}
