//! Tapes and snapshots: what `build` writes, what `run` opens, and `zxkit tape`.

use zxkit_formats::screen;

use crate::support::{DOT, Folder};

/// Stripes of colour over a pattern that packs to some hundreds of bytes.
pub fn striped_screen() -> Vec<u8> {
    let attributes = (0..screen::COLUMNS * screen::ROWS).map(|cell| 8 + (cell % 6) as u8 + 2);
    (0..screen::BITMAP_BYTES).map(|at| 0x81 | (at * at % 997) as u8).chain(attributes).collect()
}

fn with_heading(settings: &str) -> Folder {
    let folder =
        Folder::with("dot.zx", DOT.replace("border red", &format!("border red; {settings}")));
    folder.write("front.scr", striped_screen());
    folder
}

#[test]
fn a_game_plays_from_every_file_that_it_is_built_as() {
    let folder = with_heading("loading screen \"front.scr\"");
    let expected = folder.screen_of("dot.zx", 100);
    for (file, building, running) in [
        ("a.tzx", "", ""),
        ("a.WAV", "", ""),
        ("a.tap", "--compress", "--machine 128k"),
        ("a.wav", "--compress", "--real-time-load"),
        ("a.sna", "", "--machine 128k"),
        ("a.z80", "", ""),
        ("b.sna", "--machine 128k", ""),
        ("b.z80", "--machine 128k", ""),
    ] {
        folder.run(&format!("zxkit build dot.zx -o {file} {building}")).succeeds();
        assert!(folder.screen_of(&format!("{file} {running}"), 100) == expected, "{file}");
    }
    let message = folder.run("zxkit run b.z80 --machine 48k --headless --frames 1").fails();
    assert_eq!(message, "error: a 128K's snapshot does not run on a 48K\n");
}

#[test]
fn the_loading_screen_is_whole_when_the_game_starts() {
    let folder = with_heading("loading screen \"front.scr\"");
    for options in ["", "--compress"] {
        folder.run(&format!("zxkit build dot.zx {options}")).succeeds();
        assert!(folder.screen_of("dot.tap", 0) == striped_screen(), "{options}");
    }
    assert!(folder.screen_of("front.scr", 30) == striped_screen());
}

#[test]
fn a_loading_screen_may_be_a_png() {
    let folder = with_heading("loading screen \"front.png\"");
    let red_over_green = |_, y| if y % 8 < 3 { [0xD7, 0, 0] } else { [0, 0xD7, 0] };
    let picture = zxkit_emulator::Picture::from_fn(screen::WIDTH, screen::HEIGHT, red_over_green);
    folder.write("front.png", picture.to_png());
    folder.run("zxkit run dot.zx --headless --frames 0 --screenshot shot.png").succeeds();
    let shot = folder.picture("shot.png");
    for (y, line) in picture.pixels().chunks(screen::WIDTH).enumerate() {
        assert!(shot.pixels()[(24 + y) * 320 + 32..].starts_with(line), "line {y}");
    }
}

#[test]
fn the_time_that_build_gives_is_the_length_of_the_sound() {
    let folder = with_heading("");
    let said = folder.run("zxkit build dot.zx -o dot.wav").succeeds();
    let seconds = (folder.read("dot.wav").len() as f64 / 44_100.0 - 1.0).round();
    assert!(said.contains(&format!("which load in {seconds} s.")), "{said}");
}

#[test]
fn a_list_shows_credits_blocks_and_basic_and_a_title_stays_text() {
    let folder = with_heading("author \"Zoë\"; loading screen \"front.scr\"");
    folder.write("dot.zx", folder.text("dot.zx").replace("\"Dot\"", "\"\"\"Café\"\"\t£1\""));
    folder.run("zxkit build dot.zx -o dot.tzx").succeeds();
    let list = folder.run("zxkit tape list dot.tzx").succeeds();
    for line in [
        "  1  title: \"Café\" £1; author: Zoë\n",
        "  2  Program \"\"Cafe\" £1\" LINE 10 ",
        ": BORDER 2: LOAD \"\" SCREEN$ : POKE 23739,111: LOAD \"\" CODE : RANDOMIZE USR ",
        " 6912 bytes  checksum ok\n",
    ] {
        assert!(list.contains(line), "{line} is not in\n{list}");
    }
}

