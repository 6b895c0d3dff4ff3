//! The tiles and rooms of maps.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use zxkit_art::{Cell, Map, MapTile, Value};

use crate::files::{HOOK, TILESET, chunks, infinite, layer, map, map_with, tmx, zlib};

fn tile(map: &Map, column: usize, row: usize) -> &MapTile {
    &map.tiles[map.tile_at(column, row).unwrap()]
}

#[test]
fn tiles_keep_their_picture_id_class_and_properties() {
    let map = map(tmx(&layer("", "1,2,0,1,4"))).unwrap();
    assert_eq!((map.columns, map.rows, &map.rooms[..]), (8, 2, &[(0, 0), (1, 0)][..]));
    assert_eq!(
        [0, 1, 2, 3].map(|column| map.tile_at(column, 0)),
        [Some(0), Some(1), None, Some(0)]
    );
    assert_eq!(map.tiles[0].cell, Cell { attribute: 7, lines: HOOK });
    let wall = &map.tiles[1];
    assert_eq!((&*wall.tileset, wall.id, &*wall.class), ("set", 1, "wall"));
    assert_eq!(wall.properties["hard"], Value::Int(3));
    assert!(
        map.warnings[0]
            .starts_with("the cell at x 32, y 0 (tile 3 of `set`) has black, yellow and blue")
    );
}

