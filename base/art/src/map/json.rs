//! Tiled's JSON maps, tilesets and templates, as the elements that its XML has for them.
//!
//! Before Tiled 1.2, properties and a tileset's tiles were objects, and not lists.

use serde_json::Value;

use super::element::Element;
use crate::{ImportError, Imported, refuse};

pub fn read(text: &str) -> Imported<Element> {
    let root: Value = serde_json::from_str(text)
        .map_err(|cause| ImportError(format!("the JSON is damaged: {cause}")))?;
    match root["type"].as_str() {
        Some("template") => template(&root),
        Some("map") => map(&root),
        Some("tileset") => tileset(&root),
        None if root.get("orientation").is_some() => map(&root),
        None if root.get("tilewidth").is_some() => tileset(&root),
        _ => refuse!("this JSON is not a map, a tileset or a template of Tiled's"),
    }
}

/// An element with the fields that are plain values as its attributes, and with any properties.
fn element(name: &str, json: &Value) -> Imported<Element> {
    let Some(fields) = json.as_object() else { refuse!("a {name} is not a JSON object") };
    let mut element = Element::new(name);
    // No other name is Tiled's, or sure to be a name in XML.
    let is_name = |key: &str| !key.is_empty() && key.bytes().all(|it| it.is_ascii_lowercase());
    for (key, value) in fields.iter().filter(|(key, _)| is_name(key)) {
        match value {
            &Value::Bool(on) => element.set(key, u8::from(on)),
            Value::Number(_) | Value::String(_) => element.set(key, text(value)),
            _ => {}
        }
    }
    element.children.push(properties(&json["properties"], &json["propertytypes"])?);
    Ok(element)
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        // Other programs write a whole number as `8.0`.
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}

/// The items of a field that may be left out.
fn list<'j>(json: &'j Value, key: &str) -> Imported<&'j [Value]> {
    match &json[key] {
        Value::Array(items) => Ok(items),
        Value::Null => Ok(&[]),
        _ => refuse!("`{key}` is not a list"),
    }
}

fn each(json: &Value, key: &str, read: fn(&Value) -> Imported<Element>) -> Imported<Vec<Element>> {
    list(json, key)?.iter().map(read).collect()
}

fn map(json: &Value) -> Imported<Element> {
    let mut map = element("map", json)?;
    if let Some(size) = json["editorsettings"].get("chunksize") {
        map.children.push(element("chunksize", size)?);
    }
    map.children.extend(each(json, "tilesets", tileset)?);
    map.children.extend(each(json, "layers", layer)?);
    Ok(map)
}

fn template(json: &Value) -> Imported<Element> {
    let mut template = Element::new("template");
    template.children.extend(json.get("tileset").map(tileset).transpose()?);
    template.children.push(object(&json["object"])?);
    Ok(template)
}

fn tileset(json: &Value) -> Imported<Element> {
    let mut tileset = with_image(element("tileset", json)?);
    if let Some(offset) = json.get("tileoffset") {
        tileset.children.push(element("tileoffset", offset)?);
    }
    if json["tiles"].is_array() {
        tileset.children.extend(each(json, "tiles", tile)?);
        return Ok(tileset);
    }
    let (tiles, own) = (&json["tiles"], &json["tileproperties"]);
    let [with_fields, with_properties] =
        [tiles, own].map(|it| it.as_object().into_iter().flatten());
    for (id, _) in with_fields.chain(with_properties.filter(|(id, _)| tiles.get(id).is_none())) {
        let mut tile = tiles.get(id).map_or(Ok(Element::new("tile")), tile)?;
        tile.set("id", id);
        tile.children.push(properties(&own[id], &json["tilepropertytypes"][id])?);
        tileset.children.push(tile);
    }
    Ok(tileset)
}

fn tile(json: &Value) -> Imported<Element> {
    let mut tile = with_image(element("tile", json)?);
    let children = each(json, "animation", |frame| element("frame", frame))?;
    if !children.is_empty() {
        tile.children.push(Element::with_children("animation", children));
    }
    Ok(tile)
}

