//! A random room, and what blocks in it.

use std::ops::RangeInclusive;

use fastrand::Rng;

pub type Pair = [i32; 2];

const SCREEN_CELLS: Pair = [32, 24];
const COLOURS: [&str; 8] = ["black", "blue", "red", "magenta", "green", "cyan", "yellow", "white"];
const RED: u8 = 2;
const GREEN: u8 = 4;
const TILES: usize = 8;
const GATE: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Tiles,
    TilesExceptGate,
    Pixels,
    RedPaper,
    GreenInk,
    Bright,
    GreenPixels,
    BrightGreenOnRed,
    Nothing,
}

pub const RULES: [(Rule, &str); 9] = [
    (Rule::Tiles, "tiles"),
    (Rule::TilesExceptGate, "tiles except t1"),
    (Rule::Pixels, "pixels"),
    (Rule::RedPaper, "paper red"),
    (Rule::GreenInk, "ink green"),
    (Rule::Bright, "bright"),
    (Rule::GreenPixels, "pixels and ink green"),
    (Rule::BrightGreenOnRed, "ink green and paper red and bright"),
    (Rule::Nothing, "nothing"),
];

struct Tile {
    is_solid: bool,
    ink: u8,
    paper: u8,
    is_bright: bool,
    art: [[bool; 8]; 8],
}

impl Tile {
    const EMPTY: Self =
        Self { is_solid: false, ink: 7, paper: 0, is_bright: false, art: [[false; 8]; 8] };

    /// The eight tiles have every mix of the colours that rules ask for.
    fn random(number: usize, random: &mut Rng) -> Self {
        let sparseness = random.u8(2..30);
        Self {
            is_solid: number <= 2 || random.bool(),
            ink: if number & 1 == 0 { GREEN } else { random.u8(5..8) },
            paper: if number & 2 == 0 { RED } else { random.u8(..2) },
            is_bright: number & 4 == 0,
            art: [(); 8].map(|()| [(); 8].map(|()| random.u8(..sparseness) == 0)),
        }
    }

    fn source(&self, number: usize) -> String {
        let row = |row: [bool; 8]| String::from_iter(row.map(|ink| if ink { '#' } else { '.' }));
        format!(
            "tile t{number} \"{number}\" {{ ink {}; paper {};{}{} art {{ \"{}\" }} }}\n",
            COLOURS[usize::from(self.ink)],
            COLOURS[usize::from(self.paper)],
            if self.is_bright { " bright;" } else { "" },
            if self.is_solid { " solid;" } else { "" },
            self.art.map(row).join("\"; \""),
        )
    }
}

pub struct Scenery {
    /// The cells that panels take before and after the play area, on each axis.
    panels: [Pair; 2],
    tiles: Vec<Tile>,
    map: [[usize; 32]; 24],
}

impl Scenery {
    pub fn random(random: &mut Rng) -> Self {
        let panels = [[(); 2]; 2].map(|sides| sides.map(|()| random.i32(-3..=5).max(0)));
        let drawn = (1..=TILES).map(|number| Tile::random(number, random));
        let tiles = [Tile::EMPTY].into_iter().chain(drawn).collect();
        let mut scenery = Self { panels, tiles, map: [[0; 32]; 24] };
        let sparseness = random.u8(6..30);
        for y in scenery.area(1).step_by(8) {
            for x in scenery.area(0).step_by(8) {
                if random.u8(..sparseness) == 0 {
                    scenery.set([x, y], random.usize(1..=TILES));
                }
            }
        }
        scenery
    }

    pub fn area(&self, axis: usize) -> RangeInclusive<i32> {
        let [before, after] = self.panels[axis];
        8 * before..=8 * (SCREEN_CELLS[axis] - after) - 1
    }

    pub fn has(&self, [x, y]: Pair) -> bool {
        self.area(0).contains(&x) && self.area(1).contains(&y)
    }

    pub fn set(&mut self, [x, y]: Pair, tile: usize) {
        self.map[y as usize / 8][x as usize / 8] = tile;
    }

    pub fn tile(&self, [x, y]: Pair) -> usize {
        self.map[y as usize / 8][x as usize / 8]
    }

    pub fn pixel(&self, at: Pair) -> bool {
        self.tiles[self.tile(at)].art[at[1] as usize % 8][at[0] as usize % 8]
    }

    pub fn attribute(&self, at: Pair) -> u8 {
        let tile = &self.tiles[self.tile(at)];
        64 * u8::from(tile.is_bright) + 8 * tile.paper + tile.ink
    }

    /// For a pixel of the play area.
    pub fn blocks(&self, rule: Rule, at: Pair) -> bool {
        let tile = &self.tiles[self.tile(at)];
        match rule {
            Rule::Tiles => tile.is_solid,
            Rule::TilesExceptGate => tile.is_solid && self.tile(at) != GATE,
            Rule::Pixels => self.pixel(at),
            Rule::RedPaper => tile.paper == RED,
            Rule::GreenInk => tile.ink == GREEN,
            Rule::Bright => tile.is_bright,
            Rule::GreenPixels => self.pixel(at) && tile.ink == GREEN,
            Rule::BrightGreenOnRed => tile.is_bright && tile.ink == GREEN && tile.paper == RED,
            Rule::Nothing => false,
        }
    }

    pub fn declarations(&self) -> String {
        let sides = ["left", "right", "top", "bottom"].iter().zip(self.panels.as_flattened());
        let panels = sides.filter(|(_, cells)| **cells > 0);
        let panels = panels.map(|(side, cells)| format!("panel {side} {cells} {{ }}\n"));
        panels.chain((1..=TILES).map(|number| self.tiles[number].source(number))).collect()
    }

    pub fn map_source(&self) -> String {
        let cell = |x, y| b".12345678"[self.tile([x, y])] as char;
        let row = |y| String::from_iter(self.area(0).step_by(8).map(|x| cell(x, y)));
        let rows: Vec<_> = self.area(1).step_by(8).map(row).collect();
        format!("map {{\n\"{}\"\n}}\n", rows.join("\"\n\""))
    }
}
