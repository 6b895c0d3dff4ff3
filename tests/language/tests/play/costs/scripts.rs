//! What the benchmark's scripts cost beside Boriel's BASIC, and the size of the Fly.

use zxkit_language_tests::plain_fly;
use zxkit_language_tests::scripts::{Cost, SCRIPTS, Twin, of_zxkit};

/// For each script, zxbc's best level, and its T-states and bytes at that.
const PEER: [(&str, u64, u64); 5] = [
    ("-O1", 596, 153),
    ("-O4", 750, 237),
    ("-O4", 512, 166),
    ("-O3", 20_206, 283),
    ("-O3", 128, 155),
];

#[test]
fn scripts_take_half_the_time_of_zxbcs_in_no_more_bytes() {
    for (script, (_, t_states, bytes)) in SCRIPTS.iter().zip(PEER) {
        let cost = of_zxkit(script, 1).cost;
        assert!(2 * cost.t_states <= t_states && cost.bytes <= bytes, "{}: {cost:?}", script.name);
    }
}

#[test]
#[ignore = "needs zxbc"]
fn zxbc_gives_the_same_results_at_those_costs() {
    for (script, (level, t_states, bytes)) in SCRIPTS.iter().zip(PEER) {
        let twin = Twin::compile(script, &[level, "--opt-strategy=speed"]).run().unwrap();
        assert!(twin.results == of_zxkit(script, 1).results, "{}", script.name);
        assert_eq!(twin.cost, Cost { t_states, bytes }, "{}", script.name);
    }
}

#[test]
fn the_fly_loads_in_4_kb_and_runs_in_6() {
    let fly = plain_fly().build;
    let loaded = fly.assembly().bytes().len();
    let in_memory: usize = fly.memory_use().items.iter().map(|item| item.bytes).sum();
    assert!(loaded <= 4 * 1024 && in_memory <= 6 * 1024, "{loaded}, {in_memory}");
}
