//! Screens of other lengths, and short fonts.

use zxkit_formats::screen::BITMAP_BYTES;

use super::{lines, shown, warnings, with_files};
use crate::support::Folder;

const GAME: &str = r#"game { ink yellow; paper blue; loading screen "a.scr" }
screen title { picture "a.scr"; wait 200 }
room r { }"#;

fn bitmap() -> Vec<u8> {
    (0..BITMAP_BYTES).map(|at| (at % 251) as u8).collect()
}

fn coloured(attribute: u8) -> Vec<u8> {
    [bitmap(), vec![attribute; 768]].concat()
}

/// The game shows that screen, and has it on its tape.
#[track_caller]
fn check_game(folder: &Folder, screen: &[u8]) {
    assert!(folder.screen_of("a.zx", 30) == screen);
    assert!(folder.read("a.tap").windows(screen.len()).any(|part| part == screen));
}

#[test]
fn a_screen_may_be_a_bitmap_alone() {
    let folder = Folder::with("a.scr", bitmap());
    folder.write("a.zx", GAME);
    assert!(folder.screen_of("a.scr", 1) == coloured(0o70));
    assert_eq!(warnings(&folder, "a.zx"), "");
    check_game(&folder, &coloured(0o16));
}

#[test]
fn a_ulaplus_screen_is_shown_in_the_nearest_colours() {
    let mut palette = vec![0; 64];
    palette[32 + 1] = 0b0001_1100;
    let folder = Folder::with("a.scr", [coloured(0o221), palette].concat());
    folder.write("a.zx", GAME);
    let warning = "warning: `a.scr`: its ULAplus palette is replaced";
    assert!(folder.run("zxkit run a.scr --headless --frames 1").stderr.starts_with(warning));
    assert!(folder.screen_of("a.scr", 1) == coloured(0o102));
    assert!(warnings(&folder, "a.zx").starts_with(warning));
    check_game(&folder, &coloured(0o102));
}

#[test]
fn a_short_font_has_its_other_characters_from_the_rom() {
    let folder = with_files();
    assert_eq!(warnings(&folder, "font-of-64.zx"), "");
    let room = r#"room r { print "A_£z" at 0, 0 }"#;
    folder.write("rom.zx", room);
    folder.write("own.zx", format!("game {{ font \"font-of-64.png\" }}\n{room}"));
    let [rom, own] = ["rom.zx", "own.zx"].map(|game| shown(&folder, game));
    // Each character of this font is a pattern on its fourth line.
    assert_eq!(
        [0, 1].map(|at| lines(&own, at, 0)),
        [0x42, 0x7E].map(|it| [0, 0, 0, it, 0, 0, 0, 0])
    );
    assert_eq!([2, 3].map(|at| lines(&own, at, 0)), [2, 3].map(|at| lines(&rom, at, 0)));
    assert_ne!(lines(&rom, 2, 0), [0; 8]);
}
