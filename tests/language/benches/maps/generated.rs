//! Maps that are made from a seed.

use std::collections::VecDeque;

use fastrand::Rng;

use crate::map::{COLUMNS, Cell, Map, ROWS, Scenario};

const MAPS_OF_A_STYLE: u64 = 4;
const SCENARIOS_A_MAP: usize = 20;

type Walls = [[bool; COLUMNS]; ROWS];
type Style = fn(&mut Rng) -> Walls;

const STYLES: [(&str, Style); 4] = [
    ("scattered", |random| [(); ROWS].map(|()| [(); COLUMNS].map(|()| random.u8(..100) < 25))),
    ("blocks", |random| boxes(random, 16, |random| [random.usize(2..6), random.usize(2..6)])),
    ("fences", |random| {
        boxes(random, 18, |random| {
            let length = random.usize(4..13);
            if random.bool() { [length, 1] } else { [1, length] }
        })
    }),
    ("rooms", rooms),
];

pub fn maps() -> Vec<Map> {
    let seeded = |style| (0..MAPS_OF_A_STYLE).map(move |seed| (style, seed));
    let map = |((name, style), seed): ((&str, Style), u64)| {
        let random = &mut Rng::with_seed(seed);
        let walls = style(random);
        let free: Vec<_> = cells().filter(|&[x, y]| !walls[y][x]).collect();
        let scenario = |_| {
            let [start, goal] = [(); 2].map(|()| free[random.usize(..free.len())]);
            Scenario { start, goal, steps: steps(&walls, start, goal) }
        };
        let scenarios = (0..SCENARIOS_A_MAP).map(scenario).collect();
        Map { name: format!("{name}-{seed}"), walls, scenarios }
    };
    STYLES.into_iter().flat_map(seeded).map(map).collect()
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| [x, y]))
}

fn boxes(random: &mut Rng, count: usize, size: fn(&mut Rng) -> Cell) -> Walls {
    let mut walls = Walls::default();
    for _ in 0..count {
        let [width, height] = size(random);
        let (left, top) = (random.usize(..=COLUMNS - width), random.usize(..=ROWS - height));
        walls[top..top + height].iter_mut().for_each(|row| row[left..left + width].fill(true));
    }
    walls
}

/// Square rooms, with a doorway in most of their walls.
fn rooms(random: &mut Rng) -> Walls {
    let (mut walls, pitch) = (Walls::default(), random.usize(4..8));
    cells().for_each(|[x, y]| walls[y][x] = x % pitch == 0 || y % pitch == 0);
    for [x, y] in cells().filter(|[x, y]| x % pitch == 0 && y % pitch == 0) {
        for [x, y] in [[x + random.usize(1..pitch), y], [x, y + random.usize(1..pitch)]] {
            if x < COLUMNS && y < ROWS {
                walls[y][x] = random.u8(..4) == 0;
            }
        }
    }
    walls
}

fn steps(walls: &Walls, start: Cell, goal: Cell) -> Option<u64> {
    let (mut closed, mut queue) = (*walls, VecDeque::from([(start, 0)]));
    while let Some(([x, y], steps)) = queue.pop_front() {
        if [x, y] == goal {
            return Some(steps);
        } else if x < COLUMNS && y < ROWS && !std::mem::replace(&mut closed[y][x], true) {
            let around = [[x + 1, y], [x.wrapping_sub(1), y], [x, y + 1], [x, y.wrapping_sub(1)]];
            queue.extend(around.map(|cell| (cell, steps + 1)));
        }
    }
    None
}
