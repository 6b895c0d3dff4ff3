//! Statements about rooms, the screen and the machine.

use crate::generate::parts::Group;
use crate::generate::{Generator, program};
use crate::model::{Place, Print, Printed, Restart, RoomId, Statement, TileBlock, Value};

impl Generator<'_> {
    pub(super) fn world_statement(&mut self, statement: &Statement) {
        match statement {
            Statement::SetTile(place, tile) => self.set_tile(place, tile),
            Statement::ChangeTiles { from, to } => {
                for tile in from {
                    z80!(self.code; Ld Bc, format!("{tile}*256+{to}"); Call "change_tiles");
                }
            }
            Statement::ChangeBlock { from, to, at } => self.change_block(*from, *to, at),
            Statement::Print(print) => self.print(print),
            Statement::Line { ends, ink } => self.line(ends, ink.as_ref()),
            Statement::Border(colour) => {
                self.byte(colour);
                z80!(self.code; Ld memory("border_colour"), A);
            }
            Statement::Enter { room, at } => self.enter(*room, at.as_ref()),
            Statement::Restart(Restart::Game) => {
                z80!(self.code; Ld A, self.game.settings.first_room as i32 + 1; Call "begin_game_in");
            }
            Statement::Restart(restart) => {
                let how = if let Restart::Room = restart { "AGAIN" } else { "AFRESH" };
                z80!(self.code; Ld A, memory("present_room"); Ld B, how; Call "ask_for_room");
            }
            Statement::Assembly(block) => {
                self.inline_assembly.insert(*block);
                z80!(self.code; Push Ix; Call program::assembly_label(*block, self.sources); Pop Ix);
            }
            Statement::Menu { at: [column, row] } => {
                z80!(self.code; Ld De, format!("{row}*256+{column}"); Call "open_menu");
                z80!(self.code; Call "run_menu"; Ret Nz);
                self.context.after_play = false;
            }
            Statement::Sound(id) => self.start_effect(*id),
            Statement::Tune(id) => self.start_tune(*id),
            Statement::Silence => self.silence(),
            _ => unreachable!("`statement` writes the others"),
        }
    }

    fn set_tile(&mut self, place: &Place, tile: &Value) {
        let nobody = self.code.local("nobody");
        self.place_or_jump(place, &nobody);
        z80!(self.code; Push De);
        self.clamped_byte(tile, 0..=self.game.tiles.len() as i32 - 1);
        z80!(self.code; Pop De; Call "set_tile_at");
        self.code.label(&nobody);
    }

    fn change_block(&mut self, from: TileBlock, to: TileBlock, at: &Place) {
        let (nobody, [columns, rows]) = (self.code.local("nobody"), from.size);
        self.place_or_jump(at, &nobody);
        z80!(self.code; Ld Hl, format!("{columns}*256+{rows}"));
        z80!(self.code; Ld Bc, format!("{}*256+{}", from.first, to.first));
        z80!(self.code; Ld A, i32::from(to.cells() > 1); Call "change_block");
        self.code.label(&nobody);
    }

    fn line(&mut self, ends: &[Place; 2], ink: Option<&Value>) {
        let nobody = self.code.local("nobody");
        self.places_or_jump(ends, &nobody);
        match ink {
            Some(ink) => {
                z80!(self.code; Push Bc; Push De);
                self.byte(ink);
                z80!(self.code; Pop De; Pop Bc; Call "draw_line");
            }
            None => z80!(self.code; Call "erase_line"),
        }
        self.code.label(&nobody);
    }

    fn enter(&mut self, room: RoomId, at: Option<&Place>) {
        let (nobody, ask) = (self.code.local("nobody"), self.code.local("ask"));
        if let Some(place) = at {
            self.place_or_jump(place, &nobody);
            z80!(self.code; Ld B, "AT_ARRIVAL_PLACE"; Jp ask);
        }
        self.code.label(&nobody);
        z80!(self.code; Ld B, "AS_PLACED");
        self.code.label(&ask);
        z80!(self.code; Ld A, room as i32 + 1; Call "ask_for_room");
    }

    fn print_title(&mut self, titles: &[Vec<u8>]) {
        let label = self.next_label("titles");
        self.table(Group::Rooms, "titles", |code| {
            code.routine(&label, "From room 1.");
            titles.iter().for_each(|title| code.bytes(title));
        });
        z80!(self.code; Ld Hl, label; Ld B, titles[0].len() as i32; Call "print_title");
    }

    fn print(&mut self, Print { items, at: [column, row], attribute, last_end }: &Print) {
        let is_fixed = column.constant().and(row.constant()).is_some();
        let column = self.bytes(row, column);
        z80!(self.code; Ld E, column; Ld D, A; Ld A, bits(*attribute); Call "print_at");
        // Only a number's or a gauge's width can change.
        let mut stays = self.context.is_panel && is_fixed;
        for item in items {
            stays &= !matches!(item, Printed::Number(_) | Printed::Gauge(..));
            match item {
                Printed::Text(text) => {
                    z80!(self.code; Call if stays { "print_label" } else { "print_text" });
                    self.code.bytes(&[text, &[0][..]].concat());
                }
                Printed::Number(value) => self.call_with(value, "print_number"),
                Printed::Title(titles) => self.print_title(titles),
                Printed::Gauge(count, character) => {
                    self.byte(count);
                    z80!(self.code; Ld C, i32::from(*character); Call "print_gauge");
                }
                Printed::Digits(total, digits) => {
                    self.total_in_digits(total, *digits);
                    z80!(self.code; Ld A, i32::from(*digits); Call "print_digits");
                }
            }
        }
        if let Some(slot) = last_end {
            self.address_to_write(slot);
            z80!(self.code; Call "rub_out_rest");
        }
    }
}