#[test]
#[cfg(unix)] // Windows allows no such name.
fn a_files_name_stays_text_in_the_tape_and_the_assembly() {
    let (folder, name) = (Folder::new(), "a\n nop \"é");
    folder.write(&format!("odd/{name}.zx"), DOT.replace("game \"Dot\"", "game"));
    folder.run("zxkit build odd -o a.tap --asm a.asm").succeeds();
    folder.run("zxkit asm a.asm -o a.bin").succeeds();
    let (tape, code) = (folder.read("a.tap"), folder.read("a.bin"));
    assert_eq!(&tape[4..14], b"a  nop \"e ");
    assert!(tape[..tape.len() - 1].ends_with(&code));
}

#[test]
fn a_tape_comes_back_from_every_format() {
    let folder = with_heading("");
    folder.run("zxkit build dot.zx").succeeds();
    for pair in ["dot.tap", "a.tzx", "a.wav", "b.tzx", "b.tap", "a.z80", "a.sna"].windows(2) {
        folder.run(&format!("zxkit tape convert {} -o {}", pair[0], pair[1])).succeeds();
    }
    assert!(folder.read("b.tap") == folder.read("dot.tap"));
    assert!(folder.screen_of("a.sna", 20) == folder.screen_of("dot.zx", 20));
}

#[test]
fn what_cannot_be_done_is_named_and_writes_nothing() {
    let folder = with_heading("loading screen \"front.scr\"");
    for file in ["a.tap", "a.tzx", "a.wav", "a.sna"] {
        folder.run(&format!("zxkit build dot.zx -o {file}")).succeeds();
    }
    folder.write("msx.tzx", [&folder.read("a.tzx")[..], &[0x4B, 0, 0, 0, 0]].concat());
    folder.write("misnamed.z80", folder.read("a.tzx"));
    let mut damaged = folder.read("a.tap");
    damaged[30] ^= 1;
    folder.write("damaged.tap", damaged);
    let contents = || folder.names().iter().map(|name| folder.read(name)).collect::<Vec<_>>();
    let before = contents();
    for (line, cause) in [
        ("tape convert a.tap -o ./a.tap", "it is one of the inputs"),
        ("tape convert a.wav -o a.wav", "it is one of the inputs"),
        ("run front.scr --headless --frames 1 --screenshot front.scr", "it is one of the inputs"),
        ("build dot.zx --sym front.scr", "it is one of the inputs"),
        ("tape convert a.sna -o b.tap", "a snapshot cannot be written as a .tap file"),
        ("tape convert msx.tzx -o b.tap", "block 8 is MSX data (ID $4B), and a .tap"),
        ("run msx.tzx --headless --frames 1", "block 8 is MSX data (ID $4B), which"),
        ("run misnamed.z80 --headless --frames 1", "it is really a .tzx file"),
        ("build a.tap -o b.tap", "a game is a .zx file"),
        ("run a.sna --headless --frames 1 --real-time-load", "is for a tape"),
        ("build dot.zx -o b.sna --compress", "is for a tape"),
        ("build dot.zx --machine 128k", "is for a snapshot"),
        ("tape list damaged.tap", "block 2 is damaged: its checksum is wrong"),
        ("run damaged.tap --headless --frames 1 --real-time-load", "block 2 of the tape does not"),
    ] {
        let message = folder.run(&format!("zxkit {line}")).fails();
        assert!(message.contains(cause), "{line}: {message}");
    }
    assert!(contents() == before);
}

