//! Fog against a set of cells.

use std::collections::BTreeSet;
use std::fmt::Write;

use zxkit_emulator::Model;

use crate::support::{Game, passes_its_tests};

/// The play area is columns 3 to 31 of rows 2 to 23.
const HEADING: &str = "game { paper green; fog blue }\npanel top 2 { }\npanel left 3 { }\n";

fn centres() -> impl Iterator<Item = (i32, i32)> {
    (2..24).flat_map(|row| (3..32).map(move |column| (8 * column + 4, 8 * row + 4)))
}

fn square(a: (i32, i32), b: (i32, i32)) -> i32 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

#[test]
fn each_side_has_explored_its_own_circles_and_finds_the_nearest_fog() {
    let mut text = format!("{HEADING}var found: place\nroom field {{ }}\n");
    for seed in 0..8 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut fogs = [(); 4].map(|()| centres().collect::<BTreeSet<_>>());
        writeln!(text, "test \"seed {seed}\" {{").unwrap();
        for turn in 0..16 {
            let (side, at) = (rng.usize(1..=4), (rng.i32(0..256), rng.i32(0..192)));
            let radius = if turn == 12 { rng.i32(200..256) } else { rng.i32(0..100) };
            let fog = &mut fogs[side - 1];
            fog.retain(|&cell| square(cell, at) > radius * radius);
            let left: i32 = fog.iter().map(|&(x, y)| (x / 8 * 5 + y / 8) % 7 + 1).sum();
            let least = fog.iter().map(|&cell| square(cell, at)).min().unwrap_or(0);
            let nearest = fog.iter().filter(|&&cell| square(cell, at) == least);
            let nearest = nearest.chain(fog.is_empty().then_some(&at));
            let choices: Vec<_> = nearest.map(|cell| format!("found = {cell:?}")).collect();
            writeln!(text, "reveal {radius} round {at:?} for {side}").unwrap();
            writeln!(text, "found = unexplored({at:?}, {side})").unwrap();
            writeln!(text, "expect fog_left({side}) = {left} and ({})", choices.join(" or "))
                .unwrap();
        }
        text += "}\n";
    }
    text += "procedure fog_left(side): number {
        var sum: number
        for column = 0 to 31 { for row = 0 to 23 {
          if not explored((8 * column + 7, 8 * row), side) { sum = sum + (column * 5 + row) mod 7 + 1 }
        } }
        return sum
      }";
    passes_its_tests(&text);
}

#[test]
fn the_screen_hides_just_what_the_side_in_view_has_not_explored() {
    let game = Game::new(&format!(
        "{HEADING}
        actor Spy {{ sprite {{ \"####\"; \"####\" }}; ink red; edges bounce; drift 3, 2 }}
        room field {{
          Spy at 40, 40
          reveal 50 round 100, 100 for 1; reveal 30 round 200, 60 for 2
          wait 60; view 2; wait 60; view all; wait 200
        }}"
    ));
    let mut session = game.start(Model::Spectrum48);
    let assert_hidden = |session: &zxkit_playtest::Session, centre, radius: i32| {
        for (x, y) in (0..768).map(|cell| (cell % 32 * 8 + 4, cell / 32 * 8 + 4)) {
            let colours = session.spectrum.peek(0x5800 + (y / 8 * 32 + x / 8) as u16);
            let has_fog = x > 24 && y > 16 && square((x, y), centre) > radius * radius;
            assert_eq!(colours == 0o11, has_fog, "{x}, {y} at tick {}", session.ticks());
        }
    };
    assert_hidden(&session, (0, 0), 0);
    for (centre, radius) in [((100, 100), 50), ((200, 60), 30), ((0, 0), 999)] {
        for tick in 0..60 {
            session.run_tick().unwrap();
            if tick >= 48 || radius < 99 && tick >= 24 {
                assert_hidden(&session, centre, radius);
            }
        }
    }
    assert_eq!(session.late_ticks(), 0);
}
