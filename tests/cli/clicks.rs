//! On X11, a click counts where it was made, however late the window gets to it.

use crate::support::{Folder, Window, wait_until};

/// The window's top left pixel once the inspector has been drawn.
const BORDER: u32 = 0x00D700;

fn open_inspector(folder: &Folder) -> Window {
    folder.write("a.zx", "game { border green }\nroom space {}");
    let window = Window::open(folder, "zxkit run a.zx --tick 30");
    wait_until("the inspector is drawn", || window.picture().pixels()[0] == BORDER);
    window
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_tap_on_the_bar_counts_though_the_pointer_has_moved_on() {
    let folder = Folder::new();
    let window = open_inspector(&folder);
    for (x, tick) in [(12, 0), (628, 30)] {
        window.xdotool_while_stalled(&format!("mousemove {x} 513 click 1 mousemove 320 100"));
        window.await_title(&format!("paused at tick {tick}:"));
    }
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_holds_what_it_began_on_even_outside_the_window() {
    let folder = Folder::new();
    let window = open_inspector(&folder);
    window.xdotool_while_stalled("mousemove 320 513 mousedown 1 mousemove 0 1000");
    window.await_title("paused at tick 0:");
    window.xdotool("mousemove 1500 1000 mouseup 1 mousemove 320 513");
    window.await_title("paused at tick 30:");
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_editor_takes_each_click_of_either_button_and_ignores_the_wheel() {
    let folder = Folder::new();
    let window = Window::open(&folder, "zxkit pattern edit new.pat");
    window.xdotool("key l");
    window.await_title("lines");
    let clicks =
        [(20, 20, 1), (100, 20, 1), (60, 60, 4), (200, 150, 1), (100, 80, 1), (200, 150, 3)]
            .map(|(x, y, button)| format!("mousemove {} {} click {button}", 3 * x, 30 + 3 * y));
    window.xdotool_while_stalled(&clicks.join(" "));
    window.await_title("3 points");
    window.xdotool("key Escape");
    assert_eq!(
        window.quit().succeeds(),
        "template drawn {\n  speed 2\n  line (80, 0), (0, 60)\n}\n"
    );
}
