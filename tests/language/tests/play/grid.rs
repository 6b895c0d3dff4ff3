//! Actors that keep to a grid.

use fastrand::Rng;
use zxkit_emulator::Model;

use crate::support::{Game, hold};

type Pair = [i32; 2];

const WAYS: [(Pair, &str); 4] = [([1, 0], "P"), ([-1, 0], "O"), ([0, 1], "A"), ([0, -1], "Q")];
const TICKS: i32 = 300;

/// A player in a maze of random walls, who goes a pixel at a time.
struct Runner {
    grid: i32,
    /// The squares that its body takes, on each axis.
    squares: Pair,
    walls: Vec<Pair>,
    /// The top left of those squares.
    at: Pair,
    heading: Pair,
    early_turn: Option<Pair>,
    never_reverses: bool,
}

impl Runner {
    fn step(&mut self) {
        let is_in_line = self.at.iter().all(|part| part % self.grid == 0);
        let back = self.heading.map(|part| -part);
        let may_take = |way: &Pair| match is_in_line {
            _ if *way == back && self.never_reverses => false,
            true => self.is_free(*way),
            false => [self.heading, back].contains(way),
        };
        let Some(way) = self.early_turn.into_iter().chain([self.heading]).find(may_take) else {
            return;
        };
        self.early_turn.take_if(|turn| *turn == way);
        (self.heading, self.at) = (way, [self.at[0] + way[0], self.at[1] + way[1]]);
    }

    fn is_free(&self, way: Pair) -> bool {
        let [left, top] = [0, 1].map(|axis| self.at[axis] / self.grid + way[axis]);
        let (across, down) = (left..left + self.squares[0], top..top + self.squares[1]);
        let fits = across.end <= 256 / self.grid && down.end <= 192 / self.grid;
        let is_in_the_way = |[x, y]: &Pair| across.contains(x) && down.contains(y);
        left >= 0 && top >= 0 && fits && !self.walls.iter().any(is_in_the_way)
    }

    fn centre(&self) -> (i32, i32) {
        [0, 1].map(|axis| self.at[axis] + self.squares[axis] * self.grid / 2).into()
    }

    fn map(&self) -> String {
        let is_wall = |x: i32, y: i32| self.walls.contains(&[8 * x / self.grid, 8 * y / self.grid]);
        let row = |y| String::from_iter((0..32).map(|x| if is_wall(x, y) { '#' } else { '.' }));
        (0..24).map(|y| format!("\"{}\"\n", row(y))).collect()
    }
}

#[test]
fn a_player_runs_through_random_mazes_as_the_model_does() {
    for seed in 0..30 {
        let random = &mut Rng::with_seed(seed);
        let grid = if seed % 3 == 0 { 16 } else { 8 };
        let body = [(); 2].map(|()| random.i32(1..=2 * grid));
        let speed = if random.bool() { 64 * random.i32(1..=4) } else { random.i32(20..600) };
        let square = |random: &mut Rng| [random.i32(0..256), random.i32(0..192)];
        let walls = (0..5000 / grid / grid).map(|_| square(random).map(|part| part / grid));
        let mut runner = Runner {
            grid,
            squares: body.map(|size| (size + grid - 1) / grid),
            walls: walls.filter(|wall| wall.iter().any(|part| !(4..6).contains(part))).collect(),
            at: [4 * grid; 2],
            heading: [0, 0],
            early_turn: None,
            never_reverses: seed % 5 == 0,
        };
        let text = format!(
            "tile wall \"#\" {{ solid }}\n\
             actor You {{ body {}, {}; grid {grid}; speed {}; {} controls }}\n\
             room maze {{ You at {:?}; map {{\n{}}} }}",
            body[0],
            body[1],
            f64::from(speed) / 64.0,
            if runner.never_reverses { "never reverse;" } else { "" },
            runner.centre(),
            runner.map(),
        );
        let game = Game::new(&text);
        let (mut session, mut held) = (game.start(Model::Spectrum48), None);
        for tick in 1..=TICKS {
            if random.u8(..4) == 0 {
                held = WAYS.get(random.usize(..7));
            }
            hold(&mut session, held.map(|(_, key)| *key));
            session.run_tick().unwrap();
            runner.early_turn = held.map(|(way, _)| *way).or(runner.early_turn);
            (0..tick * speed / 64 - (tick - 1) * speed / 64).for_each(|_| runner.step());
            let you = game.actor(&session.spectrum, "You");
            assert_eq!((you.x, you.y), runner.centre(), "tick {tick} of seed {seed}:\n{text}");
        }
    }
}
