//! Five scripts beside the same logic in Boriel's BASIC, and the size of the Fly.

use zxkit_language_tests::plain_fly;
use zxkit_language_tests::scripts::{Cost, SCRIPTS, Twin, of_zxkit};

const LEVELS: [&str; 4] = ["-O1", "-O2", "-O3", "-O4"];
const STRATEGIES: [&str; 2] = ["--opt-strategy=speed", "--opt-strategy=size"];

pub fn report() {
    println!("| Script | T-states | zxbc | Ratio | Bytes | zxbc | T-states, one of many |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut notes = Vec::new();
    for script in &SCRIPTS {
        let (ours, among_many) = (of_zxkit(script, 1), of_zxkit(script, 8));
        assert!(ours.results == among_many.results);
        let mut right: Vec<(Cost, String)> = Vec::new();
        for options in LEVELS.into_iter().flat_map(|level| STRATEGIES.map(|it| [level, it])) {
            match Twin::compile(script, &options).run().filter(|it| it.results == ours.results) {
                Some(twin) => right.push((twin.cost, options.join(" "))),
                None => notes.push(format!("{}: wrong with {}", script.name, options.join(" "))),
            }
        }
        let least = |of: fn(&Cost) -> u64| {
            right.iter().min_by_key(|it| of(&it.0)).expect("the twins do the same")
        };
        let (fastest, smallest) = (least(|it| it.t_states), least(|it| it.bytes));
        notes.push(format!(
            "{}: fastest with {}, smallest with {}",
            script.name, fastest.1, smallest.1
        ));
        println!(
            "| {} | {} | {} | {:.2} | {} | {} | {} |",
            script.name,
            ours.cost.t_states,
            fastest.0.t_states,
            ours.cost.t_states as f64 / fastest.0.t_states as f64,
            ours.cost.bytes,
            smallest.0.bytes,
            among_many.cost.t_states,
        );
    }
    println!("\n{}\n", notes.join("\n"));
    report_fly();
}

fn report_fly() {
    let build = plain_fly().build;
    let loaded = build.assembly().bytes().len();
    let in_memory: usize = build.memory_use().items.iter().map(|item| item.bytes).sum();
    println!("The Fly loads {loaded} bytes, and takes {in_memory} in memory:");
    println!("{}\n", build.memory_use());
}
