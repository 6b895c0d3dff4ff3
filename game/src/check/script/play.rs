//! `play`, and the paths that templates become.

use zxkit_patterns::{Orientation, Step};
use zxkit_source::Parsed;

use super::Scope;
use crate::check::fail;
use crate::model::{
    Actor, Axis, Comparison, Flight, KindId, Move, Path, Place, Slot, Statement, Type, Value,
};
use crate::syntax::statement::{self as written};

const MAX_CHOICES: usize = 64;
/// A step takes at least a byte.
const MOST_STEPS: usize = 48 * 1024;

impl Scope<'_, '_> {
    pub(super) fn play_one_of(&mut self, me: KindId, flights: &[written::Flight]) -> Parsed<()> {
        if let Some(extra) = flights.get(MAX_CHOICES) {
            return fail(
                format!("a choice is among at most {MAX_CHOICES} templates"),
                extra.template.span,
            );
        } else if let [only] = flights {
            return self.play(me, only);
        }
        let total: i32 = flights.iter().map(|flight| i32::from(flight.weight)).sum();
        let pick =
            self.hidden("pick", if total <= 256 { Type::BYTE } else { Type::Number }, false)?;
        self.set(&pick, Value::Random(Box::new(total.into())))?;
        self.play_picked(me, flights, &pick, 0)
    }

    fn play_picked(
        &mut self,
        me: KindId,
        flights: &[written::Flight],
        pick: &Slot,
        passed: i32,
    ) -> Parsed<()> {
        let [first, others @ ..] = flights else { return Ok(()) };
        if others.is_empty() {
            return self.play(me, first);
        }
        let passed = passed + i32::from(first.weight);
        let then = self.apart(|scope| scope.play(me, first));
        let otherwise = self.apart(|scope| scope.play_picked(me, others, pick, passed));
        self.add(Statement::If {
            condition: pick.read().compared(Comparison::Less, passed),
            then,
            otherwise,
        })
    }

    fn play(&mut self, me: KindId, written: &written::Flight) -> Parsed<()> {
        let flight = self.flight(me, written)?;
        let play = |flight| move |scope: &mut Self| scope.add(Statement::Move(Move::Play(flight)));
        let Some(target) = &written.facing else { return play(flight)(self) };

        // A path faces the side on which it spends more of its time.
        let steps = flight.orientation.apply(&self.checker.game.paths[flight.path].steps);
        let xs = steps.iter().scan(0, |x, step| {
            *x += i64::from(step.dx);
            Some(*x)
        });
        let away = if xs.sum::<i64>() >= 0 { Comparison::Less } else { Comparison::Greater };
        let [target, own] = [self.place(target)?, Place::Actor(Actor::Me(me))]
            .map(|it| self.coordinate(it, Axis::X));
        let condition = target.compared(away, own);
        let orientation =
            Orientation { mirrored: !flight.orientation.mirrored, ..flight.orientation };
        let (then, otherwise) =
            (self.apart(play(Flight { orientation, ..flight })), self.apart(play(flight)));
        self.add(Statement::If { condition, then, otherwise })
    }

    pub(super) fn flight(&mut self, flier: KindId, written: &written::Flight) -> Parsed<Flight> {
        let template = self.checker.find_template(&written.template)?;
        let steps = match &written.pace {
            Some(pace) => template.at(pace.value, pace.span)?,
            None => template.steps().to_vec(),
        };
        let (name, steps) = (template.name().to_owned(), written.orientation.apply(&steps));
        let longest =
            steps.iter().map(|step| step.dx.unsigned_abs().max(step.dy.unsigned_abs())).max();
        let needs = &mut self.checker.game.kinds[flier].needs;
        needs.top_speed = needs.top_speed.max(longest.unwrap_or(0).into());
        let flight = self.share_path(name, steps);
        if self.checker.game.paths.iter().map(|path| path.steps.len()).sum::<usize>() > MOST_STEPS {
            return fail(
                format!("this takes the templates that are played past {MOST_STEPS} steps"),
                written.template.span,
            );
        }
        Ok(flight)
    }

    /// Finds these steps among the mirror images of the game's paths, or adds them.
    fn share_path(&mut self, mut name: String, steps: Vec<Step>) -> Flight {
        let paths = &mut self.checker.game.paths;
        for orientation in Orientation::ALL {
            let image = orientation.apply(&steps);
            if let Some(path) = paths.iter().position(|path| path.steps == image) {
                return Flight { path, orientation };
            }
        }
        if paths.iter().any(|path| path.name == name) {
            name = format!("{name}.{}", paths.len() + 1);
        }
        paths.push(Path { name, steps });
        Flight { path: paths.len() - 1, orientation: Orientation::default() }
    }
}
