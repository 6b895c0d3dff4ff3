//! Sounds and tunes, judged by the emulator's samples.

mod ear;

use zxkit_emulator::Model;
use zxkit_formats::screen::Colour;
use zxkit_game::labels;

use crate::player::Player;
use crate::smooth::crowd;
use crate::support::{Game, passes_on_every_model};

use ear::{assert_pitch, edges, is_heard, rhythm, strength};

const MODELS_WITH_SOUND: [Model; 2] = [Model::Spectrum48, Model::Spectrum128];

/// Space starts the sound `it`, T the tune `air`, and S stops both.
fn jukebox(settings: &str, sound: &str, tune: &str) -> Game {
    Game::new(&format!(
        "game {{ pause H; {settings} }}
         sound it {{ {sound} }}
         tune air {{ {tune} }}
         room hall {{
           on key Space {{ sound it }}
           on key T {{ tune air }}
           on key S {{ silence }}
           on key R {{ sound it; restart room }}
         }}"
    ))
}

/// The frames from the first that has sound, once a key is down.
fn hear(player: &mut Player, key: &str, frames: usize) -> Vec<Vec<f32>> {
    const MOST_DELAY: usize = 30;
    player.holds(key, 0);
    let heard = player.listens(frames + MOST_DELAY);
    heard.into_iter().skip_while(|frame| !is_heard(frame)).take(frames).collect()
}

