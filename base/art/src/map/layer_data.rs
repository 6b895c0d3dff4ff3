//! A layer's tile numbers, in any of Tiled's encodings. The `tiled` crate neither counts them nor
//! limits what it unpacks, cannot read the XML encoding, and needs a C compiler for Zstandard.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use crate::{ImportError, Imported, refuse};

pub const FURTHEST: i64 = 1 << 20;
const MOST_PLACES: usize = 1 << 22;
/// It turns hexagons, and is left behind in a map that once had them.
const ROTATED_120: u32 = 1 << 28;

/// Rewrites a layer's `data` as CSV. `places` counts the tile numbers of all layers.
pub fn make_csv(layer: &mut Element, is_infinite: bool, places: &mut usize) -> Imported<()> {
    let mut csv = |data: &Element, sized: &Element, holder: &Element| {
        let (width, height) =
            (sized.number("width", 1..=FURTHEST)?, sized.number("height", 1..=FURTHEST)?);
        let count = usize::try_from(width * height).unwrap_or(usize::MAX);
        *places = places.saturating_add(count);
        if *places > MOST_PLACES {
            refuse!("the layers have over {MOST_PLACES} places for tiles in all");
        }
        let numbers = decode(data, holder, count)?;
        if numbers.len() != count {
            let amount = if numbers.len() < count { "few" } else { "many" };
            refuse!("there are too {amount} tiles here for {width} by {height}");
        }
        let numbers: Vec<_> = numbers.iter().map(|it| (it & !ROTATED_120).to_string()).collect();
        Ok(numbers.join(","))
    };

    for at in 0..layer.children.len() {
        let data = &layer.children[at];
        if data.name != "data" {
            continue;
        }
        let mut plain = Element::new("data");
        plain.set("encoding", "csv");
        if !is_infinite {
            plain.text = csv(data, layer, data)?;
        }
        for chunk in data.children.iter().filter(|child| is_infinite && child.name == "chunk") {
            let mut part = Element::new("chunk");
            for attribute in ["x", "y", "width", "height"] {
                part.set(attribute, chunk.number(attribute, -FURTHEST..=FURTHEST)?);
            }
            part.text = csv(data, chunk, chunk)?;
            plain.children.push(part);
        }
        layer.children[at] = plain;
    }
    Ok(())
}

/// The numbers in `holder`, which is `data` or one of its chunks, stopping soon after `expected`.
fn decode(data: &Element, holder: &Element, expected: usize) -> Imported<Vec<u32>> {
    let text = &holder.text;
    let parse = |word: &str| {
        word.parse().map_err(|_| ImportError(format!("`{word:.20}` is not a tile number")))
    };
    match data.get("encoding") {
        None => {
            let tiles = holder.children.iter().filter(|child| child.name == "tile");
            tiles.map(|tile| parse(tile.get("gid").unwrap_or("0"))).collect()
        }
        Some("csv") => {
            text.split(',').map(str::trim).filter(|word| !word.is_empty()).map(parse).collect()
        }
        Some("base64") => {
            let packed = BASE64_STANDARD
                .decode(text.split_whitespace().collect::<String>())
                .map_err(damaged)?;
            let unpacker: Box<dyn Read> = match data.get("compression").unwrap_or_default() {
                "" => Box::new(&packed[..]),
                "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(GzDecoder::new(&packed[..])),
                "zstd" => Box::new(StreamingDecoder::new(&packed[..]).map_err(damaged)?),
                other => refuse!("`{other}` is not one of Tiled's compressions"),
            };
            let mut bytes = Vec::new();
            unpacker.take(4 * (expected as u64 + 1)).read_to_end(&mut bytes).map_err(damaged)?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        Some(other) => refuse!("`{other}` is not one of Tiled's encodings"),
    }
}

fn damaged(cause: impl std::error::Error) -> ImportError {
    ImportError(format!("the layer's tiles are damaged: {cause}"))
}
