//! Actors that find the shortest way.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use zxkit_emulator::Model;

use crate::support::{Game, passes_its_tests};

type Pair = [i32; 2];

const SEEDS: u64 = 60;
const TICKS_TO_BUILD: i32 = 30;

#[test]
fn a_search_of_fewer_cells_takes_less_of_more_ticks() {
    for (cells, ticks, t_states) in [(32, 29, 20_000), (16, 56, 13_500), (8, 108, 11_000)] {
        passes_its_tests(&format!(
            r#"
            game {{ searches {cells} cells }}
            tile wall {{ solid }}
            actor Hound {{ body 8, 8; if reachable((252, 188)) {{ remove }} }}
            room yard {{ Hound at 4, 4 }}
            test "across the screen" {{
              expect at most {t_states} T-states
              run {} ticks
              expect Hound
              run until not Hound within 10 ticks
            }}"#,
            ticks - 5
        ));
    }
}

#[test]
fn a_tile_that_only_looks_different_starts_no_search() {
    passes_its_tests(
        r#"
        tile wall { solid }
        tile rug { paper red }
        actor Hound { body 8, 8; speed 0.25; route 252, 188 }
        room yard { Hound at 4, 4 }
        test "a rug" {
          run 40 ticks
          tile(100, 20) = rug
          expect at most 9000 T-states
          run 10 ticks
        }"#,
    );
}

/// Random walls in a play area with panels, and a body of a random size.
struct Room {
    /// The cells that the panels take from the left and from the top.
    margins: Pair,
    walls: Vec<Pair>,
    body: Pair,
}

impl Room {
    fn random(random: &mut Rng) -> Self {
        let margins = [(); 2].map(|()| if random.bool() { 0 } else { random.i32(1..6) });
        let largest = [8, 8, 16, 28][random.usize(..4)];
        let body = [(); 2].map(|()| random.i32(1..=largest));
        let cells = body.map(|size| (size + 7) / 8);
        let count = random.i32(150..380) / (cells[0] * cells[1]);
        let walls = (0..count).map(|_| [random.i32(0..32), random.i32(0..24)]).collect();
        Self { margins, walls, body }
    }

    fn cells(&self) -> Pair {
        self.body.map(|size| (size + 7) / 8)
    }

    fn is_clear(&self, first: Pair, last: Pair) -> bool {
        let is_covered = |wall: &Pair| (0..2).all(|i| (first[i]..=last[i]).contains(&wall[i]));
        (0..2).all(|i| first[i] >= self.margins[i] && last[i] < [32, 24][i])
            && !self.walls.iter().any(is_covered)
    }

    /// Is there room for the body's cells, with the top left one here?
    fn fits(&self, node: Pair) -> bool {
        self.is_clear(node, [0, 1].map(|i| node[i] + self.cells()[i] - 1))
    }

    fn has_room_at(&self, centre: Pair) -> bool {
        let first = [0, 1].map(|i| centre[i] - self.body[i] / 2);
        self.is_clear(first.map(|it| it / 8), [0, 1].map(|i| (first[i] + self.body[i] - 1) / 8))
    }

    fn covers(&self, node: Pair, cell: Pair) -> bool {
        (0..2).all(|i| (0..self.cells()[i]).contains(&(cell[i] - node[i])))
    }

    fn random_node(&self, random: &mut Rng) -> Pair {
        let mut tries = std::iter::repeat_with(|| [random.i32(0..32), random.i32(0..24)]);
        tries.find(|&node| self.fits(node)).unwrap()
    }

    fn centre(&self, node: Pair) -> Pair {
        [0, 1].map(|i| 8 * node[i] + 4 * self.cells()[i])
    }

    fn node_at(&self, centre: Pair) -> Pair {
        [0, 1].map(|i| (centre[i] + 4 - 4 * self.cells()[i]) / 8)
    }

    /// The fewest steps from each node to one at which the body covers a cell.
    fn steps_to(&self, cell: Pair) -> HashMap<Pair, i32> {
        let nodes = (0..24).flat_map(|y| (0..32).map(move |x| [x, y]));
        let mut queue: VecDeque<_> =
            nodes.filter(|&node| self.covers(node, cell)).map(|node| (node, 0)).collect();
        let mut known = HashMap::new();
        while let Some((node @ [x, y], steps)) = queue.pop_front() {
            if !known.contains_key(&node) && self.fits(node) {
                known.insert(node, steps);
                let around = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
                queue.extend(around.map(|node| (node, steps + 1)));
            }
        }
        known
    }

