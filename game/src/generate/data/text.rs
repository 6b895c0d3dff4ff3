//! Where the runtime keeps the text that it has to print again.

use zxkit_formats::screen::ROWS;

use crate::effects::Effects;
use crate::generate::Generator;
use crate::generate::parts::Group;
use crate::model::Game;

pub fn constants(game: &Game) -> [(&'static str, usize); 3] {
    let draws =
        game.reach_of_all().iter().any(|it| it.statement.effects().contains(Effects::DRAWS));
    [
        ("KEPT_ROWS", game.kept_rows.iter().map(|rows| rows.len()).sum()),
        ("LINES_CROSS_TEXT", (draws || game.segment_ends() > 0).into()),
        ("FONT_CHARACTERS", game.settings.font.as_ref().map_or(96, |font| font.len() / 8)),
    ]
}

impl Generator<'_> {
    pub(in crate::generate) fn keeps_text(&self) -> bool {
        self.game.kept_rows.iter().any(|rows| !rows.is_empty())
    }

    /// Can a stamp be over text in one of these rows?
    pub(in crate::generate) fn has_text_under_stamps(&self, rows: crate::model::Range) -> bool {
        let (game, [in_rooms, on_screens]) = (self.game, &self.game.kept_rows);
        let area = game.settings.area.row..game.settings.area.row + game.settings.area.rows;
        game.kinds_in_play().any(|id| game.kinds[id].is_ever_in_cells())
            && in_rooms
                .union(on_screens)
                .any(|row| area.contains(row) && rows.contains(&(*row as i32)))
    }

    pub(super) fn kept_rows(&mut self) {
        if !self.keeps_text() {
            return;
        }
        let (game, mut kept) = (self.game, 0);
        self.require("print_panel_text", true);
        self.require("mend_printed_stamps", self.has_text_under_stamps(0..=ROWS as i32));
        let is_kept =
            game.kept_rows.iter().flat_map(|rows| (0..ROWS).map(|row| rows.contains(&row)));
        let numbers = is_kept.map(|is_kept| {
            kept += u8::from(is_kept);
            if is_kept { kept } else { 0 }
        });
        self.table(Group::Rooms, "kept text", |code| {
            code.routine("kept_rows", "In rooms, and on screens.");
            code.bytes(&numbers.collect::<Vec<_>>());
        });
    }
}
