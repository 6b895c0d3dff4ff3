//! Statements about rooms, the screen and the machine.

use zxkit_source::Span;

use crate::generate::code::word_of;
use crate::generate::parts::Group;
use crate::generate::{Generator, program};
use crate::model::{Place, Print, Printed, Restart, RoomId, Value};
use crate::runtime::rt;

impl Generator<'_> {
    pub(super) fn restart(&mut self, restart: Restart) {
        let how = match restart {
            Restart::Game => {
                let first = self.game.settings.first_room as i32 + 1;
                return z80!(self.code; Ld A, first; Call rt::start_game);
            }
            Restart::Room => rt::AGAIN,
            Restart::RoomAfresh => rt::AFRESH,
        };
        z80!(self.code; Ld A, memory(rt::present_room); Ld B, how; Call rt::ask_unless_outranked);
    }

    pub(super) fn assembly(&mut self, block: Span) {
        self.inline_assembly.insert(block);
        z80!(self.code; Push Ix; Call program::assembly_label(block, self.sources); Pop Ix);
    }

    pub(super) fn open_menu(&mut self, [column, row]: [u8; 2]) {
        z80!(self.code; Ld De, word_of([column, row].map(i32::from)); Call rt::open_menu);
        z80!(self.code; Call rt::run_menu; Ret Nz);
        self.context.after_play = false;
    }

    pub(super) fn change_all(&mut self, pairs: &[[u8; 2]]) {
        for [from, to] in pairs {
            z80!(self.code; Ld Bc, word_of([*to, *from].map(i32::from)); Call rt::change_tiles);
        }
    }

    pub(super) fn set_tile(&mut self, place: &Place, tile: &Value) {
        let nobody = self.code.local("nobody");
        self.cell_or_jump(place, &nobody);
        z80!(self.code; Push De);
        self.clamped_byte(tile, 0..=self.game.tiles.len() as i32 - 1);
        z80!(self.code; Pop De; Call if self.game.large_tiles.is_empty() { rt::set_tile_at } else { rt::lay_tile });
        self.code.label(&nobody);
    }

    pub(super) fn change_at(&mut self, pairs: &[[u8; 2]], at: &Place) {
        let (nobody, label) = (self.code.local("nobody"), self.next_label("pairs"));
        self.table(Group::Rooms, "tiles", |code| {
            code.routine(&label, "How many tiles change, and each with what it becomes.");
            code.bytes(&[&[pairs.len() as u8], pairs.as_flattened()].concat());
        });
        self.cell_or_jump(at, &nobody);
        z80!(self.code; Ld Hl, label; Call rt::change_tile_at);
        self.code.label(&nobody);
    }

    pub(super) fn enter(&mut self, room: RoomId, at: Option<&Place>) {
        let (nobody, ask) = (self.code.local("nobody"), self.code.local("ask"));
        if let Some(place) = at {
            self.place_or_jump(place, &nobody);
            z80!(self.code; Ld B, rt::AT_ARRIVAL_PLACE; Jp ask);
        }
        self.code.label(&nobody);
        z80!(self.code; Ld B, rt::AS_PLACED);
        self.code.label(&ask);
        z80!(self.code; Ld A, room as i32 + 1; Call rt::ask_for_room);
    }

    fn print_title(&mut self, titles: &[Vec<u8>]) {
        if self.uses_banks() {
            return self.print_far_title(titles);
        }
        let label = self.next_label("titles");
        self.table(Group::Rooms, "titles", |code| {
            code.routine(&label, "From room 1.");
            titles.iter().for_each(|title| code.bytes(title));
        });
        z80!(self.code; Ld Hl, label; Ld B, titles[0].len() as i32; Call rt::print_title);
    }

    pub(super) fn print(
        &mut self,
        Print { items, at: [column, row], attribute, from_room, last_end }: &Print,
    ) {
        let is_fixed = column.constant().and(row.constant()).is_some();
        let column = self.bytes(row, column);
        z80!(self.code; Ld E, column; Ld D, A; Ld A, bits(*attribute));
        if self.game.has_room_colours() && *from_room != 0 {
            z80!(self.code; Ld B, bits(*from_room); Call rt::in_room_colours);
        }
        z80!(self.code; Call rt::print_at);
        if self.context.is_panel && self.keeps_text() {
            z80!(self.code; Ld A, 1; Ld memory(rt::text_is_panels), A);
        }
        // Only a number's or a gauge's width can change.
        let mut stays = self.context.is_panel && is_fixed;
        for item in items {
            stays &= !matches!(item, Printed::Number(_) | Printed::Gauge(..));
            match item {
                Printed::Text(text) if self.is_for_a_bank(text) => self.print_far_text(text),
                Printed::Text(text) => {
                    z80!(self.code; Call if stays { rt::print_label } else { rt::print_text });
                    self.code.bytes(&[text, &[0][..]].concat());
                }
                Printed::Number(value) => self.call_with(value, rt::print_number),
                Printed::Title(titles) => self.print_title(titles),
                Printed::Gauge(count, character) => {
                    self.byte(count);
                    z80!(self.code; Ld C, i32::from(*character); Call rt::print_gauge);
                }
                Printed::Digits(total, digits) => {
                    self.total_in_digits(total, *digits);
                    z80!(self.code; Ld A, i32::from(*digits); Call rt::print_digits);
                }
            }
        }
        if let Some(slot) = last_end {
            self.address_to_write(slot);
            z80!(self.code; Call rt::rub_out_rest);
        }
        if !self.context.is_panel && self.has_text_under_stamps(row.range()) {
            z80!(self.code; Call rt::mend_printed_stamps);
        }
    }
}
