//! Maps that are refused.

use base64::prelude::{BASE64_STANDARD, Engine};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::files::{chunks, fault, infinite, layer, map, map_with, survives_damage, tmx};

#[test]
fn each_fault_is_named() {
    let sound = tmx(&layer("", "1,2"));
    let nested = "<group>".repeat(5000) + &"</group>".repeat(5000) + "</map>";
    for (from, to, cause) in [
        ("1,2", "1", "maps/world.tmx: line 7: there are too few tiles here for 2 by 1"),
        ("1,2", "1,x", "`x` is not a tile number"),
        ("1,2", "1,9", "layer `ground`: the tile at 1, 0 is number 8 of `set`, which has no such"),
        ("1,2", "0,0", "the map has no tiles or objects"),
        ("tiles.png", "gone.png", "cannot read maps/gone.png"),
        ("tiles.png", "world.tmx", "maps/world.tmx: this is neither a PNG"),
        ("orthogonal", "isometric", "the map is isometric"),
        (r#""8" infinite"#, r#""12" infinite"#, "the map's tiles are 8 by 12"),
        (r#""8" tilecount"#, r#""4" tilecount"#, "tile 0 of `set` is 8 by 4"),
        ("columns=", r#"margin="9" columns="#, "tile 0 of `set` lies outside maps/tiles.png"),
        ("<layer ", r#"<layer offsetx="3" "#, "offset by 3, 0, which is off the grid"),
        (r#"tilecount="4""#, r#"tilecount="4000000000""#, "must be from 0 to 65536"),
        (r#"width="2" height="1""#, r#"width="99999" height="99999""#, "over 4194304 places"),
        ("</map>", &nested, "nested over 40 deep"),
        ("</map>", "", "the XML is damaged"),
        ("<?xml", "{", "the JSON is damaged"),
    ] {
        let message = fault(map(sound.replace(from, to)));
        assert!(message.contains(cause), "{message}");
    }
    assert!(fault(map(infinite(&chunks(&[(i32::MAX, 0, "1")])))).contains("the chunk's `x` is"));
}

#[test]
fn a_template_cannot_use_itself() {
    let object = r#"<object template="loop.tx"/>"#;
    let (text, template) = (
        tmx(&format!("<objectgroup>{object}</objectgroup>")),
        format!("<template>{object}</template>"),
    );
    let message = fault(map_with(text.as_bytes(), None, &[("maps/loop.tx", &template)]));
    assert_eq!(message, "maps/loop.tx: line 1: only the objects of a map can use a template");
}

#[test]
fn a_damaged_map_is_an_error() {
    let objects = r#"<objectgroup><object id="1" gid="2" x="100" y="80" width="16" height="16"/></objectgroup>"#;
    for text in
        [tmx(&(layer("", "1,2,3,4") + objects)), infinite(&(chunks(&[(-16, 16, "1,2")]) + objects))]
    {
        survives_damage(text.as_bytes(), |bytes| map(bytes));
    }
}

#[test]
fn a_damaged_zstandard_layer_is_an_error() {
    let tiles: Vec<u8> = (0..64_u32).flat_map(|at| (at * at % 7 % 3 + 1).to_le_bytes()).collect();
    survives_damage(&compress_to_vec(&tiles[..], CompressionLevel::Fastest), |packed| {
        let data = format!(
            r#"<data encoding="base64" compression="zstd">{}</data>"#,
            BASE64_STANDARD.encode(packed)
        );
        map(tmx(&format!(r#"<layer width="8" height="8">{data}</layer>"#)))
    });
}
