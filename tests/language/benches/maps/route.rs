//! Whether `route` gets there promptly, and says so when it cannot.

use crate::map::Map;
use crate::trip::Trip;

const SCRIPT: &str =
    "state going { when unreachable(goal) { goto stranded }; route goal }; state stranded { }";

/// A field is built in fewer.
const TICKS_TO_KNOW: u64 = 30;

pub fn report(maps: &[Map]) {
    println!("\nroute, 8x8: reachable, within 8 x steps + 50, unreachable, reported so");
    let mut totals = [0; 4];
    for map in maps {
        let counts = count(map);
        print_row(&map.name, counts);
        totals = std::array::from_fn(|column| totals[column] + counts[column]);
    }
    print_row("all", totals);
}

fn count(map: &Map) -> [usize; 4] {
    let [mut reachable, mut prompt, mut unreachable, mut reported] = [0; 4];
    for scenario in &map.scenarios {
        let trip = Trip::new(map, scenario, 8, SCRIPT);
        if let Some(steps) = scenario.steps {
            reachable += 1;
            prompt += usize::from(trip.arrival(8 * steps + 50).is_some());
        } else {
            unreachable += 1;
            reported += usize::from(trip.state_after(TICKS_TO_KNOW) == "stranded");
        }
    }
    [reachable, prompt, unreachable, reported]
}

fn print_row(name: &str, counts: [usize; 4]) {
    println!("  {name:20}{}", counts.map(|count| format!("{count:6}")).concat());
}
