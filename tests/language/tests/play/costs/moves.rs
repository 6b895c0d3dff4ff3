//! What the turn of an actor that moves between walls costs, as `docs/performance.md` gives it.

use zxkit_emulator::Model;

use super::{is_as_stated, time_turns};
use crate::support::{Game, hold};

const PAGE: &str = include_str!("../../../../../docs/performance.md");
const TICKS: u64 = 240;

/// The mean and the most T-states of a turn, from the second on.
fn cost(text: &str) -> [u64; 2] {
    let (wall, row) = (format!("\"{}\";", "#".repeat(12)), "\"#..........#\";");
    let frame = r##"{ "#." } { ".#" }"##;
    let text = text.replace("FRAMES", frame);
    let game = Game::new(&format!(
        "tile wall \"#\" {{ solid }}
        actor K {{ body 16, 16; edges bounce; {text} }}
        room hall {{ map {{ {wall} {} {wall} }}; K at 40, 40 }}",
        row.repeat(10)
    ));
    let mut session = game.start(Model::Spectrum48);
    hold(&mut session, ["P"]);
    let turns: Vec<_> = (0..=TICKS).map(|_| time_turns(&game, &mut session)).skip(1).collect();
    [turns.iter().sum::<u64>() / TICKS, *turns.iter().max().unwrap()]
}

#[test]
fn each_turn_costs_what_the_manual_says() {
    let (_, section) = PAGE.split_once("## What a turn costs").unwrap();
    let lines = section.lines().take_while(|line| !line.starts_with('#'));
    let rows: Vec<_> = lines.filter_map(|line| line.strip_prefix("| `")).collect();
    assert!(!rows.is_empty());
    let fault = |row: &str| {
        let (text, figures) = row.split_once("` |").unwrap();
        let measured = cost(text);
        (!is_as_stated(figures, &measured)).then(|| format!("`{text}` takes {measured:?}\n"))
    };
    let faults: String = rows.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}
