//! `--watch` outlives whatever an editor does to a file, and what was played is not lost.

use std::fs;

use crate::support::{Folder, Window, wait_until};

const GREEN: u32 = 0x00D700;
const RED: u32 = 0xD70000;

fn await_border(window: &Window, colour: u32) {
    wait_until(&format!("the border is {colour:06X}"), || window.picture().pixels()[0] == colour);
}

fn await_title(window: &Window, part: &str) {
    wait_until(&format!("the title has `{part}`"), || window.title().contains(part));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn any_file_may_be_missing_empty_or_half_written_for_a_while() {
    let folder = Folder::new();
    folder.run("zxkit new art").succeeds();
    // With no file of its own, the name would mean the bundled example.
    let main = "use \"part.zx\"\nactor A { sprite \"art/tree.png\" }\nroom r { A at 99, 99 }";
    folder.write("fly.zx", main);
    folder.write("part.zx", "game \"Mine\" { border green }");
    let window = Window::open(&folder, "zxkit run fly --watch --scale 1");
    await_border(&window, GREEN);
    for name in ["fly.zx", "part.zx", "art/tree.png"] {
        let whole = folder.read(name);
        for length in [None, Some(0), Some(whole.len() / 2)] {
            // An empty part is a sound one.
            if (name, length) == ("part.zx", Some(0)) {
                continue;
            }
            fs::remove_file(folder.path(name)).unwrap();
            length.inspect(|&length| folder.write(name, &whole[..length]));
            await_title(&window, "mistake");
            folder.write("new", &whole);
            fs::rename(folder.path("new"), folder.path(name)).unwrap();
            await_title(&window, "F1 lists");
        }
    }
    folder.write("part.zx", "game \"Mine\" { border red }");
    await_border(&window, RED);
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn so_may_a_tape() {
    let folder = Folder::new();
    for (name, colour) in [("green", 4), ("red", 2)] {
        let source = format!(" org $8000\n ld a,{colour}\n out (254),a\n jr $\n");
        folder.write("a.asm", source);
        folder.run(&format!("zxkit asm a.asm -o {name}.tap")).succeeds();
    }
    let window = Window::open(&folder, "zxkit run green.tap --watch --scale 1");
    await_border(&window, GREEN);
    let (red, header_bytes) = (folder.read("red.tap"), 21);
    folder.write("green.tap", &red[..header_bytes]);
    await_title(&window, "mistake");
    folder.write("green.tap", red);
    await_border(&window, RED);
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_spectrum_changes_with_the_games_machine() {
    let game =
        |settings| include_str!("two_rooms.zx").replace("machine 128k; border blue", settings);
    let folder = Folder::with("two.zx", game("border green"));
    let window = Window::open(&folder, "zxkit run two.zx --watch --scale 1");
    await_border(&window, GREEN);
    await_title(&window, "(48K)");
    folder.write("two.zx", game("machine 128k; border red"));
    await_border(&window, RED);
    await_title(&window, "(128K)");
    folder.write("two.zx", game("border green"));
    await_border(&window, GREEN);
    await_title(&window, "(48K)");
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_saved_moment_is_there_in_the_new_build() {
    let game = |border, speed| {
        format!(
            "game \"Dot\" {{ border {border} }}\n\
             actor You {{ sprite {{ \"#\" }}; speed {speed}; controls }}\n\
             room one {{ You at 100, 50 }}\n"
        )
    };
    let folder = Folder::with("dot.zx", game("green", 2));
    folder.write("dot.keys", "hold P; run 20 ticks; release; run 1 tick");
    let line = "zxkit run dot.zx --watch --keys dot.keys --scale 1 --trace dot.csv";
    let window = Window::open(&folder, line);
    await_border(&window, GREEN);
    await_title(&window, " - F1 lists");
    window.xdotool("key F5 Home");
    await_title(&window, "paused");
    folder.write("dot.zx", game("red", 3));
    await_title(&window, "paused at tick 0");
    window.xdotool("key End F6");
    await_title(&window, "paused at tick 1:");
    window.quit().succeeds();
    assert!(folder.text("dot.csv").ends_with("\n1,You,1,140,50,main\n"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_that_cannot_be_saved_are_printed() {
    let folder = Folder::new();
    let window = Window::open(&folder, "zxkit run fly --scale 1 --tick 7 --save-keys my.keys");
    folder.write("my.keys", "// Typed meanwhile.\n");
    let ran = window.quit();
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), "machine 48k\nrun 7 ticks\n"));
    assert_eq!(folder.text("my.keys"), "// Typed meanwhile.\n");
}
