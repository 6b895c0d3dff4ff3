//! Bases to outline.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::model::Point;

const MOST_A_SIDE: usize = 24;

#[derive(Debug)]
pub struct Node {
    pub at: Point,
    pub is_ours: bool,
    pub is_full: bool,
}

#[derive(Debug)]
pub struct Layout {
    pub arm: i32,
    /// The first is home.
    pub nodes: Vec<Node>,
    /// Columns and rows.
    pub rocks: BTreeSet<Point>,
}

fn is_on_screen(&(x, y): &Point) -> bool {
    (0..256).contains(&x) && (0..192).contains(&y)
}

impl Layout {
    /// By its last digit, a seed gives one node, two, a line, a lattice, or else a scatter.
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let arm = if rng.u8(..4) == 0 { rng.i32(8..=64) } else { rng.i32(20..=48) };
        let home = (rng.i32(0..256), rng.i32(0..192));
        let mut places = match seed % 10 {
            0 => vec![home],
            1 => scatter(rng, home, arm, 2, 1),
            2 => line(rng, home, arm),
            3 | 4 => scatter(rng, (home.0 & !7 | 4, home.1 & !7 | 4), arm, MOST_A_SIDE, 8),
            5..8 => scatter(rng, home, arm, MOST_A_SIDE, 1),
            _ => {
                let count = rng.usize(3..20);
                scatter(rng, home, arm, count, 1)
            }
        };
        let anywhere = |rng: &mut Rng| (rng.i32(0..256), rng.i32(0..192));
        let scouts = rng.usize(..5).min(MOST_A_SIDE - places.len());
        places.extend((0..scouts).map(|_| anywhere(rng)));
        let ours = places.len();
        places.extend((0..MOST_A_SIDE).map(|_| anywhere(rng)));
        let fullness = [0.0, 0.5, 0.8, 1.0][rng.usize(..4)];
        let node = |(index, at)| Node { at, is_ours: index < ours, is_full: rng.f32() < fullness };
        let mut nodes: Vec<_> = places.into_iter().enumerate().map(node).collect();
        rng.shuffle(&mut nodes[1..]);
        Self { arm, nodes, rocks: rocks(rng) }
    }

    /// Hops that are nearly or exactly an arm, on a coarse grid, so that many nodes are in line or
    /// in one place. In half of the layouts, single rocks are strewn among them.
    pub fn awkward(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let grid = [1, 1, 2, 4, 8][rng.usize(..5)];
        let most = [1, 2, 5, 8, 10, 13, 17, 25][rng.usize(..8)].min(48 / grid);
        let hops = (-most..=most).flat_map(|dx| (-most..=most).map(move |dy| (dx, dy)));
        let lengths = i32::pow(most * 7 / 8, 2)..=most * most;
        let hops: Vec<_> = hops.filter(|(dx, dy)| lengths.contains(&(dx * dx + dy * dy))).collect();
        let mut places = vec![(8 * rng.i32(0..32) + 4, 8 * rng.i32(0..24) + 4)];
        let count = rng.usize(4..=MOST_A_SIDE);
        while places.len() < count {
            let ((x, y), (dx, dy)) =
                (places[rng.usize(..places.len())], hops[rng.usize(..hops.len())]);
            places.extend(Some((x + grid * dx, y + grid * dy)).filter(is_on_screen));
        }
        let rocks: Vec<_> =
            (0..rng.i32(-60..60)).map(|_| (rng.i32(0..32), rng.i32(0..24))).collect();
        let mut layout = Self::of(grid * most, places, rocks);
        layout.nodes.iter_mut().for_each(|node| node.is_full = rng.bool());
        layout
    }

    /// One side's nodes, each with a segment to spare.
    pub fn of(
        arm: i32,
        places: impl IntoIterator<Item = Point>,
        rocks: impl IntoIterator<Item = Point>,
    ) -> Self {
        let nodes = places.into_iter().map(|at| Node { at, is_ours: true, is_full: false });
        Self { arm, nodes: nodes.collect(), rocks: rocks.into_iter().collect() }
    }
}

fn scatter(rng: &mut Rng, home: Point, arm: i32, count: usize, grid: i32) -> Vec<Point> {
    let (mut places, most) = (vec![home], arm / grid);
    while places.len() < count {
        let (x, y) = places[rng.usize(..places.len())];
        let [dx, dy] = [(); 2].map(|()| grid * rng.i32(-most..=most));
        places.extend(
            Some((x + dx, y + dy)).filter(|it| is_on_screen(it) && dx * dx + dy * dy <= arm * arm),
        );
    }
    places
}

fn line(rng: &mut Rng, (x, y): Point, arm: i32) -> Vec<Point> {
    let (dx, dy) = [(1, 0), (0, 1), (1, 1), (1, -1), (2, 1)][rng.usize(..5)];
    let gap = rng.i32(1..=arm / 2);
    let steps = (0..rng.i32(3..=20)).map(|it| gap * if it % 2 == 0 { it / 2 } else { -it / 2 - 1 });
    steps.map(|step| (x + dx * step, y + dy * step)).filter(is_on_screen).collect()
}

/// None in a third of layouts. Otherwise up to twelve blocks, of up to four cells by four.
fn rocks(rng: &mut Rng) -> BTreeSet<Point> {
    let mut rocks = BTreeSet::new();
    for _ in 0..rng.i32(-5..=12) {
        let (left, top) = (rng.i32(0..32), rng.i32(0..24));
        let (right, bottom) = ((left + rng.i32(1..=4)).min(32), (top + rng.i32(1..=4)).min(24));
        rocks.extend((left..right).flat_map(|x| (top..bottom).map(move |y| (x, y))));
    }
    rocks
}
