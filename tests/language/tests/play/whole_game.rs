//! What is round a game, played from a cold start: title, pause, game over and high score.

use zxkit_emulator::Model;

use crate::player::Player;
use crate::support::{Game, MODELS};

fn game(settings: &str) -> Game {
    Game::new(&format!(
        r##"game {{ {settings}; when score > best {{ best = score }} }}
        var score: digits 3
        var best: digits 3 kept
        var lives = 2
        panel top 1 {{ print "SCORE ", score, " LIVES ", lives at 0, 0 }}
        actor One {{
          sprite {{ "#" }}
          on key fire {{ score = score + 5 }}
          on key X {{ lives = lives - 1; if lives = 0 {{ enter over }} else {{ restart room }} }}
          on key R {{ restart game }}
          controls
        }}
        actor Two {{ sprite {{ "#" }}; on key fire 2 {{ score = score + 100 }}; controls 2 }}
        actor Drifter {{ sprite {{ "#" }}; edges wrap; move right }}
        room hall {{ One at 60, 100; Two at 200, 100; Drifter at 9, 180 }}
        screen title {{ print "BEST ", best at 0, 5; on key Enter {{ start game }} }}
        screen over {{ print "GAME OVER ", score at 0, 5; on key Enter {{ enter title }} }}"##
    ))
}

fn starts(game: &Game) -> Player<'_> {
    let mut player = Player::loads(game, Model::Spectrum48);
    player.types("Enter");
    player
}

#[test]
fn the_best_score_outlasts_each_game_and_nothing_else_does() {
    let game = game("rate 25");
    for model in MODELS {
        let mut player = Player::loads(&game, model);
        assert_eq!([player.reads(0), player.reads(5)], ["", "BEST 000"]);
        for (shots, score, best) in [(2, "010", "010"), (1, "005", "010"), (3, "015", "015")] {
            player.types("Enter");
            assert_eq!([player.reads(0), player.reads(5)], ["SCORE 000 LIVES 2", ""]);
            player.types(&format!("{} P X", "Space ".repeat(shots)));
            assert_eq!(player.reads(0), format!("SCORE {score} LIVES 1"));
            assert_eq!(player.finds("One"), [60, 100]);
            player.types("X");
            assert_eq!([player.reads(0), player.reads(5)], ["", &format!("GAME OVER {score}")]);
            player.types("Enter");
            assert_eq!(player.reads(5), format!("BEST {best}"));
        }
    }
}

#[test]
fn a_restart_begins_afresh_without_the_title() {
    let game = game("rate 50");
    let mut player = starts(&game);
    player.types("X");
    player.types("Space P R");
    assert_eq!((&*player.reads(0), player.finds("One")), ("SCORE 000 LIVES 2", [60, 100]));
}

#[test]
fn a_pause_stops_everything_however_long_its_key_is_held() {
    for settings in ["pause H; rate 25", "pause H; rate 50", "pause 0"] {
        let (game, key) = (game(settings), &settings[6..7]);
        let mut player = starts(&game);
        player.holds(key, 25);
        let picture = player.spectrum.screen().to_vec();
        player.holds("P Space", 300);
        assert!(player.spectrum.screen() == picture, "{settings}");
        player.holds(key, 25);
        assert_eq!(player.steers("Drifter", ""), [1, 0], "{settings}");
        assert_eq!(player.reads(0), "SCORE 000 LIVES 2", "{settings}");
    }
}

#[test]
fn each_player_has_keys_of_their_own() {
    let chosen = "keys up I, down K, left J, right L, fire N
                  keys 2 up W, down S, left A, right D, fire Caps";
    for (settings, keys) in [
        ("rate 50", [["Q", "A", "O", "P", "Space"], ["4", "3", "1", "2", "5"]]),
        (chosen, [["I", "K", "J", "L", "N"], ["W", "S", "A", "D", "Caps"]]),
    ] {
        let game = game(settings);
        let mut player = starts(&game);
        for (keys, [own, other]) in keys.iter().zip([["One", "Two"], ["Two", "One"]]) {
            for (key, way) in keys.iter().zip([[0, -1], [0, 1], [-1, 0], [1, 0]]) {
                assert_eq!([player.steers(own, key), player.steers(other, key)], [way, [0, 0]]);
            }
        }
        player.types(&format!("{0} {1} {0}", keys[0][4], keys[1][4]));
        assert_eq!(player.reads(0), "SCORE 110 LIVES 2");
    }
}

#[test]
fn the_sinclair_joystick_needs_no_menu_unless_its_keys_are_taken() {
    let (free, taken) = (game("rate 50"), game("keys 2 fire 0"));
    let mut player = starts(&free);
    let ways = ["9", "8", "6", "7", "9 7"].map(|keys| player.steers("One", keys));
    assert_eq!(ways, [[0, -1], [0, 1], [-1, 0], [1, 0], [1, -1]]);
    player.types("0");
    assert_eq!(player.reads(0), "SCORE 005 LIVES 2");

    let mut player = starts(&taken);
    assert_eq!(player.steers("One", "9 0"), [0, 0]);
    assert_eq!(player.reads(0), "SCORE 100 LIVES 2");
}

#[test]
fn each_example_with_a_menu_starts_from_it() {
    for name in ["armada", "caverns", "muncher", "squadron"] {
        let game = Game::example(name);
        let shows = |player: &Player, text| (0..24).any(|row| player.reads(row).contains(text));
        let mut player = Player::loads(&game, Model::Spectrum128);
        player.waits(20);
        assert!(shows(&player, "0 START"), "{name}");
        player.types("3 0");
        assert!(!shows(&player, "0 START") && player.spectrum.reads_kempston(), "{name}");
    }
}
