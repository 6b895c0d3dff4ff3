//! `controls mouse`.

use zxkit_emulator::{Loader, Model};
use zxkit_game::labels;
use zxkit_playtest::Session;

use crate::player::Player;
use crate::support::{Game, MODELS, run_ticks};

fn game(script: &str) -> Game {
    Game::new(&format!(
        r#########"game {{ pause H; rate 25 }}
        var clicks
        panel bottom 1 {{ print "CLICKS ", clicks at 0, 23 }}
        tile wall "#" {{ solid }}
        actor Bat {{
          sprite {{ "########" }}
          on key fire {{ clicks = clicks + 1 }}
          {script}
        }}
        room court {{ map {{ "....#"; "....#" }}; Bat at 100, 100 }}"#########
    ))
}

/// Where the bat is after the mouse has moved.
fn slide(player: &mut Player, dx: i32, dy: i32) -> [i32; 2] {
    player.spectrum.mouse().move_by(dx, dy);
    player.waits(8);
    player.finds("Bat")
}

#[test]
fn an_actor_goes_as_far_as_the_mouse_until_it_is_blocked() {
    let game = game("controls mouse");
    for model in MODELS {
        let mut player = Player::loads(&game, model);
        assert_eq!(player.finds("Bat"), [100, 100]);
        assert_eq!(slide(&mut player, 3, 20), [103, 120]);
        assert_eq!(slide(&mut player, 120, -112), [223, 8]);
        assert_eq!(slide(&mut player, 120, 0), [252, 8]);
        assert_eq!(slide(&mut player, -120, 0), [132, 8]);
        assert_eq!(slide(&mut player, -120, 0), [44, 8]);
        assert_eq!(slide(&mut player, 1, 0), [45, 8]);
    }
}

#[test]
fn a_flick_is_followed_as_far_as_can_be_owed() {
    let game = game("controls mouse");
    let mut session = game.start(Model::Spectrum48);
    for (moves, x) in [(&[-80][..], 20), (&[100, 100], 211), (&[-100, -100], 19)] {
        for &dx in moves {
            session.spectrum.mouse().move_by(dx, 0);
            run_ticks(&mut session, 1);
        }
        run_ticks(&mut session, 3);
        assert_eq!(game.actor(&session.spectrum, "Bat").x, x);
    }
}

#[test]
fn it_can_be_kept_to_some_directions() {
    let game = game("controls mouse left, right, down");
    let mut player = Player::loads(&game, Model::Spectrum48);
    assert_eq!(slide(&mut player, -9, -9), [91, 100]);
    assert_eq!(slide(&mut player, 5, 5), [96, 105]);
}

#[test]
fn on_a_grid_it_steers_and_with_gravity_it_does_not_lift() {
    let (on_grid, heavy) = (game("grid 8; controls mouse"), game("gravity 1; controls mouse"));
    let mut player = Player::loads(&on_grid, Model::Spectrum48);
    let [x, y] = slide(&mut player, 50, 0);
    assert!((101..=108).contains(&x) && y == 100, "{x}, {y}");
    let mut player = Player::loads(&heavy, Model::Spectrum48);
    player.waits(50);
    player.spectrum.mouse().move_by(7, -60);
    player.waits(3);
    assert_eq!(player.finds("Bat"), [107, 183]);
}

#[test]
fn either_button_is_fire() {
    let game = game("controls mouse");
    let mut player = Player::loads(&game, Model::Spectrum48);
    for buttons in [(true, false), (false, false), (false, true)] {
        let mouse = player.spectrum.mouse();
        (mouse.left_button, mouse.right_button) = buttons;
        player.waits(6);
    }
    assert_eq!(player.reads(23), "CLICKS 2");
}

#[test]
fn moving_it_during_a_pause_does_nothing() {
    let game = game("controls mouse");
    let mut player = Player::loads(&game, Model::Spectrum48);
    player.types("H");
    slide(&mut player, 100, 40);
    player.types("H");
    assert_eq!(player.finds("Bat"), [100, 100]);
}

#[test]
fn only_a_game_that_says_so_reads_it() {
    for (script, reads) in [("controls mouse", true), ("controls", false)] {
        let game = game(script);
        assert_eq!(Player::loads(&game, Model::Spectrum48).spectrum.reads_mouse(), reads);
    }
}

#[test]
fn it_moves_the_beacon_of_asteroids_once_that_is_asked_for() {
    let game = Game::example("asteroids");
    let mut session = game.start(Model::Spectrum48);
    for (keys, y) in [(None, 92), (Some("M"), 62)] {
        crate::support::hold(&mut session, keys);
        run_ticks(&mut session, 2);
        session.spectrum.mouse().move_by(0, -30);
        run_ticks(&mut session, 2);
        assert_eq!(game.actor(&session.spectrum, "Beacon").y, y);
    }
}

#[test]
fn one_that_starts_like_an_empty_port_is_found_when_it_moves() {
    let game = game("controls mouse");
    let mut spectrum = Loader::instant(Model::Spectrum48, game.build.tape()).unwrap();
    spectrum.mouse().move_by(-1, 1);
    let mut session = Session::attach(&game.build, spectrum).unwrap();
    for (dx, is_found, x) in [(0, false, 100), (1, true, 100), (5, true, 105)] {
        session.spectrum.mouse().move_by(dx, 0);
        run_ticks(&mut session, 3);
        assert_eq!(session.spectrum.peek(game.address(labels::has_mouse)) != 0, is_found);
        assert_eq!(game.actor(&session.spectrum, "Bat").x, x);
    }
}