#[test]
fn an_effect_has_its_pitches_and_its_timing() {
    let sound =
        "tone 440 for 4; rest for 3; tone 4000 for 2; tone 500 to 2000 for 3; noise 900 for 5";
    for (model, rate) in
        MODELS_WITH_SOUND.into_iter().flat_map(|it| [(it, "rate 50"), (it, "rate 25")])
    {
        let game = jukebox(rate, sound, r#"voice "C4""#);
        let frames = hear(&mut Player::loads(&game, model), "Space", 20);
        assert_eq!(rhythm(&frames), "####...##########...", "{model}, {rate}");
        for (frame, hertz) in [(1, 440.0), (8, 4000.0), (9, 500.0), (10, 1000.0), (11, 2000.0)] {
            assert_pitch(&frames[frame][100..], hertz);
        }
    }
}

#[test]
fn noise_has_no_pitch_and_is_deeper_when_asked() {
    let game = jukebox("", "noise 3000 for 10; noise 300 for 10", r#"voice "C4""#);
    for model in MODELS_WITH_SOUND {
        let frames = hear(&mut Player::loads(&game, model), "Space", 20);
        let [high, low] = [&frames[..10], &frames[10..]].map(<[_]>::concat);
        assert!(edges(&high).len() > 2 * edges(&low).len(), "{model}");
        let strengths: Vec<_> = (40..800).map(|it| strength(&high, 5.0 * f64::from(it))).collect();
        let power: f64 = strengths.iter().map(|it| it * it).sum();
        assert!(strengths.iter().all(|it| it * it < power / 20.0), "{model}");
    }
}

#[test]
fn a_fading_effect_grows_quieter() {
    let game = jukebox("", "tone 1000 for 12 fading", r#"voice "C4""#);
    for model in MODELS_WITH_SOUND {
        let frames = hear(&mut Player::loads(&game, model), "Space", 12);
        let [first, middle, last] = [0, 6, 11].map(|frame| strength(&frames[frame], 1000.0));
        assert!(first > middle && middle > last && first > 2.0 * last, "{model}");
    }
}

#[test]
fn a_tune_keeps_its_beat_and_ends_or_loops() {
    let notes = r#"beat 3; voice "A4 - . C#6 | . ""#;
    let once = "######...###..............";
    let looped = "######...###...######...##";
    for (tune, expected) in [(notes.to_owned(), once), (format!("loops; {notes}"), looped)] {
        let game = jukebox("", "rest for 1", &tune);
        let frames = hear(&mut Player::loads(&game, Model::Spectrum128), "T", expected.len());
        assert_eq!(rhythm(&frames), expected);
        assert_pitch(&frames[1..6].concat(), 440.0);
        assert_pitch(&frames[10..12].concat(), 1108.7);
        assert!(hear(&mut Player::loads(&game, Model::Spectrum48), "T", 1).is_empty());
    }
}

#[test]
fn an_effect_borrows_the_third_voice_and_gives_it_back() {
    let tune = r#"beat 250; voice "A4"; voice "C5"; voice "E5""#;
    let game = jukebox("", "tone 1000 for 20", tune);
    let mut player = Player::loads(&game, Model::Spectrum128);
    player.types("T");
    let frames = hear(&mut player, "Space", 40);
    let pitches = |frames: &[Vec<f32>]| {
        let strengths = [440.0, 523.3, 659.3, 1000.0].map(|it| strength(&frames.concat(), it));
        strengths.map(|it| it > strengths[0] / 3.0)
    };
    assert_eq!(pitches(&frames[5..15]), [true, true, false, true]);
    assert_eq!(pitches(&frames[30..40]), [true, true, true, false]);
}

#[test]
fn a_tune_that_is_playing_does_not_start_again() {
    let game = Game::new(
        r#"tune air { beat 5; loops; voice "A4 ." }
        room hall { if pressed T { tune air } }"#,
    );
    let frames = hear(&mut Player::loads(&game, Model::Spectrum128), "T", 15);
    assert_eq!(rhythm(&frames), "#####.....#####");
}

#[test]
fn a_pause_holds_the_sound_and_silence_ends_it() {
    let game = jukebox("", "tone 1000 for 250", r#"loops; voice "A4"; voice "C5""#);
    for model in MODELS_WITH_SOUND {
        let mut player = Player::loads(&game, model);
        for (keys, wait, expected) in
            [("T Space", 0, "###"), ("H", 300, "..."), ("H", 0, "###"), ("S", 0, "...")]
        {
            player.types(keys);
            assert_eq!(rhythm(&player.listens(3)), expected, "{model}, {keys}");
            player.waits(wait);
        }
    }
}

#[test]
fn an_effect_is_not_lost_in_a_change_of_room() {
    let game = jukebox("", "tone 1000 for 4", r#"voice "C4""#);
    for model in MODELS_WITH_SOUND {
        let frames = hear(&mut Player::loads(&game, model), "R", 20);
        assert_eq!(rhythm(&frames).matches('#').count(), 4, "{model}");
    }
}

#[test]
fn the_border_is_one_colour_all_through_each_frame() {
    let game = Game::new(
        "sound hum { tone 300 to 3000 for 9 }
         room hall { every 9 { sound hum }; border red; wait 1; border cyan }",
    );
    let (mut player, mut colours) = (Player::loads(&game, Model::Spectrum48), Vec::new());
    let spectrum = &mut player.spectrum;
    for _ in 0..50 {
        // Eight lines, which no television shows.
        let (frame, in_sight) = (spectrum.frame(), spectrum.time() + 8 * 224);
        while spectrum.time() < in_sight {
            spectrum.step().unwrap();
        }
        colours.push(spectrum.border());
        while spectrum.frame() == frame {
            assert_eq!(Some(&spectrum.border()), colours.last());
            spectrum.step().unwrap();
        }
    }
    assert!(colours.chunks(2).all(|it| it.contains(&Colour::Red) && it.contains(&Colour::Cyan)));
}

/// Sprites from the top of the screen to the bottom, with a test that they are smooth.
fn noisy_crowd(sprites: usize, actions: &str) -> Game {
    let rest = format!(
        r#"sound zap {{ tone 3000 to 100 for 30; noise 2000 for 30 fading }}
        tune air {{ beat 2; loops; voice "C4 E4"; voice "G4 -"; voice "C2 ." }}
        test "smooth" {{ run 2 ticks; expect smooth; {actions}; run 60 ticks }}"#
    );
    crowd((0..sprites).map(|nth| 12 + nth * 160 / sprites), &rest)
}

#[test]
fn the_beeper_costs_the_largest_smooth_crowd_nothing_and_the_ay_a_sprite_at_most() {
    let is_smooth =
        |sprites, actions, model| noisy_crowd(sprites, actions).verdict_on(model).is_ok();
    let sizes = Vec::from_iter(1..32);
    let most = sizes.partition_point(|&it| is_smooth(it, "run 1 tick", Model::Spectrum48));
    assert!((8..31).contains(&most), "{most}");
    assert!(is_smooth(most, "sound zap; tune air", Model::Spectrum48), "{most}");
    // Writing to the AY is work of its own, which is less than drawing a sprite.
    assert!(is_smooth(most - 1, "sound zap; tune air", Model::Spectrum128), "{most}");
}

#[test]
fn a_test_can_start_a_sound_that_no_script_does() {
    // A test cannot listen, so it watches the sound being used up, at four bytes a frame.
    passes_on_every_model(
        r#"var moment: number
        sound zap { tone 1000 for 9 }
        room hall { }
        test "zap" {
          sound zap
          asm { ld hl,(next_moment)
                ld (var.moment),hl }
          var start: number = moment
          run 5 ticks
          asm { ld hl,(next_moment)
                ld (var.moment),hl }
          expect moment - start = 5 * 4
        }"#,
    );
}

#[test]
fn the_beeper_is_silent_wherever_in_the_idle_loop_the_interrupt_comes() {
    let game = jukebox("", "tone 1000 for 4", r#"voice "C4""#);
    let mut spectrum = Player::loads(&game, Model::Spectrum48).spectrum;
    spectrum.set_breakpoint(game.address(labels::beep), true);
    assert!((0..1000).all(|_| spectrum.run().unwrap().is_none()));
}

#[test]
fn a_game_without_sound_has_none_of_its_code() {
    let game = Game::new("room hall { silence }");
    assert!(
        game.has(labels::wait_for_beam) && !game.has(labels::play_sound) && !game.has(labels::beep)
    );
}
