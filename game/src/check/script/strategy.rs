//! Fog, networks and outlines.

use zxkit_source::{Name, Parsed, Span};

use super::{Scope, Typed};
use crate::check::declare::Member;
use crate::check::{fail, fail_with_hint};
use crate::model::{
    Actor, Arithmetic, BYTE, Condition, Input, KindId, Place, Range, Routine, Slot, Statement,
    Type, Value, Who,
};
use crate::runtime::{Symbol, rt};
use crate::syntax::expression::{Expression, Term};
use crate::syntax::statement::{Outline, Segment, Strategy};

const SIDES: Range = 1..=4;
/// A longer arm has so many points in reach that most outlines would take seconds.
const ARMS: Range = 1..=64;
const MOST_CORNERS: usize = 128;

impl Scope<'_, '_> {
    pub(super) fn strategy(&mut self, written: &Strategy) -> Parsed<()> {
        match written {
            Strategy::Decide { margin, goals } => self.decide(margin.as_ref(), goals),
            Strategy::Pass => self.pass(),
            Strategy::Reveal { radius, centre, side } => {
                let inputs = [self.side(side)?, self.input(radius, "a radius", BYTE)?];
                let centre = self.place(centre)?;
                self.add(Statement::Routine(Routine::new("reveal", inputs).at(centre)))
            }
            Strategy::View(_) if self.checker.game.settings.fog.is_none() => {
                let hint = "give it a colour in the game's heading, as in `fog black`";
                fail_with_hint("this game shows no fog", self.span, hint)
            }
            Strategy::View(Some(side)) => {
                self.side(side).and_then(|it| self.run("view_side", [it]))
            }
            Strategy::View(None) => self.run("view_side", [Input::Number(0.into(), BYTE)]),
            Strategy::Link(segment) => self.segment("start_link", segment),
            Strategy::Strike(segment) => self.segment("start_strike", segment),
            Strategy::Unlink(node) => {
                let node = self.node_me("be unlinked").and_then(|_| self.node(node))?;
                self.run("unlink", [Input::Actor(node)])
            }
            Strategy::Outline(outline) => self.outline(outline),
        }
    }

    /// One of the functions on fog and networks, if the name and the arguments suit one.
    pub(super) fn strategy_function(
        &mut self,
        function: &str,
        arguments: &[Expression],
    ) -> Parsed<Option<Typed>> {
        let count = |field: Symbol, node| Slot::global(field, Type::BYTE).of(node).read();
        Ok(Some(match (function, arguments) {
            ("explored", [place, side]) => {
                let routine = Routine::new("is_explored", [self.side(side)?]);
                Typed::Condition(Value::Routine(routine.at_cell(self.place(place)?)).not_zero())
            }
            ("unexplored", [place, side]) => {
                let routine = Routine::new("nearest_fog", [self.side(side)?]);
                Typed::Place(Place::Routine(routine.at(self.place(place)?)))
            }
            ("links", [node]) => Typed::Number(count(rt::LINKS, self.node(node)?)),
            ("spare", [node]) => Typed::Number(count(rt::SPARE_LINKS, self.node(node)?)),
            ("building", [node]) => {
                Typed::Condition(count(rt::BUILDING, self.node(node)?).not_zero())
            }
            ("linked" | "connected", [one, other]) => {
                let label = if function == "linked" { "are_linked" } else { "are_connected" };
                Typed::Condition(asks(
                    label,
                    [self.node(one)?, self.node(other)?].map(Input::Actor),
                ))
            }
            _ => return Ok(None),
        }))
    }

    /// `outline.gap` and the like, unless the author has given `outline` another meaning.
    pub(super) fn outline_result(&self, owner: &Expression, name: &Name) -> Option<Parsed<Member>> {
        let Term::Name(owner) = &owner.term else { return None };
        let known = &self.checker.known;
        let is_taken = known.kinds.get(owner).or(known.rooms.get(owner)).is_some();
        let fixed = |label, of_type| Ok(Member::Fixed(Typed::read(Slot::global(label, of_type))));
        (owner.is("outline") && !is_taken && !self.is_variable(owner)).then(|| {
            match name.key().as_str() {
                "corners" => fixed(rt::outline_corners, Type::BYTE),
                "corner" => {
                    let first = Slot::global(rt::OUTLINE_CORNER, Type::Place);
                    Ok(Member::Array { first, length: MOST_CORNERS, is_constant: true })
                }
                "gap" => fixed(rt::outline_gap, Type::Number),
                "from" => fixed(rt::outline_from, Type::Place),
                "to" => fixed(rt::outline_to, Type::Place),
                _ => {
                    let parts = ["corners", "corner", "gap", "from", "to"];
                    Err(name.unknown("part of an outline", parts))
                }
            }
        })
    }

