//! What changes a map's look is honoured, or draws a warning.

use zxkit_art::{Cell, Map};

use crate::files::{HOOK, layer, map, tmx};

const BLANK: Cell = Cell { attribute: 7, lines: [0; 8] };

fn cell(map: &Map, column: usize, row: usize) -> Cell {
    map.tiles[map.tile_at(column, row).unwrap()].cell
}

fn first_cell(layers: &str) -> Cell {
    let map = map(tmx(layers)).unwrap();
    assert!(map.warnings.is_empty(), "{:?}", map.warnings);
    cell(&map, 0, 0)
}

#[test]
fn opacity_and_tint_are_multiplied_through_groups() {
    let hook = |attribute| Cell { attribute, lines: HOOK };
    for (own, group, expected) in [
        (r#"opacity="0""#, "", BLANK),
        (r#"opacity="0.7""#, "", hook(7)),
        (r#"opacity="0.7""#, r#"opacity="0.7""#, BLANK),
        (r##"tintcolor="#ff0000""##, "", hook(2)),
        (r##"tintcolor="#ffff00""##, r##"tintcolor="#00ffff""##, hook(4)),
        ("", r##"tintcolor="#20ffffff""##, BLANK),
    ] {
        let layers = format!("<group {group}>{}</group>", layer(own, "1"));
        assert_eq!(first_cell(&layers), expected, "{layers}");
    }
}

#[test]
fn a_layer_of_no_opacity_still_names_its_tiles() {
    let map = map(tmx(&(layer("", "1") + &layer(r#"opacity="0""#, "2")))).unwrap();
    assert_eq!((map.tiles[0].cell.lines, &*map.tiles[0].class), (HOOK, "wall"));
}

#[test]
fn a_layer_is_blended_with_those_below() {
    for (mode, attribute, lines) in [
        ("normal", 0o27, [0; 8]),
        ("multiply", 0o02, HOOK),
        ("difference", 0o25, HOOK),
        ("color-dodge", 0o07, HOOK),
    ] {
        let layers = layer("", "1") + &layer(&format!(r#"mode="{mode}""#), "2");
        assert_eq!(first_cell(&layers), Cell { attribute, lines }, "{mode}");
    }
}

#[test]
fn the_render_order_decides_which_large_tile_is_on_top() {
    // Each is 16 by 16, so all four cover the cell at 1, 1.
    let layer = r#"<layer width="2" height="3"><data encoding="csv">0,0,1,1,1,1</data></layer>"#;
    for (order, corner) in
        [("right-down", (0, 0)), ("left-down", (1, 0)), ("right-up", (0, 1)), ("left-up", (1, 1))]
    {
        let text = (tmx(layer)
            .replace(r#""8" tileheight="8" tilec"#, r#""16" tileheight="16" tilec"#))
        .replace("<map ", &format!(r#"<map renderorder="{order}" "#));
        let part = map(text).unwrap().part_at(1, 1).unwrap();
        assert_eq!((part.column, part.row), corner, "{order}");
    }
}

#[test]
fn a_tileset_may_stretch_its_tiles_to_the_grid() {
    let stretched = |fill: &str| {
        let text = tmx(&layer("", "1"))
            .replace(r#""8" tileheight="8" infinite"#, r#""24" tileheight="8" infinite"#)
            .replace("columns=", &format!(r#"tilerendersize="grid" fillmode="{fill}" columns="#));
        let map = map(text).unwrap();
        [0, 1, 2].map(|column| cell(&map, column, 0).lines[0])
    };
    assert_eq!(stretched("stretch"), [0xFF, 0x80, 0]);
    assert_eq!(stretched("preserve-aspect-fit"), [0, HOOK[0], 0]);
}

#[test]
fn what_is_not_honoured_draws_a_warning() {
    let sound = tmx(&format!(r#"<group name="all">{}</group>"#, layer("", "1,2")));
    let animation = r#""wall"><animation><frame tileid="0" duration="9"/></animation>"#;
    let picture = r#"<imagelayer name="sky"><image source="sky.jpg"/></imagelayer></map>"#;
    for (from, to, warning) in [
        ("<map ", r##"<map backgroundcolor="#101010" "##, None),
        (
            "<map ",
            r##"<map backgroundcolor="#0000c0" "##,
            Some("the map's background is blue, but the game's paper is black"),
        ),
        ("<group ", r#"<group parallaxy="2" "#, Some("the parallax of layer `ground` is left out")),
        ("<layer ", r#"<layer parallaxy="2" opacity="0" "#, None),
        (
            "<group ",
            r#"<group mode="add" "#,
            Some("the blend mode of layer `all`, add, is left out"),
        ),
        (
            "<layer ",
            r#"<layer mode="x" "#,
            Some("the blend mode of layer `ground`, x, is left out"),
        ),
        (r#""wall">"#, animation, Some("the animation of tile 1 of `set` is left out")),
        (r#""1" type="wall">"#, &format!(r#""3" type={animation}"#), None),
        ("</map>", picture, Some("image layer `sky` is left out: only tiles are imported")),
    ] {
        assert!(sound.contains(from), "{from}");
        assert_eq!(map(sound.replace(from, to)).unwrap().warnings, warning.as_slice(), "{to}");
    }
}
