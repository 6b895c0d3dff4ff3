//! The text of a platform game of many full rooms.
//!
//! The fullest room of ZX Spectrum Game Maker's example map has 219 cells that are not blank, of 30
//! different tiles, from a set of 61, and 24 of those are two blocks of decoration. Each room here
//! has as many, laid at random, and so packs less well than that one does.

use fastrand::Rng;

const ROOMS: usize = 60;
const ROOMS_ACROSS: usize = 10;
const COLUMNS: usize = 32;
const ROWS: usize = 22;
const FILLED_CELLS: usize = 219;
const TILES: usize = 61;
const TILES_A_ROOM: usize = 30;
const ENEMY_KINDS: usize = 8;
const TILE_CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz012345678";

pub fn text() -> String {
    let random = &mut Rng::with_seed(60);
    let mut text = "game \"Sixty rooms\" { rate 25 }
        var score: digits 5
        var knocks: number
        panel bottom 2 { print \"SCORE \", score at 0, 23; print \"KNOCKS \", knocks at 16, 23 }\n"
        .to_owned();
    text.extend((0..TILES).map(|index| tile(index, random)));
    text += &format!(
        "actor Hero {{
           sprite right {} moving; body 10, 16; speed 2; gravity 0.5; travels
           on hit Enemy {{ knocks = knocks + 1 }}
           on touch collectable {{ score = score + 10 }}
           controls
           if standing and pressed fire {{ jump 6 }}
         }}
         actor Enemy {{ edges bounce }}\n",
        frames(random)
    );
    let moves = [
        "move left",
        "move up",
        "move 1, 1",
        "zigzag right",
        "chase Hero",
        "gravity 0.5; move right",
    ];
    for (kind, movement) in (0..ENEMY_KINDS).zip(moves.iter().cycle()) {
        text +=
            &format!("actor Enemy{kind} like Enemy {{ sprite {}\n{movement} }}\n", frames(random));
    }
    text.extend((0..ROOMS).map(|index| room(index, random)));
    let visit = |room| format!("enter room{room} at 128, 24; run 50 ticks\n");
    let visits: String = (0..ROOMS).map(visit).collect();
    text + &format!(
        "test \"smooth at 25 Hz\" {{\nhold P, Space\nexpect smooth\n{visits}expect knocks > 0 and score > 0 }}"
    )
}

fn rows(size: usize, marks: &str, random: &mut Rng) -> String {
    let mut row = |_| {
        (0..size)
            .filter_map(|_| random.choice(marks.as_bytes()).map(|&it| char::from(it)))
            .collect()
    };
    let rows: Vec<String> = (0..size).map(&mut row).collect();
    format!("{{ \"{}\" }}", rows.join("\"; \""))
}

fn frames(random: &mut Rng) -> String {
    (0..4).map(|_| rows(16, "##--.", random)).collect::<Vec<_>>().join(" ")
}

fn tile(index: usize, random: &mut Rng) -> String {
    let quality = if index < 2 {
        "collectable"
    } else {
        ["solid", "solid", "platform", "ladder", "cover"][index % 5]
    };
    let ink = ["red", "green", "cyan", "yellow", "white", "magenta"][index % 6];
    let character = &TILE_CHARACTERS[index..=index];
    format!(
        "tile tile{index} \"{character}\" {{ {quality}; ink {ink}; art {} }}\n",
        rows(8, "#-", random)
    )
}

/// A floor, two blocks of decoration, and then ledges and pillars until there are enough cells.
fn map(random: &mut Rng) -> Vec<u8> {
    loop {
        let palette = random.choose_multiple(TILE_CHARACTERS.bytes(), TILES_A_ROOM);
        let (decorations, building) = palette.split_at(24);
        let mut cells = vec![b'.'; COLUMNS * ROWS];
        cells[COLUMNS * (ROWS - 1)..].fill(building[0]);
        for block in decorations.chunks(16) {
            let corner = random.usize(..ROWS - 5) * COLUMNS + random.usize(..COLUMNS - 4);
            for (row, tiles) in block.chunks(4).enumerate() {
                cells[corner + row * COLUMNS..][..4].copy_from_slice(tiles);
            }
        }
        let mut filled = cells.iter().filter(|&&cell| cell != b'.').count();
        while filled < FILLED_CELLS {
            let (tile, step) = (
                building[random.usize(..building.len())],
                [1, 1, 1, 1, COLUMNS][random.usize(..5)],
            );
            let run = cells
                .iter_mut()
                .skip(random.usize(..COLUMNS * ROWS))
                .step_by(step)
                .take(random.usize(3..=20));
            for cell in run.filter(|cell| **cell == b'.').take(FILLED_CELLS - filled) {
                (*cell, filled) = (tile, filled + 1);
            }
        }
        if palette.iter().all(|tile| cells.contains(tile)) {
            return cells;
        }
    }
}

fn room(index: usize, random: &mut Rng) -> String {
    let mut text = format!("room room{index} {{\nmap {{\n");
    text.extend(
        map(random).chunks(COLUMNS).map(|row| format!("\"{}\"\n", String::from_utf8_lossy(row))),
    );
    text += if index == 0 { "}\nHero at 128, 24\n" } else { "}\n" };
    let neighbours =
        [("right", 1), ("left", ROOMS - 1), ("down", ROOMS_ACROSS), ("up", ROOMS - ROOMS_ACROSS)];
    text.extend(
        neighbours.map(|(side, step)| format!("exit {side} to room{}\n", (index + step) % ROOMS)),
    );
    let enemy = |_| {
        format!(
            "Enemy{} at {}, {}\n",
            random.usize(..ENEMY_KINDS),
            random.u8(8..248),
            random.u8(8..168)
        )
    };
    text.extend((0..4).map(enemy));
    text + "}\n"
}
