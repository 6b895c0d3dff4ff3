//! The objects of maps.

use zxkit_art::{Map, Value};

use crate::files::{chunks, infinite, layer, map, map_with, tmx};

fn with_objects(objects: &str) -> String {
    tmx(&format!("{}<objectgroup>{objects}</objectgroup>", layer("", "1")))
}

#[test]
fn an_object_is_at_its_centre_however_it_is_anchored() {
    let place = |text: &str| {
        let object = map(text).unwrap().objects.remove(0);
        (object.x, object.y, object.width, object.height)
    };
    let tile = r#"gid="1" width="16" height="8">"#;
    for (object, expected) in [
        (r#"width="16" height="8">"#, (28, 34, 16, 8)),
        (r#"width="16" height="8" rotation="90"><ellipse/>"#, (16, 38, 16, 8)),
        ("><point/>", (20, 30, 0, 0)),
        (r#"><polygon points="0,0 -8,2 4,6"/>"#, (18, 33, 12, 6)),
        (tile, (28, 26, 16, 8)),
        (r#"gid="1">"#, (24, 26, 8, 8)),
    ] {
        assert_eq!(
            place(&with_objects(&format!(r#"<object x="20" y="30" {object}</object>"#))),
            expected,
            "{object}"
        );
    }
    let aligned = with_objects(&format!(r#"<object x="20" y="30" {tile}</object>"#));
    assert_eq!(
        place(&aligned.replace("columns=", r#"objectalignment="topright" columns="#)),
        (12, 34, 16, 8)
    );
}

#[test]
fn objects_and_references_move_with_the_origin() {
    let objects = r#"<objectgroup offsetx="2"><object id="1" name="bat" type="enemy" x="-30" y="40"><properties>
        <property name="to" type="object" value="2"/><property name="lost" type="object" value="9"/>
        <property name="unset" type="object" value="0"/><property name="tint" type="color" value=""/>
        <property name="gun" type="class"><properties><property name="on" type="bool" value="true"/></properties></property>
        </properties></object><object id="2" x="-10" y="33" visible="0"/></objectgroup>"#;
    let Map { objects, warnings, .. } =
        map(infinite(&(chunks(&[(-3, 4, "1")]) + objects))).unwrap();
    let [bat] = &objects[..] else { panic!("{objects:?}") };
    assert_eq!((&*bat.name, &*bat.class, bat.x, bat.y), ("bat", "enemy", 4, 8));
    let expected = [("gun.on", Value::Bool(true)), ("to", Value::Object { id: 2, x: 24, y: 1 })];
    assert_eq!(bat.properties, expected.map(|(name, value)| (name.to_owned(), value)).into());
    assert_eq!(warnings, ["`lost` of object 1 refers to object 9, which is not in the map"]);
}

#[test]
fn an_object_inherits_from_its_tile_and_its_template() {
    let text =
        with_objects(r#"<object gid="2" x="0" y="8"/><object template="bat.tx" x="40" y="40"/>"#);
    let template = r#"<template><object type="bat" width="4" height="4"/></template>"#;
    let map = map_with(text.as_bytes(), Some((4, 2)), &[("maps/bat.tx", template)]).unwrap();
    let [wall, bat] = &map.objects[..] else { panic!("{:?}", map.objects) };
    assert_eq!(
        (&*wall.class, wall.tile, &wall.properties["hard"]),
        ("wall", Some(1), &Value::Int(3))
    );
    assert_eq!((&*bat.class, bat.x), ("bat", 42));
    assert_eq!(map.rooms, [(0, 0), (1, 2)]);
}
