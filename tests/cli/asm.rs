//! `zxkit asm` with other people's source.

use zxkit_formats::{BANK_BYTES, Model, Snapshot, Tape};

use crate::support::Folder;

/// Prints with the ROM, which needs the system variables.
const GREETER: &str = "
        org $8000
start:  ld a,2 : call $1601
        ld a,'#' : rst $10
        jr $
";

#[test]
fn the_dialect_decides_what_an_expression_means() {
    let folder = Folder::new();
    folder
        .write("a.asm", b" db -1+2,high $1234+1,N ; caf\xE9\r\n display \"at \",$,\" \",/d,N\r\n");
    folder.run("zxkit asm a.asm -o a.bin -D N=7").succeeds();
    assert_eq!(folder.read("a.bin"), [1, 0x13, 7]);
    assert_eq!(folder.run("zxkit asm a.asm -o a.bin -D N").stderr, "at 0x0003 1\n");

    folder.write("a.asm", " db -1+2,high $1234+1");
    folder.run("zxkit asm a.asm -o a.bin --dialect pasmo").succeeds();
    assert_eq!(folder.read("a.bin"), [0xFD, 0x12]);
    assert!(folder.run("zxkit test fly --dialect pasmo").fails().contains("for an .asm file"));
}

#[test]
fn saves_go_beside_the_output_and_hold_memory_as_it_then_was() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("out")).unwrap();
    folder.write(
        "a.asm",
        r#" device zxspectrum48 : org $8000 : db 1,2,3
            savebin "first.bin",$8001,2
            org $8001 : output second.bin : db 9 : outend
            emptytap "a.tap"
            savetap "a.tap",code,"data",$8000,3,$C000
            savetap "a.tap",headless,$8000,1,7"#,
    );
    folder.run("zxkit asm a.asm -o out/a.tap").succeeds();
    assert_eq!(
        (folder.read("out/first.bin"), folder.read("out/second.bin")),
        (vec![2, 3], vec![9])
    );
    let tape = Tape::from_tap(&folder.read("out/a.tap")).unwrap();
    let blocks: Vec<_> = tape.blocks().iter().map(|it| (it.flag(), it.payload())).collect();
    let header = b"\x03data      \x03\x00\x00\xC0\x00\x80";
    assert_eq!(blocks, [(0, &header[..]), (255, &[1, 9, 3]), (7, &[1])]);
}

#[test]
fn a_saved_tape_and_snapshot_both_start_the_program() {
    let folder = Folder::new();
    let saves = " org $57FF : db $55\n savetap \"a.tap\",start\n savesna \"a.sna\",start";
    folder.write("a.asm", format!(" device zxspectrum48{GREETER}{saves}"));
    folder.run("zxkit asm a.asm -o a.bin").succeeds();
    let screen_of = |file| folder.screen_of(file, 5);
    // The second row of the ROM's `#`.
    let snapshot = screen_of("a.sna");
    assert_eq!((snapshot[0x100], snapshot[0x17FF]), (0x24, 0x55));
    assert_eq!(screen_of("a.tap")[0x17FF], 0x55);
}

#[test]
fn a_128ks_pages_go_to_a_snapshot_and_nowhere_else() {
    let folder = Folder::new();
    let pages = " org $C000,3 : db 3\n page 6 : org $C000 : db 6";
    folder.write("a.asm", format!(" device zxspectrum128{GREETER}{pages}"));
    assert!(folder.run("zxkit asm a.asm -o a.tap").fails().contains("only a snapshot holds"));
    folder.run("zxkit asm a.asm -o a.sna").succeeds();
    let Snapshot { model, paging, ram, .. } = Snapshot::from_sna(&folder.read("a.sna")).unwrap();
    assert_eq!((model, paging), (Model::Spectrum128, 0x16));
    assert_eq!([0, 3, 6].map(|page| ram[page * BANK_BYTES]), [0, 3, 6]);
}

#[test]
fn a_save_never_leaves_the_outputs_folder_or_replaces_an_input() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("out")).unwrap();
    folder.write("out/data.bin", "data");
    let absolute = folder.path("stray.bin").display().to_string();
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut refusals = vec![
        ("../stray.bin", "outside"),
        (r"..\stray.bin", "outside"),
        (&absolute, "outside"),
        ("data.bin", "one of the inputs"),
        ("./a.asm", "one of the inputs"),
        ("", "not a file's name"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("..", folder.path("out/up")).unwrap();
        refusals.push(("up/stray.bin", "outside"));
    }
    for (name, cause) in refusals {
        let text = format!(" incbin data.bin\n savebin 'good.bin',0,1\n savebin '{name}',0,1");
        folder.write("out/a.asm", &text);
        let message = folder.run("zxkit asm out/a.asm -o out/a.bin").fails();
        assert!(message.contains(cause) && message.contains("a.asm:3"), "{message}");
        assert_eq!((folder.text("out/a.asm"), folder.text("out/data.bin")), (text, "data".into()));
        assert!(
            ["stray.bin", "out/good.bin", "out/a.bin"].iter().all(|it| !folder.path(it).exists())
        );
    }
}

