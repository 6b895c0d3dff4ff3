//! The menu of controls, worked by its keys from a cold start.

use zxkit_emulator::Model;
use zxkit_formats::screen;

use crate::player::Player;
use crate::support::{Game, MODELS};

const UP_DOWN_LEFT_RIGHT: [[i32; 2]; 4] = [[0, -1], [0, 1], [-1, 0], [1, 0]];

fn game(settings: &str) -> Game {
    Game::new(&format!(
        r##"game {{ {settings} }}
        var shots
        panel top 1 {{ print "SHOTS ", shots at 0, 0 }}
        actor One {{ sprite {{ "#" }}; on key fire {{ shots = shots + 1 }}; controls }}
        actor Two {{ sprite {{ "#" }}; controls 2 }}
        room hall {{ One at 60, 100; Two at 200, 100; on key Enter {{ enter title }} }}
        screen title {{ on key B {{ start game }}; menu at 17, 10; start game }}"##
    ))
}

fn menu(player: &Player) -> Vec<String> {
    (10..17).map(|row| player.reads(row)).collect()
}

/// The rows that are on white.
fn marked(player: &Player) -> Vec<String> {
    let attribute = |row: usize| player.spectrum.screen()[screen::attribute_offset(8 * row) + 31];
    (10..17).filter(|&row| attribute(row) == 0x38).map(|row| player.reads(row)).collect()
}

#[track_caller]
fn plays_with(player: &mut Player, [up, down, left, right, fire]: [&str; 5]) {
    assert_eq!([up, down, left, right].map(|key| player.steers("One", key)), UP_DOWN_LEFT_RIGHT);
    assert_eq!(player.reads(0), "SHOTS 0");
    player.types(fire);
    assert_eq!(player.reads(0), "SHOTS 1");
}

#[test]
fn it_shows_the_keys_and_waits_for_0() {
    let game = game("");
    let mut player = Player::loads(&game, Model::Spectrum48);
    player.types("Space 5 9 JoyFire");
    let rows =
        ["1 KEYBOARD", "Q A O P SPACE", "2 DEFINE KEYS", "3 KEMPSTON", "4 SINCLAIR", "", "0 START"];
    assert_eq!(menu(&player), rows);
    assert_eq!(marked(&player), ["1 KEYBOARD"]);
    // A Sinclair joystick would fire if the game began while this was down.
    player.holds("0", 60);
    assert_eq!(menu(&player), rows);
    player.holds("", 40);
    plays_with(&mut player, ["Q", "A", "O", "P", "Space"]);
}

#[test]
fn the_kempston_is_read_only_while_it_is_chosen_and_the_choice_lasts() {
    let game = game("rate 25");
    for model in MODELS {
        let mut player = Player::loads(&game, model);
        assert!(!player.spectrum.reads_kempston());
        player.types("0");
        assert_eq!(player.steers("One", "JoyUp"), [0, 0]);
        assert!(!player.spectrum.reads_kempston());
        player.types("Enter");
        player.types("3");
        for _ in 0..2 {
            assert_eq!(marked(&player), ["3 KEMPSTON"]);
            player.types("0");
            plays_with(&mut player, ["JoyUp", "JoyDown", "JoyLeft", "JoyRight", "JoyFire"]);
            player.types("Enter");
        }
        player.types("1 5 5");
        assert!(!player.spectrum.reads_kempston());
    }
}

#[test]
fn the_sinclair_joystick_can_be_chosen_though_its_keys_have_other_uses() {
    let game = game("keys up 6, down 7");
    let mut player = Player::loads(&game, Model::Spectrum128);
    player.types("4");
    assert_eq!(marked(&player), ["4 SINCLAIR"]);
    player.types("0");
    plays_with(&mut player, ["9", "8", "6", "7", "0"]);
}

#[test]
fn new_keys_take_the_place_of_the_old() {
    let game = game("");
    let mut player = Player::loads(&game, Model::Spectrum48);
    player.types("3 2 Caps 6");
    let rows = ["PRESS A KEY FOR", "", "UP    CAPS", "DOWN  6", "LEFT", "RIGHT", "FIRE"];
    assert_eq!(menu(&player), rows);
    assert_eq!(marked(&player), ["LEFT"]);
    player.types("0 Symbol N");
    assert_eq!(marked(&player), ["1 KEYBOARD"]);
    assert_eq!(menu(&player)[1], "CAPS 6 0 SYMB");
    for _ in 0..2 {
        player.types("0");
        assert_eq!(player.steers("One", "Q O 7 Space"), [0, 0]);
        plays_with(&mut player, ["Caps", "6", "0", "Symbol", "N"]);
        player.types("Enter");
    }
}

#[test]
fn a_key_that_has_a_use_is_refused() {
    let game = game("pause H; keys 2 up W");
    let mut player = Player::loads(&game, Model::Spectrum48);
    player.types("2 I I K I H W 5 J K L Z");
    assert_eq!(menu(&player)[1], "I K J L Z");
    player.types("0");
    plays_with(&mut player, ["I", "K", "J", "L", "Z"]);
    assert_eq!(player.steers("Two", "W"), [0, -1]);
}

#[test]
fn keys_can_be_typed_so_fast_that_they_overlap() {
    let game = game("");
    let mut player = Player::loads(&game, Model::Spectrum48);
    for keys in ["2", "2 E", "E", "E D", "D", "D S", "S", "S F", "F", "F M", "M"] {
        player.holds(keys, 2);
    }
    player.holds("", 20);
    assert_eq!(menu(&player)[1], "E D S F M");
}

#[test]
fn a_menu_that_is_left_half_way_keeps_the_old_keys() {
    let game = game("");
    let mut player = Player::loads(&game, Model::Spectrum48);
    player.types("2 I K B");
    plays_with(&mut player, ["Q", "A", "O", "P", "Space"]);
}

#[test]
fn every_key_is_shown_by_its_name() {
    let game = Game::new("screen title { menu at 0, 10 }\nroom hall { }");
    let mut player = Player::loads(&game, Model::Spectrum48);
    let names: Vec<_> = zxkit_emulator::Key::names().take(40).collect();
    for names in names.chunks(4) {
        player.types(&format!("2 {}", names.join(" ")));
        for (row, name) in menu(&player)[2..].iter().zip(names) {
            assert_eq!(row[6..], name.to_uppercase());
        }
        player.types(if names.contains(&"Z") { "B" } else { "Z" });
    }
}

#[test]
fn it_holds_nothing_up() {
    let mut game = Game::new(
        r#####"actor Moth { sprite { "####"; "####" }; edges bounce; move 1, 2 }
        room hall { Moth at 70, 90; menu at 8, 10 }
        test "smooth" { expect smooth; run 10 ticks; hold 2; run 10 ticks; hold Q; run 10 ticks }"#####,
    );
    for model in MODELS {
        game.passes_on(model);
    }
}
