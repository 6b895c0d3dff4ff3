//! Sheets, masks and Aseprite's animations.

use super::{lines, shown, warnings, with_files};
use crate::support::Folder;

/// Where `pingpong.ase` has its tag's direction, and its frames' durations.
const DIRECTION: usize = 0xE9;
const DURATIONS: [usize; 3] = [0x88, 0x12C, 0x164];

/// Frame N of the Aseprite files has N lines of ink.
fn frames_played(folder: &Folder, sprite: &str) -> String {
    folder.write("a.zx", format!("actor A {{ sprite {sprite} every 10 }}\nroom r {{ A at 4, 4 }}"));
    assert_eq!(warnings(folder, "a.zx"), "");
    let frame = |step: u32| {
        let lines = lines(&folder.screen_of("a.zx", 10 * step + 14), 0, 0);
        lines.iter().filter(|&&line| line != 0).count().to_string()
    };
    (0..6).map(frame).collect()
}

fn changed(folder: &Folder, changes: &[(usize, u8)]) {
    let mut file = folder.read("pingpong.ase");
    changes.iter().for_each(|&(at, byte)| file[at] = byte);
    folder.write("a.ase", file);
}

#[test]
fn a_tag_plays_in_its_direction() {
    let folder = with_files();
    assert_eq!(warnings(&folder, "pingpong.zx") + &warnings(&folder, "partialpal.zx"), "");
    assert_eq!(frames_played(&folder, r#""pingpong.ase" tag "walk""#), "123212");
    assert_eq!(frames_played(&folder, r#""pingpong.ase" tag "walk" once"#), "123211");
    assert_eq!(frames_played(&folder, r#""partialpal.ase" tag "walk""#), "123123");
    changed(&folder, &[(DIRECTION, 1)]);
    assert_eq!(frames_played(&folder, r#""a.ase" tag "walk""#), "321321");
}

#[test]
fn timing_that_is_not_honoured_draws_a_warning() {
    let folder = with_files();
    let (uneven, quick) = ([(DURATIONS[1], 200)], DURATIONS.map(|at| (at, 40)));
    for (changes, options, warning) in [
        (&[][..], "", "the direction and the repeats of tag `walk` are left out"),
        (&[(DIRECTION + 1, 2)], r#"tag "walk""#, "add `once`"),
        (&uneven, r#"tag "walk""#, "these frames have different durations"),
        (&uneven, "frames 1, 2, 2, 3", ""),
        (&quick, r#"tag "walk""#, "add `every 2`"),
        (&quick, r#"tag "walk" every 3"#, ""),
        (&[(34, 2)], "frame 1", "`a.ase`: its pixels are 2:1"),
    ] {
        changed(&folder, changes);
        folder.write(
            "a.zx",
            format!("actor A {{ sprite \"a.ase\" {options} }}; room r {{ A at 4, 4 }}"),
        );
        let told = warnings(&folder, "a.zx");
        assert!(
            told.contains(warning) && told.is_empty() == warning.is_empty(),
            "{options}: {told}"
        );
    }
}

#[test]
fn masks_are_read_as_mk1_reads_them() {
    let folder = with_files();
    let inside = lines(&shown(&folder, "mask-inside.zx"), 0, 0);
    assert_eq!(inside, [0xFF, 0xFF, 0xC3, 0xC3, 0xC3, 0xC3, 0xFF, 0xFF]);
    assert_eq!(warnings(&folder, "mask-colours.zx"), "");
    let game = folder.text("mask-inside.zx").replace("mask-inside", "mask-colours");
    for frame in [1, 2] {
        folder.write("a.zx", game.replace("beside", &format!("beside frame {frame}")));
        assert_eq!(lines(&shown(&folder, "a.zx"), 0, 0), inside);
    }
}

#[test]
fn a_mask_that_can_be_read_both_ways_draws_a_warning() {
    let folder = with_files();
    let picture = folder.picture("mask-inside.png");
    let level = |x: usize, y: usize| if picture.pixels()[y * 16 + x] << 8 == 0 { 0 } else { 0xFF };
    let white = zxkit_emulator::Picture::from_fn(16, 8, |x, y| [level(x, y); 3]);
    folder.write("mask-inside.png", white.to_png());
    assert!(warnings(&folder, "mask-inside.zx").contains("this mask can be read both ways"));
}

#[test]
fn a_sheet_may_have_a_margin_and_gaps() {
    let folder = with_files();
    let corner = |game: String| {
        folder.write("a.zx", game);
        lines(&shown(&folder, "a.zx"), 4, 4)
    };
    let sprite = folder.text("sheet-with-offset.zx");
    let top_left = [0xFF, 0xFF, 0xFF, 0xFF, 0xF0, 0xF0, 0xF0, 0xF0];
    assert_eq!(corner(sprite.replace("key red", "from 8, 8 key red frame 1")), top_left);
    assert_eq!(
        corner(sprite.replace("16, 16", "8, 8 spacing 4, 0 from 0, 8 frame 2").replace("40", "36")),
        [0xFF, 0xFF, 0xFF, 0xFF, 0, 0, 0, 0]
    );
    let tile =
        r#"tile t "T" { ink white; art "sheet-with-offset.png" cell 2 from 8, 8 spacing 0 }"#;
    assert_eq!(corner(format!("{tile}\nroom r {{ fill t }}")), top_left.map(u8::reverse_bits));
}
