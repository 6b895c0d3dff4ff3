//! Games with more tiles than the runtime has numbers for.

use fastrand::Rng;
use zxkit_formats::screen::{self, COLUMNS, ROWS};
use zxkit_game::labels;

use crate::support::{Game, passes_on_every_model, run_ticks, seeds};

const COLOURS: [&str; 8] = ["black", "blue", "red", "magenta", "green", "cyan", "yellow", "white"];
const QUALITIES: [&str; 5] = ["bright", "solid", "platform", "collectable", "breakable"];

struct Tile {
    /// A cell for each column. There is one row.
    cells: Vec<[u8; 8]>,
    ink: u8,
    quality: &'static str,
}

impl Tile {
    fn random(random: &mut Rng) -> Self {
        let columns = if random.u8(..10) == 0 { 2 } else { 1 };
        Self {
            cells: (0..columns).map(|_| random.u64(..).to_le_bytes()).collect(),
            ink: random.u8(1..8),
            quality: QUALITIES[random.usize(..QUALITIES.len())],
        }
    }

    fn source(&self, id: usize) -> String {
        let row = |line| String::from_iter(self.cells.iter().map(|it| format!("{:08b}", it[line])));
        let rows: Vec<_> = (0..8).map(|it| row(it).replace('0', ".").replace('1', "#")).collect();
        let (ink, quality) = (COLOURS[usize::from(self.ink)], self.quality);
        let art = rows.join("\"; \"");
        format!("tile t{id} \"{}\" {{ ink {ink}; {quality}; art {{ \"{art}\" }} }}\n", letter(id))
    }
}

fn letter(id: usize) -> char {
    char::from_u32(0x4E00 + id as u32).unwrap()
}

/// A tile at the start of each three cells, in the first ten rows.
struct Room {
    tiles: Vec<Option<usize>>,
    paper: Option<u8>,
}

const ACROSS: usize = 10;

impl Room {
    fn source(&self, id: usize, tiles: &[Tile]) -> String {
        let place = |it: &Option<usize>| {
            let letters = it.map(|id| letter(id).to_string().repeat(tiles[id].cells.len()));
            format!("{:.<3}", letters.unwrap_or_default())
        };
        let rows = self.tiles.chunks(ACROSS).map(|row| String::from_iter(row.iter().map(place)));
        let paper = self.paper.map(|it| format!("paper {}; ", COLOURS[usize::from(it)]));
        let map = rows.collect::<Vec<_>>().join("\"; \"");
        format!(
            "room r{id} {{ {}map {{ \"{map}\" }}; Hand at 250, 180 }}\n",
            paper.unwrap_or_default()
        )
    }

    fn picture(&self, tiles: &[Tile]) -> Vec<u8> {
        let paper = 8 * self.paper.unwrap_or(0);
        let mut picture = vec![0; screen::BITMAP_BYTES];
        picture.resize(screen::BITMAP_BYTES + COLUMNS * ROWS, paper + 7);
        for (at, tile) in
            self.tiles.iter().enumerate().filter_map(|(at, it)| Some((at, &tiles[(*it)?])))
        {
            for (column, lines) in (3 * (at % ACROSS)..).zip(&tile.cells) {
                let top = 8 * (at / ACROSS);
                let bright = if tile.quality == "bright" { 64 } else { 0 };
                picture[screen::attribute_offset(top) + column] = bright + paper + tile.ink;
                (0..8).for_each(|it| picture[screen::line_offset(top + it) + column] = lines[it]);
            }
        }
        picture
    }
}

const HAND: &str = "
var across; var down; var taken; var left_here; var is_wall
actor Hand {
  body 2, 2; blocked by tiles
  on touch collectable { taken = taken + 1 }
  left_here = count(collectable)
  place at across + 16, down; is_wall = blocked(-16, 0)
  place at across, down
}
room unused { exit left to r0 }
actor Traveller { travels }
";

