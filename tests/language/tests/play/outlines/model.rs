//! An outline as the manual describes it, in whole numbers and with no care for speed.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::layout::Layout;

pub type Point = (i32, i32);

const MOST_POINTS: usize = 255;
const MOST_CORNERS: usize = 128;
const MOST_TIES: usize = 63;

#[derive(Debug, Default, PartialEq)]
pub struct Outline {
    pub corners: Vec<Point>,
    /// The weakest stretch's length and its ends.
    pub weakest: (i32, Point, Point),
}

fn less(a: Point, b: Point) -> Point {
    (a.0 - b.0, a.1 - b.1)
}

fn dot(a: Point, b: Point) -> i32 {
    a.0 * b.0 + a.1 * b.1
}

/// Above 0 if `b` is anticlockwise from `a` on the screen, where y runs down.
fn cross(a: Point, b: Point) -> i32 {
    a.1 * b.0 - a.0 * b.1
}

fn square(a: Point, b: Point) -> i32 {
    dot(less(a, b), less(a, b))
}

fn parts(line: [Point; 2], ends: [Point; 2]) -> bool {
    let [one, other] = ends.map(|it| cross(less(line[1], line[0]), less(it, line[0])).signum());
    one * other < 0
}

fn crosses(one: [Point; 2], other: [Point; 2]) -> bool {
    parts(one, other) && parts(other, one)
}

/// Which of two directions an arm meets first. Its own direction is the last.
fn sooner(arm: Point, a: Point, b: Point) -> Ordering {
    let stage = |it| match (cross(arm, it).signum(), dot(arm, it) < 0) {
        (1, _) => 0,
        (0, true) => 1,
        (-1, _) => 2,
        _ => 3,
    };
    stage(a).cmp(&stage(b)).then(cross(b, a).cmp(&0)).then(dot(a, a).cmp(&dot(b, b)))
}

pub fn base(layout: &Layout) -> BTreeSet<Point> {
    let own = || layout.nodes.iter().filter(|node| node.is_ours).map(|node| node.at);
    let mut base = BTreeSet::from([layout.nodes[0].at]);
    while let Some(next) = own().find(|at| !base.contains(at) && is_near(layout, &base, *at)) {
        base.insert(next);
    }
    base
}

fn is_near(layout: &Layout, base: &BTreeSet<Point>, at: Point) -> bool {
    base.iter().any(|&node| square(node, at) <= layout.arm.pow(2))
}

pub fn rocks(layout: &Layout) -> BTreeSet<Point> {
    let is_open = |it: Point| {
        (0..32).contains(&it.0) && (0..24).contains(&it.1) && !layout.rocks.contains(&it)
    };
    let is_exposed = |&&(x, y): &&Point| {
        [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().any(is_open)
    };
    let centres = layout.rocks.iter().filter(is_exposed).map(|(x, y)| (8 * x + 4, 8 * y + 4));
    let base = base(layout);
    let mut near: Vec<_> = centres.filter(|&at| is_near(layout, &base, at)).collect();
    near.sort_by_key(|&(x, y)| (y, x));
    // Home is listed twice.
    let nodes = 1 + layout.nodes.iter().filter(|it| it.is_ours && base.contains(&it.at)).count();
    near.into_iter().take(MOST_POINTS - nodes).collect()
}

pub fn outline(layout: &Layout) -> Outline {
    let base = base(layout);
    let with = |rocks| Some((enclose(&base, &rocks, layout.arm)?.0, rocks));
    let Some((corners, rocks)) = with(rocks(layout)).or_else(|| with(BTreeSet::new())) else {
        return Outline::default();
    };
    let is_guard = |at| layout.nodes.iter().any(|it| it.is_ours && it.at == at && !it.is_full);
    let is_end = |at| rocks.contains(&at) || is_guard(at);
    let corner = |index: usize| corners[index % corners.len()];
    let mut starts: Vec<_> = (0..corners.len()).filter(|&it| is_end(corner(it))).collect();
    starts.resize(starts.len().max(1), 0);

    let mut weakest = (0, corners[0], corners[0]);
    for start in starts {
        let end = (start + 1..start + corners.len()).find(|&it| is_end(corner(it)));
        let run = (start..=end.unwrap_or(start + corners.len())).map(corner);
        let run: Vec<_> = run.filter(|at| !rocks.contains(at)).collect();
        let length = run.windows(2).map(|edge| square(edge[0], edge[1]).isqrt()).sum();
        if length > weakest.0 {
            weakest = (length, run[0], run[run.len() - 1]);
        }
    }
    Outline { corners, weakest }
}

/// The corners and how many ties they took, unless there are too many of either.
pub fn enclose(
    base: &BTreeSet<Point>,
    rocks: &BTreeSet<Point>,
    arm: i32,
) -> Option<(Vec<Point>, usize)> {
    let (points, mut ties) = (base | rocks, Vec::new());
    while ties.len() <= MOST_TIES {
        let corners = walk(&points, &ties, arm)?;
        let (mut held, strays): (Vec<_>, Vec<_>) =
            base.iter().partition(|&&it| holds(&corners, it));
        held.push(corners[0]);
        let lines = strays.iter().flat_map(|&stray| held.iter().map(move |&it| [stray, it]));
        match lines.min_by_key(|&[a, b]| (square(a, b), a.1, a.0, b.1, b.0)) {
            Some(tie) => ties.push(tie),
            None => return Some((corners, ties.len())),
        }
    }
    None
}

fn walk(points: &BTreeSet<Point>, ties: &[[Point; 2]], arm: i32) -> Option<Vec<Point>> {
    let (mut corners, mut back) = (vec![*points.first().unwrap()], (-1, 0));
    // The first corner is reached again before the walk is known to have closed.
    while corners.len() <= MOST_CORNERS + 1 {
        let here = corners[corners.len() - 1];
        let is_crossed = |to| {
            let edges = corners.windows(2).map(|it| [it[0], it[1]]);
            edges.chain(ties.iter().copied()).any(|line| crosses(line, [here, to]))
        };
        let near = points.iter().filter(|&&it| it != here && square(it, here) <= arm * arm);
        let free = near.copied().filter(|&it| !is_crossed(it));
        let Some(next) = free.min_by(|&a, &b| sooner(back, less(a, here), less(b, here))) else {
            return Some(corners);
        };
        if corners.starts_with(&[here, next]) {
            corners.pop();
            return Some(corners);
        }
        corners.push(next);
        back = less(here, next);
    }
    None
}

/// Is the point on the outline or inside it?
pub fn holds(corners: &[Point], point: Point) -> bool {
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut edges = ends.map(|(&a, &b)| (less(a, point), less(b, point)));
    let passes_right =
        |&(a, b): &(Point, Point)| (a.1 > 0) != (b.1 > 0) && (cross(a, b) > 0) == (a.1 > 0);
    edges.clone().filter(passes_right).count() % 2 == 1
        || edges.any(|(a, b)| cross(a, b) == 0 && dot(a, b) <= 0)
}