    /// `on struck`, which runs once a tick until it has for every strike.
    pub(super) fn when_struck(&mut self, body: impl FnOnce(&mut Self) -> Parsed<()>) -> Parsed<()> {
        let strikes =
            Slot::global(rt::STRUCK, Type::BYTE).of(Actor::Me(self.node_me("be struck")?));
        self.only_if(strikes.read().not_zero(), |scope| {
            scope.count(&strikes, Arithmetic::Subtract).and_then(|()| body(scope))
        })
    }

    fn segment(&mut self, routine: &'static str, Segment { to, ticks }: &Segment) -> Parsed<()> {
        self.node_me("build a segment")?;
        let inputs = [Input::Actor(self.node(to)?), self.input(ticks, "its time", 1..=255)?];
        self.run(routine, inputs)
    }

    /// Waits its turn, lists the nodes, and thinks until it has the answer. If it loses its turn
    /// by missing a tick, as the game's script does during a screen, it starts again.
    fn outline(&mut self, Outline { kind, home, arm, condition }: &Outline) -> Parsed<()> {
        let head = self.checker.known.kinds.find(kind)?;
        self.refuse_no_links(self.possible_kinds(Some(head)), kind.span)?;
        let start = [Input::Actor(self.node(home)?), self.input(arm, "an arm", ARMS)?];
        let waited = self.hidden("waited", Type::BYTE, self.context.instant.is_none())?;
        self.set(&waited, 0).and_then(|()| self.run("stop_thinking", []))?;
        let list = |scope: &mut Self| {
            let me = Actor::Me(scope.context.me.expect("this runs as a node"));
            let list = |scope: &mut Self| scope.run("list_node", [Input::Actor(me)]);
            match condition {
                Some(condition) => {
                    scope.condition(condition).and_then(|it| scope.only_if(it, list))
                }
                None => list(scope),
            }
        };
        self.repeat(|scope| {
            let then = scope.apart(|scope| scope.break_if(asks("think_on", [])));
            let otherwise = scope.apart(|scope| {
                scope.count(&waited, Arithmetic::Add)?;
                scope.only_if(asks("ask_to_think", [Input::Number(waited.read(), BYTE)]), |scope| {
                    scope.run("list_home", start)?;
                    scope.as_others(Who::Each, scope.possible_kinds(Some(head)), list)?;
                    scope.run("begin_outline", [])
                })
            });
            scope.add(Statement::If { condition: asks("is_thinking", []), then, otherwise })?;
            scope.add(Statement::Wait(1.into()))
        })
    }

    fn run(&mut self, label: &'static str, inputs: impl IntoIterator<Item = Input>) -> Parsed<()> {
        self.add(Statement::Routine(Routine::new(label, inputs)))
    }

    fn side(&mut self, written: &Expression) -> Parsed<Input> {
        self.input(written, "a side", SIDES)
    }

    fn input(&mut self, written: &Expression, what: &str, limits: Range) -> Parsed<Input> {
        let value = self.value(written)?;
        if value.constant().is_some_and(|it| !limits.contains(&it)) {
            let (least, most) = limits.into_inner();
            return fail(format!("{what} is from {least} to {most}"), written.span);
        }
        Ok(Input::Number(value, limits))
    }

    fn node(&mut self, written: &Expression) -> Parsed<Actor> {
        let actor = self.actor(written)?;
        match actor {
            // It is never a bullet, and any other actor that is no node has nothing to spare.
            _ if matches!(&written.term, Term::Name(name) if name.is("spawned")) => Ok(actor),
            _ if actor.kind().is_none() => Self::of_unknown_kind(written.span),
            _ => self.refuse_no_links(self.kinds_of(&actor), written.span).map(|()| actor),
        }
    }

    fn node_me(&self, what: &str) -> Parsed<KindId> {
        let me = self.actor_me(what)?;
        self.refuse_no_links(vec![me], self.span).map(|()| me)
    }

    fn refuse_no_links(&self, kinds: Vec<KindId>, span: Span) -> Parsed<()> {
        match kinds.into_iter().map(|it| self.kind(it)).find(|kind| kind.links == 0) {
            Some(kind) => fail_with_hint(
                format!("`{}` is not a node", kind.name),
                span,
                "a node is an actor with a limit of segments, such as `links 3`",
            ),
            None => Ok(()),
        }
    }
}

fn asks(label: &'static str, inputs: impl IntoIterator<Item = Input>) -> Condition {
    Value::Routine(Routine::new(label, inputs)).not_zero()
}
