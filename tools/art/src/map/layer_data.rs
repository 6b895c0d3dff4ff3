//! A layer's tile numbers, in any of Tiled's encodings. The `tiled` crate neither counts them nor
//! limits what it unpacks, cannot read the XML encoding, and needs a C compiler for Zstandard.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::Node;
use ruzstd::decoding::StreamingDecoder;

use super::files::number;
use crate::{ImportError, Imported, refuse};

const FURTHEST: i64 = 1 << 20;
const MOST_PLACES: usize = 1 << 22;

/// A `data` element rewritten as CSV. `places` counts the tile numbers of all layers.
pub fn as_csv(data: Node, places: &mut usize) -> Imported<String> {
    let Some(layer) = data.parent().filter(|parent| parent.has_tag_name("layer")) else {
        refuse!("a picture is embedded here: keep it in a file of its own")
    };
    let mut csv = |sized: Node, holder: Node| {
        let (width, height) =
            (number(sized, "width", 1..=FURTHEST)?, number(sized, "height", 1..=FURTHEST)?);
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
        let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
        Ok((format!(r#"width="{width}" height="{height}""#), numbers.join(",")))
    };

    let mut content = String::new();
    if data.document().root_element().attribute("infinite") == Some("1") {
        for chunk in data.children().filter(|child| child.has_tag_name("chunk")) {
            let place = |axis| number(chunk, axis, -FURTHEST..=FURTHEST);
            let (x, y, (size, numbers)) = (place("x")?, place("y")?, csv(chunk, chunk)?);
            content += &format!(r#"<chunk x="{x}" y="{y}" {size}>{numbers}</chunk>"#);
        }
    } else {
        content = csv(layer, data)?.1;
    }
    Ok(format!(r#"<data encoding="csv">{content}</data>"#))
}

/// The numbers in `holder`, which is `data` or one of its chunks, stopping soon after `expected`.
fn decode(data: Node, holder: Node, expected: usize) -> Imported<Vec<u32>> {
    let text = holder.text().unwrap_or_default();
    let parse = |word: &str| {
        word.parse().map_err(|_| ImportError(format!("`{word:.20}` is not a tile number")))
    };
    match data.attribute("encoding") {
        None => {
            let tiles = holder.children().filter(|child| child.has_tag_name("tile"));
            tiles.map(|tile| parse(tile.attribute("gid").unwrap_or("0"))).collect()
        }
        Some("csv") => {
            text.split(',').map(str::trim).filter(|word| !word.is_empty()).map(parse).collect()
        }
        Some("base64") => {
            let packed = BASE64_STANDARD
                .decode(text.split_whitespace().collect::<String>())
                .map_err(damaged)?;
            let unpacker: Box<dyn Read> = match data.attribute("compression").unwrap_or_default() {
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