#[test]
fn each_room_has_its_own_tiles_and_remembers_what_was_taken() {
    for seed in seeds(4) {
        let random = &mut Rng::with_seed(seed);
        let tiles: Vec<_> = (0..420).map(|_| Tile::random(random)).collect();
        // Each room has some of its neighbours' tiles.
        let mut room = |id: usize| Room {
            tiles: (0..100)
                .map(|_| random.bool().then(|| random.usize(30 * id..30 * id + 90)))
                .collect(),
            paper: (seed % 2 == 1 && random.bool()).then(|| random.u8(..8)),
        };
        let mut rooms: Vec<_> = (0..12).map(&mut room).collect();
        let of_tiles = tiles.iter().enumerate().map(|(id, it)| it.source(id));
        let of_rooms = rooms.iter().enumerate().map(|(id, it)| it.source(id, &tiles));
        let heading = if seed % 4 < 2 { "" } else { "game { machine 128k }" };
        let game = Game::new(&(String::from_iter(of_tiles.chain(of_rooms)) + HAND + heading));
        assert!(game.has(labels::load_tile_set));

        let mut session = game.start(game.build.models()[0]);
        let byte = |session: &zxkit_playtest::Session, name| game.number(session, name, 0) as u8;
        let mut taken = 0;
        for visit in 0..40 {
            let (id, at) = (random.usize(..rooms.len()), random.usize(ACROSS..100));
            let room = &mut rooms[id];
            game.set(&mut session, "across", &[250]);
            game.set(&mut session, "down", &[180]);
            session.spectrum.poke(game.address(labels::next_room), id as u8 + 1);
            run_ticks(&mut session, 3);
            let context = format!("seed {seed}, visit {visit}");
            assert!(session.spectrum.screen() == room.picture(&tiles), "{context}");
            let quality = |it: Option<usize>| it.map_or("", |id| tiles[id].quality);
            let gems = room.tiles.iter().filter(|&&it| quality(it) == "collectable").count();
            assert_eq!(usize::from(byte(&session, "left_here")), gems, "{context}");

            game.set(&mut session, "across", &[24 * (at % ACROSS) as u8 + 6]);
            game.set(&mut session, "down", &[8 * (at / ACROSS) as u8 + 6]);
            run_ticks(&mut session, 3);
            let is_wall = matches!(quality(room.tiles[at]), "solid" | "breakable");
            assert_eq!(byte(&session, "is_wall") != 0, is_wall, "{context}");
            if quality(room.tiles[at]) == "collectable" {
                (room.tiles[at], taken) = (None, taken + 1);
            }
            assert_eq!(byte(&session, "taken"), taken, "{context}");
            assert!(session.spectrum.screen() == room.picture(&tiles), "{context}, at the end");
        }
    }
}

/// So many tiles from the `first`, and the rows of a map that has each once.
fn tiles_and_map(first: usize, count: usize, settings: &str) -> (String, String) {
    let ids: Vec<_> = (first..first + count).collect();
    let tile = |&id: &usize| format!("tile t{id} \"{}\" {{ {settings} }}\n", letter(id));
    let row = |ids: &[usize]| {
        format!("\"{:.<32}\"\n", String::from_iter(ids.iter().map(|&id| letter(id))))
    };
    (ids.iter().map(tile).collect(), ids.chunks(COLUMNS).map(row).collect())
}

#[test]
fn one_number_is_a_wall_in_one_room_and_scenery_in_the_next() {
    let (walls, walled) = tiles_and_map(0, 250, "solid; paper red");
    let (ferns, leafy) = tiles_and_map(250, 250, "paper green");
    passes_on_every_model(&format!(
        r#"{walls}{ferns}
        tile key {{ collectable; paper yellow }}
        var keys; var held
        actor You {{ body 8, 8; travels; on touch key {{ keys = keys + 1 }}; controls }}
        room wood {{ map {{ {leafy} }}; You at 200, 100; exit right to keep }}
        room keep {{ map {{ {walled} }}; exit left to wood }}

        test "scenery lets you by, and a wall behind an exit does not" {{
          hold Q; run 80 ticks; expect You.y = 20 and attr(8, 8) = 39
          release Q; hold P; run 80 ticks; expect room = wood and You.x = 252
          release P; hold A; run 80 ticks; release A; hold P; run 20 ticks
          expect room = keep and attr(8, 8) = 23
          release P; hold Q; run 80 ticks; expect You.y = 68
        }}
        test "a tile with a name can be written in any room, and is remembered" {{
          held = key; tile(100, 150) = held; enter keep; run 1 tick
          tile(108, 150) = held; expect attr(108, 150) = 55 and tile(108, 150) is key
          enter wood; run 1 tick; expect attr(100, 150) = 55 and tile(108, 150) is empty
          place You at 100, 150; run 2 ticks; expect keys = 1 and count(key) = 0
        }}
        test "any tile can be copied within its room" {{
          enter keep; run 1 tick; tile(100, 150) = tile(40, 20)
          enter wood; run 1 tick; enter keep at 100, 170; run 1 tick
          expect attr(100, 150) = 23
          hold Q; run 40 ticks; expect You.y = 156
        }}"#
    ));
}