#[test]
fn every_encoding_gives_the_same_map() {
    let bytes = [1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0];
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&bytes).unwrap();
    let base64 = |compression: &str, bytes: &[u8]| {
        format!("<data encoding=\"base64\" {compression}>\n  {}\n", BASE64_STANDARD.encode(bytes))
    };
    for data in [
        r#"<data><tile gid="1"/><tile/><tile gid="2"/>"#.to_owned(),
        base64("", &bytes),
        base64(r#"compression="zlib""#, &zlib(&bytes)),
        base64(r#"compression="gzip""#, &gzip.finish().unwrap()),
        base64(r#"compression="zstd""#, &compress_to_vec(&bytes[..], CompressionLevel::Fastest)),
    ] {
        let text = tmx(&format!(r#"<layer width="3" height="1">{data}</data></layer>"#));
        assert_eq!(map(text).unwrap(), map(tmx(&layer("", "1,0,2"))).unwrap(), "{data}");
    }
}

#[test]
fn the_way_the_text_is_saved_makes_no_difference() {
    let text = tmx(&layer("", "1,0,2"));
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let doctype = text.replace("<map ", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ");
    let texts =
        [format!("\u{FEFF}{text}"), format!("\n{text}"), text.replace('\n', "\r\n"), doctype];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(map(file).unwrap(), map(&text).unwrap());
    }
}

#[test]
fn a_tileset_may_be_a_file_of_its_own() {
    let embedded = tmx(&layer("", "1,2"));
    let external = embedded.replace(TILESET, r#"<tileset firstgid="1" source="set.tsx"/>"#);
    let tileset = TILESET.replace(r#"firstgid="1" "#, "");
    let read = map_with(external.as_bytes(), Some((4, 2)), &[("maps/set.tsx", &tileset)]);
    assert_eq!(read.unwrap(), map(embedded).unwrap());
}

#[test]
fn tiles_are_flipped_and_rotated() {
    const MIRRORED: u32 = 1 << 31;
    const FLIPPED: u32 = 1 << 30;
    const CLOCKWISE: u32 = MIRRORED | 1 << 29;
    let csv =
        [MIRRORED | 1, FLIPPED | 1, CLOCKWISE | 1, 2, CLOCKWISE | 2].map(|gid| gid.to_string());
    let small = map(tmx(&layer("", &csv.join(",")))).unwrap();
    let lines: Vec<_> = small.tiles.iter().map(|tile| tile.cell.lines).collect();
    let turned = [3, 1, 1, 0, 0, 0, 0, 0];
    assert_eq!(lines, [[7, 1, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0x80, 0xE0], turned, [0; 8]]);

    let large = tmx(&layer("", &csv[2]))
        .replace(r#"width="8" tileheight="8""#, r#"width="16" tileheight="16""#);
    let large = map(large).unwrap();
    assert_eq!(tile(&large, 1, 0).cell.lines, turned);
    assert_eq!(tile(&large, 1, 1).cell.attribute >> 3, 2);
}

#[test]
fn a_tile_larger_than_the_grid_stands_on_its_place() {
    let collection = r#"<tileset firstgid="5" name="props" tilewidth="8" tileheight="16" tilecount="1" columns="0">
        <tile id="0" x="0" y="0" width="8" height="16"><image source="tiles.png" width="16" height="16"/></tile></tileset>"#;
    let map = map(tmx(&format!("{collection}{}", layer(r#"offsety="8""#, "5")))).unwrap();
    assert_eq!((tile(&map, 0, 0).cell.lines, tile(&map, 0, 1).cell.lines[7]), (HOOK, 1));
}

#[test]
fn margins_spacing_and_a_key_colour_are_respected() {
    let keyed =
        tmx(&(layer("", "1") + &layer("", "2"))).replace("<image ", r#"<image trans="c00000" "#);
    assert_eq!(map(keyed).unwrap().tiles[0].cell, Cell { attribute: 7, lines: HOOK });
    let inset = tmx(&layer("", "1")).replace("columns=", r#"margin="1" spacing="2" columns="#);
    assert_eq!(map(inset).unwrap().tiles[0].cell.lines, [1, 1, 1, 1, 1, 1, 1, 0]);
}

#[test]
fn visible_layers_and_groups_are_stacked() {
    let (dot, hook) = (layer("", "3"), layer("", "1"));
    let groups = format!(r#"<group offsetx="8">{dot}</group><group visible="0">{hook}</group>"#);
    let map = map(tmx(&(layer("", "2,2") + &groups))).unwrap();
    assert_eq!(tile(&map, 0, 0).id, 1);
    let both = tile(&map, 1, 0);
    assert_eq!(both.cell, Cell { attribute: 0o24, lines: [0, 0, 0, 0, 0, 0, 0, 1] });
    assert_eq!((both.id, &*both.class, both.properties.len()), (2, "wall", 1));
}

#[test]
fn rooms_stay_where_the_author_has_them() {
    let sparse = map(infinite(&chunks(&[(-7, -1, "1"), (1, 2, "2")]))).unwrap();
    assert_eq!((sparse.tile_at(1, 0), sparse.tile_at(9, 3)), (Some(0), Some(1)));
    assert_eq!((sparse.columns, sparse.rows, sparse.rooms), (12, 4, vec![(0, 0), (2, 1)]));

    let walled = map(infinite(&chunks(&[(5, 3, "2,0,0,2"), (5, 4, "2,2,2,2")]))).unwrap();
    assert_eq!((walled.columns, walled.rows, walled.tile_at(0, 0)), (4, 2, Some(0)));
}

#[test]
fn the_chunk_size_is_the_room_size_unless_one_is_given() {
    let room_size = |settings: &str| {
        let text = infinite(&format!("{settings}{}", chunks(&[(0, 0, "1")])));
        map_with(text.as_bytes(), None, &[]).unwrap().room_size
    };
    assert_eq!(
        room_size(r#"<editorsettings><chunksize width="30" height="20"/></editorsettings>"#),
        (30, 20)
    );
    assert_eq!(room_size(""), (32, 24));
}

#[test]
fn a_far_flung_chunk_is_just_one_more_room() {
    let map = map(infinite(&chunks(&[(0, 0, "1"), (1_000_000, 1_000_000, "2")]))).unwrap();
    assert_eq!(map.rooms, [(0, 0), (250_000, 500_000)]);
    assert_eq!(tile(&map, 1_000_000, 1_000_000).id, 1);
}
