//! What the mouse does to a drawing, and how to undo it.

use kurbo::{Line, ParamCurveNearest, Point};
use zxkit_emulator::desktop::Mouse;
use zxkit_patterns::Drawing;

use crate::templates::plot::Viewport;

/// How near the pointer must be to take hold of something, in the window's pixels.
const REACH: f64 = 10.0;

pub struct Gestures {
    pub drawing: Drawing,
    pub viewport: Viewport,
    mouse: Mouse,
    /// What the left button is holding, and the drawing from before it went down.
    held: Option<(Grip, Drawing)>,
    undone: Vec<Drawing>,
    done: Vec<Drawing>,
}

enum Grip {
    /// A point that has been pressed, and where the pointer was then.
    Pressed(usize, Point),
    Dragged(usize),
    Stroke(Vec<(i32, i32)>),
}

impl Gestures {
    pub fn new(drawing: Drawing, viewport: Viewport) -> Self {
        Self {
            drawing,
            viewport,
            mouse: Mouse::default(),
            held: None,
            undone: vec![],
            done: vec![],
        }
    }

    /// Follows the mouse. `path` is the drawing's flight, as it is on show.
    pub fn follow(&mut self, mouse: Mouse, path: &[Point]) {
        let before = std::mem::replace(&mut self.mouse, mouse);
        if mouse.left && !before.left {
            self.press(path);
        } else if mouse.left {
            self.drag();
        } else if before.left {
            self.drag();
            self.release();
        } else if let Some(index) = self.point_in_reach().filter(|_| mouse.right && !before.right) {
            self.change(|drawing| _ = drawing.points.remove(index));
        }
    }

