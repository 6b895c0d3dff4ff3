//! What the files look like, worked out without `zxkit_art`.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use aseprite_loader::loader::{AsepriteFile, LayerSelection};
use zxkit_formats::screen::{self, Colour};

use crate::Outcome;
use crate::canvas::{BLACK, Canvas, Rgb};

/// The first frame, on black.
pub fn picture(path: &Path) -> Outcome<Canvas> {
    let bytes = fs::read(path)?;
    let (width, channels, samples) = if bytes.starts_with(b"\x89PNG") {
        let mut decoder = png::Decoder::new(Cursor::new(&bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().ok_or("too large")?];
        let frame = reader.next_frame(&mut samples)?;
        (frame.width as usize, frame.color_type.samples(), samples)
    } else if let Ok(file) = AsepriteFile::load(&bytes) {
        let (width, height) = (usize::from(file.size().0), usize::from(file.size().1));
        let mut samples = vec![0; width * height * 4];
        file.render_frame(0, &mut samples, &LayerSelection::Visible)?;
        (width, 4, samples)
    } else {
        return Ok(screen_file(&bytes[bytes.len() - screen::BYTES..]));
    };
    let pixel = |samples: &[u8]| match *samples {
        [_, 0..128] | [_, _, _, 0..128] => BLACK,
        [red, green, blue, ..] => nearest([red, green, blue]),
        _ => nearest([samples[0]; 3]),
    };
    Ok(Canvas { width, pixels: samples.chunks(channels).map(pixel).collect() })
}

/// Each gun is off or on, and the strongest says whether they are bright.
fn nearest(rgb: Rgb) -> Rgb {
    let level = Colour::White.rgb(rgb.iter().any(|&gun| gun > 0xEB))[0];
    rgb.map(|gun| if gun > 0x6B { level } else { 0 })
}

fn screen_file(bytes: &[u8]) -> Canvas {
    let mut canvas = Canvas::new(screen::WIDTH, screen::HEIGHT);
    for (offset, byte) in bytes[..screen::BITMAP_BYTES].iter().enumerate() {
        let (column, row, line) =
            (offset % 32, offset / 2048 * 8 + offset / 32 % 8, offset / 256 % 8);
        let attribute = bytes[screen::BITMAP_BYTES + row * 32 + column];
        for bit in 0..8 {
            let colour = if byte & 128 >> bit != 0 { attribute } else { attribute / 8 };
            let rgb = Colour::from_bits(colour).rgb(attribute & 64 != 0);
            canvas.set(column * 8 + bit, row * 8 + line, rgb);
        }
    }
    canvas
}

/// The map from Tiled's origin. Only plain maps are understood: others will show as differing.
pub fn map(path: &Path, width: usize, height: usize) -> Outcome<Canvas> {
    let map = tiled::Loader::new().load_tmx_map(path)?;
    let sheet = |set: &tiled::Tileset| picture(&set.image.as_ref().ok_or("no picture")?.source);
    let sheets = map.tilesets().iter().map(|set| sheet(set)).collect::<Outcome<Vec<_>>>()?;
    let (across, down) = (map.tile_width as usize, map.tile_height as usize);
    let mut canvas = Canvas::new(width, height);
    for layer in
        map.layers().filter(|layer| layer.visible).filter_map(|layer| layer.as_tile_layer())
    {
        for (x, y) in (0..width * height).map(|at| (at % width, at / width)) {
            let Some(tile) = layer.get_tile((x / across) as i32, (y / down) as i32) else {
                continue;
            };
            let (sheet, id) = (&sheets[tile.tileset_index()], tile.id() as usize);
            let columns = sheet.width / across;
            let from =
                (id / columns * down + y % down) * sheet.width + id % columns * across + x % across;
            canvas.set(x, y, sheet.pixels[from]);
        }
    }
    Ok(canvas)
}
