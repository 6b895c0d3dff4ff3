//! The keyboards of other countries. Keys are pressed by their codes, as a real keyboard's are.

use crate::support::{Folder, Window, wait_until};

const MENU: &str = r##"game { border magenta; keys up Q, down A, left Z, right P }
actor Dot {
  sprite { "#" }
  speed 4
  controls
  if y < 20 { border green }
  if y > 170 { border red }
  if x < 20 { border yellow }
  if x > 230 { border cyan }
}
room space { Dot at 128, 96; state lit { border blue } }
screen title { menu at 8, 8; start game }
"##;

/// Gives each of the 40 keys a cell of the screen, which is red if it is down and else blue.
const KEY_LAMPS: &str = "
        org $8000
        di
scan:   ld hl,$5800
        ld bc,$FEFE
row:    in a,(c)
        ld d,5
key:    rra
        ld e,1*8+1
        jr c,paint
        ld e,2*8+2
paint:  ld (hl),e
        inc hl
        dec d
        jr nz,key
        rlc b
        jr c,row
        jr scan";
const MATRIX: &str = "Caps Z X C V A S D F G Q W E R T 1 2 3 4 5 \
                      0 9 8 7 6 P O I U Y Enter L K J H Space Symbol M N B";

const BLUE: u32 = 0x00_00_D7;
const RED: u32 = 0xD7_00_00;
const GREEN: u32 = 0x00_D7_00;

/// X's codes for the keys that an American keyboard has these names on.
fn codes(places: &str) -> String {
    let rows =
        [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];
    let code = |place| match place {
        "Enter" => 36,
        "Shift" => 50,
        "Alt" => 64,
        "Space" => 65,
        "F4" => 70,
        "Pad1" => 87,
        "F12" => 96,
        "AltGr" => 108,
        _ => rows.iter().find_map(|(first, row)| Some(first + row.find(place)?)).unwrap(),
    };
    let chord = |chord| Vec::from_iter(str::split(chord, '+').map(|it| code(it).to_string()));
    Vec::from_iter(places.split(' ').map(|it| chord(it).join("+"))).join(" ")
}

fn send(window: &Window, action: &str, places: &str) {
    window.xdotool(&format!("{action} {}", codes(places)));
}

fn open_lamps(folder: &Folder, layout: &str) -> Window {
    folder.write("lamps.asm", KEY_LAMPS);
    let window = Window::open_with_layout(folder, "zxkit run lamps.asm --scale 1", layout);
    await_keys(&window, "");
    window
}

#[track_caller]
fn await_keys(window: &Window, names: &str) {
    let held = Vec::from_iter(names.split(' '));
    wait_until(&format!("the Spectrum has just `{names}` down"), || {
        let picture = window.picture();
        MATRIX.split(' ').enumerate().all(|(cell, name)| {
            let (x, y) = (36 + cell % 32 * 8, 28 + cell / 32 * 8);
            let colour = if held.contains(&name) { RED } else { BLUE };
            picture.pixels()[y * picture.width() + x] == colour
        })
    });
}

