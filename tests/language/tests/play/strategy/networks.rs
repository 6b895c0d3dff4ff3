//! Networks that are built and cut at random, against a list of their links.

use std::collections::BTreeSet;
use std::fmt::Write;

use zxkit_emulator::Model;
use zxkit_playtest::Session;

use crate::support::{Game, passes_its_tests, run_ticks};

const NODES: usize = 12;

fn game(places: &[(u8, u8)], script: &str) -> String {
    let nodes: String = places.iter().map(|(x, y)| format!("Node at {x}, {y}\n")).collect();
    format!(
        "game {{ rate 25 }}
        tile tuft \"t\" {{ art {{ {} }} }}
        actor Node {{ sprite {{ \"####\"; \"####\" }}; drawn in cells; links 3; ink red }}
        room field {{ fill tuft\n{nodes}{script} }}\n",
        ["\"..#.....\""; 8].join("; ")
    )
}

/// Statements, each with the links that there are after it.
struct History {
    places: Vec<(u8, u8)>,
    steps: Vec<(String, BTreeSet<[usize; 2]>)>,
    gone: BTreeSet<usize>,
}

fn history(seed: u64) -> History {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let place = |index| (index % 4 * 64 + rng.u8(4..60), index / 4 * 64 + rng.u8(4..60));
    let places = (0..NODES as u8).map(place).collect();
    let (mut links, mut gone, mut steps) =
        (BTreeSet::<[usize; 2]>::new(), BTreeSet::new(), Vec::new());
    for _ in 0..50 {
        let mut pair = [rng.usize(1..=NODES), rng.usize(1..=NODES)];
        pair.sort_unstable();
        let statement = match (rng.u8(..16), rng.choice(&links).copied()) {
            (0, _) => {
                links.retain(|link| !link.contains(&pair[0]));
                gone.insert(pair[0]);
                format!("remove Node[{}]", pair[0])
            }
            (1..4, Some(link @ [a, b])) => {
                links.remove(&link);
                format!("tell Node[{b}] {{ unlink from Node[{a}] }}")
            }
            _ => {
                let has_room = |node| links.iter().filter(|it| it.contains(node)).count() < 3;
                if pair[0] != pair[1] && pair.iter().all(|it| has_room(it) && !gone.contains(it)) {
                    links.insert(pair);
                }
                format!("tell Node[{}] {{ link to Node[{}] taking 2 }}", pair[0], pair[1])
            }
        };
        steps.push((statement, links.clone()));
    }
    History { places, steps, gone }
}

fn reached_from(node: usize, links: &BTreeSet<[usize; 2]>) -> BTreeSet<usize> {
    let mut reached = BTreeSet::from([node]);
    while let Some(link) = links.iter().find(|[a, b]| reached.contains(a) != reached.contains(b)) {
        reached.extend(link);
    }
    reached
}

#[test]
fn nodes_are_connected_just_when_links_lead_from_one_to_the_other() {
    for seed in 0..3 {
        let History { places, steps, .. } = history(seed);
        let mut text = game(&places, "");
        text += &format!(
            "procedure others_with(one): number {{
              var bits: number
              for i = 1 to {NODES} {{ bits = 2 * bits + (i <> one and connected(Node[one], Node[i])) }}
              return bits
            }}\ntest \"seed {seed}\" {{\n"
        );
        for (index, (statement, links)) in steps.iter().enumerate() {
            writeln!(text, "{statement}\nrun 2 ticks").unwrap();
            for node in [1 + index % NODES, 1 + (index + 5) % NODES] {
                let others = reached_from(node, links).into_iter().filter(|&it| it != node);
                let bits: u32 = others.map(|it| 1 << (NODES - it)).sum();
                writeln!(text, "expect others_with({node}) = {bits}").unwrap();
            }
        }
        passes_its_tests(&(text + "}"));
    }
}

#[test]
fn what_has_been_cut_leaves_no_trace_and_what_crossed_it_is_mended() {
    let settled = |text: &str| {
        let mut session: Session = Game::new(text).start(Model::Spectrum48);
        run_ticks(&mut session, 250);
        (0x4000..0x5B00).map(|address| session.spectrum.peek(address)).collect::<Vec<_>>()
    };
    for seed in 0..2 {
        let History { places, steps, gone } = history(seed);
        let long_way: String = steps.iter().map(|(it, _)| format!("{it}; wait 2\n")).collect();
        let removals = gone.iter().map(|node| format!("remove Node[{node}]; wait 2\n"));
        let links = steps.last().unwrap().1.iter();
        let links =
            links.map(|[a, b]| format!("tell Node[{a}] {{ link to Node[{b}] taking 9 }}\n"));
        let short_way: String = removals.chain(links).collect();
        let [long, short] =
            [long_way, short_way].map(|it| settled(&game(&places, &(it + "wait 999"))));
        assert!(long == short, "seed {seed}");
    }
}
