//! `change`, in which a large tile takes the place of another cell for cell.

use zxkit_source::{Name, Parsed};

use super::Scope;
use crate::check::fail;
use crate::model::Statement;
use crate::syntax::expression::Expression;

impl Scope<'_, '_> {
    pub(super) fn change(&mut self, from: &Name, to: &Name, at: Option<&Expression>) -> Parsed<()> {
        let tiles = self.checker.find_tiles(from)?;
        let [old, new] = [self.checker.find_block(from)?, self.checker.find_block(to)?];
        if new.cells() > 1 && (old.size != new.size || tiles.len() != new.cells()) {
            return fail("a large tile can only take the place of one of its own size", to.span);
        }
        match at {
            Some(_) if old.cells() != tiles.len() => {
                fail("with `at`, this must be the name of just one tile", from.span)
            }
            Some(at) => {
                let at = self.place(at)?;
                self.add(Statement::ChangeBlock { from: old, to: new, at })
            }
            None if new.cells() == 1 => {
                self.add(Statement::ChangeTiles { from: tiles, to: new.first })
            }
            None => (tiles.into_iter().zip(new.first..=u8::MAX)).try_for_each(|(from, to)| {
                self.add(Statement::ChangeTiles { from: vec![from], to })
            }),
        }
    }
}