/// Presses each place of a list such as `q A, w Z`, and waits for the Spectrum's keys after it.
#[track_caller]
fn check_keys(window: &Window, pairs: &str) {
    for (place, names) in pairs.split(", ").map(|pair| pair.split_once(' ').unwrap()) {
        send(window, "keydown", place);
        await_keys(window, names);
        send(window, "keyup", place);
        await_keys(window, "");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_menu_is_started_and_the_player_moved_on_french_german_and_russian_layouts() {
    // The places of the keys that have Q, A, Z and P on them.
    for (layout, places) in [("fr", "a q w p"), ("de", "q a y p"), ("ru", "q a z p")] {
        let folder = Folder::with("menu.zx", MENU);
        let window = Window::open_with_layout(&folder, "zxkit run menu.zx --scale 1", layout);
        let border_is = |colour| window.picture().pixels()[0] == colour;
        wait_until("the menu is up", || border_is(RED | BLUE));
        wait_until(&format!("0 has started the game on `{layout}`"), || {
            send(&window, "key --delay 200", "1 0");
            border_is(BLUE)
        });
        for (place, colour) in places.split(' ').zip([GREEN, RED, RED | GREEN, GREEN | BLUE]) {
            send(&window, "keydown", place);
            wait_until(&format!("`{place}` has moved the dot on `{layout}`"), || border_is(colour));
            send(&window, "keyup", place);
        }
        window.quit().succeeds();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn letters_digits_marks_and_alt_are_the_keys_that_the_manual_says() {
    for (layout, pairs) in [
        ("us", "q Q, 2 2, ' Symbol P, Alt Symbol, AltGr Symbol, Shift Caps, Pad1 1"),
        ("fr", "2 2, 4 4, 6 6, Shift+7 Caps 7, z W, ; M, m Symbol N"),
        ("de", "z Y, / Symbol J, Alt+k Symbol K"),
        ("ru", "w W, m M, 3 3, . Symbol M, / Symbol V, Enter Enter"),
    ] {
        let folder = Folder::new();
        let window = open_lamps(&folder, layout);
        check_keys(&window, pairs);
        window.quit().succeeds();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn altgr_is_symbol_shift_and_changes_no_other_key() {
    let folder = Folder::new();
    let window = open_lamps(&folder, "de");
    check_keys(&window, "AltGr Symbol, AltGr+q Symbol Q, AltGr+8 Symbol 8");
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_change_of_layout_is_followed_and_leaves_no_key_down() {
    let folder = Folder::new();
    let window = open_lamps(&folder, "ru,fr");
    // xdotool sends a code in the first layout, and a letter in the layout that has it.
    window.xdotool("keydown a");
    await_keys(&window, "A");
    send(&window, "keyup", "q");
    await_keys(&window, "");
    check_keys(&window, "q Q");
    window.set_layout("de");
    check_keys(&window, "y Z");
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn keys_come_up_when_the_window_loses_the_focus() {
    let folder = Folder::new();
    let window = open_lamps(&folder, "us");
    send(&window, "keydown", "p Alt");
    await_keys(&window, "P Symbol");
    window.focus(false);
    await_keys(&window, "");
    send(&window, "keyup", "p Alt");
    window.focus(true);
    check_keys(&window, "o O");
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn alt_f4_closes_the_window_and_what_was_played_is_kept() {
    let folder = Folder::with("lamps.asm", KEY_LAMPS);
    let window = Window::open(&folder, "zxkit run lamps.asm --scale 1 --save-keys played.keys");
    check_keys(&window, "p P");
    window.close_with(&codes("Alt+F4")).succeeds();
    assert!(folder.text("played.keys").contains("\nhold P\n"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_command_is_typed_as_the_layout_has_it() {
    let folder = Folder::new();
    let window = open_lamps(&folder, "fr");
    // `watch $5800`, which a French keyboard needs Shift for.
    send(&window, "key", "F12 z q t c h Space ] Shift+5 Shift+8 Shift+0 Shift+0 Enter");
    wait_until("the write has stopped it", || window.title().contains("paused"));
    window.quit().succeeds();
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_editor_undoes_redoes_and_saves_by_the_same_letters() {
    for (layout, undo, redo) in [("fr", "w", "y"), ("de", "y", "z"), ("ru", "z", "y")] {
        let folder = Folder::with("a.pat", "template a { line (40, 0), (0, 40) }");
        let window = Window::open_with_layout(&folder, "zxkit pattern edit a.pat a", layout);
        for (place, title) in [("l", "curve"), (undo, "lines"), (redo, "a* - curve"), ("s", "a - ")]
        {
            send(&window, "key", place);
            wait_until(&format!("`{layout}` gives `{title}`"), || window.title().contains(title));
        }
        window.quit().succeeds();
        assert!(folder.text("a.pat").contains("curve"), "{layout}");
    }
}
