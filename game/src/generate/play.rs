//! Playing templates, and their tables.

use zxkit_patterns::{Orientation, Table};

use super::record::Field;
use super::script::Position;
use super::{Generator, labels};
use crate::model::{Body, Flight};

/// How many steps a byte of progress can count. A longer template is played in legs.
const LEG: usize = 256;

impl Generator<'_> {
    pub(super) fn paths(&mut self) {
        self.code.heading("Templates");
        for path in &self.game.paths {
            self.code.routine(&labels::path(path), &format!("{} steps", path.steps.len()));
            self.code.bytes(Table::new(&path.steps).bytes());
        }
    }

    pub(super) fn play(&mut self, flights: &[Flight], position: Position) {
        let played = self.code.local("played");
        if flights.len() > 1 {
            z80!(self.code; Ld A, flights.len() as i32 % 256; Call "random_below");
        }
        for (index, flight) in flights.iter().enumerate() {
            let other = self.code.local("other");
            if index + 1 < flights.len() {
                z80!(self.code; Cp index as i32 + 1; Jp Nc, other);
            }
            self.fly(*flight, position.kind.body());
            z80!(self.code; Jp played);
            self.code.label(&other);
        }
        self.code.label(&played);
        if position.move_follows {
            z80!(self.code; Ld memory("last_to_play"), Ix);
        }
    }

    /// Takes a turn for each step, and carries on in the turn of the last.
    fn fly(&mut self, Flight { path, orientation }: Flight, body: Body) {
        let path = &self.game.paths[path];
        let table = Table::new(&path.steps);
        let bytes_a_step = table.bytes().len() / path.steps.len();
        for start in (0..path.steps.len()).step_by(LEG) {
            let end = path.steps.len().min(start + LEG);
            if start > 0 {
                z80!(self.code; Call "yield");
            }
            z80!(self.code;
                Ld A, (LEG - (end - start)) as i32;
                Call "start_playing";
                Ld Hl, format!("{}+{}", labels::path(path), end * bytes_a_step));
            self.step_from_table(&table, orientation, body);
            z80!(self.code; Inc Field::Progress; Ret Nz);
        }
    }

    fn step_from_table(&mut self, table: &Table, orientation: Orientation, body: Body) {
        let Orientation { mirrored, flipped } = orientation;
        if let Table::Packed(_) = table {
            let arguments = [body.width, body.height, mirrored.into(), flipped.into()];
            let stepper = self.instance("packed_stepper", &arguments);
            return z80!(self.code; Call stepper);
        }
        z80!(self.code; Call "wide_step");
        if mirrored {
            z80!(self.code; Xor A; Sub E; Ld E, A);
        }
        if flipped {
            z80!(self.code; Xor A; Sub D; Ld D, A);
        }
        self.step(body);
    }
}
