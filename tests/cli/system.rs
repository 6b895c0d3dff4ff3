//! What differs between systems: shells, the names of files, and files that are in use.

use crate::support::{DOT, Folder, Ran, command_to_see};

#[test]
fn suggested_commands_can_be_pasted_into_the_shell() {
    let folder = Folder::new();
    let game = format!("Mes jeux d'été{0}un & deux{0}", std::path::MAIN_SEPARATOR);
    let said = Ran::of(folder.command_line("zxkit new").arg(&game)).succeeds();
    let suggested = |start| said.lines().find(|line| line.starts_with(start)).unwrap().trim();
    folder.shell(suggested("  zxkit build")).succeeds();
    assert!(folder.path("un & deux.tap").is_file());

    let test = "test \"it's $5 (or more)\" { run 3; expect Dot.x = 0 }";
    folder.write(&format!("{game}un & deux.zx"), DOT.to_owned() + test);
    let message = folder.shell(suggested("  zxkit test")).fails();
    folder.shell(&format!("{} --headless", command_to_see(&message))).succeeds();
}

#[test]
fn a_folder_is_not_taken_for_a_file_that_is_forbidden() {
    let message = Folder::with("a.asm/b", "").run("zxkit asm a.asm -o a.bin").fails();
    assert!(message.to_lowercase().contains("cannot read `a.asm`: is a directory"), "{message}");
}

#[test]
fn an_output_can_be_thrown_away() {
    let folder = Folder::with("dot.zx", DOT);
    let nowhere = if cfg!(windows) { "NUL" } else { "/dev/null" };
    folder.run(&format!("zxkit build dot.zx --sym {nowhere}")).succeeds();
    assert_eq!(folder.names(), ["dot.tap", "dot.zx"]);
}

#[cfg(windows)]
mod windows {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_file_that_another_program_has_open_stops_every_output() {
        const SHARE_READ_AND_WRITE: u32 = 3;
        let (folder, line) = (Folder::with("dot.zx", DOT), "zxkit build dot.zx --sym dot.sym");
        folder.run(line).succeeds();
        let tape = folder.read("dot.tap");
        folder.write("dot.zx", DOT.replace("128, 96", "50, 50"));
        for name in ["dot.tap", "dot.sym"] {
            let mut options = std::fs::File::options();
            let _open = options.read(true).share_mode(SHARE_READ_AND_WRITE).open(folder.path(name));
            let expected = format!("error: cannot write `{name}`: another program has it open\n");
            assert_eq!(folder.run(line).fails(), expected);
            assert!(folder.read("dot.tap") == tape);
        }
        folder.run(line).succeeds();
        assert!(folder.read("dot.tap") != tape);
    }

    #[test]
    fn names_that_windows_cannot_keep_are_refused_as_they_were_typed() {
        let folder = Folder::with("dot.zx", DOT);
        for (options, start) in [
            ("--sym a*b.sym", "error: cannot write `a*b.sym`"),
            ("--asm a.txt --sym A.TXT", "error: cannot write `A.TXT`: it is given for two"),
        ] {
            let message = folder.run(&format!("zxkit build dot.zx {options}")).fails();
            assert!(message.starts_with(start), "{message}");
            assert_eq!(folder.names(), ["dot.zx"]);
        }
    }

    #[test]
    fn json_has_paths_with_backslashes_and_accents() {
        let folder = Folder::with("été/a.zx", r#"use "sub\bad.zx""#);
        folder.write("été/sub/bad.zx", "actr");
        let said = folder.run(r"zxkit build été\a.zx --json").stdout;
        let json: serde_json::Value = serde_json::from_str(&said).unwrap();
        assert_eq!(json["messages"][0]["file"], r"été\sub\bad.zx");
    }

    #[test]
    fn the_main_thread_has_as_much_stack_as_on_linux() {
        let program = std::fs::read(env!("CARGO_BIN_EXE_zxkit")).unwrap();
        let field = |at: usize| u32::from_le_bytes(program[at..].as_chunks().0[0]) as usize;
        const HEADER_POINTER: usize = 0x3C;
        const STACK_RESERVE: usize = 0x60;
        assert_eq!(field(field(HEADER_POINTER) + STACK_RESERVE), 8 << 20);
    }
}
