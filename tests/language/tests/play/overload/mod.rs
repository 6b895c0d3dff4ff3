//! A game with too much to do slows down, and no sprite goes missing.

mod watch;

use fastrand::Rng;
use zxkit_emulator::{Loader, Model};
use zxkit_game::labels;
use zxkit_language_tests::plain_fly;
use zxkit_playtest::Session;

use crate::canvas::Art;
use crate::support::{Game, MODELS, passes_on_every_model};
use watch::{Seen, watch};

const TICKS: usize = 30;
const RET: u8 = 0xC9;

/// Kinds for a room to place, over patterned scenery. A `Boss` is 64 pixels square, and an `Imp` 16.
fn source(rate: &str, rest: &str) -> String {
    let random = &mut Rng::with_seed(1);
    let [boss, imp, crate_] =
        [64, 16, 12].map(|size| Art::random((size, size), "##-#-.", random).source());
    format!(
        r##"game {{ rate {rate} }}
        var total: number
        tile grid "g" {{ art {{ "#-#-#-#-"; "--------"; "#---#---"; "-------#"; "#-------"; "-----#--"; "#-------"; "--------" }} }}
        template diamond {{ dx 2 2 2 2 -2 -2 -2 -2 -2 -2 -2 -2 2 2 2 2; dy 1 1 1 1 1 1 1 1 -1 -1 -1 -1 -1 -1 -1 -1 }}
        bullet Spark {{ speed 3; at most 20 }}
        actor Boss {{ sprite {{ {boss} }}; ink red; edges open; fire Spark right every 2; play diamond }}
        actor Imp {{ sprite {{ {imp} }}; ink cyan; play diamond }}
        actor Crate {{ sprite {{ {crate_} }}; drawn in cells; ink yellow; move right }}
        {rest}"##
    )
}

fn room(rate: &str, contents: &str) -> Game {
    Game::new(&source(rate, &format!("room hall {{ fill grid; {contents} }}")))
}

/// Twelve to a row, from this line down.
fn imps(count: usize, top: usize) -> String {
    let place = |nth| format!("Imp at {}, {}; ", 20 + nth % 12 * 19, top + nth / 12 * 9);
    (0..count).map(place).collect()
}

fn size_of(kind: &str) -> Option<i32> {
    [("Boss", 64), ("Imp", 16), ("Wisp", 16)].into_iter().find(|it| it.0 == kind).map(|it| it.1)
}

fn seen(game: &Game, model: Model) -> Seen {
    watch(game, game.start(model), TICKS, size_of)
}

/// The game is overloaded on a 48K, and on no model does that show as more than slowness.
#[track_caller]
fn only_slows_down(what: &str, game: &Game) {
    spoils_at_most(0, what, game);
}

#[track_caller]
fn spoils_at_most(frames: usize, what: &str, game: &Game) {
    for model in MODELS {
        let seen = seen(game, model);
        assert!(seen.missing.max(seen.spoilt) <= frames, "{what}, on a {model}: {seen:?}");
        assert!(model != Model::Spectrum48 || seen.late_ticks > 0, "{what} is no overload");
    }
}

const BOSSES: &str = "Boss at 20, 50; Boss at 60, 70; Imp at 50, 60; Imp at 200, 150";

#[test]
fn bosses_are_whole() {
    only_slows_down("two", &room("50", BOSSES));
    only_slows_down("one among imps", &room("50", &(imps(9, 40) + "Boss at 128, 60")));
    only_slows_down("one at an edge", &room("50", "Boss at 24, 100"));
}

#[test]
fn crowds_are_whole() {
    for (rate, count) in [("50", 15), ("50", 17), ("50", 20), ("50", 30), ("25", 26), ("25", 36)] {
        for top in [12, 90, 150] {
            let what = format!("{count} from line {top} at {rate} Hz");
            // Some are just over the limit, and have the benefit of the doubt until a tick is late.
            let frames = usize::from(rate == "50" && count <= 17);
            spoils_at_most(frames, &what, &room(rate, &imps(count, top)));
        }
    }
}

#[test]
fn stamps_and_dots_are_whole_behind_a_crowd() {
    let crates = "Crate at 20, 44; Crate at 60, 50; Crate at 20, 140; Boss at 60, 120";
    only_slows_down("a crowd", &room("50", &(imps(16, 40) + crates)));
}

#[test]
fn steady_logic_that_the_clock_cannot_see_leaves_sprites_whole() {
    for hundreds in [150, 300, 450, 600, 900, 1400] {
        let idle = format!("ld bc,{}\n.idle: dec bc\n ld a,b\n or c\n jr nz,.idle", hundreds * 4);
        let game = room("50", &format!("{} asm {{\n {idle}\n }}", imps(12, 12)));
        only_slows_down(&format!("{hundreds}00 T-states"), &game);
    }
}

