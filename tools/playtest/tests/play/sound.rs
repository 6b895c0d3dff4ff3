//! Sounds and tunes, judged by the emulator's samples.

use std::f64::consts::TAU;

use zxkit_emulator::{Key, Model, Timing};
use zxkit_formats::screen::Colour;

use crate::player::Player;
use crate::support::{Game, MODELS};

const SAMPLES_A_SECOND: f64 = 44_100.0;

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

/// How often the level crosses its middle. The ends are skipped, as a frame starts a little late.
fn edges(frame: &[f32]) -> Vec<usize> {
    let frame = &frame[60..];
    let (low, high) =
        frame.iter().fold((1.0, -1.0), |(low, high), &it| (it.min(low), it.max(high)));
    // The emulator's filter leaves a ripple on its slope after a note, which must not count.
    let (middle, margin) = ((low + high) / 2.0, (high - low) / 8.0);
    let mut is_high = frame[0] > middle;
    let mut crosses = |level: f32| {
        let has_crossed = if is_high { level < middle - margin } else { level > middle + margin };
        is_high ^= has_crossed;
        has_crossed
    };
    (1..frame.len()).filter(|&it| high - low > 0.005 && crosses(frame[it])).collect()
}

fn is_heard(frame: &[f32]) -> bool {
    edges(frame).len() > 2
}

/// A `#` for each frame with sound, and a `.` for each without.
fn rhythm(frames: &[Vec<f32>]) -> String {
    frames.iter().map(|frame| if is_heard(frame) { '#' } else { '.' }).collect()
}

/// The amplitude at a pitch.
fn strength(samples: &[f32], hertz: f64) -> f64 {
    let mean = f64::from(samples.iter().sum::<f32>()) / samples.len() as f64;
    let part = |wave: fn(f64) -> f64| -> f64 {
        let term = |(index, &sample): (usize, &f32)| {
            (f64::from(sample) - mean) * wave(TAU * hertz * index as f64 / SAMPLES_A_SECOND)
        };
        samples.iter().enumerate().map(term).sum()
    };
    part(f64::sin).hypot(part(f64::cos)) / samples.len() as f64
}

/// Is the strongest pitch within an octave either way less than a third of a semitone from this?
#[track_caller]
fn assert_pitch(samples: &[f32], hertz: f64) {
    let pitches = (-120..=120).map(|step| hertz * (f64::from(step) / 120.0).exp2());
    let strengths = pitches.map(|pitch| (strength(samples, pitch), pitch));
    let (_, heard) = strengths.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    assert!((heard / hertz - 1.0).abs() < 0.02, "{heard} Hz is heard for {hertz}");
}

#[test]
fn an_effect_has_its_pitches_and_its_timing() {
    let sound =
        "tone 440 for 4; rest for 3; tone 4000 for 2; tone 500 to 2000 for 3; noise 900 for 5";
    for (model, rate) in MODELS.into_iter().flat_map(|it| [(it, "rate 50"), (it, "rate 25")]) {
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
    for model in MODELS {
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
    for model in MODELS {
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
    for model in MODELS {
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
    for model in MODELS {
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

/// Moving 16x16 sprites from the top of the screen to the bottom.
fn crowd(sprites: usize, actions: &str) -> Game {
    let art = "\"-#-#-#-#-#-#-#-#\"\n".repeat(16);
    let place = |n| format!("Block at {}, {}\n", 13 + n % 8 * 30, 12 + n * 160 / sprites);
    let places: String = (0..sprites).map(place).collect();
    Game::new(&format!(
        r#"template shake {{ dx 1 1 -1 -1; dy 1 -1 1 -1 }}
        actor Block {{ sprite {{ {art} }}; play shake }}
        room hall {{ {places} }}
        sound zap {{ tone 3000 to 100 for 30; noise 2000 for 30 fading }}
        tune air {{ beat 2; loops; voice "C4 E4"; voice "G4 -"; voice "C2 ." }}
        test "smooth" {{ run 2 ticks; expect smooth; {actions}; run 60 ticks }}"#
    ))
}

#[test]
fn the_beeper_costs_the_largest_smooth_crowd_nothing_and_the_ay_a_sprite_at_most() {
    let is_smooth =
        |sprites, actions, model| crowd(sprites, actions).verdict(|game| game.start(model)).is_ok();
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
    let mut game = Game::new(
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
    for model in MODELS {
        assert_eq!(game.verdict(|game| game.start(model)), Ok(()));
    }
}

#[test]
fn the_clock_is_never_ahead_of_the_beam_after_a_beep() {
    for name in ["armada", "muncher", "squadron"] {
        let game = Game::example(name);
        let symbol = |name| game.build.assembly().symbol(name).unwrap();
        let [clock, at_interrupt, unit] = ["clock", "clock_at_interrupt", "CLOCK_UNIT"].map(symbol);
        let mut spectrum = game.start(Model::Spectrum48).spectrum;
        let [waited, beep] = ["wait_for_beam.clear", "beep"].map(symbol);
        spectrum.set_breakpoint(waited, true);
        spectrum.set_breakpoint(beep, true);
        let (end, mut beeps) = (spectrum.frame() + 400, 0);
        while spectrum.frame() < end {
            let way = ["O", "Q", "P", "A"][spectrum.frame() as usize / 50 % 4];
            *spectrum.input() = ["Space", way].into_iter().filter_map(Key::named).collect();
            let stop = spectrum.run().unwrap();
            let elapsed = spectrum.time() % u64::from(Timing::of(Model::Spectrum48).frame);
            beeps += usize::from(stop == Some(beep));
            if stop == Some(waited) && elapsed > 200 {
                let units = spectrum.peek(clock).wrapping_sub(spectrum.peek(at_interrupt));
                assert!(u64::from(units) * u64::from(unit) <= elapsed, "{name}");
            }
        }
        assert!(beeps > 20, "{name}");
    }
}

#[test]
fn the_beeper_is_silent_wherever_in_the_idle_loop_the_interrupt_comes() {
    let game = jukebox("", "tone 1000 for 4", r#"voice "C4""#);
    let mut spectrum = Player::loads(&game, Model::Spectrum48).spectrum;
    spectrum.set_breakpoint(game.build.assembly().symbol("beep").unwrap(), true);
    assert!((0..1000).all(|_| spectrum.run().unwrap().is_none()));
}

#[test]
fn a_game_without_sound_has_none_of_its_code() {
    let game = Game::new("room hall { silence }");
    let has = |name| game.build.assembly().symbol(name).is_some();
    assert!(has("wait_for_beam") && !has("play_sound") && !has("beep"));
}