/// In XML, a picture is an element of its own.
fn with_image(mut owner: Element) -> Element {
    let mut image = Element::new("image");
    for (field, attribute) in [
        ("image", "source"),
        ("imagewidth", "width"),
        ("imageheight", "height"),
        ("transparentcolor", "trans"),
    ] {
        owner.take(field).into_iter().for_each(|value| image.set(attribute, value));
    }
    owner.children.extend(image.has("source").then_some(image));
    owner
}

fn layer(json: &Value) -> Imported<Element> {
    let (name, children) = match json["type"].as_str() {
        Some("tilelayer") => ("layer", vec![data(json)?]),
        Some("objectgroup") => ("objectgroup", each(json, "objects", object)?),
        Some("group") => ("group", each(json, "layers", layer)?),
        Some("imagelayer") => ("imagelayer", Vec::new()),
        _ => refuse!("a layer's `type` is {}, which is not one of Tiled's", json["type"]),
    };
    let mut layer = with_image(element(name, json)?);
    layer.take("data");
    layer.children.extend(children);
    Ok(layer)
}

fn data(layer: &Value) -> Imported<Element> {
    let numbers = |holder: &Value| match &holder["data"] {
        Value::Array(numbers) => numbers.iter().map(|it| text(it) + ",").collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    };
    let mut data = Element::new("data");
    data.set("encoding", layer["encoding"].as_str().unwrap_or("csv"));
    data.set("compression", layer["compression"].as_str().unwrap_or_default());
    data.text = numbers(layer);
    for json in list(layer, "chunks")? {
        let mut chunk = element("chunk", json)?;
        chunk.text = numbers(json);
        data.children.push(chunk);
    }
    Ok(data)
}

fn object(json: &Value) -> Imported<Element> {
    let mut object = element("object", json)?;
    for shape in ["ellipse", "capsule", "point"] {
        object.children.extend((json[shape] == true).then(|| Element::new(shape)));
    }
    for shape in ["polygon", "polyline"].into_iter().filter(|shape| json.get(shape).is_some()) {
        let points = list(json, shape)?.iter().map(|it| format!("{},{}", it["x"], it["y"]));
        let mut shape = Element::new(shape);
        shape.set("points", points.collect::<Vec<_>>().join(" "));
        object.children.push(shape);
    }
    Ok(object)
}

/// From a list of them, or from an object of their values. Any `types` then go by the same names.
fn properties(json: &Value, types: &Value) -> Imported<Element> {
    let named = |name: &str, value: &Value, kind: &Value| {
        let mut property = property("property", value, kind)?;
        property.set("name", name);
        Ok(property)
    };
    let children: Imported<_> = match json {
        Value::Null => Ok(Vec::new()),
        Value::Object(all) => all.iter().map(|(name, it)| named(name, it, &types[name])).collect(),
        Value::Array(all) => {
            all.iter().map(|it| named(&text(&it["name"]), &it["value"], &it["type"])).collect()
        }
        _ => refuse!("`properties` is not a list"),
    };
    Ok(Element::with_children("properties", children?))
}

/// The members of a class are saved without their `kind`.
fn property(name: &str, value: &Value, kind: &Value) -> Imported<Element> {
    let mut element = Element::new(name);
    let evident = match value {
        Value::Object(_) => "class",
        Value::Array(_) => "list",
        Value::Bool(_) => "bool",
        _ if value.as_i64().is_some_and(|it| i32::try_from(it).is_ok()) => "int",
        Value::Number(_) => "float",
        _ => "string",
    };
    element.set("type", kind.as_str().unwrap_or(evident));
    match value {
        Value::Object(_) => element.children.push(properties(value, &Value::Null)?),
        Value::Array(items) => {
            let item = |it: &Value| property("item", it.get("value").unwrap_or(it), &it["type"]);
            element.children = items.iter().map(item).collect::<Imported<_>>()?;
        }
        Value::Null => element.set("value", ""),
        _ => element.set("value", text(value)),
    }
    Ok(element)
}
