//! How a bullet in flight looks for what it can hit.

use zxkit_asm::isa::Register;

use super::POINT;
use crate::generate::code::operands::{D, E, H, L};
use crate::generate::code::{Code, Label};
use crate::generate::{Generator, labels};
use crate::model::{Axis, KindId};
use crate::runtime::rt;

/// A larger pool of targets is looked through in a loop.
const MOST_UNROLLED: usize = 8;
/// With fewer bullets than this, a box round their targets takes more time than it saves.
const FEWEST_FOR_BOX: usize = 10;

/// The labels of the tests, on x and on y, that a bullet is in the box round its targets.
pub struct TargetBox([Label; 2]);

impl Generator<'_> {
    /// Finds the box, if it is worth finding. It keeps HL.
    pub(super) fn box_targets(&mut self) -> Option<TargetBox> {
        let (id, kind) = self.me();
        let targets: usize = self.targets(id).map(|it| self.game.kinds[it].pool).sum();
        let margin = self.margin(id)?.min(255);
        if kind.pool < FEWEST_FOR_BOX || targets < 2 {
            return None;
        }
        z80!(self.code; Push Hl);
        self.code.expand(rt::empty_box, &[]);
        for target in self.targets(id).map(|it| &self.game.kinds[it]) {
            z80!(self.code;
                Ld Ix, labels::pool(target); Ld Register::Iyl, target.pool as i32;
                Ld Bc, labels::stride(target); Call rt::widen_box);
        }
        let [across, down] = ["box_across", "box_down"].map(|it| self.code.local(it));
        self.code.expand(rt::set_box, &[&across, &L, &H, &margin]);
        self.code.expand(rt::set_box, &[&down, &E, &D, &margin]);
        z80!(self.code; Pop Hl);
        Some(TargetBox([across, down]))
    }

    /// Jumps to `hit` if the bullet has gone. What is seldom run goes in `cold_code`.
    pub(super) fn find_targets(
        &mut self,
        within: Option<TargetBox>,
        hit: &Label,
        cold_code: &mut Code,
    ) {
        let Some(TargetBox([across, down])) = within else {
            return self.look_at_each_target(hit, cold_code);
        };
        let missed = self.code.local("missed");
        self.code.label(&across);
        self.code.expand(rt::beyond_box, &[&E]);
        z80!(self.code; Jp Nc, down);
        self.code.label(&missed);

        let usual_way = self.code.divert();
        self.code.label(&down);
        self.code.expand(rt::beyond_box, &[&D]);
        z80!(self.code; Jp CARRY, missed);
        self.look_at_each_target(hit, cold_code);
        z80!(self.code; Jp missed);
        cold_code.append(self.code.undivert(usual_way));
    }

    /// Most are rejected on x alone.
    fn look_at_each_target(&mut self, hit: &Label, cold_code: &mut Code) {
        let (id, kind) = self.me();
        let Some(margin) = self.margin(id) else { return };
        let (halvings, probe) = (self.halvings(id), self.probe(kind.properties.rule, POINT));
        self.spend_on_targets(id);
        z80!(self.code; Ld A, E; Add A, margin & 255; Exx; Ld E, A);
        for other in self.targets(id) {
            let (target, near) = (&self.game.kinds[other], self.code.local("near"));
            let call_if_near = |code: &mut Code, x: Register| match margin {
                ..128 => z80!(code; Ld A, x; Sub AT_HL; Cp 2 * margin + 1; Call CARRY, near),
                _ => z80!(code; Call near),
            };
            let in_loop = target.pool > MOST_UNROLLED;
            if in_loop {
                z80!(self.code; Push Bc; Push De; Ld C, E);
                self.scan_pool(other, |code| call_if_near(code, Register::C));
                z80!(self.code; Pop De; Pop Bc);
            } else {
                for index in 0..target.pool {
                    z80!(self.code; Ld Hl, labels::record(target, index) + rt::X);
                    call_if_near(&mut self.code, Register::E);
                }
            }
            let (pair, in_loop) = (self.pair_table(id, other), u8::from(in_loop));
            cold_code.label(&near);
            cold_code.expand(rt::near_target, &[&pair, &margin, &halvings, &probe, &in_loop, hit]);
        }
        z80!(self.code; Exx);
    }

    /// How far from the end of a stride a target can be hit, if there are any.
    fn margin(&self, id: KindId) -> Option<i32> {
        let pairs = self.targets(id).map(|target| self.game.pair(id, target));
        let reach =
            pairs.filter_map(|it| Some(it.reach.concat().iter().max()? + it.radii)).max()?;
        Some(reach + if self.halvings(id) > 0 { self.stride_length(id) } else { 0 })
    }

    /// How many times a stride is halved so that it cannot jump over a target, which may be moving
    /// too.
    pub(super) fn halvings(&self, id: KindId) -> i32 {
        let thickness = |target: KindId| {
            let pair = self.game.pair(id, target);
            let across =
                |axis: Axis| pair.reach[axis as usize].iter().sum::<i32>() + 1 + pair.radii;
            let least = if pair.by_pixels { 1 } else { across(Axis::X).min(across(Axis::Y)) };
            least - self.game.kinds[target].needs.top_speed
        };
        let length = self.stride_length(id);
        let longest_hop = self.targets(id).map(thickness).min().unwrap_or(length).max(1);
        (0..3).take_while(|halvings| longest_hop << halvings < length).count() as i32
    }
}
