//! Makes the files to import.

use std::io::{self, Write};
use std::path::Path;

use zxkit_art::{Art, Colours, Image, ImportError, Map};

/// A letter is a colour, bright if it is a capital. `.` is transparent.
pub fn rgba(letter: char) -> [u8; 4] {
    let on = if letter.is_uppercase() { 0xFF } else { 0xC0 };
    match letter {
        '.' => [0xFF, 0xFF, 0xFF, 0],
        '~' => [0x90, 0x90, 0x90, 0xFF],
        _ => {
            let number = "kbrmgcyw".find(letter.to_ascii_lowercase()).unwrap();
            let [red, green, blue] = [2, 4, 1].map(|gun| if number & gun == 0 { 0 } else { on });
            [red, green, blue, 0xFF]
        }
    }
}

pub fn png_of(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 4]) -> Vec<u8> {
    let samples: Vec<u8> =
        (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

/// Rows of colour letters, with spaces between the rows.
pub fn image(rows: &str) -> Image {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    Image::read(&png_of(rows[0].len(), rows.len(), |x, y| rgba(rows[y][x].into()))).unwrap()
}

pub fn art(rows: &str) -> Art {
    Art::from_rows(&rows.split(' ').collect::<Vec<_>>()).unwrap()
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn fault<T>(result: Result<T, ImportError>) -> String {
    result.err().expect("it should be refused").to_string()
}

/// Reads many copies of a file, each with a few bytes changed. None may panic.
pub fn survives_damage<T>(file: &[u8], read: impl Fn(&[u8]) -> Result<T, ImportError>) {
    assert!(read(file).is_ok());
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..3000 {
        let mut damaged = file.to_vec();
        for _ in 0..random.usize(1..4) {
            let bytes = [0, 0xFF, b'-', random.u8(..), random.u8(b'0'..=b'9')];
            damaged[random.usize(..file.len())] = bytes[random.usize(..bytes.len())];
        }
        refused += usize::from(read(&damaged).is_err());
    }
    assert!(refused > 100, "only {refused} were refused");
    assert!((0..file.len() / 2).all(|length| read(&file[..length]).is_err()));
}

/// Four tiles: a white hook on black; solid red; a green dot on nothing; and three colours.
pub const TILESET: &str = r#"<tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="4" columns="2">
<image source="tiles.png" width="16" height="16"/>
<tile id="1" type="wall"><properties><property name="hard" type="int" value="3"/></properties></tile>
</tileset>"#;
pub const HOOK: [u8; 8] = [0xE0, 0x80, 0, 0, 0, 0, 0, 0];

fn tiles_png() -> Vec<u8> {
    png_of(16, 16, |x, y| {
        rgba(match (x, y) {
            (0..3, 0) | (0, 1) => 'w',
            (0..8, 0..8) => 'k',
            (_, 0..8) => 'r',
            (7, 15) => 'g',
            (0..8, _) => '.',
            (8, _) => 'b',
            (9..12, _) => 'y',
            _ => 'k',
        })
    })
}

/// A finite map of 8 by 8 tiles.
pub fn tmx(content: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="8" height="8" tilewidth="8" tileheight="8" infinite="0">
{TILESET}
{content}
</map>"#
    )
}

pub fn infinite(content: &str) -> String {
    tmx(content).replace(r#"infinite="0""#, r#"infinite="1""#)
}

/// A layer of one row.
pub fn layer(attributes: &str, csv: &str) -> String {
    let width = csv.split(',').count();
    format!(
        r#"<layer name="ground" width="{width}" height="1" {attributes}><data encoding="csv">{csv}</data></layer>"#
    )
}

/// A layer of chunks, each a row of tiles at a place.
pub fn chunks(chunks: &[(i32, i32, &str)]) -> String {
    let chunk = |&(x, y, csv): &(i32, i32, &str)| {
        let width = csv.split(',').count();
        format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="1">{csv}</chunk>"#)
    };
    let chunks: String = chunks.iter().map(chunk).collect();
    format!(r#"<layer width="8" height="8"><data encoding="csv">{chunks}</data></layer>"#)
}

/// Reads a map in rooms of 4 by 2.
pub fn map(tmx: impl AsRef<[u8]>) -> Result<Map, ImportError> {
    map_with(tmx.as_ref(), Some((4, 2)), &[])
}

pub fn map_with(
    tmx: &[u8],
    room: Option<(usize, usize)>,
    others: &[(&str, &str)],
) -> Result<Map, ImportError> {
    Map::read(Path::new("maps/world.tmx"), room, Colours::default(), |path| {
        match others.iter().find(|(name, _)| path == Path::new(name)) {
            Some((_, text)) => Ok(text.as_bytes().to_vec()),
            None if path.ends_with("world.tmx") => Ok(tmx.to_vec()),
            None if path == Path::new("maps/tiles.png") => Ok(tiles_png()),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    })
}
