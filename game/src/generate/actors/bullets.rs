//! The flight of bullets. While one flies, HL is in its record, and DE is its place.

use super::movers::{POINT, grain};
use super::targets::Quarry;
use crate::generate::code::operands::{H, L};
use crate::generate::code::{Code, Label, Operator};
use crate::generate::{Generator, labels};
use crate::model::{KindId, ONE, Quality, Rule, flag};
use crate::runtime::rt;

/// In pixels. No stride can jump over a cell.
const LONGEST_STRIDE: i32 = 8;

impl Generator<'_> {
    pub(super) fn flyer(&mut self, id: KindId) -> Label {
        let label = labels::fly(&self.game.kinds[id]);
        self.routine_of(id, label, "One tick of each such bullet.", Self::fly)
    }

    /// How many strides a tick's flight is cut into, so that none can jump over a wall.
    pub(super) fn strides(&self, id: KindId) -> i32 {
        let properties = self.game.kinds[id].properties;
        let longest = if grain(properties.rule) == 0 { 1 } else { LONGEST_STRIDE };
        (properties.speed - 1).max(0) / (longest * ONE) + 1
    }

    /// The most pixels that a stride goes on either axis.
    pub(super) fn stride_length(&self, id: KindId) -> i32 {
        (self.game.kinds[id].properties.speed - 1).max(0) / (self.strides(id) * ONE) + 1
    }

    fn strides_are_whole(&self, id: KindId) -> bool {
        let kind = &self.game.kinds[id];
        !kind.needs.is_aimed && kind.properties.speed % (self.strides(id) * ONE) == 0
    }

    /// Does it go by whole pixels along one axis, with no need to know where a stride began?
    pub(super) fn flies_straight(&self, id: KindId) -> bool {
        let [across, down] = self.game.kinds[id].needs.flies_on;
        across != down && self.strides_are_whole(id) && self.halvings(id) == 0
    }

    fn fly(&mut self) {
        let (id, kind) = self.me();
        let exits = ["wall", "gone", "next"].map(|it| self.code.local(it));
        let ([wall, gone, next], each) = (&exits, self.code.local("each"));
        self.find_records(self.game.pool_of(id));
        z80!(self.code; Call rt::first_alive; Ret Z);
        let quarry = self.quarry();
        if kind.is_dot() {
            z80!(self.code; Call rt::start_dots);
        }
        self.code.label(&each);
        z80!(self.code; Ld A, AT_HL; Or A; Jp Z, next);
        if !kind.is_dot() {
            self.code.spend(300);
        }
        match kind.lasts {
            Some(_) => z80!(self.code;
                Ld A, L; Or rt::TICKS_LEFT; Ld L, A; Dec AT_HL; Jp Z, gone; Xor Operator::Xor.of(rt::TICKS_LEFT, rt::X); Ld L, A),
            None => z80!(self.code; Set 2, L),
        }
        let mut cold_code = Code::default();
        self.take_strides(&quarry, &exits, &mut cold_code);
        self.code.label(next);
        z80!(self.code; Ld A, L; Or 15; Ld L, A; Inc Hl);
        self.jump_unless_past([L, H], self.game.pool_of(id), &each);
        match kind.is_dot() {
            true => z80!(self.code; Jp rt::finish_dots),
            false => z80!(self.code; Ret),
        }

        self.code.append(cold_code);
        self.code.label(wall);
        if kind.properties.rule.is_some() {
            self.saving_flight_registers(|it| {
                z80!(it.code; Call rt::bullet_of_field);
                it.strike_wall();
            });
        }
        self.code.label(gone);
        z80!(self.code; Call rt::bullet_of_field; Call rt::remove_bullet; Jp next);
    }

    /// Runs the author's handlers in mid-flight.
    fn saving_flight_registers(&mut self, write: impl FnOnce(&mut Self)) {
        z80!(self.code; Push Hl; Exx; Push Bc; Exx);
        write(self);
        z80!(self.code; Exx; Pop Bc; Exx; Pop Hl);
    }

    /// What is seldom run goes in `cold_code`, out of the way.
    fn take_strides(
        &mut self,
        quarry: &Quarry,
        [wall, gone, next]: &[Label; 3],
        cold_code: &mut Code,
    ) {
        let ((id, kind), again) = (self.me(), self.code.local("again"));
        let strides = self.strides(id);
        if strides > 1 {
            z80!(self.code; Ld A, strides);
            self.code.label(&again);
            z80!(self.code; Ld memory(rt::strides_left), A);
        }
        let [across, down] = kind.needs.flies_on.map(u8::from);
        let stride = match (self.flies_straight(id), self.strides_are_whole(id)) {
            (true, _) => rt::take_straight_stride,
            (false, true) => rt::take_whole_stride,
            (false, false) => rt::take_stride,
        };
        self.code.expand(stride, &[&across, &down, gone]);
        self.find_targets(quarry, next, cold_code);
        let touch_dispatcher = self.touch_dispatcher("any", &|_| true);
        if let Some(Rule::Flag(flag)) = kind.properties.rule
            && (kind.is_dot() && strides == 1 && touch_dispatcher.is_none())
        {
            return self.list_dot_unless_blocked(flag, wall, cold_code);
        }
        self.jump_if_blocked(wall);
        if let Some(touch_dispatcher) = touch_dispatcher {
            let has_on_touch = self.probe(Some(Rule::Flag(flag::HAS_ON_TOUCH)), POINT);
            let clear = self.code.local("clear");
            z80!(self.code; Push Hl; Call has_on_touch; Pop Hl; Jp Nc, clear);
            self.saving_flight_registers(|it| {
                z80!(it.code;
                    Push De; Call rt::bullet_of_field; Call rt::cell_at; Call rt::note_touched_cell;
                    Call touch_dispatcher; Pop De);
            });
            z80!(self.code; Ld A, own(rt::STATE); Or A; Jp Z, next);
            self.code.label(&clear);
        }
        if strides > 1 {
            z80!(self.code; Ld A, memory(rt::strides_left); Dec A; Jp Nz, again);
        }
        if kind.is_dot() {
            self.code.expand(rt::list_dot, &[&0, &0]);
        }
    }

    fn wall_finder(&mut self) -> Option<Label> {
        let rule = self.me().1.properties.rule;
        let probe = self.probe(rule, POINT);
        match self.me().1.needs.flies_on {
            [true, true] => rule.map(|_| self.instance(rt::wall_finder, &[&grain(rule), &probe])),
            _ => rule.map(|_| probe),
        }
    }

    fn jump_if_blocked(&mut self, wall: &Label) {
        if let Some(finder) = self.wall_finder() {
            z80!(self.code; Push Hl; Call finder; Pop Hl; Jp CARRY, wall);
        }
    }

    /// Listing a dot finds its cell, so only a stride that may have cut a corner needs a probe.
    fn list_dot_unless_blocked(&mut self, flag: u8, wall: &Label, cold_code: &mut Code) {
        let [corner, list, blocked] = ["corner", "list", "blocked"].map(|it| self.code.local(it));
        cold_code.label(&blocked);
        z80!(cold_code; Dec C; Dec C; Dec C; Exx; Jp wall);
        if let ([true, true], Some(finder)) = (self.me().1.needs.flies_on, self.wall_finder()) {
            z80!(self.code; Ld A, B; Xor D; And bits(!7); Jp Nz, corner);
            cold_code.label(&corner);
            z80!(cold_code;
                Ld A, C; Xor E; And bits(!7); Jp Z, list;
                Push Hl; Call finder; Pop Hl; Jp Nc, list; Jp wall);
        }
        self.code.label(&list);
        self.code.expand(rt::list_dot, &[&flag, &blocked]);
    }

    /// Touches the tile at DE, and breaks it unless the handler has changed it.
    fn strike_wall(&mut self) {
        let tiles = (0..=u8::MAX).zip(&self.game.tiles);
        let breakable: Vec<_> =
            tiles.filter(|(_, it)| it.is(Quality::Breakable)).map(|it| it.0).collect();
        let (touch_dispatcher, kept) =
            (self.touch_dispatcher("any", &|_| true), self.code.local("kept"));
        if touch_dispatcher.is_none() && breakable.is_empty() {
            return;
        }
        z80!(self.code; Call rt::cell_at; Push De; Call rt::note_touched_cell; Push Af);
        touch_dispatcher
            .into_iter()
            .for_each(|touch_dispatcher| z80!(self.code; Call touch_dispatcher));
        z80!(self.code; Pop Af; Pop De);
        if !breakable.is_empty() {
            z80!(self.code; Ld Hl, rt::TILE_MAP; Add Hl, De; Cp AT_HL; Jp Nz, kept);
            let is_breakable = self.is_one_of(&breakable);
            z80!(self.code; Call is_breakable, rt::take_tile);
            self.code.label(&kept);
        }
    }
}
