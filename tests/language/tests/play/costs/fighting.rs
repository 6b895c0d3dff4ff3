//! What sight and fighting cost.

use zxkit_emulator::Model;

use super::{ENEMIES_PAGE, is_as_stated, time_turns};
use crate::support::{Game, run_ticks};

/// The T-states of the actors' turns on the twelfth tick, and the bytes of the game.
fn cost(script: &str) -> [u64; 2] {
    let game = Game::new(&format!(
        "tile wall \"#\" {{ solid }}
         tile cloud \"~\" {{ cover }}
         var hits
         bullet Shot {{ speed 3; lasts 1 }}
         actor You {{ var health; on hit Guard {{ hits = 1 }}; move right }}
         actor Foe {{ var health }}
         actor Guard {{ var prey: Foe; {script} }}
         actor Gun {{ fire Shot up }}
         room yard {{
           Guard at 100, 100; You at 128, 130; Gun at 9, 99
           Foe at 60, 100; Foe at 70, 100; Foe at 80, 100; Foe at 90, 100
         }}"
    ));
    let mut session = game.start(Model::Spectrum48);
    run_ticks(&mut session, 11);
    [time_turns(&game, &mut session), game.build.assembly().bytes().len() as u64]
}

#[test]
fn the_manual_has_each_cost() {
    let idle = cost("");
    let rows = [
        ("`sees`, out of range", "sight 30; if sees You { hits = 1 }"),
        ("`sees`", "sight 64; if sees You { hits = 1 }"),
        ("`sees`, with a `cone`", "sight 64 cone 120; if sees You { hits = 1 }"),
        ("`invisible`", "on spawn { invisible = 99 }"),
        ("`alert`", "alert Foe within 99"),
        ("`choose`", "choose prey"),
        ("`choose`, with a score", "choose prey with least prey.health + prey.x"),
        ("`fire` `at`", "fire Shot at You"),
        ("`fire` `at`, `if clear`", "fire Shot at You if clear"),
        ("`fire` `leading`", "fire Shot leading You"),
        ("`blast`", "blast 60"),
    ]
    .map(|(name, script)| {
        let [time, bytes] = cost(script);
        (name, [time - idle[0], bytes - idle[1]])
    });
    println!("{rows:?}");
    for (name, measured) in rows {
        let row = ENEMIES_PAGE.lines().find_map(|line| line.strip_prefix(&format!("| {name} |")));
        assert!(is_as_stated(row.expect(name), &measured), "{name}: {measured:?}");
    }
}