    /// Makes a change that can be undone, unless the mouse is in the middle of one.
    pub fn change(&mut self, change: impl FnOnce(&mut Drawing)) {
        if self.held.is_none() {
            let before = self.drawing.clone();
            change(&mut self.drawing);
            self.remember(before);
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.done.pop_if(|_| self.held.is_none()) {
            self.undone.push(std::mem::replace(&mut self.drawing, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop_if(|_| self.held.is_none()) {
            self.done.push(std::mem::replace(&mut self.drawing, later));
        }
    }

    /// The freehand stroke that is being drawn.
    pub fn stroke(&self) -> &[(i32, i32)] {
        if let Some((Grip::Stroke(stroke), _)) = &self.held { stroke } else { &[] }
    }

    /// The point that a press would take. Of two in one place, it is the later.
    pub fn point_in_reach(&self) -> Option<usize> {
        let distances = self.drawing.points.iter().map(|&point| self.distance_to(point));
        let nearest = distances.enumerate().rev().min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, distance)| distance <= REACH).map(|(index, _)| index)
    }

    fn press(&mut self, path: &[Point]) {
        let (before, pixel) = (self.drawing.clone(), self.viewport.pixel_at(self.pointer()));
        let near = |&[from, to]: &[Point; 2]| is_beside(from, to, self.pointer());
        let grip = if let Some(index) = self.point_in_reach() {
            Grip::Pressed(index, self.pointer())
        } else if let Some(index) = self.nearest_gap().filter(|_| path.array_windows().any(near)) {
            self.drawing.points.insert(index, pixel);
            Grip::Dragged(index)
        } else {
            Grip::Stroke(vec![pixel])
        };
        self.held = Some((grip, before));
    }

    fn drag(&mut self) {
        let (pointer, pixel) = (self.pointer(), self.viewport.pixel_at(self.pointer()));
        let (last, home) = (self.drawing.points.len().saturating_sub(1), self.home_in_reach());
        let Some((grip, before)) = &mut self.held else { return };
        if let Grip::Pressed(index, pressed_at) = *grip
            && pressed_at.distance(pointer) > self.viewport.zoom
        {
            *grip = Grip::Dragged(index);
        }
        match *grip {
            // The two ends of a closed path are one point.
            Grip::Dragged(index) if index == last && is_closed(before) => {
                self.drawing.points[0] = pixel;
                self.drawing.points[last] = pixel;
            }
            Grip::Dragged(index) if index == last && last > 2 => {
                self.drawing.points[last] = home.unwrap_or(pixel);
            }
            Grip::Dragged(index) => self.drawing.points[index] = pixel,
            Grip::Stroke(ref mut stroke) if stroke.last() != Some(&pixel) => stroke.push(pixel),
            Grip::Stroke(_) | Grip::Pressed(..) => {}
        }
    }

    fn release(&mut self) {
        let Some((grip, before)) = self.held.take() else { return };
        match grip {
            Grip::Pressed(0, _) if before.points.len() > 1 => {
                self.drawing.points.push(before.points[0])
            }
            // A hand that only trembled meant a click.
            Grip::Stroke(stroke) if stroke.iter().all(|&it| self.distance_to(it) <= REACH) => {
                self.drawing.points.push(stroke[0]);
            }
            Grip::Stroke(stroke) => {
                self.drawing.add_stroke(&stroke);
                if let Some(home) = self.home_in_reach() {
                    self.drawing.points.pop();
                    self.drawing.points.push(home);
                }
            }
            Grip::Pressed(..) | Grip::Dragged(_) => {}
        }
        self.remember(before);
    }

    fn remember(&mut self, before: Drawing) {
        if before != self.drawing {
            self.done.push(before);
            self.undone.clear();
        }
    }

    /// The index at which a new point at the pointer would add least to the path's length.
    fn nearest_gap(&self) -> Option<usize> {
        let detours = self.drawing.points.array_windows().map(|&[from, to]| {
            detour(self.viewport.place(from), self.pointer(), self.viewport.place(to))
        });
        (1..).zip(detours).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    fn home_in_reach(&self) -> Option<(i32, i32)> {
        self.drawing.points.first().copied().filter(|&start| self.distance_to(start) <= REACH)
    }

    fn distance_to(&self, pixel: (i32, i32)) -> f64 {
        self.viewport.place(pixel).distance(self.pointer())
    }

    fn pointer(&self) -> Point {
        Point::new(self.mouse.x.into(), self.mouse.y.into())
    }
}

fn is_closed(drawing: &Drawing) -> bool {
    matches!(drawing.points[..], [first, .., last] if first == last)
}

fn is_beside(from: Point, to: Point, point: Point) -> bool {
    Line::new(from, to).nearest(point, 0.0).distance_sq.sqrt() <= REACH / 2.0
}

/// How much further it is by way of `via`.
fn detour(from: Point, via: Point, to: Point) -> f64 {
    from.distance(via) + via.distance(to) - from.distance(to)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With a zoom of 2, so the window's coordinates are twice the drawing's.
    fn editing(points: &[(i32, i32)]) -> Gestures {
        let area = kurbo::Rect::new(0.0, 0.0, 512.0, 384.0);
        let viewport = Viewport { area, origin: Point::ZERO, zoom: 2.0 };
        Gestures::new(Drawing { points: points.to_vec(), ..Drawing::default() }, viewport)
    }

    /// Presses at the first pixel, and lets go at the last.
    fn drag(gestures: &mut Gestures, pixels: &[(i32, i32)]) {
        let path: Vec<_> =
            gestures.drawing.points.iter().map(|&it| gestures.viewport.place(it)).collect();
        for &(x, y) in pixels {
            gestures.follow(Mouse { x: 2 * x, y: 2 * y, left: true, right: false }, &path);
        }
        gestures.follow(Mouse { left: false, ..gestures.mouse }, &path);
    }

    #[test]
    fn a_stroke_keeps_its_corners_and_closes_if_it_ends_near_its_start() {
        let mut gestures = editing(&[]);
        gestures.drawing.is_curved = false;
        drag(&mut gestures, &[(10, 10), (30, 11), (50, 10), (50, 50), (31, 30), (12, 11)]);
        assert_eq!(gestures.drawing.points, [(10, 10), (50, 10), (50, 50), (10, 10)]);
    }

    #[test]
    fn a_press_on_the_path_adds_a_point_there() {
        let mut gestures = editing(&[(10, 10), (50, 10), (50, 50)]);
        drag(&mut gestures, &[(50, 30), (70, 30)]);
        assert_eq!(gestures.drawing.points, [(10, 10), (50, 10), (70, 30), (50, 50)]);
    }

    #[test]
    fn a_click_on_the_start_closes_the_path_and_its_ends_then_move_as_one() {
        let mut gestures = editing(&[(10, 10), (50, 10), (50, 50)]);
        drag(&mut gestures, &[(11, 12)]);
        drag(&mut gestures, &[(10, 10), (20, 40)]);
        assert_eq!(gestures.drawing.points, [(20, 40), (50, 10), (50, 50), (20, 40)]);
    }

    #[test]
    fn a_point_added_to_a_closed_paths_last_stretch_moves_alone() {
        let mut gestures = editing(&[(10, 10), (50, 10), (50, 50), (10, 10)]);
        drag(&mut gestures, &[(30, 30), (10, 50)]);
        assert_eq!(gestures.drawing.points, [(10, 10), (50, 10), (50, 50), (10, 50), (10, 10)]);
    }

    #[test]
    fn a_drag_is_one_step_to_undo_and_a_new_change_forgets_what_was_undone() {
        let mut gestures = editing(&[(10, 10), (50, 10)]);
        drag(&mut gestures, &[(50, 10), (60, 20), (900, 30)]);
        gestures.undo();
        assert_eq!(gestures.drawing.points[1], (50, 10));
        gestures.redo();
        assert_eq!(gestures.drawing.points[1], (256, 30));
        gestures.undo();
        drag(&mut gestures, &[(90, 90)]);
        gestures.redo();
        assert_eq!(gestures.drawing.points, [(10, 10), (50, 10), (90, 90)]);
    }
}