    /// A game in which a `Seeker` starts at each node, and `goal` is the middle of a cell.
    fn game(&self, script: &str, starts: &[Pair], goal: Pair) -> String {
        let ([left, top], [width, height]) = (self.margins, self.body);
        let panels = [("left", left), ("top", top)].into_iter().filter(|it| it.1 > 0);
        let panels: String = panels.map(|(side, n)| format!("panel {side} {n} {{ }}\n")).collect();
        let symbol = |x, y| if self.walls.contains(&[x, y]) { '#' } else { '.' };
        let row = |y| format!("\"{}\"\n", String::from_iter((left..32).map(|x| symbol(x, y))));
        let place = |&node: &Pair| format!("Seeker at {:?}\n", <(_, _)>::from(self.centre(node)));
        format!(
            "{panels}const goal = {:?}\ntile wall \"#\" {{ solid }}\n\
             actor Seeker {{ body {width}, {height}; {script} }}\n\
             room cave {{ {}map {{\n{}}} }}",
            <(_, _)>::from(goal.map(|at| 8 * at + 4)),
            String::from_iter(starts.iter().map(place)),
            String::from_iter((top..24).map(row)),
        )
    }

    /// Gives the seekers' nodes and states after some ticks, on none of which is one in a wall.
    fn play(&self, text: &str, ticks: i32) -> Vec<(Pair, String)> {
        let game = Game::new(text);
        let mut session = game.start(Model::Spectrum48);
        let mut seekers = Vec::new();
        for tick in 1..=ticks {
            session.run_tick().unwrap();
            seekers = game.actors(&session.spectrum).into_iter().map(|it| it.1).collect();
            let is_free = seekers.iter().all(|it| self.has_room_at([it.x, it.y]));
            assert!(is_free, "in a wall after tick {tick}: {seekers:?}\n{text}");
        }
        seekers.iter().map(|it| (self.node_at([it.x, it.y]), it.state.to_owned())).collect()
    }
}

#[test]
fn in_random_rooms_each_arrives_in_time_or_says_that_it_cannot() {
    let mut outcomes = [0; 2];
    for seed in 0..SEEDS {
        let random = &mut Rng::with_seed(seed);
        let room = Room::random(random);
        let (goal, starts) = (room.random_node(random), [(); 4].map(|()| room.random_node(random)));
        let speed = [0.75, 1.0, 1.0, 1.5, 3.0, 4.0][random.usize(..6)];
        let script = format!(
            "speed {speed}; state going {{ when unreachable(goal) {{ goto stranded }}; route goal }}
            state stranded {{ }}"
        );
        let (text, steps) = (room.game(&script, &starts, goal), room.steps_to(goal));
        let most = starts.iter().filter_map(|start| steps.get(start)).max().unwrap_or(&0);
        let ticks = TICKS_TO_BUILD + (f64::from(8 * most) / speed).ceil() as i32;
        for (start, (end, state)) in starts.iter().zip(room.play(&text, ticks)) {
            let is_right = match steps.contains_key(start) {
                true => room.covers(end, goal) && state == "going",
                false => end == *start && state == "stranded",
            };
            assert!(is_right, "seed {seed}: from {start:?} to {end:?}, {state}\n{text}");
            outcomes[usize::from(steps.contains_key(start))] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn in_random_rooms_a_fugitive_ends_where_no_step_leads_further_off() {
    for seed in 0..SEEDS / 3 {
        let random = &mut Rng::with_seed(seed);
        let room = Room::random(random);
        let (goal, starts) = (room.random_node(random), [(); 4].map(|()| room.random_node(random)));
        let (text, steps) = (room.game("speed 4; flee goal", &starts, goal), room.steps_to(goal));
        let ticks = TICKS_TO_BUILD + 2 * steps.values().max().unwrap();
        for (start, (end @ [x, y], _)) in starts.iter().zip(room.play(&text, ticks)) {
            let around = [*start, [x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
            let is_furthest = around.iter().all(|node| steps.get(node) <= steps.get(&end));
            assert!(is_furthest, "seed {seed}: from {start:?} to {end:?}\n{text}");
        }
    }
}

#[test]
fn in_random_rooms_a_pack_that_keeps_apart_gets_there_and_is_not_one_sprite() {
    for seed in 0..SEEDS / 3 {
        let random = &mut Rng::with_seed(seed);
        let room = Room { body: [8, 8], ..Room::random(random) };
        let goal = room.random_node(random);
        let steps = room.steps_to(goal);
        let mut nodes: Vec<_> = steps.keys().copied().collect();
        nodes.sort_unstable();
        let starts = random.choose_multiple(nodes, 6);
        let speed = [2.0, 1.0, 2.0, 0.5, 1.5][seed as usize % 5];
        let text = room.game(&format!("speed {speed}; route goal keeping apart"), &starts, goal);
        let most = starts.iter().map(|start| steps[start]).max().unwrap();
        let ticks = TICKS_TO_BUILD + (f64::from(8 * (most + 12)) / speed) as i32;
        let mut ends: Vec<_> = room.play(&text, ticks).into_iter().map(|it| it.0).collect();
        let is_gathered = ends.contains(&goal) && ends.iter().all(|end| steps[end] <= 10);
        assert!(is_gathered, "seed {seed}: {ends:?}\n{text}");
        ends.sort_unstable();
        ends.dedup();
        assert_eq!(ends.len(), starts.len(), "seed {seed}: {ends:?}\n{text}");
    }
}
