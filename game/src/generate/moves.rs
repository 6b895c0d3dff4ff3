//! Moving. A statement makes a wish, the speed cuts it to a step, and the edges cut that.

use super::Generator;
use super::script::Position;
use crate::model::{Body, Move};

impl Generator<'_> {
    pub(super) fn movement(&mut self, movement: &Move, position: Position) {
        if position.after_play {
            z80!(self.code; Call "yield_if_played");
        }
        match movement {
            Move::Controls(directions) => {
                let allowed: Vec<_> = directions.iter().map(|it| format!("CONTROL_{it}")).collect();
                z80!(self.code; Ld A, allowed.join("|"); Call "controls_wish");
                self.stride(position);
            }
            Move::Chase(target) => {
                let nobody = self.code.local("nobody");
                self.place_or_jump(target, &nobody);
                z80!(self.code; Call "chase_wish");
                self.stride(position);
                self.code.label(&nobody);
            }
            Move::Play(flights) => self.play(flights, position),
        }
    }

    /// Moves towards the wish in DE.
    fn stride(&mut self, position: Position) {
        match position.state.speed.to_be_bytes() {
            [whole, 0] => z80!(self.code; Ld B, i32::from(whole); Call "stride"),
            _ => z80!(self.code; Ld Bc, i32::from(position.state.speed); Call "fine_stride"),
        }
        self.step(position.kind.body());
    }

    /// Moves by the step in DE.
    pub(super) fn step(&mut self, Body { width, height }: Body) {
        let mover = self.instance("mover", &[width, height]);
        z80!(self.code; Call mover);
    }
}
