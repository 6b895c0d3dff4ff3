//! Playing in the real window.

use zxkit_emulator::Picture;

use crate::support::{Folder, Window, wait_until};

const BLOCK: &str = r#####"
game "Block" { paper black; ink white; border black }
actor You { sprite { "####"; "####"; "####"; "####" }; speed 2; controls }
room space { You at 128, 96 }"#####;

/// Where the first pixel that is not black is, in a picture of the screen with its border.
fn top_left_of_ink(picture: &Picture) -> Option<(usize, usize)> {
    let index = picture.pixels().iter().position(|&pixel| pixel != 0)?;
    Some((index % picture.width(), index / picture.width()))
}

fn tick_in_title(window: &Window) -> Option<u64> {
    window.title().split_once("paused at tick ")?.1.split_once(':')?.0.parse().ok()
}

/// Presses keys, and waits until they have left the game paused at `tick`.
fn press(window: &Window, keys: &str, tick: u64) {
    window.xdotool(&format!("key {keys}"));
    wait_until(&format!("{keys} leads to tick {tick}"), || tick_in_title(window) == Some(tick));
}

fn count_pixels(window: &Window, colour: u32) -> usize {
    window.picture().pixels().iter().filter(|&&pixel| pixel == colour).count()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_the_joystick_move_the_player() {
    let folder = Folder::with("block.zx", BLOCK);
    let window = Window::open(&folder, "zxkit run block.zx --scale 2");
    let block_is_at = |x: usize, y: usize| {
        top_left_of_ink(&window.picture()) == Some((2 * (32 + x), 2 * (24 + y)))
    };
    wait_until("the block is in the middle", || block_is_at(126, 94));
    for (key, x, y) in [("p", 252, 94), ("Up", 252, 0)] {
        window.xdotool(&format!("keydown {key}"));
        wait_until("the block is at the edge", || block_is_at(x, y));
        window.xdotool(&format!("keyup {key}"));
    }
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_moves_the_player_and_fires() {
    let folder = Folder::new();
    let script = "on key fire { x = x + 50 }; controls mouse";
    folder.write("block.zx", BLOCK.replace("controls", script));
    let window = Window::open(&folder, "zxkit run block.zx --scale 2");
    let block = || top_left_of_ink(&window.picture());
    wait_until("the block is drawn", || block().is_some());
    // Where the pointer was at first is not known, so the block is taken to the corner.
    window.xdotool("mousemove 1500 1100 sleep 1 mousemove 0 0");
    wait_until("the block is in the corner", || block() == Some((64, 48)));
    window.xdotool("sleep 3 mousemove 40 100");
    wait_until("the block has followed", || block() == Some((64 + 40, 48 + 100)));
    window.xdotool("mousedown 1");
    wait_until("fire has been pressed", || block() == Some((64 + 140, 48 + 100)));
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_steps_both_ways_and_its_keys_replay_what_was_kept() {
    let folder = Folder::with("block.zx", BLOCK);
    let files = "--save-keys block.keys --trace played.csv";
    let window = Window::open(&folder, &format!("zxkit run block.zx --scale 1 --tick 10 {files}"));
    window.xdotool("keydown p");
    press(&window, "F6 F6 F6 Home", 13);
    press(&window, "F6 F6", 15);
    window.xdotool("keyup p");
    press(&window, "F9", 14);
    press(&window, "End", 13);
    press(&window, "F6 F6", 15);
    window.quit().succeeds();
    let keys = "machine 48k\nrun 10 ticks\nhold P\nrun 3 ticks\nrelease P\nrun 2 ticks\n";
    assert_eq!(folder.text("block.keys"), keys);
    assert!(folder.text("played.csv").contains("\n15,You,1,134,96,"));
    folder.run("zxkit run block.zx --headless --keys block.keys --trace again.csv").succeeds();
    assert_eq!(folder.text("played.csv"), folder.text("again.csv"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_inspector_outlines_bodies_and_holding_f9_rewinds() {
    const OUTLINE: u32 = 0x50E878;
    let folder = Folder::with("block.zx", BLOCK);
    let window = Window::open(&folder, "zxkit run block.zx --tick 30");
    let has_outline =
        || window.picture().pixels()[2 * (24 + 94) * 960 + 2 * (32 + 126) - 1] == OUTLINE;
    wait_until("the block is outlined", has_outline);
    window.xdotool("key F4");
    wait_until("only names are shown", || !has_outline());
    window.xdotool("keydown F9");
    wait_until("the game is at its start", || tick_in_title(&window) == Some(0));
    window.xdotool("keyup F9 mousemove 628 513 mousedown 1");
    wait_until("the bar leads back to the end", || tick_in_title(&window) == Some(30));
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_debugger_stops_at_a_line_and_at_a_write_and_steps_instructions() {
    let folder = Folder::new();
    let program = " org $8000\nstart: di\n ld hl,$4000\n ld (hl),1\n call mark\n ld (hl),3\n\
                   \x20ld (hl),4\nspin: jr spin\nmark: ld (hl),2\n ret\n";
    folder.write("marks.asm", program);
    let byte_after = |keys: &str| {
        let window =
            Window::open(&folder, "zxkit run marks.asm --break marks.asm:5 --screenshot end.scr");
        let is_paused = || window.title().contains("paused at frame");
        wait_until("it has stopped", is_paused);
        for action in keys.split(';') {
            window.xdotool(&format!("{action} sleep 1"));
        }
        wait_until("it has stopped again", is_paused);
        window.quit().succeeds();
        folder.read("end.scr")[0]
    };
    assert_eq!(byte_after("key F11 F11 F11 F11;key shift+F11"), 2);
    assert_eq!(byte_after("key F10;key F11"), 3);
    assert_eq!(byte_after("key F12 w space 1 6 3 8 4 Return;key F5"), 2);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_saved_game_carries_on_in_its_room_and_a_mistake_leaves_the_old_one() {
    const GREEN: u32 = 0x00D700;
    let game = |speed| {
        format!(
            "game \"Two\" {{ paper black; ink white; border black }}\n\
             actor You {{ sprite {{ \"#\" }}; speed {speed}; controls; travels }}\n\
             room one {{ You at 9, 9; when pressed fire {{ enter two at 100, 50 }} }}\n\
             room two {{ state lit {{ border green }} }}\n"
        )
    };
    let folder = Folder::with("two.zx", game("1"));
    let window = Window::open(&folder, "zxkit run two.zx --watch --scale 2 --trace two.csv");
    window.xdotool("keydown space");
    wait_until("the second room is up", || count_pixels(&window, GREEN) > 0);
    window.xdotool("keyup space");
    folder.write("two.zx", game("fast"));
    wait_until("the mistake is shown", || window.title().contains("mistake"));
    assert!(count_pixels(&window, GREEN) > 0);
    folder.write("two.zx", game("2").replace("green", "red"));
    wait_until("the new build is in that room", || count_pixels(&window, GREEN << 8) > 0);
    assert!(window.quit().stderr.contains("fast"));
    assert!(folder.text("two.csv").contains("\n1,You,1,100,50,"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_watched_game_follows_the_json_tileset_of_its_json_map() {
    const GREEN: u32 = 0x00D700;
    let folder = Folder::with("a.zx", "game { paper black }\nworld w \"a.tmj\"");
    let sizes = r#""tilewidth":8,"tileheight":8"#;
    let tileset = |picture: &str| format!(r#"{{"image":"{picture}",{sizes}}}"#);
    let rest = r#""orientation":"orthogonal","width":1,"height":1,
        "tilesets":[{"firstgid":1,"source":"a.tsj"}],"layers":[{"type":"tilelayer","data":[1]}]"#;
    folder.write("a.tmj", format!("{{{sizes},{rest}}}"));
    folder.write("a.tsj", tileset("green.png"));
    for (name, colour) in [("green.png", [0, 0xD7, 0]), ("red.png", [0xD7, 0, 0])] {
        folder.write(name, zxkit_emulator::Picture::from_fn(8, 8, |_, _| colour).to_png());
    }
    let window = Window::open(&folder, "zxkit run a.zx --watch --scale 2");
    wait_until("the map is up", || count_pixels(&window, GREEN) > 0);
    folder.write("a.tsj", tileset("red.png"));
    wait_until("it has the new tile", || count_pixels(&window, GREEN << 8) > 0);
    window.quit().succeeds();
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_message_offers_headless() {
    let message = Folder::new().run("zxkit run fly").fails();
    assert!(message.starts_with("error: cannot open a window: there is no display"), "{message}");
    assert!(message.contains("--headless") && message.lines().count() <= 3, "{message}");
}
