//! `change`, in which a large tile takes the place of another cell for cell.

use zxkit_source::{Name, Parsed};

use super::Scope;
use crate::check::fail_with_hint;
use crate::model::{Condition, Game, LargeTile, Place, Statement, Value};
use crate::syntax::expression::Expression;

impl Scope<'_, '_> {
    pub(super) fn change(&mut self, from: &Name, to: &Name, at: Option<&Expression>) -> Parsed<()> {
        let (old, new) = (self.checker.find_tiles(from)?, self.checker.find_tiles(to)?[0]);
        self.checker.known.tiles.note_laying();
        let pairs = match self.checker.game.large_tile_with(new) {
            Some(large) => cell_for_cell(&self.checker.game, &old, large),
            None => Some(old.iter().map(|&tile| [tile, new]).collect()),
        };
        match (pairs, at.map(|at| self.place(at)).transpose()?) {
            (Some(mut pairs), at) => {
                pairs.retain(|[from, to]| from != to);
                if pairs.is_empty() { Ok(()) } else { self.add(Statement::Change { pairs, at }) }
            }
            (None, Some(at)) => {
                let mut parts = self.coordinates(at)?;
                self.settle(&mut parts)?;
                let at = Place::Point(parts.into());
                self.only_if(Condition::OneOf(Value::Tile(at.clone()), old), |scope| {
                    scope.add(Statement::SetTile(at, i32::from(new).into()))
                })
            }
            (None, None) => fail_with_hint(
                "a large tile can only take the place of all those of its own size",
                to.span,
                "say where, with `at x, y`",
            ),
        }
    }
}

/// There are none unless the largest of the old tiles is the new one's size. Any smaller ones are
/// those that the edge of a room has cut short.
fn cell_for_cell(game: &Game, old: &[u8], new: &LargeTile) -> Option<Vec<[u8; 2]>> {
    let sizes = old.iter().filter_map(|&tile| game.large_tile_with(tile)).map(LargeTile::size);
    sizes
        .reduce(|most, size| [0, 1].map(|it| most[it].max(size[it])))
        .filter(|&it| it == new.size())?;
    let counterpart = |tile: u8| {
        let large = game.large_tile_with(tile)?;
        let index = large.cells.iter().position(|&it| it == tile)?;
        Some(index / large.columns * new.columns + index % large.columns)
    };
    Some(old.iter().map(|&tile| [tile, new.cells[counterpart(tile).unwrap_or(0)]]).collect())
}
