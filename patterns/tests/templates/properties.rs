//! What holds for any template.

use std::f64::consts::FRAC_1_SQRT_2;

use kurbo::{Point, Vec2};
use proptest::prelude::*;
use zxkit_patterns::{Orientation, Template};

use crate::random::{any_move, quarters, statements};
use crate::support::{flown, templates};

/// The nearest pixel is at most half a diagonal away, and the model's points have gaps.
const NEAR: f64 = FRAC_1_SQRT_2 + 0.05;

fn positions(template: &Template) -> Vec<Point> {
    template.positions().into_iter().map(|(x, y)| Point::new(x.into(), y.into())).collect()
}

proptest! {
    #[test]
    fn positions_follow_the_true_curve_from_end_to_end(
        moves in prop::collection::vec(any_move(), 1..6),
        speed in quarters(1, 6),
    ) {
        let (mut text, mut curve) = (format!("speed {speed}"), vec![Point::ZERO]);
        for (it, heading) in &moves {
            text += &format!("\n{}", it.text(*heading));
            curve.extend(it.path(curve[curve.len() - 1], *heading));
        }
        let positions = positions(&flown(&text));
        let mut ahead = &curve[..];
        for (tick, position) in positions.iter().enumerate() {
            let reached = ahead.iter().position(|point| point.distance(*position) < NEAR);
            prop_assert!(reached.is_some(), "tick {} is off the curve", tick);
            ahead = &ahead[reached.unwrap()..];
        }
        let ticks = positions.len() - 1;
        prop_assert!(positions[ticks].distance(curve[curve.len() - 1]) < NEAR);
        let length: f64 = curve.array_windows().map(|[from, to]| from.distance(*to)).sum();
        prop_assert!((ticks as f64 - length / speed).abs() <= 1.0);
    }

    #[test]
    fn each_tick_of_a_circle_is_the_pixel_nearest_to_its_true_place(
        radius in quarters(1, 90),
        ticks in 8..400,
    ) {
        let circle = flown(&format!("turn right 360 radius {radius} over {ticks}"));
        prop_assert_eq!(circle.steps().len(), ticks as usize);
        for (tick, position) in (0..).zip(positions(&circle)) {
            let (sin, cos) = (360.0 * f64::from(tick) / f64::from(ticks)).to_radians().sin_cos();
            let Vec2 { x, y } = position - Point::new(radius * sin, radius * (1.0 - cos));
            prop_assert!(x.abs().max(y.abs()) < 0.51, "tick {}", tick);
        }
    }

    #[test]
    fn a_polygon_of_any_side_closes_exactly(
        sides in prop::sample::select(&[2, 3, 4, 5, 6, 8, 9]),
        (side, heading) in any_move(),
        speed in quarters(2, 9),
    ) {
        let turned = |it| format!("rotate {} {{ {} }}\n", it * 360 / sides, side.text(heading));
        let polygon = flown(&format!("speed {speed}\n{}", (0..sides).map(turned).collect::<String>()));
        prop_assert_eq!(polygon.figures().net, (0, 0));
    }

    #[test]
    fn a_way_back_closes_exactly(out in statements()) {
        for back in ["line home", "curve home", "reverse out", "rotate 180 out"] {
            let text = format!("template trip {{ play out; speed 5; {back} }}\ntemplate out {{ {out} }}");
            prop_assert_eq!(templates(&text)[0].figures().net, (0, 0), "{}", back);
        }
    }

    #[test]
    fn a_mirror_flip_or_reverse_twice_changes_nothing(statements in statements()) {
        for transform in ["mirror", "flip", "reverse"] {
            let twice = flown(&format!("{transform} {transform} {{ {statements} }}"));
            prop_assert!(twice.steps() == flown(&statements).steps(), "{}", transform);
        }
    }

    /// Which is what lets mirror images share a table.
    #[test]
    fn a_mirror_image_has_the_same_steps_with_other_signs(statements in statements()) {
        let plain = flown(&statements);
        let transforms = ["play", "mirror", "flip", "mirror flip"];
        for (orientation, transform) in Orientation::ALL.into_iter().zip(transforms) {
            let image = flown(&format!("{transform} {{ {statements} }}"));
            prop_assert_eq!(image.steps(), orientation.apply(plain.steps()), "{}", transform);
        }
    }

    #[test]
    fn two_templates_join_with_no_short_step_and_no_pause(
        lengths in [quarters(30, 90), quarters(30, 90)],
        speed in 1..=3,
    ) {
        let [a, b] = lengths.map(|length| format!("{{ speed {speed}; forward {length} }}"));
        let text = format!("template both {{ play a; play b }}\ntemplate a {a}\ntemplate b {b}");
        let [both, a, b] = templates(&text).try_into().unwrap();
        let join = a.steps().len();
        prop_assert_eq!(both.steps().len(), join + b.steps().len());
        let travelled: i8 = both.steps()[join - 2..join + 2].iter().map(|step| step.dx).sum();
        prop_assert!(i32::from(travelled).abs_diff(4 * speed) <= 1);
    }
}
