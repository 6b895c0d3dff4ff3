//! Random maps against Tiled's own programs.

use std::fs;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use zxkit_art::{Colours, Image, Map};

use crate::files::{png_of, rgba};

const SIDE: usize = 8;
const MAPS: u64 = 40;

fn run(folder: &Path, line: &str) {
    let (program, arguments) = line.split_once(' ').unwrap();
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(folder).env("QT_QPA_PLATFORM", "offscreen");
    let output = command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
}

fn look(random: &mut Rng) -> String {
    let opacity = random.choice([1.0, 1.0, 1.0, 0.7, 0.2, 0.0]).unwrap();
    let tints = ["#ffffff", "#ffffff", "#ff0000", "#00ffff", "#ffff00", "#b0ffffff"];
    format!(r#"opacity="{opacity}" tintcolor="{}""#, random.choice(tints).unwrap())
}

/// Its tiles are flipped and overlap, but keep inside the map.
fn layer(random: &mut Rng) -> String {
    let mut number = |at: usize| match (at % SIDE, at / SIDE) {
        (..6, 2..) if random.bool() => (random.u32(1..=16) | random.u32(..8) << 29).to_string(),
        _ => "0".to_owned(),
    };
    let numbers = (0..SIDE * SIDE).map(&mut number).collect::<Vec<_>>().join(",");
    format!(
        r#"<layer width="{SIDE}" height="{SIDE}" {}><data encoding="csv">{numbers}</data></layer>"#,
        look(random)
    )
}

/// The tilesets are as old versions saved them.
fn map(random: &mut Rng) -> String {
    let order = random.choice(["right-down", "right-up", "left-down", "left-up"]).unwrap();
    let (layers, group) = ([(); 3].map(|()| layer(random)), look(random));
    format!(
        r#"<map version="1.0" orientation="orthogonal" renderorder="{order}" width="{SIDE}" height="{SIDE}" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="small" tilewidth="8" tileheight="8" margin="1" spacing="2"><image source="tiles.png" trans="00ffff"/></tileset>
        <tileset firstgid="10" name="large" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
        <tileset firstgid="14" name="tall" tilewidth="8" tileheight="16"><tileoffset x="8" y="-8"/><image source="tiles.png"/></tileset>
        {}<group {group}>{}{}</group></map>"#,
        layers[0], layers[1], layers[2]
    )
}

#[test]
#[ignore = "needs Tiled"]
fn maps_look_as_tiled_draws_them_and_are_the_same_as_json() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, game) = (folder.path(), Colours::default());
    let read = |name| Map::read(&folder.join(name), Some((SIDE, SIDE)), game, |it| fs::read(it));
    for seed in 0..MAPS {
        let random = &mut Rng::with_seed(seed);
        let letters: Vec<_> =
            (0..32 * 32).map(|_| char::from(random.choice(*b"..kWWC").unwrap())).collect();
        fs::write(folder.join("tiles.png"), png_of(32, 32, |x, y| rgba(letters[y * 32 + x])))
            .unwrap();
        fs::write(folder.join("map.tmx"), map(random)).unwrap();
        let ours = read("map.tmx").unwrap();
        run(folder, "tiled --export-map json map.tmx map.json");
        assert_eq!(read("map.json").unwrap(), ours, "seed {seed}");

        // Tiled is given the game's paper to draw on.
        let paper = r#"<imagelayer><image source="paper.png"/></imagelayer><layer "#;
        let text =
            fs::read_to_string(folder.join("map.tmx")).unwrap().replacen("<layer ", paper, 1);
        fs::write(folder.join("map.tmx"), text).unwrap();
        fs::write(folder.join("paper.png"), png_of(8 * SIDE, 8 * SIDE, |_, _| rgba('k'))).unwrap();
        run(folder, "tmxrasterizer --no-smoothing map.tmx drawn.png");
        let theirs = Image::read(&fs::read(folder.join("drawn.png")).unwrap()).unwrap().cells(game);
        assert_eq!((theirs.columns, theirs.rows), (SIDE, SIDE));
        for (at, &cell) in theirs.cells.iter().enumerate() {
            let tile = ours.tile_at(at % SIDE, at / SIDE).map(|it| ours.tiles[it].cell);
            assert_eq!(tile.unwrap_or(theirs.cells[0]), cell, "seed {seed}, cell {at}");
        }
    }
}
