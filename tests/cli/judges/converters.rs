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
    for (line, file) in [("tapeconv ours.tzx", "theirs.tzx"), ("tape2wav dot.tap", "theirs.wav")] {
        folder.run(&format!("{line} {file}")).succeeds();
        folder.run(&format!("zxkit tape convert {file} -o again.tap")).succeeds();
        assert_eq!(
            Tape::from_tap(&folder.read("again.tap")),
            Tape::from_tap(&folder.read("dot.tap"))
        );
    }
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
