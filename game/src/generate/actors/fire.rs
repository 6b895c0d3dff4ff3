//! `fire`.

use super::POINT;
use super::moves::FINE;
use crate::generate::code::Label;
use crate::generate::{Generator, labels};
use crate::model::{Actor, Aim, KindId, ONE, Place, Shot, Value};
use crate::runtime::rt;

/// In ticks.
const OLDEST_TRAIL: i32 = 16;

impl Generator<'_> {
    pub(in crate::generate) fn fire(&mut self, shot: &Shot) {
        let done = self.code.local("fired");
        if self.game.kinds[shot.kind].pool > 0 {
            self.shoot_or_jump(shot, &done);
        }
        self.block(&shot.then);
        self.code.label(&done);
    }

    /// It jumps if there is nothing to fire from or at, or no clear line where one is wanted. If
    /// anything follows, it also jumps if there is no room for a bullet.
    fn shoot_or_jump(&mut self, shot: &Shot, done: &Label) {
        let Shot { kind, from, aim, angles, .. } = shot;
        let bullet = &self.game.kinds[*kind];
        let speed = f64::from(bullet.properties.speed * FINE) / f64::from(self.strides(*kind));
        if let Place::Actor(Actor::Me(_)) = from
            && self.me().1.roams()
        {
            z80!(self.code; Bit rt::OUTSIDE, own(rt::FLAGS); Jp Nz, done);
        }
        // With nothing to follow, it does not even matter whether there is a target.
        let is_aimed = matches!(aim, Aim::At(_) | Aim::Leading(_));
        if is_aimed && shot.then.is_empty() {
            self.jump_if_full(*kind, done);
        }
        self.place_or_jump(from, done);
        z80!(self.code; Ld memory(rt::muzzle), De);

        let launcher = self.launcher(*kind);
        let mut must_ask = !is_aimed && !shot.then.is_empty();
        let mut launch = |it: &mut Self| {
            z80!(it.code; Call launcher);
            if std::mem::take(&mut must_ask) {
                z80!(it.code; Jp Nz, done);
            }
        };
        let velocity = |it: &mut Self, [x, y]: [i32; 2], degrees: i32| {
            let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
            let (x, y) = (f64::from(x) * speed, f64::from(y) * speed);
            let [x, y] = [x * cosine - y * sine, x * sine + y * cosine].map(|it| it.round() as i32);
            z80!(it.code; Ld Bc, x; Ld De, y);
        };
        let known: Option<Vec<_>> = angles.iter().map(Value::constant).collect();
        match (aim, &known) {
            (Aim::Straight(direction), Some(angles)) => {
                for &degrees in angles {
                    velocity(self, direction.step(), degrees);
                    launch(self);
                }
                return;
            }
            (Aim::Straight(direction), None) => velocity(self, direction.step(), 0),
            (Aim::Ahead, _) => z80!(self.code; Ld Hl, speed.round() as i32; Call rt::aim_ahead),
            (Aim::At(target), _) => {
                self.place_or_jump(target, done);
                self.aim_or_jump(shot, speed, done);
            }
            (Aim::Leading(target), _) => {
                let lead_table = self.lead_table(*kind);
                self.pointer(target);
                z80!(self.code; Ld Bc, lead_table; Call rt::place_of_meeting; Jp Z, done);
                self.aim_or_jump(shot, speed, done);
            }
        }
        match known {
            Some(angles) => self.spread(angles, launch),
            None => {
                z80!(self.code; Call rt::keep_aim);
                for angle in angles {
                    self.call_with(angle, rt::turn_aim);
                    launch(self);
                }
            }
        }
    }

    /// Turns the place in DE into a velocity.
    fn aim_or_jump(&mut self, shot: &Shot, speed: f64, unfired: &Label) {
        if let Some(rule) =
            self.game.kinds[shot.kind].properties.rule.filter(|_| shot.only_if_clear)
        {
            z80!(self.code; Ld Bc, memory(rt::muzzle));
            self.clear_line_or_jump(rule, unfired);
        }
        if !shot.then.is_empty() {
            self.jump_if_full(shot.kind, unfired);
        }
        z80!(self.code; Ld Hl, speed.round() as i32; Call rt::aim_at);
    }

    fn jump_if_full(&mut self, id: KindId, full: &Label) {
        z80!(self.code; Ld Iy, labels::kind(&self.game.kinds[id]); Call rt::has_room; Jp Nz, full);
    }

    /// The table that `place_of_meeting` takes.
    fn lead_table(&mut self, id: KindId) -> Label {
        let kind = &self.game.kinds[id];
        let leap =
            |age: i32| (128 * 256 * ONE).checked_div(age * kind.properties.speed).unwrap_or(0);
        let lead_table: Vec<_> = (0..=OLDEST_TRAIL).map(|age| leap(age).min(0xFFFF)).collect();
        self.routine_of(id, label!("leaps.{}", kind.name), "For each age of a trail.", |it| {
            it.code.words(lead_table)
        })
    }

    /// Fires at known angles from the velocity in BC and DE. Opposite angles share their sums.
    fn spread(&mut self, mut angles: Vec<i32>, mut launch: impl FnMut(&mut Self)) {
        if angles.iter().any(|&degrees| degrees != 0) {
            z80!(self.code; Call rt::keep_aim);
        }
        angles.sort_by_key(|&degrees| (degrees.abs(), degrees));
        let mut last = None;
        for degrees in angles {
            let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
            let [sine, cosine] = [sine, cosine].map(|it| (256.0 * it).round() as i32);
            match last.replace(degrees) {
                None if degrees == 0 => {}
                Some(last) if last < 0 && last == -degrees => {
                    z80!(self.code; Call rt::opposite_turn)
                }
                _ => z80!(self.code; Ld Hl, cosine; Ld De, sine; Call rt::turn_aim_by),
            }
            launch(self);
        }
    }

    /// A bullet that starts in a wall is given no speed, so that it cannot come out beyond.
    fn launcher(&mut self, id: KindId) -> Label {
        let kind = &self.game.kinds[id];
        self.routine_of(id, label!("launch.{}", kind.name), "Fires one.", |it| {
            if kind.properties.rule.is_some() {
                let (probe, clear) =
                    (it.probe(kind.properties.rule, POINT), it.code.local("clear"));
                z80!(it.code;
                    Push Bc; Push De; Ld De, memory(rt::muzzle); Call probe; Pop De; Pop Bc;
                    Jp Nc, clear; Ld Bc, 0; Ld De, 0);
                it.code.label(&clear);
            }
            if it.flies_straight(id) {
                z80!(it.code; Ld A, B; Or D; Ld C, A);
            }
            z80!(it.code; Ld Hl, labels::kind(kind); Jp rt::launch);
        })
    }
}
