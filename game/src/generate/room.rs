//! The room's data: its tiles, its scenery and its actors.

use super::{Generator, labels, record};

impl Generator<'_> {
    pub(super) fn room(&mut self) {
        let (game, code) = (self.game, &mut self.code);
        code.heading(&format!("The room {}", game.room.name));
        code.routine("tiles", "Each tile is an attribute and eight lines.");
        for tile in &game.tiles {
            code.comment(&tile.name);
            code.bytes(&[&[tile.attribute][..], &tile.lines].concat());
        }

        code.routine("first_room", "Runs of cells, and then the actors.");
        let runs = game.room.cells.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(255));
        code.bytes(&runs.flat_map(|run| [run.len() as u8, run[0]]).chain([0]).collect::<Vec<_>>());
        for placement in &game.room.placements {
            let (kind, [x, y]) = (&game.kinds[placement.kind], placement.at);
            let sprite = if kind.sprite.is_some() { labels::sprite(kind) } else { "0".to_owned() };
            code.comment(self.sources.slice(placement.span));
            code.directive(&format!("dw {}", labels::record(kind, placement.index)));
            for field in ["db 1", &format!("dw {sprite}"), &format!("db {x},{y}")] {
                code.directive(field);
            }
            code.directive(&format!("dw {}", labels::state(kind, 0)));
        }
        code.directive("dw 0");
        code.directive("assert STATE = 0 && SPRITE = 1 && X = 3 && Y = 4 && RESUME = 5");

        code.routine(
            "records",
            "A pool for each kind. One that is never placed has a dead record.",
        );
        for kind in &game.kinds {
            for index in 0..kind.placed.max(1) {
                code.label(&labels::record(kind, index));
                code.bytes(&vec![0; record::record_bytes().into()]);
            }
        }
        if game.kinds.is_empty() {
            code.directive("ds RECORD_BYTES");
        }
    }
}
