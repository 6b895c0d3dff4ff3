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

fn frame_in_title(window: &Window) -> Option<u64> {
    window.title().split_once("paused at frame ")?.1.split_once(':')?.0.parse().ok()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_the_joystick_move_the_player() {
    let folder = Folder::new();
    folder.write("block.zx", BLOCK);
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
    window.xdotool("sleep 1 mousemove 40 100");
    wait_until("the block has followed", || block() == Some((64 + 40, 48 + 100)));
    window.xdotool("mousedown 1");
    wait_until("fire has been pressed", || block() == Some((64 + 140, 48 + 100)));
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_paused_game_steps_one_frame_at_a_time() {
    let folder = Folder::new();
    let window = Window::open(&folder, "zxkit run fly --scale 1 --trace fly.csv");
    window.xdotool("key F5");
    wait_until("the game is paused", || frame_in_title(&window).is_some());
    let paused_at = frame_in_title(&window).unwrap();
    for frame in paused_at + 1..=paused_at + 20 {
        window.xdotool("key F6");
        wait_until("one more frame has run", || frame_in_title(&window) == Some(frame));
    }
    window.quit().succeeds();
    folder
        .run(&format!("zxkit run fly --headless --frames {} --trace same.csv", paused_at + 20))
        .succeeds();
    assert_eq!(folder.text("fly.csv"), folder.text("same.csv"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_message_offers_headless() {
    let message = Folder::new().run("zxkit run fly").fails();
    assert!(message.starts_with("error: cannot open a window: there is no display"), "{message}");
    assert!(message.contains("--headless") && message.lines().count() <= 3, "{message}");
}