#[test]
fn generalized_data_and_an_archive_of_the_wrong_length_load_in_every_way() {
    let folder = Folder::with("a.tzx", include_bytes!("tapes/generalized.tzx"));
    folder.write("b.tzx", include_bytes!("tapes/archive-length.tzx"));
    // The top of the ROM's H and of its O, as the first and fifth letters of the third row.
    let test =
        "test \"hello\" {\n run 10 frames\n expect byte(16704) = 66\n expect byte(16708) = 60\n}\n";
    for name in ["a", "b"] {
        let list = folder.run(&format!("zxkit tape list {name}.tzx")).succeeds();
        assert!(list.contains("10 BORDER 2: PRINT \"HELLO\"\n"), "{list}");
        folder.write(&format!("{name}.test"), test);
        folder.run(&format!("zxkit test {name}.tzx")).succeeds();
        for kind in ["tap", "wav", "tzx"] {
            folder.run(&format!("zxkit tape convert {name}.tzx -o new.{kind}")).succeeds();
        }
        let own = format!("{name}.tzx");
        for run in [&own, &format!("{own} --real-time-load"), "new.tap", "new.wav", "new.tzx"] {
            let options = "--headless --frames 10 --screenshot shot.png";
            folder.run(&format!("zxkit run {run} {options}")).succeeds();
            let shot = folder.picture("shot.png");
            let [_, red, green, blue] = shot.pixels()[0].to_be_bytes();
            assert!(red > 0 && green == 0 && blue == 0, "{run}");
            let bar_of_h = &shot.pixels()[43 * 320 + 33..][..6];
            assert_eq!(bar_of_h, [0; 6], "{run}");
        }
    }
}

#[test]
fn a_list_shows_hidden_numbers_and_the_128ks_keywords() {
    let folder = Folder::with("a.tap", include_bytes!("tapes/float.tap"));
    let list = folder.run("zxkit tape list a.tap").succeeds();
    for line in [" 10 PRINT 32768\n", " 20 PRINT 32768\n", " 40 PLAY \"abc\"\n"] {
        assert!(list.contains(line), "{line} is not in\n{list}");
    }
}

#[test]
fn a_recording_that_may_have_lost_blocks_gets_a_warning() {
    let folder = with_heading("");
    folder.run("zxkit build dot.zx -o dot.wav").succeeds();
    folder.write("cut.wav", &folder.read("dot.wav")[..9 * 44_100]);
    let ran = folder.command_line("zxkit tape convert cut.wav -o cut.tap").output().unwrap();
    let warning = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success() && warning.contains("`cut.wav` may have had more"), "{warning}");
}

#[test]
fn disks_and_other_foreign_files_are_refused_by_name_and_by_contents() {
    let mut trd = vec![0; 655_360];
    trd[..2].copy_from_slice(b"bo");
    trd[0x8E3..0x8E8].copy_from_slice(&[0x16, 1, 0xF0, 9, 0x10]);
    for (kind, contents, cause) in [
        ("szx", &b"ZXST\x01\x04\x01\0"[..], "a .szx snapshot: save it as .z80"),
        ("TRD", &trd, "a TR-DOS disk (.trd), and zxkit has no drive: use"),
        ("scl", b"SINCLAIR\0", "a TR-DOS disk's files (.scl), and zxkit has no drive"),
        ("dsk", b"EXTENDED CPC DSK File\r\n", "a +3 disk (.dsk), and zxkit has no drive"),
        ("rzx", b"RZX!\0\x0D", "a recording of play (.rzx): take its snapshot out"),
    ] {
        let folder = Folder::with(&format!("a.{kind}"), contents);
        folder.write("b.tap", contents);
        folder.write("b.z80", contents);
        for line in [
            &format!("run a.{kind} --headless --frames 1"),
            &format!("test a.{kind}"),
            &format!("tape list a.{kind}"),
            &format!("tape convert a.{kind} -o c.z80"),
            "tape list b.tap",
            "run b.z80 --headless --frames 1",
        ] {
            let ran = folder.command_line(&format!("zxkit {line}")).output().unwrap();
            let message = String::from_utf8_lossy(&ran.stderr);
            assert!(!ran.status.success() && message.contains(cause), "{line}: {message}");
        }
    }
}
