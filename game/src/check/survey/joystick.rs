//! Which of the Sinclair joystick's keys a game has its own use for.

use crate::check::Checker;
use crate::model::{Condition, Operand, SINCLAIR_KEYS};
use crate::syntax::expression::Button;

impl Checker<'_> {
    /// For rooms and for screens, so that `on key 0` on a title leaves the game its fire button.
    pub(super) fn own_joystick_keys(&self) -> [u8; 2] {
        let mut bits = [0; 2];
        for (id, (kind, info)) in self.game.kinds.iter().zip(&self.known.kind_info).enumerate() {
            let operands =
                self.game.reach_of(id).into_iter().flat_map(|it| it.statement.operands());
            let asked = operands.filter_map(|operand| match operand {
                Operand::Condition(Condition::KeyDown(key)) => Some(key.number()),
                _ => None,
            });
            let watched = info.presses.iter().filter_map(|(button, _)| match button {
                Button::Key(key) => Some(key.number()),
                _ => None,
            });
            for key in asked.chain(watched).filter(|key| SINCLAIR_KEYS.contains(key)) {
                for &room in &kind.usual_rooms {
                    bits[usize::from(self.game.rooms[room].is_screen)] |=
                        1 << (key - SINCLAIR_KEYS.start);
                }
            }
        }
        bits
    }
}
