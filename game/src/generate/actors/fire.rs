//! `fire`.

use super::moves::FINE;
use crate::generate::{Generator, labels};
use crate::model::{Actor, Aim, KindId, Place, Shot, Value};

impl Generator<'_> {
    pub(in crate::generate) fn fire(&mut self, Shot { kind, from, aim, angles }: &Shot) {
        let (bullet, done) = (&self.game.kinds[*kind], self.code.local("fired"));
        if bullet.pool == 0 {
            return;
        }
        let speed = f64::from(bullet.manner.speed * FINE) / f64::from(self.strides(*kind));
        if let Place::Actor(Actor::Me(_)) = from
            && self.me().1.roams()
        {
            z80!(self.code; Bit "OUTSIDE", own("FLAGS"); Jp Nz, done);
        }
        self.place_or_jump(from, &done);
        z80!(self.code; Ld memory("muzzle"), De);

        let launcher = self.launcher(*kind);
        let launch = |it: &mut Self| z80!(it.code; Call launcher);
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
                return self.code.label(&done);
            }
            (Aim::Straight(direction), None) => velocity(self, direction.step(), 0),
            (Aim::Ahead, _) => z80!(self.code; Ld Hl, speed.round() as i32; Call "aim_ahead"),
            (Aim::At(target), _) => {
                self.place_or_jump(target, &done);
                z80!(self.code; Ld Hl, speed.round() as i32; Call "aim_at");
            }
        }
        match known {
            Some(angles) => self.spread(angles, &launcher),
            None => {
                z80!(self.code; Call "keep_aim");
                for angle in angles {
                    self.call_with(angle, "turn_aim");
                    launch(self);
                }
            }
        }
        self.code.label(&done);
    }

    /// Fires at known angles from the velocity in BC and DE. Opposite angles share their sums.
    fn spread(&mut self, mut angles: Vec<i32>, launcher: &str) {
        if angles.iter().any(|&degrees| degrees != 0) {
            z80!(self.code; Call "keep_aim");
        }
        angles.sort_by_key(|&degrees| (degrees.abs(), degrees));
        let mut last = None;
        for degrees in angles {
            let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
            let [sine, cosine] = [sine, cosine].map(|it| (256.0 * it).round() as i32);
            match last.replace(degrees) {
                None if degrees == 0 => {}
                Some(last) if last < 0 && last == -degrees => z80!(self.code; Call "opposite_turn"),
                _ => z80!(self.code; Ld Hl, cosine; Ld De, sine; Call "turn_aim_by"),
            }
            z80!(self.code; Call launcher);
        }
    }

    /// A bullet that starts in a wall is given no speed, so that it cannot come out beyond.
    fn launcher(&mut self, id: KindId) -> String {
        let kind = &self.game.kinds[id];
        self.routine_of(id, format!("launch.{}", kind.name), "Fires one.", |it| {
            if kind.manner.rule.is_some() {
                let (probe, clear) = (it.probe(kind.manner.rule, "point"), it.code.local("clear"));
                z80!(it.code;
                    Push Bc; Push De; Ld De, memory("muzzle"); Call probe; Pop De; Pop Bc;
                    Jp Nc, clear; Ld Bc, 0; Ld De, 0);
                it.code.label(&clear);
            }
            z80!(it.code; Ld Hl, labels::kind(kind); Jp "launch");
        })
    }
}
