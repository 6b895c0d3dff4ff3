//! What routes cost.

use zxkit_emulator::Model;
use zxkit_game::labels;

use crate::support::{Game, passes_its_tests, run_to};

const HOUNDS: u64 = 8;
const TICKS: u64 = 250;
const LONGEST_SLICE: u64 = 14_800;

/// Hounds on a field with a row of pillars, and a target that paces the far side.
fn game(hounds: u64, looks: &str, script: &str) -> String {
    let hounds = (0..hounds).map(|nth| format!("Hound at {}, 12\n", 12 + 32 * nth % 248));
    format!(
        "tile wall \"#\" {{ solid; paper blue }}
        actor You {{ {looks}; edges bounce; move right }}
        actor Hound {{ {looks}; {script} }}
        room field {{ map {{ {}\"{}\" }}; You at 100, 180; {} }}",
        format!("\"{}\"; ", ".".repeat(32)).repeat(10),
        "###.".repeat(8),
        String::from_iter(hounds)
    )
}

struct Cost {
    /// The mean and the longest time that the actors' turns take in a tick.
    turns: [u64; 2],
    longest_slice: u64,
    bytes: usize,
}

fn cost(script: &str) -> Cost {
    let game = Game::new(&game(HOUNDS, "body 8, 8", script));
    let mut spectrum = game.start(Model::Spectrum48).spectrum;
    let stops = [labels::run_actors, labels::run_bullets_and_hits, labels::tidy_up]
        .map(|it| game.address(it));
    let times = (0..TICKS).map(|_| stops.map(|stop| run_to(&mut spectrum, stop)));
    let (turns, slices): (Vec<_>, Vec<_>) = times.map(|[a, b, c]| (b - a, c - b)).unzip();
    Cost {
        turns: [turns.iter().sum::<u64>() / TICKS, *turns.iter().max().unwrap()],
        longest_slice: *slices.iter().max().unwrap(),
        bytes: game.build.assembly().bytes().len(),
    }
}

#[test]
fn routes_cost_no_more_than_the_manual_says() {
    let idle = cost("");
    for (script, most) in [
        ("route You", [2450, 3100, 1680]),
        ("route You keeping apart", [4250, 5450, 2050]),
        ("flee You", [2350, 4350, 1760]),
        ("if reachable(You) { border red }", [1600, 1850, 1450]),
    ] {
        let Cost { turns, longest_slice, bytes } = cost(script);
        let [mean, longest] = [0, 1].map(|i| (turns[i] - idle.turns[0]) / HOUNDS);
        let figures = [mean, longest, (bytes - idle.bytes) as u64];
        println!("{script}: {figures:?}, and a slice {longest_slice}");
        assert!(
            (0..3).all(|i| figures[i] <= most[i]) && longest_slice <= LONGEST_SLICE,
            "{script}"
        );
    }
}

#[test]
fn ten_hounds_are_smooth_at_50_hz_and_so_are_seven_that_keep_apart() {
    let sprite = format!("sprite {{ {} }}", "\"#-####-#\"; ".repeat(8));
    let test = "test \"smooth\" { expect smooth; run 400 ticks; expect Hound.y > 140 }";
    for (hounds, script) in [(10, "route You"), (7, "route You keeping apart")] {
        passes_its_tests(&format!("{}\n{test}", game(hounds, &sprite, script)));
    }
}

#[test]
fn a_game_has_only_the_parts_that_it_uses() {
    let has = |script, name| Game::new(&game(HOUNDS, "body 8, 8", script)).has(name);
    assert!(has("route You", labels::route_fields) && !has("chase You", labels::route_fields));
    for part in [
        labels::flee_aim,
        labels::ask_field,
        labels::after_step_apart,
        labels::HELD_BY,
        labels::FLEE_WAYS,
    ] {
        assert!(!has("route You", part), "{part}");
    }
}
