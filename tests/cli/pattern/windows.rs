//! The preview and the editor, worked with a real mouse and keyboard.

use crate::support::{Folder, Window, wait_until};

const FLYER: u32 = 0xFFE03C;

/// Where the editor shows a Spectrum pixel of a new drawing.
fn point_at(window: &Window, (x, y): (i32, i32)) {
    window.xdotool(&format!("mousemove {} {}", 3 * x, 30 + 3 * y));
}

/// Presses at the first pixel and lets go at the last, at the pace of a hand.
fn drag(window: &Window, button: u8, path: &[(i32, i32)]) {
    point_at(window, path[0]);
    window.xdotool(&format!("sleep 0.2 mousedown {button} sleep 0.3"));
    for &pixel in &path[1..] {
        point_at(window, pixel);
        window.xdotool("sleep 0.3");
    }
    window.xdotool(&format!("mouseup {button} sleep 0.2"));
}

fn await_a_moving_flyer(window: &Window) {
    let mut places = std::collections::HashSet::new();
    wait_until("the flyer has been in three places", || {
        places.extend(window.picture().pixels().iter().position(|&pixel| pixel == FLYER));
        places.len() >= 3
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_path_is_clicked_dragged_undone_flown_and_saved_beside_the_rest() {
    let folder = Folder::new();
    let before = "// Keep me.\r\ntemplate other { wait 1 }   // and me\r\n";
    folder.write("waves.pat", before);
    let window = Window::open(&folder, "zxkit pattern edit waves.pat mine");
    for (count, pixel) in (1..).zip([(40, 40), (120, 30), (200, 100), (100, 160)]) {
        drag(&window, 1, &[pixel]);
        window.await_title(&format!("mine* - curve, {count} point"));
    }
    drag(&window, 1, &[(120, 30), (125, 40), (130, 60)]);
    drag(&window, 3, &[(200, 100)]);
    window.await_title("3 points");
    window.xdotool("key ctrl+z Up");
    window.await_title("4 points, speed 2.25");
    drag(&window, 1, &[(40, 40)]);
    window.await_title("5 points");
    await_a_moving_flyer(&window);
    assert_eq!(folder.text("waves.pat"), before);

    window.xdotool("key s");
    window.await_title("mine - ");
    assert_eq!(window.quit().succeeds(), "");
    let added =
        "\ntemplate mine {\n  speed 2.25\n  curve (90, 20), (70, 40), (-100, 60), home\n}\n";
    assert_eq!(folder.text("waves.pat"), before.to_owned() + &added.replace('\n', "\r\n"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_stroke_that_was_never_saved_is_printed() {
    let folder = Folder::new();
    let window = Window::open(&folder, "zxkit pattern edit new.pat");
    window.xdotool("key l");
    window.await_title("lines");
    drag(&window, 1, &[(20, 20), (60, 21), (100, 20), (101, 50), (100, 80)]);
    window.await_title("3 points");
    window.xdotool("key Escape");
    assert_eq!(
        window.quit().succeeds(),
        "template drawn {\n  speed 2\n  line (80, 0), (0, 60)\n}\n"
    );
    assert!(folder.names().is_empty());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_preview_follows_each_save_and_outlives_a_mistake() {
    let folder = Folder::with("a.pat", "template a { svg \"a.svg\" }");
    let drawing = |length| {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg'><path stroke='red' d='M0,0 h{length}'/></svg>"
        )
    };
    folder.write("a.svg", drawing(30));
    let window = Window::open(&folder, "zxkit pattern show a.pat");
    window.await_title("a, 30 ticks");
    folder.write("a.svg", drawing(120));
    window.await_title("a, 120 ticks");
    folder.write("a.pat", "\ntemplate a { foward 9 }");
    window.await_title("error: line 2: expected a move");
    await_a_moving_flyer(&window);
    folder.write("a.pat", "template a { forward 9 }\ntemplate b { forward 7 }");
    window.await_title("2 templates");
    drag(&window, 1, &[(250, 100)]);
    window.await_title("b, 7 ticks");
    window.xdotool("key Left");
    window.await_title("a, 9 ticks");
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drawing_and_what_was_typed_meanwhile_are_both_kept() {
    let folder = Folder::with("a.pat", "template a { line (40, 0) }\n");
    let window = Window::open(&folder, "zxkit pattern edit a.pat");
    window.xdotool("key Up");
    window.await_title("a* - ");
    let typed = "template a { line (40, 0); wait 9 }\n";
    folder.write("a.pat", typed);
    window.xdotool("key s");
    window.await_title("a_2 - ");
    assert_eq!(window.quit().succeeds(), "");
    let drawn = "template a_2 {\n  speed 1.25\n  line (40, 0)\n}\n";
    assert_eq!(folder.text("a.pat"), format!("{typed}\n{drawn}"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_preview_keeps_its_page_while_a_file_is_missing_or_half_written() {
    let whole = "template a { forward 9 }\ntemplate b { forward 7 }";
    let folder = Folder::with("waves.pat", whole);
    let window = Window::open(&folder, "zxkit pattern show waves");
    window.await_title("2 templates");
    drag(&window, 1, &[(250, 100)]);
    window.await_title("b, 7 ticks");
    std::fs::remove_file(folder.path("waves.pat")).unwrap();
    window.await_title("error");
    folder.write("waves.pat", whole.lines().next().unwrap());
    window.await_title("a, 9 ticks");
    folder.write("waves.pat", whole);
    window.await_title("b, 7 ticks");
    window.quit().succeeds();
}
