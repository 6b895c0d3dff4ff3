//! How often `steer` gets there, and how often it does so promptly.

use crate::map::Map;
use crate::trip::Trip;

const MOST_TICKS: u64 = 3000;

pub fn report(maps: &[Map]) {
    for size in [1, 8] {
        println!("\nsteer, {size}x{size}: reachable, within {MOST_TICKS}, within 24 x steps + 50");
        let mut totals = [0; 3];
        for map in maps {
            let counts = count(map, size);
            print_row(&map.name, counts);
            totals = std::array::from_fn(|column| totals[column] + counts[column]);
        }
        print_row("all", totals);
    }
}

fn count(map: &Map, size: i32) -> [usize; 3] {
    let [mut reachable, mut arrived, mut prompt] = [0; 3];
    for scenario in &map.scenarios {
        let Some(steps) = scenario.steps else { continue };
        let ticks = Trip::new(map, scenario, size, "steer goal").arrival(MOST_TICKS);
        reachable += 1;
        arrived += usize::from(ticks.is_some());
        prompt += usize::from(ticks.is_some_and(|ticks| ticks <= 24 * steps + 50));
    }
    [reachable, arrived, prompt]
}

fn print_row(name: &str, [reachable, arrived, prompt]: [usize; 3]) {
    println!("  {name:20}{reachable:6}{arrived:6}{prompt:6}");
}
