//! Each mistake gets one clear message, and the right exit status.

use crate::support::{DOT, Folder};

#[test]
fn a_missing_file_is_named() {
    let folder = Folder::new();
    for (line, name) in [
        ("build lost.zx", "lost.zx"),
        ("test lost.zx", "lost.zx"),
        ("run lost.zx", "lost.zx"),
        ("run lost.tap", "lost.tap"),
        ("run lost.asm", "lost.asm"),
        ("asm lost.asm -o lost.bin", "lost.asm"),
    ] {
        let message = folder.run(&format!("zxkit {line}")).fails();
        assert_eq!(message, format!("error: there is no file `{name}`\n"));
    }
    assert!(folder.names().is_empty());
}

#[test]
fn a_misspelt_example_is_guessed() {
    let message = Folder::new().run("zxkit run swarn").fails();
    assert!(message.contains("did you mean `swarm`?"), "{message}");
}

#[test]
fn a_typing_mistake_is_shown_in_its_line_with_the_likely_fix() {
    let folder = Folder::new();
    let template = "template swoop { dx 1 1; dy 0 0 }\n";
    folder.write("dot.zx", template.to_owned() + &DOT.replace("controls", "play swop"));
    let ran = folder.run("zxkit build dot.zx");
    assert_eq!(ran.stdout, "");
    let expected = "\
error: no template is called `swop`
 --> dot.zx:6:8
  |
6 |   play swop
  |        ^^^^ did you mean `swoop`?";
    assert_eq!(ran.fails().trim_end(), expected);
}

#[test]
fn a_damaged_tape_is_refused() {
    let folder = Folder::new();
    folder.run("zxkit build fly").succeeds();
    let tape = folder.read("fly.tap");
    let mut flipped = tape.clone();
    flipped[tape.len() - 10] ^= 1;
    for (bytes, cause) in [
        (&flipped[..], "its checksum is wrong"),
        (&tape[..tape.len() - 10], "the file ends after"),
        (&[], "the file is empty"),
    ] {
        folder.write("bad.tap", bytes);
        let message = folder.run("zxkit run bad.tap --headless --frames 1").fails();
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn a_wrong_command_line_exits_with_2() {
    for line in [
        "biuld fly",
        "build",
        "build fly -o fly.exe",
        "run fly --headless",
        "run fly --machine 16k",
        "run fly --headless --frames 99999999999",
        "run fly --screenshot fly.bmp",
        "asm a.asm",
    ] {
        let ran = Folder::new().run(&format!("zxkit {line}"));
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(2), ""), "{line}");
        assert!(ran.stderr.contains("--help"), "{line}: {}", ran.stderr);
    }
}
