//! Random templates, and their true paths by a model that shares no code with the crate's.

use std::f64::consts::TAU;

use kurbo::{CubicBez, ParamCurve, Point, Vec2};
use proptest::prelude::*;

/// The model's points are at most about a fifth of a pixel apart.
const POINTS_A_MOVE: u32 = 3000;

#[derive(Clone, Debug)]
pub enum Move {
    Forward(f64),
    Line(f64, f64),
    Spiral { degrees: f64, radii: [f64; 2] },
    Wave { length: f64, swing: f64, cycles: f64 },
    Bezier([(f64, f64); 3]),
}

impl Move {
    /// The statement, after one that sets the heading.
    pub fn text(&self, heading: f64) -> String {
        let statement = match *self {
            Self::Forward(pixels) => format!("forward {pixels}"),
            Self::Line(x, y) => format!("line {x}, {y}"),
            Self::Spiral { degrees, radii: [first, last] } if first == last => {
                format!("turn {degrees} radius {first}")
            }
            Self::Spiral { degrees, radii: [first, last] } => {
                format!("spiral {degrees} radius {first} to {last}")
            }
            Self::Wave { length, swing, cycles } => {
                format!("wave {length} swing {swing} cycles {cycles}")
            }
            Self::Bezier(points) => {
                format!("svg \"M0,0 C{}\"", points.map(|(x, y)| format!("{x},{y}")).join(" "))
            }
        };
        format!("heading {heading}; {statement}")
    }

    pub fn path(&self, start: Point, heading: f64) -> impl Iterator<Item = Point> {
        let parts = (0..=POINTS_A_MOVE).map(|it| f64::from(it) / f64::from(POINTS_A_MOVE));
        parts.map(move |part| start + self.offset(heading, part))
    }

    fn offset(&self, heading: f64, part: f64) -> Vec2 {
        let towards = |degrees: f64| Vec2::from_angle((heading + degrees).to_radians());
        match *self {
            Self::Forward(pixels) => towards(0.0) * pixels * part,
            Self::Line(x, y) => Vec2::new(x, y) * part,
            Self::Spiral { degrees, radii: [first, last] } => {
                let side = 90.0 * degrees.signum();
                towards(side) * first
                    + towards(degrees * part - side) * (first + (last - first) * part)
            }
            Self::Wave { length, swing, cycles } => {
                towards(0.0) * length * part + towards(-90.0) * swing * (TAU * cycles * part).sin()
            }
            Self::Bezier([a, b, end]) => CubicBez::new((0.0, 0.0), a, b, end).eval(part).to_vec2(),
        }
    }
}

/// Quarters land on half pixels often, which is where rounding goes wrong.
pub fn quarters(least: i32, most: i32) -> impl Strategy<Value = f64> + Clone {
    (4 * least..=4 * most).prop_map(|quarters| f64::from(quarters) / 4.0)
}

/// A move, and the heading that it starts on.
pub fn any_move() -> impl Strategy<Value = (Move, f64)> {
    let point = (quarters(-60, 60), quarters(-60, 60));
    let (degrees, radius) = (prop_oneof![quarters(-540, -10), quarters(10, 540)], quarters(2, 40));
    let moves = prop_oneof![
        quarters(1, 80).prop_map(Move::Forward),
        (quarters(1, 60), quarters(-60, 60)).prop_map(|(x, y)| Move::Line(x, y)),
        (degrees.clone(), radius.clone())
            .prop_map(|(degrees, it)| Move::Spiral { degrees, radii: [it; 2] }),
        (degrees, [radius.clone(), radius])
            .prop_map(|(degrees, radii)| Move::Spiral { degrees, radii }),
        (quarters(8, 90), quarters(-20, 20), quarters(1, 3))
            .prop_map(|(length, swing, cycles)| Move::Wave { length, swing, cycles }),
        [point.clone(), point.clone(), point].prop_map(Move::Bezier),
    ];
    (moves, prop_oneof![quarters(0, 360), (0..12).prop_map(|it| 30.0 * f64::from(it))])
}

/// Statements from the whole language, which stay within its limits.
pub fn statements() -> impl Strategy<Value = String> {
    let steps = prop::collection::vec((-12..=12, -12..=12), 1..8).prop_map(|steps| {
        let text = |(dx, dy)| (format!(" {dx}"), format!(" {dy}"));
        let (dx, dy): (String, String) = steps.into_iter().map(text).collect();
        format!("dx{dx}; dy{dy}")
    });
    let glide = (quarters(3, 12), any_move())
        .prop_map(|(speed, (it, heading))| format!("speed {speed}; {}", it.text(heading)));
    let simple = prop_oneof![
        4 => glide,
        2 => steps,
        1 => (1..9).prop_map(|ticks| format!("wait {ticks}")),
        1 => (1..40, -40..40).prop_map(|(x, y)| format!("curve ({x}, {y}), ({y}, {x})")),
    ];
    let before =
        prop::sample::select(&["mirror", "flip", "reverse", "rotate 33", "scale 0.5, 1.25"]);
    let after = prop::sample::select(&["", "", "at 1.5", "ease in", "ease in out"]);
    simple.prop_recursive(2, 6, 3, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 2..4).prop_map(|parts| parts.join("\n")),
            inner.clone().prop_map(|inner| format!("repeat 2 {{ {inner} }}")),
            (before.clone(), inner, after.clone())
                .prop_map(|(before, inner, after)| format!("{before} {{ {inner} }} {after}")),
        ]
    })
}
