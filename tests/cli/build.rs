//! What `build` and `asm` write, and what they leave alone when they fail.

use zxkit_formats::Tape;

use crate::support::{DOT, Folder};

const OUTPUTS: [&str; 3] = ["dot.tap", "dot.asm", "dot.sym"];
const BUILD: &str = "zxkit build dot.zx --asm dot.asm --sym dot.sym";

fn with_dot() -> Folder {
    Folder::with("dot.zx", DOT)
}

#[test]
fn the_source_and_symbols_describe_the_tape() {
    let folder = with_dot();
    assert!(folder.run(BUILD).succeeds().starts_with("dot.tap: "));
    folder.run("zxkit asm dot.asm -o again.bin").succeeds();
    let tape = Tape::from_tap(&folder.read("dot.tap")).unwrap();
    assert_eq!(tape.blocks().last().unwrap().payload(), folder.read("again.bin"));
    assert!(folder.text("dot.sym").lines().any(|line| line.starts_with("start EQU $")));
}

#[test]
fn a_game_is_the_same_by_any_name_and_however_it_was_saved() {
    let folder = with_dot();
    folder.write("windows/DOT.ZX", format!("\u{FEFF}{}", DOT.replace('\n', "\r\n")));
    folder.write("mac/dot.zx", DOT.replace('\n', "\r"));
    folder.run("zxkit build dot.zx").succeeds();
    for name in ["dot", "windows", "windows/DOT.ZX", "mac/"] {
        folder.run(&format!("zxkit build {name} -o other.TAP")).succeeds();
        assert_eq!(folder.read("other.TAP"), folder.read("dot.tap"), "{name}");
    }
}

#[test]
fn a_failed_build_writes_nothing() {
    let folder = with_dot();
    folder.run("zxkit build dot.zx --asm dot.asm --sym nowhere/dot.sym").fails();
    folder.write("dot.zx", DOT.replace("Dot at", "Dott at"));
    folder.run(BUILD).fails();
    assert_eq!(folder.names(), ["dot.zx"]);
}

#[test]
fn a_failed_build_leaves_the_old_outputs_whole() {
    let folder = with_dot();
    folder.run(BUILD).succeeds();
    let (names, before) = (folder.names(), OUTPUTS.map(|name| folder.read(name)));
    folder.write("dot.zx", DOT.replace("Dot at", "Dott at"));
    folder.run(BUILD).fails();
    folder.write("dot.zx", DOT.replace("128, 96", "50, 50"));
    folder.run("zxkit build dot.zx --asm dot.asm --sym nowhere/dot.sym").fails();
    folder.run("zxkit build dot.zx --asm dot.sym --sym dot.sym").fails();
    assert_eq!((folder.names(), OUTPUTS.map(|name| folder.read(name))), (names, before));
}

#[test]
fn an_input_is_never_written_over() {
    let folder = with_dot();
    let message = folder.run("zxkit build dot.zx --asm ./dot.zx").fails();
    assert_eq!(message, "error: cannot write `./dot.zx`: it is one of the inputs\n");
    assert_eq!(folder.text("dot.zx"), DOT);
}

#[test]
fn assembly_becomes_bytes_symbols_and_a_listing() {
    let folder = Folder::with("src/spin.asm", " org $8000\nspin: jr spin\n include \"tail.asm\"");
    folder.write("src/tail.asm", " db 7");
    let said = folder.run("zxkit asm src/spin.asm -o a.bin --sym a.sym --listing a.lst").succeeds();
    assert_eq!(said, "a.bin: 3 bytes at $8000\n");
    assert_eq!(folder.read("a.bin"), [0x18, 0xFE, 7]);
    assert_eq!(folder.text("a.sym"), "spin EQU $8000\n");
    assert!(folder.text("a.lst").contains("18 FE"));
}
