//! The flight of bullets. While one flies, HL is in its record, and DE is its place.

use super::movers::grain;
use crate::generate::parts::Group;
use crate::generate::{Generator, labels};
use crate::model::{Axis, KindId, ONE, Quality, Rule, flag};

/// In pixels. No stride clears a cell.
const LONGEST_STRIDE: i32 = 8;

impl Generator<'_> {
    pub(in crate::generate) fn bullets_and_hits(&mut self) {
        let game = self.game;
        let kinds = || (0..game.kinds.len()).filter(|&id| game.kinds[id].pool > 0);
        self.part(Group::Scripts, "hits", |it| {
            it.code.routine("run_bullets_and_hits", "Moves the bullets, and tests actors' hits.");
            for id in kinds().filter(|&id| game.kinds[id].is_bullet()) {
                let label = format!("fly.{}", game.kinds[id].name);
                let fly = it.routine_of(id, label, "One tick of each such bullet.", Self::fly);
                z80!(it.code; Call fly);
            }
            for id in kinds().filter(|&id| !game.kinds[id].is_bullet()) {
                if it.targets(id).next().is_some() {
                    it.for_each_alive(id, |it, _| it.test_hits(id));
                }
            }
            z80!(it.code; Ret);
        });
    }

    /// Into how many strides a tick's flight is cut, for none to clear a wall.
    pub(super) fn strides(&self, id: KindId) -> i32 {
        let manner = self.game.kinds[id].manner;
        let longest = if grain(manner.rule) == 0 { 1 } else { LONGEST_STRIDE };
        (manner.speed - 1).max(0) / (longest * ONE) + 1
    }

    /// The most pixels that a stride goes on either axis.
    fn stride_length(&self, id: KindId) -> i32 {
        (self.game.kinds[id].manner.speed - 1).max(0) / (self.strides(id) * ONE) + 1
    }

    /// How many times a stride is halved for no hop to clear a target, which may be moving too.
    fn halvings(&self, id: KindId) -> i32 {
        let thickness = |target: KindId| {
            let pair = self.game.pair(id, target);
            let across =
                |axis: Axis| pair.reach[axis as usize].iter().sum::<i32>() + 1 + pair.radii;
            let least = if pair.by_pixels { 1 } else { across(Axis::X).min(across(Axis::Y)) };
            least - self.game.kinds[target].needs.top_speed
        };
        let longest_hop = self.targets(id).map(thickness).min().unwrap_or(LONGEST_STRIDE).max(1);
        (0..3).take_while(|halvings| longest_hop << halvings < self.stride_length(id)).count()
            as i32
    }

    fn fly(&mut self) {
        let (id, kind) = self.me();
        let [each, wall, gone, next] =
            ["each", "wall", "gone", "next"].map(|it| self.code.local(it));
        z80!(self.code;
            Ld Hl, labels::pool(kind); Ld De, labels::stride(kind); Ld B, kind.pool as i32;
            Call "first_alive"; Ret Z);
        self.list_targets(id);
        self.code.label(&each);
        z80!(self.code; Ld A, AT_HL; Or A; Jp Z, next);
        self.code.spend(300);
        match kind.lasts {
            Some(_) => z80!(self.code;
                Ld A, L; Or "TICKS_LEFT"; Ld L, A; Dec AT_HL; Jp Z, gone; Xor "TICKS_LEFT^X"; Ld L, A),
            None => z80!(self.code; Set 2, L),
        }
        self.take_strides([&wall, &gone, &next]);
        if kind.is_dot() {
            z80!(self.code; Push Hl);
            self.code.directive("list_dot");
            z80!(self.code; Pop Hl);
        }
        self.code.label(&next);
        let end = labels::record(kind, kind.pool);
        z80!(self.code;
            Ld A, L; Or 15; Ld L, A; Inc Hl;
            Ld A, L; Cp format!("low ({end})"); Jp Nz, each;
            Ld A, H; Cp format!("high ({end})"); Jp Nz, each; Ret);

        self.code.label(&wall);
        if kind.manner.rule.is_some() {
            z80!(self.code; Push Hl; Call "bullet_of_field");
            self.strike_wall();
            z80!(self.code; Pop Hl);
        }
        self.code.label(&gone);
        z80!(self.code; Call "bullet_of_field"; Call "remove_bullet"; Jp next);
    }

    /// It keeps HL.
    fn list_targets(&mut self, id: KindId) {
        if self.targets(id).next().is_none() {
            return;
        }
        let probe = self.probe(self.game.kinds[id].manner.rule, "point");
        self.code.spend(self.targets(id).map(|it| 45 * self.game.kinds[it].pool + 65).sum());
        z80!(self.code; Push Hl; Ld A, self.halvings(id); Ld Hl, probe; Call "forget_targets");
        for other in self.targets(id) {
            let (target, table) = (&self.game.kinds[other], self.pair_table(id, other));
            z80!(self.code;
                Ld Hl, labels::pool(target); Ld De, labels::stride(target);
                Ld B, target.pool as i32; Ld Iy, table; Call "list_targets");
        }
        z80!(self.code; Pop Hl);
    }

    fn take_strides(&mut self, [wall, gone, next]: [&str; 3]) {
        let ((id, kind), again) = (self.me(), self.code.local("again"));
        let (strides, length) = (self.strides(id), self.stride_length(id));
        if strides > 1 {
            z80!(self.code; Ld A, strides);
            self.code.label(&again);
            z80!(self.code; Ld memory("strides_left"), A);
        }
        self.code.directive(&format!("take_stride {gone}"));
        if kind.is_dot() && strides == 1 {
            let is_busy = kind.manner.rule.is_some() && self.targets(id).next().is_some();
            self.code.spend(if is_busy { 570 } else { 285 });
        }
        let reaches = self.targets(id).map(|target| self.game.pair(id, target));
        let reaches =
            reaches.flat_map(|pair| pair.reach.concat().into_iter().map(move |it| it + pair.radii));
        if let Some(reach) = reaches.max() {
            self.code.directive(&format!("find_target {},{next}", reach + length));
        }
        if let Some(rule) = kind.manner.rule {
            let probe = self.probe(Some(rule), "point");
            let finder = self.instance("wall_finder", &[&grain(Some(rule)), &probe]);
            z80!(self.code; Push Hl; Call finder; Pop Hl; Jp CARRY, wall);
        }
        if let Some(toucher) = self.toucher("any", &|_| true) {
            let is_touchy = self.probe(Some(Rule::Flag(flag::TOUCHY)), "point");
            let clear = self.code.local("clear");
            z80!(self.code;
                Push Hl; Call is_touchy; Pop Hl; Jp Nc, clear;
                Push Hl; Push De; Call "bullet_of_field"; Call "cell_at"; Call "note_touched_cell";
                Call toucher; Pop De; Pop Hl; Ld A, own("STATE"); Or A; Jp Z, next);
            self.code.label(&clear);
        }
        if strides > 1 {
            z80!(self.code; Ld A, memory("strides_left"); Dec A; Jp Nz, again);
        }
    }

    /// Touches the tile at DE, and breaks it unless the handler has changed it.
    fn strike_wall(&mut self) {
        let tiles = (0..=u8::MAX).zip(&self.game.tiles);
        let breakable: Vec<_> =
            tiles.filter(|(_, it)| it.is(Quality::Breakable)).map(|it| it.0).collect();
        let (toucher, kept) = (self.toucher("any", &|_| true), self.code.local("kept"));
        if toucher.is_none() && breakable.is_empty() {
            return;
        }
        z80!(self.code; Call "cell_at"; Push De; Call "note_touched_cell"; Push Af);
        toucher.into_iter().for_each(|toucher| z80!(self.code; Call toucher));
        z80!(self.code; Pop Af; Pop De);
        if !breakable.is_empty() {
            z80!(self.code; Ld Hl, "TILE_MAP"; Add Hl, De; Cp AT_HL; Jp Nz, kept);
            let is_breakable = self.is_one_of(&breakable);
            z80!(self.code; Ld A, 0; Call is_breakable, "set_tile");
            self.code.label(&kept);
        }
    }
}
