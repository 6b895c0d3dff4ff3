//! Statements that move an actor.

use zxkit_source::Parsed;

use super::Scope;
use super::expression::limited;
use crate::check::fail_with_hint;
use crate::model::{Actor, Direction, Move, ONE, Place, Slot, Statement, Type};
use crate::runtime::rt;
use crate::syntax::property::TOP_SPEED;
use crate::syntax::statement::Move as Written;

const TICKS_A_SWING: u8 = 16;

/// The bits of the directions that are named, or of all if none is.
fn allowed(named: &[Direction]) -> u8 {
    named.iter().map(|&it| it as u8).reduce(|bits, bit| bits | bit).unwrap_or(Direction::EVERY)
}

impl Scope<'_, '_> {
    pub(super) fn movement(&mut self, written: &Written) -> Parsed<()> {
        let me = self.actor_me("move")?;
        let needs = &mut self.checker.game.kinds[me].needs;
        needs.moves = true;
        needs.steps |= !matches!(written, Written::Jump(_));
        let mut pace = |written| {
            let most = TOP_SPEED as i32 * ONE;
            Ok(limited(self.fraction(written)?, -most, most))
        };
        let movement = match written {
            Written::By([dx, dy]) => Move::By([pace(dx)?, pace(dy)?]),
            Written::Jump(speed) => {
                let speed = pace(speed)?;
                if self.kind(me).each_properties().all(|properties| properties.gravity == 0) {
                    return fail_with_hint(
                        "nothing would bring this actor down",
                        self.span,
                        "give it `gravity 0.25`",
                    );
                }
                return self.add(Statement::Jump(speed));
            }
            Written::Controls { player, directions } => {
                Move::Controls { player: *player, directions: allowed(directions) }
            }
            Written::Mouse(directions) => Move::Mouse { directions: allowed(directions) },
            Written::Straight(direction) => Move::Straight(*direction),
            Written::Ahead => self.heading_of(&Actor::Me(me), self.span).map(|_| Move::Ahead)?,
            Written::Zigzag(direction, ticks) => Move::Zigzag {
                direction: *direction,
                ticks_a_swing: ticks.unwrap_or(TICKS_A_SWING),
            },
            Written::Chase(target) => Move::Chase(self.place(target)?),
            Written::Avoid(target) => Move::Avoid(self.place(target)?),
            Written::Route(route) => Move::Route(self.route(route)?),
            Written::KeepFormation => {
                self.checker.known.kind_info[me].follows = Some(self.span);
                Move::KeepFormation
            }
            Written::ReturnToFormation => {
                let arrived = self.same_place(Place::Actor(Actor::Me(me)), Place::Post)?;
                let leader = Slot::global(rt::LEADER, Type::Number).of(Actor::Me(me));
                let arrived = arrived.or(leader.read().equals(0));
                self.checker.known.kind_info[me].follows = Some(self.span);
                return self.repeat(|scope| {
                    scope.add(Statement::Move(Move::Chase(Place::Post)))?;
                    scope.break_if(arrived)?;
                    scope.add(Statement::Wait(1.into()))
                });
            }
            Written::Steer(target) => return self.steer(me, target),
            Written::Play(flights) => return self.play_one_of(me, flights),
        };
        self.add(Statement::Move(movement))
    }
}
