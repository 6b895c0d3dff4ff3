//! Seeds: *.tmx *.tmj base/art/tests/art/map* base/art/tests/art/files.rs
#![no_main]

use std::path::Path;

use zxkit_art::{Colours, Map};
use zxkit_fuzz::Examples;
use zxkit_source::Files;

const OPENING: &[u8] = br#"<map version="1.10" orientation="orthogonal" width="8" height="8" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="16" columns="8">
<image source="tiles.png" width="64" height="16"/></tileset>"#;

// A zero byte parts the map from the tileset or the template that it uses.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |&byte| byte == 0);
    let (map, other) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    for map in [map, &[OPENING, map, b"</map>"].concat()] {
        _ = Map::read(Path::new("input.tmx"), None, Colours::default(), |path| {
            match path.extension().and_then(|it| it.to_str()) {
                Some("tmx") => Ok(map.to_vec()),
                Some("png") => Examples.read(path),
                _ => Ok(other.to_vec()),
            }
        });
    }
});
