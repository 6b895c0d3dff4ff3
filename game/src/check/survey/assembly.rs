//! What an author's own assembly names.

use std::collections::BTreeSet;

use zxkit_asm::Mentions;

use crate::check::Checker;
use crate::model::{Game, KindId, Statement};

impl Checker<'_> {
    pub(super) fn find_labels_in_assembly(&mut self) {
        let blocks = self.game.reach_of_all().into_iter().filter_map(|it| match it.statement {
            Statement::Assembly(block) => Some(*block),
            _ => None,
        });
        let texts: BTreeSet<_> = blocks.chain(self.game.assembly_files.iter().copied()).collect();
        self.game.in_assembly = Mentions::in_texts(texts, self.sources, self.files);
    }
}

/// The kinds whose label of some family, such as the `kind` of `kind.Bat`, the assembly has.
pub(super) fn kinds_named(game: &Game, family: &str) -> BTreeSet<KindId> {
    let is_named =
        |&id: &KindId| game.in_assembly.has(&format!("{family}.{}", game.kinds[id].name));
    (0..game.kinds.len()).filter(is_named).collect()
}
