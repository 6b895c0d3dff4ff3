//! What `steer`, `wander` and `patrol` cost.

use zxkit_emulator::Model;

use super::{ENEMIES_PAGE, is_as_stated, time_turns};
use crate::steering::THREE_ROCKS;
use crate::support::{Game, passes_its_tests};

/// The mean and the most T-states of a turn on the way past the three rocks, and the program's size.
fn cost(properties: &str, script: &str) -> [u64; 3] {
    let (scene, _) = THREE_ROCKS.split_once("actor Beacon").unwrap();
    let (_, map) = THREE_ROCKS.split_once("map {").unwrap();
    let game = Game::new(&format!(
        "{} actor K {{ sprite {{ \"#\" }}; {properties}; {script} }}
        room belt {{ map {{ {} }}; K at 12, 96 }}",
        scene.replace("ink yellow", "ink yellow; solid"),
        map.split_once('}').unwrap().0
    ));
    let mut session = game.start(Model::Spectrum48);
    let turns: Vec<_> = (0..230).map(|_| time_turns(&game, &mut session)).collect();
    let bytes = game.build.memory_use().items.iter().map(|item| item.bytes as u64).sum();
    [turns.iter().sum::<u64>() / 230, *turns.iter().max().unwrap(), bytes]
}

#[test]
fn each_statement_costs_what_the_manual_says() {
    let (_, section) = ENEMIES_PAGE.split_once("### What steering costs").unwrap();
    let lines = section.lines().take_while(|line| !line.starts_with('#'));
    let rows: Vec<_> = lines.filter_map(|line| line.strip_prefix("| `")).collect();
    assert!(!rows.is_empty());
    let fault = |row: &str| {
        let (statement, figures) = row.split_once("` |").unwrap();
        let (script, properties) =
            statement.split_once("` with `").unwrap_or((statement, "body 8, 8"));
        let [with, without] = [script, ""].map(|script| cost(properties, script));
        let added = [with[0] - without[0], with[1] - without[0], with[2] - without[2]];
        (!is_as_stated(figures, &added)).then(|| format!("`{statement}` takes {added:?}\n"))
    };
    let faults: String = rows.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_crowd_that_steers_is_smooth() {
    let (_, map) = THREE_ROCKS.split_once("map {").unwrap();
    let crowd: String = (0..10).map(|nth| format!("K at 12, {}\n", 50 + 10 * nth)).collect();
    passes_its_tests(&format!(
        "tile rock \"#\" {{ solid; paper red }}
        actor K {{ sprite {{ {} }}; steer 236, y }}
        room belt {{ map {{ {} }}\n{crowd} }}
        test \"ten\" {{ expect smooth; run 400 ticks; for each K {{ if x = 236 {{ remove }} }}; expect count(K) = 0 }}",
        ["\"########\""; 8].join(";"),
        map.split_once('}').unwrap().0
    ));
}
