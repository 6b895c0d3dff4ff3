//! Rooms' maps. All the action is at the corners, where a few steps lead through two exits.

use fastrand::Rng;

/// The play area that some panels leave, in cells.
pub struct PlayArea {
    /// The grammar's flag for those panels.
    pub name: &'static str,
    corner: [usize; 2],
    size: [usize; 2],
}

pub static LAYOUTS: [PlayArea; 4] = [
    PlayArea { name: "whole", corner: [0, 0], size: [32, 24] },
    PlayArea { name: "top", corner: [0, 2], size: [32, 22] },
    PlayArea { name: "sides", corner: [4, 0], size: [26, 24] },
    PlayArea { name: "bottom", corner: [0, 0], size: [32, 23] },
];

impl PlayArea {
    /// A place in the clearing that every map has near its top left.
    pub fn start(&self, random: &mut Rng) -> String {
        let [x, y] = self.corner.map(|cell| 8 * cell + 24 + random.usize(..8));
        format!("{x}, {y}")
    }

    /// Its rows. No edge mirrors another, so exits have walls right behind them.
    pub fn map(&self, random: &mut Rng) -> String {
        let [columns, rows] = self.size;
        let mut cells = vec![vec!['.'; columns]; rows];
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |it| (row, it))) {
            let inwards = [row.min(rows - 1 - row), column.min(columns - 1 - column)];
            let (one_in, tiles) = match inwards {
                _ if (2..5).contains(&row) && (2..5).contains(&column) => (3, "c"),
                [0, _] | [_, 0] => (6, "###=bc"),
                [..6, ..6] => (5, "ccccooHb#f="),
                _ => (30, "ccoHb#f="),
            };
            if random.u8(..one_in) == 0 {
                cells[row][column] = random.choice(tiles.as_bytes()).copied().unwrap().into();
            }
        }
        for large in ['C', 'C', 'C', 'K'] {
            let [column, row] = self.size.map(|it| random.choice([0, 5, it - 5, it - 2]).unwrap());
            cells[row..row + 2].iter_mut().for_each(|it| it[column..column + 2].fill(large));
        }
        let quoted = cells.iter().map(|row| format!("\"{}\"", String::from_iter(row)));
        Vec::from_iter(quoted).join("\n")
    }
}