#[test]
fn large_tiles_and_fills_that_share_numbers_stay_whole() {
    let (others, map) = tiles_and_map(0, 240, "paper red");
    let art = |row: &str| format!("art {{ {} }}", format!("\"{row}\"\n").repeat(16));
    let [left, right] = ["########........", "........########"].map(art);
    passes_on_every_model(&format!(
        r#"{others}
        tile cup {{ collectable }}
        tile chest "C" {{ collectable; ink yellow; {left} }}
        tile sack "S" {{ collectable; ink green; {right} }}
        tile lawn {{ paper green; {left} }}
        tile sand {{ paper yellow; {right} }}
        var loot
        actor You {{ body 2, 2; travels; on touch collectable {{ loot = loot + 1 }} }}
        room park {{ fill lawn; map {{ "CC"; "CC" }}; You at 200, 100 }}
        room beach {{ fill sand; map {{ "SS"; "SS" }} }}
        room gallery {{ map {{ {map} }} }}

        test "each goes whole, and leaves its own room's fill" {{
          expect attr(4, 4) = 6 and count(collectable) = 1 and total(collectable) = 2
          place You at 12, 12; run 2 ticks; expect loot = 1 and attr(4, 4) = 39 and pixel(4, 4)
          enter beach at 200, 100; run 1 tick; expect attr(4, 4) = 4 and pixel(12, 4)
          place You at 4, 4; run 2 ticks; expect loot = 2 and attr(12, 12) = 55 and pixel(12, 12)
          enter park at 200, 100; run 1 tick
          expect count(collectable) = 0 and attr(12, 12) = 39 and not pixel(12, 12)
        }}"#
    ));
}

#[test]
fn a_game_of_255_tiles_has_no_sets() {
    let (tiles, map) = tiles_and_map(0, 255, "solid");
    let game = Game::new(&format!("{tiles}room all {{ map {{ {map} }} }}"));
    assert!(!game.has(labels::load_tile_set) && !game.has(labels::colour_tiles));
}

/// Twelve tiles of 24 cells, `p0` to `p11`, each in a room that is called `prefix` and its number.
fn large_tiles_in_rooms(prefix: &str) -> String {
    let art = format!("\"{}\"\n", "#".repeat(32)).repeat(48);
    let one = |id: usize| {
        let map = format!("\"{}\"\n", letter(id).to_string().repeat(4)).repeat(6);
        format!(
            "tile p{id} \"{}\" {{ ink {}; art {{ {art} }} }}
            room {prefix}{id} {{ var seen = {id}; map {{ {map} }} }}\n",
            letter(id),
            COLOURS[1 + id % 7]
        )
    };
    "actor You { travels }; room home { You at 99, 99 }\n".to_owned()
        + &String::from_iter((0..12).map(one))
}

/// `text` for each of those tiles, with its number for `@`.
fn for_each_tile(text: &str) -> String {
    (0..12).map(|id| text.replace('@', &id.to_string()) + "\n").collect()
}

#[test]
fn a_room_with_a_tiles_name_does_not_name_the_tile() {
    let visits = for_each_tile(
        "enter p@; run 2 ticks; expect room = p@ and p@.seen = @ and attr(4, 4) = 1 + @ mod 7",
    );
    passes_on_every_model(&format!("{}test \"visits\" {{ {visits} }}", large_tiles_in_rooms("p")));
}

#[test]
fn nor_does_anything_else_with_its_name() {
    for (declaration, steps) in [
        ("var p@ = @", "expect p@ = @"),
        ("actor A@ { var p@ = @ }", "spawn A@ at 9, 9; run 1 tick; expect A@.p@ = @"),
        ("actor P@ { }", "spawn P@ at 9, 9; run 1 tick; expect count(P@) = 1"),
        ("actor A@ { state p@ { } }", "spawn A@ at 9, 9; run 1 tick; expect A@ is p@"),
        ("sound p@ { rest for 1 }", "sound p@; expect room = home"),
    ] {
        let (declarations, steps) = (for_each_tile(declaration), for_each_tile(steps));
        let game = large_tiles_in_rooms("q");
        passes_on_every_model(&format!("{game}{declarations}test \"uses\" {{ {steps} }}"));
    }
}

#[test]
fn a_name_can_mean_a_room_and_a_tile_in_one_game() {
    let test = "game { remembers 24 changes }; test \"both\" {
      enter p3; run 2 ticks; expect count(p3) = 1 and count(p5) = 0 and total(p5) = 1
      tile(128, 0) = p5; expect attr(156, 44) = 6 and tile(156, 44) is p5
      enter p5; run 2 ticks; change p5 to p3; expect attr(4, 4) = 4 and room = p5
    }";
    passes_on_every_model(&(large_tiles_in_rooms("p") + test));
}

#[test]
fn a_tests_write_has_room_in_the_list_for_each_room_and_the_largest_tile() {
    let test = "tile dot { }; test \"writes\" { tile(8, 8) = dot; expect tile(8, 8) is dot }";
    let game =
        Game::new(&(large_tiles_in_rooms("q") + "game { on key H { enter home } }\n" + test));
    assert_eq!(game.address(labels::MOST_WRITES), 13 * 24);
}
