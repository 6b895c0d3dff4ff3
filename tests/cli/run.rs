//! `zxkit run --headless`.

use zxkit_formats::screen;

use crate::support::{DOT, Folder};

#[test]
fn the_trace_has_a_row_for_each_actor_in_each_tick() {
    let folder = Folder::new();
    folder.run("zxkit run fly --headless --frames 120 --trace fly.csv").succeeds();
    let trace = folder.text("fly.csv");
    let rows: Vec<_> = trace.lines().collect();
    assert_eq!(rows[0], "tick,actor,index,x,y,state");
    assert!(rows[1].starts_with("1,You,1,100,75,"), "{}", rows[1]);
    assert_eq!([rows[2], rows[2 * 88]], ["1,Fly,1,3,172,hunt", "88,Fly,1,90,85,buzz"]);
    assert!(rows.len() <= 1 + 2 * 120);
}

#[test]
fn a_screenshot_is_the_picture_or_the_screens_memory() {
    let folder = Folder::with("dot.zx", DOT);
    for name in ["dot.scr", "dot.png"] {
        folder
            .run(&format!("zxkit run dot.zx --headless --frames 20 --screenshot {name}"))
            .succeeds();
    }
    let mut bitmap = vec![0; screen::BITMAP_BYTES];
    bitmap[screen::line_offset(96) + 128 / 8] = 0x80;
    let memory = folder.read("dot.scr");
    assert!(memory.len() == screen::BYTES && memory.starts_with(&bitmap));

    let picture = folder.picture("dot.png");
    assert_eq!((picture.width(), picture.height()), (320, 240));
    let pixel = |x: usize, y: usize| picture.pixels()[y * 320 + x];
    let [red, blue, yellow] = [0xD7_00_00, 0x00_00_D7, 0xD7_D7_00];
    assert_eq!([pixel(31, 24), pixel(32, 24), pixel(32 + 128, 24 + 96)], [red, blue, yellow]);
}

#[test]
fn a_tape_loaded_in_real_time_from_a_cold_boot_plays_the_same_game() {
    let folder = Folder::new();
    let run = |options: &str| {
        folder
            .run(&format!("zxkit run fly --headless --frames 150 --trace t.csv {options}"))
            .succeeds();
        // The two loads end at different moments of a frame, so the last ticks may differ.
        folder.text("t.csv").lines().take(1 + 2 * 130).map(str::to_owned).collect::<Vec<_>>()
    };
    let instant = run("");
    assert!(instant.last().unwrap().starts_with("130,Fly"));
    for machine in ["48k", "128k"] {
        assert_eq!(run(&format!("--real-time-load --machine {machine}")), instant, "{machine}");
    }
}

#[test]
fn a_game_its_tape_and_its_assembly_show_the_same_screen() {
    let folder = Folder::new();
    folder.run("zxkit build fly --asm fly.asm").succeeds();
    let screens = ["fly", "fly.tap", "fly.asm"].map(|program| folder.screen_of(program, 50));
    assert!(screens[0][..screen::BITMAP_BYTES].iter().any(|&byte| byte != 0));
    assert!(screens[0] == screens[1] && screens[0] == screens[2]);
}
