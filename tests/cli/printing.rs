//! Results that cannot be printed are a failure, unless their reader has only had enough.

use std::fs::File;

use crate::support::{DOT, FLY_TEMPLATES, Folder, Ran};

const COMMANDS: &[&str] = &[
    "",
    "--help",
    "--version",
    "help pattern",
    "run --help",
    "new mine",
    "build dot.zx",
    "build dot.zx --json",
    "test dot.zx",
    "test dot.zx --json",
    "test dot.zx --from-keys dot.keys",
    "monkey dot.zx --seeds 1 --ticks 5",
    "profile dot.zx --frames 30",
    "run dot.zx --headless --frames 30 --trace /dev/stdout",
    "behaviour guard",
    "completions bash",
    "asm one.asm -o one.tap",
    "tape list one.tap",
    "tape convert one.tap -o one.tzx",
    "pattern list",
    "pattern show hop -o hop.svg",
    "pattern export fly.pat --format csv",
    "pattern export fly.pat --format csv -o fly.csv",
    "pattern import fly.csv",
    "pattern import fly.csv -o back.pat",
];

fn folder() -> Folder {
    let folder =
        Folder::with("dot.zx", format!("{DOT}test \"it runs\" {{ run 1; expect Dot.x = 128 }}"));
    folder.write("dot.keys", "run 2 ticks");
    folder.write("one.asm", " org $8000\n ret\n");
    folder.write("fly.pat", FLY_TEMPLATES);
    folder
}

#[test]
fn a_full_disk_fails_every_command() {
    let folder = folder();
    for line in COMMANDS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let ran = Ran::of(folder.command_line(&format!("zxkit {line}")).stdout(full));
        assert_eq!((ran.status, ran.stderr.lines().count()), (Some(1), 1), "{line}: {ran:?}");
        assert!(ran.stderr.starts_with("error: cannot write"), "{line}: {ran:?}");
    }
}

#[test]
fn a_closed_pipe_troubles_none() {
    let folder = folder();
    for line in COMMANDS {
        let (_, writer) = std::io::pipe().unwrap();
        let ran = Ran::of(folder.command_line(&format!("zxkit {line}")).stdout(writer));
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{line}");
    }
}

#[test]
fn a_file_can_be_a_device() {
    let folder = folder();
    let run = "zxkit run dot.zx --headless --keys dot.keys --save-keys";
    assert!(folder.run(&format!("{run} /dev/full")).fails().contains("cannot write `/dev/full`"));
    folder.write("log", "mine\n");
    folder.shell(&format!("{run} /dev/stdout >> log")).succeeds();
    assert_eq!(folder.text("log"), "mine\nmachine 48k\nrun 2 ticks\n");
}
