//! `route`, `flee`, and the questions that share their fields.

use std::sync::Arc;

use zxkit_source::Parsed;

use super::{Scope, Typed};
use crate::check::{fail, fail_with_hint};
use crate::model::{Condition, Place, Route, RouteQuery, Rule, Type, Value, Who};
use crate::syntax::expression::Expression;
use crate::syntax::statement as written;

impl Scope<'_, '_> {
    pub(super) fn route(&mut self, written: &written::Route) -> Parsed<Route> {
        let &written::Route { ref target, flees, keeps_apart } = written;
        let target = self.place(target)?;
        self.add_route_query(&target)?;
        Ok(Route { target, flees, keeps_apart })
    }

    /// Whether the running actor is known to have a way to a place, or known to have none.
    pub(super) fn has_way(&mut self, target: &Expression, is_there: bool) -> Parsed<Condition> {
        let target = self.place(target)?;
        self.add_route_query(&target)?;
        Ok(Condition::Way { target, is_there })
    }

    /// The same of another actor. The target is what it would be to that actor.
    pub(super) fn other_has_way(
        &mut self,
        [traveller, target]: [&Expression; 2],
        is_there: bool,
    ) -> Parsed<Condition> {
        let Typed::Actor(actor) = self.typed(traveller)? else {
            return fail("this should be the actor that would go there", traveller.span);
        };
        let (answer, kinds) = (self.hidden("way", Type::BYTE, false)?, self.kinds_of(&actor));
        let asking = self.apart(|scope| {
            scope.set(&answer, 0)?;
            scope.as_others(Who::One(actor), kinds, |scope| {
                let has_way = scope.has_way(target, is_there)?;
                scope.set(&answer, Value::Truth(has_way.into()))
            })
        });
        Ok(Value::After(Arc::new(asking), answer.read().into()).not_zero())
    }

    fn add_route_query(&mut self, target: &Place) -> Parsed<()> {
        let (traveller, state) = (self.actor_me("look for a way")?, self.context.state);
        for properties in self.kind(traveller).each_properties_in(state) {
            if properties.rule.is_some_and(Rule::is_by_pixel) {
                return fail_with_hint(
                    "a route goes by whole cells, but this actor is `blocked by pixels`",
                    self.span,
                    "`steer` finds a way round pixels",
                );
            } else if properties.gravity != 0 {
                return fail_with_hint(
                    "a route may lead through the air, but this actor has `gravity`",
                    self.span,
                    "give this state `gravity 0`, or use `chase`",
                );
            }
        }
        self.checker.game.route_queries.push(RouteQuery {
            traveller,
            state,
            target: target.clone(),
        });
        Ok(())
    }
}