#[test]
fn sudden_logic_leaves_sprites_whole() {
    for sum in ["total = total + 3", "total = (total + 9000) / 7"] {
        for passes in [60, 120, 250] {
            let burst = format!("every 11 {{ repeat 3 {{ repeat {passes} {{ {sum} }} }} }}");
            let game = room("50", &(imps(12, 12) + &burst));
            only_slows_down(&format!("`{sum}` {passes} times"), &game);
        }
    }
}

#[test]
fn a_sudden_crowd_leaves_sprites_whole() {
    let rest = format!(
        "actor Wisp like Imp {{ at most 20; wait 6; remove }}
        room hall {{
          fill grid; {}
          every 13 {{ repeat 20 {{ spawn Wisp at 30 + random(200), 30 + random(20) }} }}
        }}",
        imps(6, 30)
    );
    only_slows_down("a wave", &Game::new(&source("50", &rest)));
}

#[test]
fn tiles_that_all_change_leave_sprites_whole() {
    let wall = format!("\"{}\"\n", "a".repeat(32)).repeat(8);
    let rest = format!(
        r#"tile day "a" {{ paper blue }}
        tile night "b" {{ paper red }}
        room hall {{
          map {{ {wall} }}; Imp at 40, 20; Imp at 90, 44; Imp at 140, 150
          wait 5; change day to night; wait 5; change night to day
        }}"#
    );
    only_slows_down("256 cells", &Game::new(&source("50", &rest)));
}

#[test]
fn without_that_care_the_bosses_go_missing_but_end_each_tick_the_same() {
    let game = room("50", BOSSES);
    let careless = || {
        let mut session = game.start(Model::Spectrum48);
        session.spectrum.poke(game.address(labels::keep_pace), RET);
        session
    };
    let seen = watch(&game, careless(), TICKS, size_of);
    assert!(seen.missing > TICKS / 2, "{seen:?}");

    let mut sessions = [careless(), game.start(Model::Spectrum48)];
    for tick in 0..TICKS {
        sessions.iter_mut().for_each(|session| session.run_tick().unwrap());
        assert!(sessions[0].spectrum.screen() == sessions[1].spectrum.screen(), "tick {tick}");
    }
}

#[test]
fn the_report_says_when_there_is_no_room_for_that_care() {
    let padded = |bytes| room("50", &format!("{BOSSES}; on key Z {{ asm {{ ds {bytes} }} }}"));
    let roomy = padded(0);
    let full = padded(roomy.build.memory_use().free_for_code);
    for (game, flickers) in [(roomy, false), (full, true)] {
        let report = game.build.memory_use().to_string();
        assert_eq!(report.contains("flickering"), flickers, "{report}");
        assert_eq!(seen(&game, Model::Spectrum48).missing > 0, flickers);
    }
}

#[test]
fn a_boss_that_takes_over_a_frame_to_draw_is_smooth_at_a_slower_rate() {
    let rest = "room hall { fill grid; Boss at 24, 100 }
        test \"smooth\" { run 2 ticks; expect smooth; run 40 ticks; expect count(Spark) > 0 }";
    passes_on_every_model(&source("12.5", rest));
}

#[test]
fn a_tall_sprite_is_whole_among_dots_on_every_line() {
    let rows = "\"########\"\n".repeat(64);
    passes_on_every_model(&format!(
        "template drop {{ dx 0; dy 1 }}
        bullet Spark {{ speed 4 }}
        actor Pole {{ sprite {{ {rows} }}; ink red; edges open; fire Spark up every 3; play drop }}
        room shaft {{ Pole at 240, 0 }}
        test \"smooth\" {{ expect smooth; run 200 ticks; expect Pole.y = 200 }}"
    ));
}

#[test]
fn a_boss_does_not_slow_the_rooms_that_it_is_not_in() {
    const COUNT: usize = 16;
    let rest = format!(
        "room hall {{ fill grid; {} }}
        room lair {{ Boss at 128, 96 }}
        test \"smooth\" {{
          expect smooth; run 20 ticks
          enter lair; run 20 ticks
          enter hall; run 20 ticks; expect count(Imp) = {COUNT}
        }}",
        imps(COUNT, 60)
    );
    let mut game = Game::new(&source("25", &rest));
    MODELS.into_iter().for_each(|model| game.passes_on(model));
    let with_wide_margins = game.verdict(|game, _| {
        let mut spectrum = Loader::instant(Model::Spectrum48, game.build.tape()).unwrap();
        spectrum.poke(game.address(labels::narrow_margins), RET);
        Session::attach(&game.build, spectrum).unwrap()
    });
    assert!(with_wide_margins.is_err());
}

#[test]
fn a_game_has_only_the_care_that_it_can_need() {
    let has = |game: &Game| [labels::keep_pace, labels::compose_tick].map(|it| game.has(it));
    assert_eq!(has(&plain_fly()), [false, false]);
    assert_eq!(has(&room("50", &imps(4, 90))), [true, false]);
    assert_eq!(has(&room("50", &imps(24, 90))), [true, true]);
}
