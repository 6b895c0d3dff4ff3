//! Statements about rooms, the screen, sound and the machine.

use zxkit_formats::screen::{COLUMNS, ROWS};
use zxkit_source::Parsed;

use super::Scope;
use crate::check::fail;
use crate::model::{MENU_SIZE, Restart, Statement};
use crate::syntax::expression::Expression;
use crate::syntax::statement::World;

impl Scope<'_, '_> {
    pub(super) fn world_statement(&mut self, written: &World) -> Parsed<()> {
        let known = &self.checker.known;
        let statement = match written {
            World::Change { from, to, at } => return self.change(from, to, at.as_ref()),
            World::Enter { room, at } => Statement::Enter {
                room: known.rooms.find(room)?,
                at: at.as_ref().map(|at| self.place(at)).transpose()?,
            },
            World::Restart(restart) => {
                self.checker.game.restarts_rooms |= !matches!(restart, Restart::Game);
                Statement::Restart(*restart)
            }
            World::Print(print) => Statement::Print(self.print(print)?),
            World::Routine(call) => return self.routine_statement(call),
            World::Menu([column, row]) => Statement::Menu {
                at: [
                    self.menu_edge(column, COLUMNS - MENU_SIZE[0])?,
                    self.menu_edge(row, ROWS - MENU_SIZE[1])?,
                ],
            },
            World::Sound(name) => Statement::Sound(known.sounds.find(name)?),
            World::Tune(name) => Statement::Tune(known.tunes.find(name)?),
            World::Silence => Statement::Silence,
            World::Assembly(span) => Statement::Assembly(*span),
        };
        self.add(statement)
    }

    fn menu_edge(&mut self, written: &Expression, last: usize) -> Parsed<u8> {
        match self.value(written)?.constant() {
            Some(first @ 0..) if first as usize <= last => Ok(first as u8),
            _ => fail(format!("for the menu to fit, this is from 0 to {last}"), written.span),
        }
    }
}
