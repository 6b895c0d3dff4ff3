//! Imports every picture and map under a folder, draws each again as the Spectrum would, and
//! counts the pixels that differ from the original in its nearest Spectrum colours.
//!
//! ```text
//! cargo run -p zxkit-art --example round_trip -- FOLDER [FOLDER_FOR_DRAWINGS]
//! ```
//!
//! A picture of up to 32 lines is taken for a sheet of sprites, and a taller one for scenery.

mod canvas;
mod original;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use zxkit_art::{Colours, Image, Map, Pixel, Transparency};

use crate::canvas::{BLACK, Canvas, Rgb};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome<()> {
    let mut folders = env::args_os().skip(1).map(PathBuf::from);
    let folder = folders.next().ok_or("usage: round_trip FOLDER [FOLDER_FOR_DRAWINGS]")?;
    let drawings = folders.next();
    let (mut compared, mut unlike) = (0, 0);
    for path in files_under(&folder)? {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let round_trip = match &*extension {
            "png" | "scr" | "ase" | "aseprite" => picture,
            "tmx" => map,
            _ => continue,
        };
        let name = path.strip_prefix(&folder)?.display().to_string();
        println!("{name}");
        let (original, drawn) = round_trip(&path).map_err(|cause| cause.to_string())?;
        let differing = original.differences(&drawn);
        println!("  {differing} of {} pixels differ", original.pixels.len());
        if let Some(drawings) = &drawings {
            fs::create_dir_all(drawings)?;
            drawn.save(&drawings.join(name.replace(['/', '\\'], "-") + ".png"))?;
        }
        compared += 1;
        unlike += usize::from(differing > 0);
    }
    match (compared, unlike) {
        (0, _) => Err("the folder has no pictures or maps".into()),
        (_, 0) => Ok(()),
        _ => Err(format!("{unlike} of {compared} files do not import as they look").into()),
    }
}

fn files_under(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

fn picture(path: &Path) -> Outcome<(Canvas, Canvas)> {
    let image = Image::read(&fs::read(path)?)?;
    let original = original::picture(path)?;
    let mut drawn = Canvas::new(image.width(), image.height());
    if image.height() <= 32 {
        draw_sprites(&image, original.pixels[0], &mut drawn)?;
    } else {
        let cells = image.cells(Colours::default());
        println!("  {} by {} cells", cells.columns, cells.rows);
        cells.warnings.iter().for_each(|warning| println!("  warning: {warning}"));
        for (index, cell) in cells.cells.iter().enumerate() {
            drawn.draw_cell(index % cells.columns, index / cells.columns, cell);
        }
    }
    Ok((original, drawn))
}

fn draw_sprites(image: &Image, backdrop: Rgb, canvas: &mut Canvas) -> Outcome<()> {
    let side = |length: usize| if length.is_multiple_of(16) { 16 } else { length };
    let (width, height) = (side(image.width()), side(image.height()));
    let sprites = image.sprites(Some((width, height)), Transparency::Auto, Colours::default())?;
    let across = image.width() / width;
    let mut counts = [0; 3];
    for (index, sprite) in sprites.iter().enumerate() {
        let ink = sprite.ink.map_or([0xFF; 3], |ink| ink.colour.rgb(ink.bright));
        for (x, y) in (0..width * height).map(|at| (at % width, at / width)) {
            let pixel = sprite.art.pixel(x, y);
            counts[pixel as usize] += 1;
            let rgb = match pixel {
                Pixel::Ink => ink,
                Pixel::Paper => BLACK,
                Pixel::SeeThrough => backdrop,
            };
            canvas.set(index % across * width + x, index / across * height + y, rgb);
        }
    }
    let (count, [ink, paper, clear]) = (sprites.len(), counts);
    println!("  {count} of {width} by {height}: {ink} ink, {paper} paper, {clear} see-through");
    Ok(())
}

fn map(path: &Path) -> Outcome<(Canvas, Canvas)> {
    let map = Map::read(path, None, Colours::default(), |path| fs::read(path))?;
    println!("  {} by {} cells, {} tiles", map.columns, map.rows, map.tiles.len());
    map.warnings.iter().for_each(|warning| println!("  warning: {warning}"));
    let mut drawn = Canvas::new(map.columns * 8, map.rows * 8);
    let (columns, rows) = map.room_size;
    for &(across, down) in &map.rooms {
        let (mut inked, mut distinct) = (0, HashSet::new());
        for at in 0..columns * rows {
            let (column, row) = (across * columns + at % columns, down * rows + at / columns);
            let Some(index) = map.tile_at(column, row) else { continue };
            let cell = &map.tiles[index].cell;
            drawn.draw_cell(column, row, cell);
            if cell.lines != [0; 8] || cell.attribute & 0x38 != 0 {
                inked += 1;
                distinct.insert(index);
            }
        }
        let distinct = distinct.len();
        println!("  room {across}, {down}: {inked} cells are not blank, of {distinct} tiles");
    }
    map.objects.iter().for_each(|object| println!("  {object:?}"));
    Ok((original::map(path, drawn.width, map.rows * 8)?, drawn))
}
