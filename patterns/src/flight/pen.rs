//! Carries out a template's statements.

use kurbo::{Affine, BezPath, PathSeg, Point, Vec2};
use zxkit_source::{Diagnostic, Name, Parsed, Span, Spanned};

use super::{Track, shapes, too_long};
use crate::syntax::{Angle, Definition, Statement, Transform, Waypoint};
use crate::{MAX_STEPS, Template};

/// How many statements and points a template may take to work out.
const MAX_WORK: usize = 100_000;
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

/// What a template can refer to.
pub trait Surroundings {
    fn template(&self, name: &Name) -> Parsed<&Template>;
    fn svg(&mut self, file: &Spanned<String>, path: Option<&Spanned<String>>) -> Parsed<BezPath>;
}

pub fn fly(
    definition: &Definition,
    y_up: bool,
    surroundings: &mut dyn Surroundings,
) -> Parsed<Template> {
    let Definition { name, body } = definition;
    let mut pen = Pen {
        surroundings,
        down: if y_up { -1.0 } else { 1.0 },
        speed: 1.0,
        track: Track::starting_at(Point::ZERO),
        first_heading: None,
        heading: None,
        work: 0,
        outermost_repeat: None,
        is_timed: false,
    };
    pen.run(body)?;
    pen.track.settle();
    let steps = pen.track.steps().map_err(|error| error.at(name.span))?;
    if steps.is_empty() {
        let error = Diagnostic::error(format!("`{}` has no steps", name.text)).at(name.span);
        return Err(error.hint("add a move, such as `forward 40`"));
    }
    let headings = pen.first_heading.zip(pen.heading).map(Into::into);
    Ok(Template { name: name.text.clone(), steps, track: pen.track, headings })
}

struct Pen<'s> {
    surroundings: &'s mut dyn Surroundings,
    /// The screen's y for each 1 of the author's.
    down: f64,
    speed: f64,
    track: Track,
    /// The direction of the track's first move.
    first_heading: Option<Vec2>,
    /// Until there is one, a curve may set out as suits it, and other moves go right.
    heading: Option<Vec2>,
    work: usize,
    /// What to blame for too much length or work, rather than the statement that it repeats.
    outermost_repeat: Option<Span>,
    /// Whether the track's duration has yet to be changed.
    is_timed: bool,
}