#[test]
fn a_pasmo_engine_runs_inside_a_game_as_the_manual_says() {
    let (folder, page) = (Folder::new(), include_str!("../../docs/assembler.md"));
    let wrapper =
        page.split("```").find_map(|block| block.strip_prefix("asm music.asm\n")).unwrap();
    folder.write("music.asm", wrapper);
    folder.write(
        "engine.asm",
        "start\n ld hl,table\n ld a,l\n add a,(hl)\n ret\n org 256*(1+(high $))\ntable db -1+2",
    );
    folder.write(
        "game.zx",
        r#"use "music.asm"
           var heard
           actor Band { body 1, 1; asm { call music.start : ld (var.heard),a } }
           room hall { Band at 8, 8 }
           test "it plays" { run 2 ticks; expect heard = 253 }"#,
    );
    folder.run("zxkit test game.zx").succeeds();
}

#[test]
fn tapout_makes_a_block_of_what_follows_it() {
    let text = r#" org $8000
        device zxspectrum48
        emptytap "out.tap"
        tapout "out.tap"
        db 1
        tapend
"#;
    let folder = Folder::with("a.asm", text);
    folder.run("zxkit asm a.asm -o a.bin").succeeds();
    assert_eq!(folder.read("out.tap"), [0x03, 0x00, 0xFF, 0x01, 0xFE]);

    folder.write("a.asm", format!("{text} tapout out.tap,7\n db 2"));
    folder.run("zxkit asm a.asm -o a.bin").succeeds();
    assert_eq!(folder.read("out.tap")[5..], [0x03, 0x00, 0x07, 0x02, 0x05]);
}

#[test]
fn text_has_the_bytes_that_its_file_has() {
    let folder = Folder::with("a.asm", b" db '\xE9'\r\n include b.asm\r\n include c.asm");
    folder.write("b.asm", b" db \"\x8F\xE0\" ; \x84\xA0");
    folder.write("c.asm", b"\xFF\xFE \0d\0b\0 \0'\0a\0'\0");
    assert_eq!(folder.run("zxkit asm a.asm -o a.bin").stderr, "");
    assert_eq!(folder.read("a.bin"), [0xE9, 0x8F, 0xE0, b'a']);
}

#[test]
fn a_constant_from_the_command_line_is_as_good_as_a_define() {
    let folder = Folder::with("a.asm", " module m\n ifdef FAST\n db FAST\n endif\n endmodule");
    assert_eq!(folder.run("zxkit asm a.asm -o a.bin -D FAST=2").stderr, "");
    assert_eq!(folder.read("a.bin"), [2]);
}

#[test]
fn every_command_shows_the_assemblers_warnings() {
    let folder = Folder::with("a.asm", " org $8000\nstart: ld a,start\n jr $");
    folder.write("a.test", r#"test "it runs" { run 2 frames; expect byte(start) = 62 }"#);
    for command in ["asm a.asm -o a.bin", "run a.asm --headless --frames 2", "test a.asm"] {
        let run = folder.run(&format!("zxkit {command}"));
        let said = &run.stderr;
        assert!(said.contains("is cut to 0") && said.contains("a.asm:2"), "{command}: {said}");
        run.succeeds();
    }
}

#[test]
fn a_games_assembly_draws_warnings_at_its_own_lines_and_keeps_its_options_to_itself() {
    let player = b" opt --syntax=B\nONE equ 1\n.n equ 2\nTWO equ 2\n.n equ '\xE9'\nplay: ld a,(256+TWO.n)\n ret";
    let folder = Folder::with("player.asm", player);
    folder.write(
        "game.zx",
        r#"use "player.asm"
           var heard
           actor Band { body 1, 1; asm { call play : sub a,3 : ld (var.heard),a } }
           room hall { Band at 8, 8 }
           test "it plays" { run 2 ticks; expect heard = 230 }"#,
    );
    let run = folder.run("zxkit test game.zx");
    let said = &run.stderr;
    assert_eq!(said.matches("warning:").count(), 2, "{said}");
    assert!(said.contains("is cut to 233") && said.contains("player.asm:6"), "{said}");
    assert!(said.contains("a second `sub`") && said.contains("game.zx:3"), "{said}");
    run.succeeds();
}
