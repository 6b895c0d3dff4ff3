//! Maps as JSON, and as older versions of Tiled and other programs save them.

use zxkit_art::{Map, Value};

use crate::files::{TILESET, chunks, fault, infinite, layer, map, map_with, survives_damage, tmx};

/// The JSON files there are Tiled 1.8's exports of the others.
const WORLD: [&str; 2] = [include_str!("saved/world.tmx"), include_str!("saved/world.tmj")];
const SET: [&str; 2] = [include_str!("saved/set.tsx"), include_str!("saved/set.tsj")];
const BAT: [&str; 2] = [
    include_str!("saved/bat.tx"),
    r#"{"type": "template", "tileset": {"firstgid": 1, "source": "set.tsx"},
        "object": {"type": "Bat", "gid": 2, "width": 8, "height": 8}}"#,
];

fn world(text: &[u8], set: &str, bat: &str) -> Result<Map, zxkit_art::ImportError> {
    map_with(text, None, &[("maps/set.tsx", set), ("maps/bat.tx", bat)])
}

fn json(tileset: &str, rest: &str) -> String {
    format!(
        r#"{{"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8.0,
        "tilesets": [{{"firstgid": 1, "name": "set", "image": "tiles.png", "tilewidth": 8,
        "tileheight": 8 {tileset}}}], {rest}}}"#
    )
}

const ROW: &str = r#""layers": [{"type": "tilelayer", "name": "ground", "data": [1, 2]}]"#;
const WALL: &str = r#", "tiles": [{"id": 1, "type": "wall",
    "properties": [{"name": "hard", "type": "int", "value": 3}]}]"#;

#[test]
fn any_of_a_maps_files_may_be_json() {
    let expected = world(WORLD[0].as_bytes(), SET[0], BAT[0]).unwrap();
    assert_eq!((expected.objects.len(), &*expected.objects[4].class), (6, "Bat"));
    assert_eq!(expected.properties["motto"], Value::Text(r#"<Fish> & "chips""#.into()));
    assert_eq!(expected.properties["verse"], Value::Text("one\ntwo".into()));
    for choice in 1..8 {
        let [text, set, bat] = [WORLD[choice & 1], SET[choice >> 1 & 1], BAT[choice >> 2]];
        assert_eq!(world(text.as_bytes(), set, bat).unwrap(), expected, "{choice}");
    }
    let windows = format!("\u{FEFF}\r\n{}\r\n", WORLD[1]);
    assert_eq!(world(windows.as_bytes(), SET[1], BAT[1]).unwrap(), expected);
}

#[test]
fn json_has_every_form_of_layer_and_the_old_form_of_tiles() {
    let expected = map(tmx(&layer("", "1,2"))).unwrap();
    let old = r#", "tiles": {"1": {"type": "wall"}}, "tileproperties": {"1": {"hard": "3"}, "2": {}},
        "tilepropertytypes": {"1": {"hard": "int"}}"#;
    let base64 =
        ROW.replace("[1, 2]", r#""AQAAAAIAAAA=", "encoding": "base64", "compression": """#);
    for text in [json(WALL, ROW), json(old, ROW), json(WALL, &base64)] {
        assert_eq!(map(&text).unwrap(), expected, "{text}");
    }
    let endless = r#""infinite": true, "layers": [{"type": "tilelayer",
        "chunks": [{"x": -3, "y": 5, "width": 2, "height": 1, "data": [1, 2]}]}]"#;
    assert_eq!(
        map(json(WALL, endless)).unwrap(),
        map(infinite(&chunks(&[(-3, 5, "1,2")]))).unwrap()
    );
}

#[test]
fn json_has_classes_and_lists() {
    let properties = r#""properties": [
        {"name": "gun", "type": "class", "value": {"shots": 3, "aim": {"spread": 0.5, "on": true}}},
        {"name": "stops", "type": "list", "value": [{"type": "float", "value": 2}]},
        {"name": "unset", "type": "color", "value": ""}]"#;
    let read = map(json("", &format!("{ROW}, {properties}"))).unwrap().properties;
    let expected = [
        ("gun.aim.on", Value::Bool(true)),
        ("gun.aim.spread", Value::Float(0.5)),
        ("gun.shots", Value::Int(3)),
        ("stops.0", Value::Float(2.0)),
    ];
    assert_eq!(read, expected.map(|(name, value)| (name.to_owned(), value)).into());
}

#[test]
fn faults_in_json_are_named() {
    let sound = json("", ROW);
    for (text, cause) in [
        (sound.replace("[1, 2]", "[1]"), "world.tmx: layer `ground`: there are too few tiles"),
        (sound.replace("[1, 2]", "[1, -2]"), "`-2` is not a tile number"),
        (sound.replace("[1, 2]", "[1, 2,]"), "the JSON is damaged: trailing comma at line 3"),
        (sound.replace("tilelayer", "tiles"), r#"a layer's `type` is "tiles""#),
        (sound.replace("tiles.png", "gone.png"), "which has no tiles: is maps/gone.png there"),
        (json("", r#""layers": 3"#), "`layers` is not a list"),
        (r#"{"frames": []}"#.into(), "this JSON is not a map, a tileset or a template"),
        (SET[1].into(), "this is a `tileset`, and not a map"),
        (SET[0].into(), "this is a `tileset`, and not a map"),
        (r#"{"layers":["#.repeat(5000), "the JSON is damaged: recursion limit"),
    ] {
        let message = fault(map(text));
        assert!(message.contains(cause), "{message}");
    }
    survives_damage(WORLD[1].as_bytes(), |text| world(text, SET[1], BAT[1]));
}

#[test]
fn what_the_format_lets_a_file_leave_out_is_filled_in() {
    let text = tmx(&layer("", "1,2,3,4,0,0,0,0"));
    for (from, to) in [
        (r#" tilecount="4" columns="2""#, ""),
        (r#" width="16" height="16""#, ""),
        (r#" version="1.10""#, ""),
        (r#""ground" width="8""#, r#""ground""#),
        // The picture has grown since the tileset was saved.
        (r#"tilecount="4""#, r#"tilecount="1""#),
        // The bit that turns a hexagon.
        (">1,", ">268435457,"),
        ("</map>", r#"<imagelayer><image source=""/></imagelayer></map>"#),
    ] {
        assert!(text.contains(from), "{from}");
        assert_eq!(map(text.replace(from, to)).unwrap(), map(&text).unwrap(), "{from}");
    }
}

#[test]
fn a_tile_of_a_collection_is_as_large_as_its_picture() {
    for size in ["", r#"width="8" height="8""#] {
        let collection = format!(
            r#"<tileset firstgid="1" tilewidth="8" tileheight="8">
            <tile id="0"><image source="tiles.png" {size}/></tile></tileset>"#
        );
        let text = tmx(&layer(r#"offsety="8""#, "1")).replace(TILESET, &collection);
        assert_eq!(map(&text).unwrap().part_at(1, 1).unwrap().size, (2, 2));
        assert!(
            fault(map(text.replace("tiles.png", "gone.png"))).contains("cannot read maps/gone")
        );
    }
}

#[test]
fn an_old_layer_is_moved_by_whole_tiles() {
    let moved = |attributes| map(tmx(&layer(attributes, "1"))).unwrap();
    assert_eq!(moved(r#"x="2" y="1" offsetx="8""#), moved(r#"offsetx="24" offsety="8""#));
}
