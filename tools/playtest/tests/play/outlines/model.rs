//! An outline as the manual describes it, in whole numbers and with no care for speed.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::layout::Layout;

pub type Point = (i32, i32);

#[derive(Debug, PartialEq)]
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
    centres.filter(|&at| is_near(layout, &base, at)).collect()
}

pub fn outline(layout: &Layout) -> Outline {
    let rocks = rocks(layout);
    let corners = walk(&(&base(layout) | &rocks), layout.arm);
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

fn walk(points: &BTreeSet<Point>, arm: i32) -> Vec<Point> {
    let (mut corners, mut back) = (vec![*points.first().unwrap()], (-1, 0));
    loop {
        let here = corners[corners.len() - 1];
        let is_crossed = |to| {
            corners
                .windows(2)
                .any(|it| parts([it[0], it[1]], [here, to]) && parts([here, to], [it[0], it[1]]))
        };
        let near = points.iter().filter(|&&it| it != here && square(it, here) <= arm * arm);
        let free = near.copied().filter(|&it| !is_crossed(it));
        let Some(next) = free.min_by(|&a, &b| sooner(back, less(a, here), less(b, here))) else {
            return corners;
        };
        if corners.starts_with(&[here, next]) {
            corners.pop();
            return corners;
        }
        assert!(corners.len() < 128, "the outline does not close");
        corners.push(next);
        back = less(here, next);
    }
}

impl Outline {
    /// Is the point on it or inside it?
    pub fn holds(&self, point: Point) -> bool {
        let ends = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let mut edges = ends.map(|(&a, &b)| (less(a, point), less(b, point)));
        let passes_right =
            |&(a, b): &(Point, Point)| (a.1 > 0) != (b.1 > 0) && (cross(a, b) > 0) == (a.1 > 0);
        edges.clone().filter(passes_right).count() % 2 == 1
            || edges.any(|(a, b)| cross(a, b) == 0 && dot(a, b) <= 0)
    }
}
