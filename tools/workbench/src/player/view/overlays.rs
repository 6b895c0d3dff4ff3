//! What is drawn over a game's picture to show what its actors are doing.

use kurbo::{Point, Rect, Vec2};
use zxkit_formats::screen;
use zxkit_game::inspect::{Actor, Figure, Overlay, Place, Sighting};

use super::{Layout, Pane, View, tick_end};
use crate::Run;
use crate::canvas::{Colour, Font, Mark, Marks};
use crate::look::{ALARM, BRIGHT, FLYER, START, TICKS};
use crate::player::{HEIGHT, WIDTH};

/// Added to a colour, it lets what is behind show through.
const FAINT: Colour = 0x90 << 24;
const SHADE: Colour = 0x50 << 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Names,
    Bodies,
    Sight,
    Probes,
    Routes,
    Templates,
}

impl Layer {
    pub const ALL: [Self; 6] =
        [Self::Names, Self::Bodies, Self::Sight, Self::Probes, Self::Routes, Self::Templates];

    pub fn name(self) -> &'static str {
        ["names", "bodies", "sight", "probes", "routes", "templates"][self as usize]
    }

    pub fn colour(self) -> Colour {
        [BRIGHT, START, FLYER, 0xFFA24A, TICKS[0], TICKS[7]][self as usize]
    }
}

/// Draws in the screen's pixels.
struct Pen<'m> {
    marks: &'m mut Marks,
    picture: Rect,
    origin: Point,
    scale: f64,
    /// Where names have been written.
    names: Vec<Rect>,
}

impl View {
    /// From all of them to each alone in turn, and then to none.
    pub fn next_overlay(&mut self) {
        if self.pane.replace(Pane::Inspector) != Some(Pane::Inspector) {
            return;
        }
        let shown: Vec<_> = Layer::ALL.into_iter().filter(|it| !self.hidden.contains(it)).collect();
        let all_but =
            |alone: Option<&Layer>| Layer::ALL.into_iter().filter(|it| Some(it) != alone).collect();
        self.hidden = match shown[..] {
            [] => Vec::new(),
            [alone] => all_but(Layer::ALL.get(alone as usize + 1)),
            _ => all_but(Layer::ALL.first()),
        };
    }

    pub(super) fn overlays(&self, run: &Run, layout: &Layout) -> Marks {
        let mut marks = Marks::new();
        let (Some(monitor), Some(tick_end)) = (&run.monitor, tick_end(run)) else { return marks };
        let border =
            Vec2::new((WIDTH - screen::WIDTH) as f64, (HEIGHT - screen::HEIGHT) as f64) / 2.0;
        let scale = layout.scale as f64;
        let mut pen = Pen {
            marks: &mut marks,
            picture: layout.picture,
            origin: layout.picture.origin() + border * scale,
            scale,
            names: Vec::new(),
        };
        let actors = monitor.inspector.actors(&tick_end.memory);
        for layer in Layer::ALL.into_iter().rev().filter(|it| !self.hidden.contains(it)) {
            let seen = |overlay| {
                tick_end
                    .sightings
                    .iter()
                    .map(|it| &it.sighting)
                    .filter(move |it| it.overlay == overlay)
            };
            match layer {
                Layer::Names => actors.iter().for_each(|actor| pen.name(actor)),
                Layer::Bodies => {
                    actors.iter().for_each(|actor| pen.outline(&actor.body, layer.colour()))
                }
                Layer::Templates => actors.iter().for_each(|actor| pen.template(actor)),
                Layer::Sight => seen(Overlay::Sight).for_each(|it| pen.sighting(it, layer)),
                Layer::Probes => seen(Overlay::Probes).for_each(|it| pen.sighting(it, layer)),
                Layer::Routes => seen(Overlay::Routes).for_each(|it| pen.sighting(it, layer)),
            }
        }
        marks
    }
}

impl Pen<'_> {
    /// A crowd of names would hide the game, so bullets have none, and none covers another.
    fn name(&mut self, actor: &Actor) {
        if actor.is_bullet {
            return;
        }
        let text = format!("{} {}", actor.kind, actor.index);
        let top = match actor.body {
            Figure::Box([_, top], _) => top,
            Figure::Circle { centre, radius } => centre[1] - radius,
            _ => actor.view.y,
        };
        let size = Vec2::new(Font::Small.width_of(&text), Font::Small.cell().height);
        let corner =
            (self.centre([actor.view.x, top]) - Vec2::new(size.x / 2.0, size.y + 4.0)).round();
        let room =
            Rect { x1: self.picture.x1 - size.x, y1: self.picture.y1 - size.y, ..self.picture };
        let is_in_view = self.picture.contains(self.centre([actor.view.x, actor.view.y]));
        let corner =
            Point::new(corner.x.min(room.x1).max(room.x0), corner.y.min(room.y1).max(room.y0));
        let area = Rect::from_origin_size(corner, size.to_size()).inflate(1.0, 0.0);
        if !is_in_view || room.width() < 0.0 || self.names.iter().any(|other| other.overlaps(area))
        {
            return;
        }
        self.names.push(area);
        self.marks.push((Mark::Box(area), SHADE));
        self.marks.push((Mark::Text { corner, text, font: Font::Small }, Layer::Names.colour()));
    }

    fn template(&mut self, actor: &Actor) {
        let (Some(playing), colour) = (&actor.template, Layer::Templates.colour()) else { return };
        self.outline(&Figure::Path(playing.path[..=playing.steps_taken].to_vec()), colour | FAINT);
        self.outline(&Figure::Path(playing.path[playing.steps_taken..].to_vec()), colour);
    }

    fn sighting(&mut self, sighting: &Sighting, layer: Layer) {
        let colour = if sighting.found { ALARM } else { layer.colour() };
        match sighting.figure {
            Figure::Box(first, last) => {
                self.marks.push((Mark::Box(self.area(first, last)), colour))
            }
            ref figure => self.outline(figure, colour),
        }
    }

    fn outline(&mut self, figure: &Figure, colour: Colour) {
        match *figure {
            Figure::Box(first, last) => {
                let area = self.area(first, last).inflate(1.0, 1.0);
                let Rect { x0, y0, x1, y1 } = area;
                let sides = [
                    Rect { x1: x0 + 1.0, ..area },
                    Rect { x0: x1 - 1.0, ..area },
                    Rect { y1: y0 + 1.0, ..area },
                    Rect { y0: y1 - 1.0, ..area },
                ];
                self.marks.extend(sides.map(|side| (Mark::Box(side), colour)));
            }
            Figure::Circle { centre, radius } => {
                let radius = (f64::from(radius) + 0.5) * self.scale;
                self.marks.push((Mark::Ring { centre: self.centre(centre), radius }, colour));
            }
            Figure::Path(ref places) => {
                let points: Vec<_> = places.iter().map(|&place| self.centre(place)).collect();
                let end = points.last().map(|&centre| Mark::Dot { centre, radius: 2.0 });
                self.marks
                    .extend([Mark::Lines(points)].into_iter().chain(end).map(|it| (it, colour)));
            }
            _ => {}
        }
    }

    fn area(&self, first: Place, last: Place) -> Rect {
        Rect::from_points(self.centre(first), self.centre(last))
            .inflate(self.scale / 2.0, self.scale / 2.0)
    }

    fn centre(&self, [x, y]: Place) -> Point {
        self.origin + Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5) * self.scale
    }
}
