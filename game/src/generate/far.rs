//! Data that goes in a bank, in a game that has banks, and the code that reads it there.

use super::Generator;
use super::code::{Code, Label};
use super::parts::{Group, Part};
use crate::runtime::rt;

/// A far address counts in units of so many bytes.
pub const FAR_UNIT: usize = 4;

/// The label of the bytes that a far address stands for.
pub fn banked(label: &Label) -> Label {
    label!("banked.{label}")
}

impl Generator<'_> {
    /// A test's own data is never in one.
    pub(super) fn uses_banks(&self) -> bool {
        self.game.settings.has_banks() && self.built.is_none()
    }

    /// Writes a table that is read only by routines that take a far address, such as `unpack`. If
    /// the game has banks it goes in one, and `label` is its far address.
    pub(super) fn far_table(
        &mut self,
        group: Group,
        name: &str,
        label: &Label,
        summary: &str,
        write: impl FnOnce(&mut Code),
    ) {
        let (mut code, far_label) = (Code::default(), self.uses_banks().then(|| label.clone()));
        code.routine(far_label.as_ref().map_or(label.clone(), banked), summary);
        write(&mut code);
        self.parts.push(Part { is_movable: true, far_label, ..Part::new(group, name, code) });
    }

    /// Writes a table that `copy_far` fetches if the game has banks, and gives its length.
    pub(super) fn table_to_copy(
        &mut self,
        group: Group,
        name: &str,
        label: &Label,
        summary: &str,
        write: impl FnOnce(&mut Code),
    ) -> usize {
        let (mut table, has_length) = (Code::default(), self.uses_banks());
        write(&mut table);
        let bytes = table.known_bytes();
        self.far_table(group, name, label, summary, |code| {
            code.words(has_length.then_some(bytes));
            code.append(table);
        });
        bytes
    }

    /// Copies such a table. It uses A, BC, DE and HL.
    pub(super) fn copy_table(&mut self, label: &Label, to: &Label, bytes: usize) {
        z80!(self.code; Ld Hl, label; Ld De, to);
        match self.uses_banks() {
            true => z80!(self.code; Call rt::copy_far),
            false => z80!(self.code; Ld Bc, bytes as i32; Ldir),
        }
    }

    pub(super) fn room_buffer(&mut self, bytes: usize) {
        if self.uses_banks() {
            self.table(Group::Rooms, "a copy of the present room", |code| {
                code.routine(rt::room_buffer, "The present room's data is copied here.");
                code.bytes(&vec![0; bytes]);
            });
        }
    }
}