impl Pen<'_> {
    fn run(&mut self, statement: &Spanned<Statement>) -> Parsed<()> {
        let blamed = self.outermost_repeat.unwrap_or(statement.span);
        let outcome = self.carry_out(statement).and_then(|()| self.spend(1));
        outcome.map_err(|error| if error.span().is_none() { error.at(blamed) } else { error })
    }

    fn carry_out(&mut self, statement: &Spanned<Statement>) -> Parsed<()> {
        let (here, heading) = (self.track.end(), self.heading.unwrap_or(RIGHT));
        match &statement.value {
            Statement::Speed(speed) => self.speed = *speed,
            Statement::Heading(angle) => self.heading = Some(Vec2::from_angle(self.radians(angle))),
            Statement::Turn(by) => self.heading = Some(shapes::turned(heading, self.radians(by))),
            Statement::Wait(ticks) => self.track.step(Vec2::ZERO, *ticks),
            Statement::Steps(steps) => {
                for step in steps {
                    let offset = Vec2::new(step.dx.into(), f64::from(step.dy) * self.down);
                    self.track.step(offset, 1);
                    self.face(shapes::direction(offset).map(|direction| [direction; 2]));
                    self.spend(1)?;
                }
            }
            Statement::Forward(pixels) => self.glide([heading; 2], &[here + heading * *pixels])?,
            Statement::Line(points) => self.follow(shapes::lines(&self.visit(points)))?,
            Statement::Curve(points) => {
                self.follow(shapes::spline(&self.visit(points), self.heading))?;
            }
            Statement::Spiral { turn, radii } => {
                let radians = self.radians(turn);
                let points = shapes::spiral(here, heading, radians, *radii);
                self.glide([heading, shapes::turned(heading, radians)], &points)?;
            }
            &Statement::Wave { length, swing, cycles } => {
                self.glide([heading; 2], &shapes::wave(here, heading, length, swing, cycles))?;
            }
            Statement::SvgPath(path) => self.trace(path)?,
            Statement::SvgFile { file, path } => {
                let path = self.surroundings.svg(file, path.as_ref())?;
                self.trace(&path)?;
            }
            Statement::Play(name) => {
                let template = self.surroundings.template(name)?;
                let (headings, detail) = (template.headings, template.track.detail());
                self.track.append(&template.track);
                self.face(headings);
                self.spend(detail)?;
            }
            Statement::Block(statements) => {
                let speed = self.speed;
                statements.iter().try_for_each(|statement| self.run(statement))?;
                self.speed = speed;
            }
            Statement::Repeat(times, body) => {
                let outer = self.outermost_repeat;
                self.outermost_repeat = outer.or(Some(before_body(statement.span, body.span)));
                (0..*times).try_for_each(|_| self.run(body))?;
                self.outermost_repeat = outer;
            }
            Statement::Timed(timing, inner) => {
                let is_timed = self.is_timed || timing.pace.is_some();
                let outer = std::mem::replace(&mut self.is_timed, is_timed);
                let (mut track, headings) = self.apart(inner)?;
                self.is_timed = outer;
                track.retime(*timing)?;
                self.join(&track, headings)?;
            }
            Statement::Transformed(transform, inner) => self.transform(*transform, inner)?,
        }
        Ok(())
    }

    fn transform(&mut self, transform: Transform, inner: &Spanned<Statement>) -> Parsed<()> {
        let (mut track, mut headings) = self.apart(inner)?;
        track.settle();
        let affine = match transform {
            Transform::Mirror => Affine::FLIP_X,
            Transform::Flip => Affine::FLIP_Y,
            Transform::Rotate(angle) => Affine::rotate(self.radians(&angle)),
            Transform::Scale(x, y) => Affine::scale_non_uniform(x, y),
            Transform::Reverse => {
                track.reverse();
                headings = headings.map(|[first, last]| [-last, -first]);
                Affine::IDENTITY
            }
        };
        track.transform(affine);
        let turn = |it: Vec2| shapes::direction((affine * it.to_point()).to_vec2()).unwrap_or(it);
        self.join(&track, headings.map(|both| both.map(turn)))
    }

    /// Runs a statement on a track of its own, and gives that with its first and last headings.
    fn apart(&mut self, statement: &Spanned<Statement>) -> Parsed<(Track, Option<[Vec2; 2]>)> {
        let fresh = Track::starting_at(self.track.end());
        let outer = (std::mem::replace(&mut self.track, fresh), self.first_heading.take());
        self.run(statement)?;
        let headings = std::mem::replace(&mut self.first_heading, outer.1).zip(self.heading);
        Ok((std::mem::replace(&mut self.track, outer.0), headings.map(Into::into)))
    }

    fn join(&mut self, track: &Track, headings: Option<[Vec2; 2]>) -> Parsed<()> {
        self.track.append(track);
        self.face(headings);
        self.spend(track.detail())
    }

    /// Where the pen is, and then where each waypoint is.
    fn visit(&self, waypoints: &[Waypoint]) -> Vec<Point> {
        let mut points = vec![self.track.end()];
        for waypoint in waypoints {
            points.push(match waypoint {
                Waypoint::Offset(by) => {
                    points[points.len() - 1] + Vec2::new(by.x, by.y * self.down)
                }
                Waypoint::Home => Point::ZERO,
            });
        }
        points
    }

    /// Follows a path that starts at 0, 0 from wherever the pen is.
    fn trace(&mut self, path: &BezPath) -> Parsed<()> {
        let to_here = Affine::translate(self.track.end().to_vec2());
        self.spend(path.elements().len())?;
        self.follow(path.segments().map(|segment| to_here * segment))
    }

    fn follow(&mut self, segments: impl IntoIterator<Item = PathSeg>) -> Parsed<()> {
        segments.into_iter().try_for_each(|segment| match shapes::directions(segment) {
            Some(headings) => self.glide(headings, &shapes::flatten(segment)),
            None => self.spend(1),
        })
    }

    fn glide(&mut self, headings: [Vec2; 2], points: &[Point]) -> Parsed<()> {
        points.iter().for_each(|&point| self.track.glide(point, self.speed));
        self.face(Some(headings));
        self.spend(points.len())
    }

    /// Takes note of a move's first and last headings.
    fn face(&mut self, headings: Option<[Vec2; 2]>) {
        if let Some([first, last]) = headings {
            self.first_heading.get_or_insert(first);
            self.heading = Some(last);
        }
    }

    fn spend(&mut self, work: usize) -> Parsed<()> {
        self.work += work;
        if !self.is_timed && self.track.duration().round() > MAX_STEPS as f64 {
            return Err(too_long());
        } else if self.work > MAX_WORK {
            let limit = format!("the limit is {MAX_WORK} statements and points on curves");
            return Err(Diagnostic::error("this makes the template too intricate").hint(limit));
        }
        Ok(())
    }

    /// Clockwise on the screen.
    fn radians(&self, angle: &Angle) -> f64 {
        match angle {
            Angle::Clockwise(degrees) => degrees.to_radians(),
            Angle::Bare(degrees) => degrees.to_radians() * self.down,
        }
    }
}

fn before_body(statement: Span, body: Span) -> Span {
    Span::new(statement.file(), statement.range().start..body.range().start - 1)
}
