//! How a bullet in flight looks for what it can hit.

use zxkit_asm::isa::Register;

use super::POINT;
use super::hits::Targets;
use crate::generate::code::operands::{D, E, H, L};
use crate::generate::code::{Code, Label, Number};
use crate::generate::{Generator, labels};
use crate::model::{Axis, KindId};
use crate::runtime::rt;

/// A larger pool of targets is looked through in a loop.
const MOST_UNROLLED: usize = 8;
/// With fewer bullets than this, a box round their targets takes more time than it saves.
const FEWEST_FOR_BOX: usize = 10;

/// What a kind of bullet can hit.
pub(super) struct Quarry {
    targets: Vec<Targets>,
    /// The labels of the tests, on x and on y, that a bullet is in the box round them.
    within: Option<[Label; 2]>,
}

/// What a `near_target` has under it on the stack.
#[derive(Clone, Copy)]
enum Scan {
    Unrolled,
    Loop,
    Roster,
}

impl Generator<'_> {
    /// Finds the box, if it is worth finding. It keeps HL.
    pub(super) fn quarry(&mut self) -> Quarry {
        let targets = self.records_of_targets(self.me().0);
        Quarry { within: self.box_targets(&targets), targets }
    }

    fn box_targets(&mut self, targets: &[Targets]) -> Option<[Label; 2]> {
        let (id, kind) = self.me();
        let margin = self.margin(id)?.min(255);
        if kind.pool < FEWEST_FOR_BOX || self.game.most_records(self.targets(id)) < 2 {
            return None;
        }
        z80!(self.code; Push Hl);
        self.code.expand(rt::empty_box, &[]);
        for targets in targets {
            match targets {
                &Targets::Pool(other, _) => {
                    let target = &self.game.kinds[other];
                    z80!(self.code;
                        Ld Ix, labels::pool(target); Ld Register::Iyl, target.pool as i32;
                        Ld Bc, labels::stride(target); Call rt::widen_box);
                }
                Targets::Roster(roster) => {
                    z80!(self.code; Ld Ix, roster; Call rt::widen_box_by_roster)
                }
            }
        }
        let [across, down] = ["box_across", "box_down"].map(|it| self.code.local(it));
        self.code.expand(rt::set_box, &[&across, &L, &H, &margin]);
        self.code.expand(rt::set_box, &[&down, &E, &D, &margin]);
        z80!(self.code; Pop Hl);
        Some([across, down])
    }

    /// Jumps to `hit` if the bullet has gone. What is seldom run goes in `cold_code`.
    pub(super) fn find_targets(
        &mut self,
        Quarry { targets, within }: &Quarry,
        hit: &Label,
        cold_code: &mut Code,
    ) {
        let Some([across, down]) = within else {
            return self.look_at_each_target(targets, hit, cold_code);
        };
        let missed = self.code.local("missed");
        self.code.label(across);
        self.code.expand(rt::beyond_box, &[&E]);
        z80!(self.code; Jp Nc, down);
        self.code.label(&missed);

        let usual_way = self.code.divert();
        self.code.label(down);
        self.code.expand(rt::beyond_box, &[&D]);
        z80!(self.code; Jp CARRY, missed);
        self.look_at_each_target(targets, hit, cold_code);
        z80!(self.code; Jp missed);
        cold_code.append(self.code.undivert(usual_way));
    }

    /// Most are rejected on x alone.
    fn look_at_each_target(&mut self, targets: &[Targets], hit: &Label, cold_code: &mut Code) {
        let (id, kind) = self.me();
        let Some(margin) = self.margin(id) else { return };
        let (halvings, probe) = (self.halvings(id), self.probe(kind.properties.rule, POINT));
        self.spend_on_targets(id);
        z80!(self.code; Ld A, E; Add A, margin & 255; Exx; Ld E, A);
        for targets in targets {
            let near = self.code.local("near");
            let call_if_near = |code: &mut Code, x: Register| match margin {
                ..128 => z80!(code; Ld A, x; Sub AT_HL; Cp 2 * margin + 1; Call CARRY, near),
                _ => z80!(code; Call near),
            };
            let (scan, pair) = match targets {
                Targets::Pool(other, pair) if self.game.kinds[*other].pool <= MOST_UNROLLED => {
                    let target = &self.game.kinds[*other];
                    for index in 0..target.pool {
                        z80!(self.code; Ld Hl, labels::record(target, index) + rt::X);
                        call_if_near(&mut self.code, Register::E);
                    }
                    (Scan::Unrolled, Number::from(pair))
                }
                Targets::Pool(other, pair) => {
                    z80!(self.code; Push Bc; Push De; Ld C, E);
                    self.scan_pool(*other, |code| call_if_near(code, Register::C));
                    z80!(self.code; Pop De; Pop Bc);
                    (Scan::Loop, pair.into())
                }
                Targets::Roster(roster) => {
                    z80!(self.code; Push Bc; Push De; Ld C, E);
                    self.scan_roster(roster, |code| call_if_near(code, Register::C));
                    z80!(self.code; Pop De; Pop Bc);
                    (Scan::Roster, 0.into())
                }
            };
            cold_code.label(&near);
            cold_code
                .expand(rt::near_target, &[&pair, &margin, &halvings, &probe, &(scan as u8), hit]);
        }
        z80!(self.code; Exx);
    }

    /// As [`Self::scan_pool`] for each entry of a roster, with its pair in IY.
    fn scan_roster(&mut self, roster: &Label, test: impl Fn(&mut Code)) {
        let [entry, each, more] = ["entry", "each", "more"].map(|it| self.code.local(it));
        z80!(self.code; Ld Hl, roster; Jp more);
        self.code.label(&entry);
        self.code.expand(rt::take_from_roster, &[&rt::X]);
        self.code.label(&each);
        test(&mut self.code);
        z80!(self.code; Add Hl, De; Djnz each; Pop Hl);
        self.code.label(&more);
        z80!(self.code; Ld A, AT_HL; Or A; Jp Nz, entry);
    }

    /// How far from the end of a stride a target can be hit, if there are any.
    fn margin(&self, id: KindId) -> Option<i32> {
        let pairs = self.targets(id).map(|target| self.game.pair(id, target));
        let reach =
            pairs.filter_map(|it| Some(it.reach.concat().iter().max()? + it.radii)).max()?;
        Some(reach + if self.halvings(id) > 0 { self.stride_length(id) } else { 0 })
    }

    /// How many times a stride is halved so that it cannot jump over a target, which may be moving
    /// too. It does not depend on which rooms they are in, so that a test's spawns change no flight.
    pub(super) fn halvings(&self, id: KindId) -> i32 {
        let thickness = |target: KindId| {
            let pair = self.game.pair(id, target);
            let across =
                |axis: Axis| pair.reach[axis as usize].iter().sum::<i32>() + 1 + pair.radii;
            let least = if pair.by_pixels { 1 } else { across(Axis::X).min(across(Axis::Y)) };
            least - self.game.kinds[target].needs.top_speed
        };
        let length = self.stride_length(id);
        let longest_hop = self.possible_targets(id).map(thickness).min().unwrap_or(length).max(1);
        (0..3).take_while(|halvings| longest_hop << halvings < length).count() as i32
    }
}
