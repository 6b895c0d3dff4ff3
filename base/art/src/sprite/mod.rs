//! Sprite sheets.

mod mask;
mod paper;
mod sheet;

use zxkit_formats::screen::Colour;

use self::sheet::Sheet;
use crate::colour::{Census, Rgba};
use crate::{Art, Colours, Image, ImportError, Imported, Pixel, Shade, refuse};

/// Which pixels of a sheet are see-through, besides those that are transparent in the file.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Transparency<'a> {
    /// If the file has no transparent pixels, the background is see-through. It is the colour in
    /// the frames' corners. Where that is plainly a key colour, behind art in black and another
    /// colour, the art keeps its own paper.
    #[default]
    Auto,
    /// As `Auto`, but a background that is no key colour is solid paper.
    SolidPaper,
    /// Whatever is nearest to this colour, bright or not.
    Key(Colour),
    /// Each frame has its mask on its right, in any two colours and either way round, or in black
    /// against any others.
    MaskBeside,
    /// The masks are in another picture of the same size.
    Mask(&'a Image),
}

/// One frame of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sprite {
    /// Its shape, at the full size of the frame.
    pub art: Art,
    /// The colour that its ink was drawn in, if there is just one.
    pub ink: Option<Shade>,
    /// The sheet's masks can be read both ways. The part with the ink under it was taken as solid,
    /// though that is the part that lies round the other.
    pub has_doubtful_mask: bool,
}

impl Image {
    /// Cuts each frame of the file into sprites of `size` (not counting any mask), in reading
    /// order, blank ones included. Without a size, each frame is one sprite. The limit is 4,096.
    ///
    /// Whatever is not the background is ink. Where the sheet has transparency of its own, paper is
    /// the game's paper, or failing that black in a light-on-dark game and white in a dark-on-light
    /// one. Art in a single colour is ink.
    pub fn sprites(
        &self,
        size: Option<(usize, usize)>,
        transparency: Transparency,
        game: Colours,
    ) -> Result<Vec<Sprite>, ImportError> {
        let cut = || Sheet::cut(self, size);
        let cleared = match transparency {
            Transparency::Auto => by_background(cut()?, false, game),
            Transparency::SolidPaper => by_background(cut()?, true, game),
            Transparency::Key(key) => by_key(cut()?, key, game)?,
            Transparency::MaskBeside => {
                let (sheet, masks) = Sheet::cut_pairs(self, size)?;
                mask::apply(sheet, &masks, game)?
            }
            Transparency::Mask(masks) => {
                mask::check_same_size(self, masks)?;
                mask::apply(cut()?, &Sheet::cut(masks, size)?, game)?
            }
        };
        Ok(cleared.sheet.frames().map(|pixels| sprite(pixels, &cleared)).collect())
    }
}

/// A sheet in which all that is see-through is transparent.
struct Cleared {
    sheet: Sheet,
    paper: Option<Colour>,
    is_doubtful: bool,
}

fn by_background(mut sheet: Sheet, solid: bool, game: Colours) -> Cleared {
    if let Some(key) = paper::evident_key(&sheet, game) {
        sheet.clear(|pixel| pixel.rgb().is_some_and(|rgb| paper::alike(rgb, key)));
    }
    if sheet.has_transparency() {
        let paper = paper::within_art(&sheet.census(), game);
        return Cleared { sheet, paper, is_doubtful: false };
    }
    let paper = paper::background(&sheet, game);
    if !solid {
        sheet.clear(|pixel| pixel.colour() == paper);
    }
    Cleared { sheet, paper, is_doubtful: false }
}

fn by_key(mut sheet: Sheet, key: Colour, game: Colours) -> Imported<Cleared> {
    let is_key = |pixel: Rgba| pixel.colour() == Some(key);
    if !sheet.pixels.iter().copied().any(is_key) {
        refuse!("the key colour, {}, is nowhere in the picture", <&str>::from(key));
    }
    sheet.clear(is_key);
    let paper = paper::within_art(&sheet.census(), game);
    Ok(Cleared { sheet, paper, is_doubtful: false })
}

fn sprite(pixels: &[Rgba], cleared: &Cleared) -> Sprite {
    let (width, paper) = (cleared.sheet.width, cleared.paper);
    let shades: Vec<_> = pixels.iter().map(|pixel| pixel.shade()).collect();
    let art = Art::from_fn((width, pixels.len() / width), |x, y| match shades[y * width + x] {
        None => Pixel::SeeThrough,
        Some(shade) if Some(shade.colour) == paper => Pixel::Paper,
        Some(_) => Pixel::Ink,
    });
    let inks: Census = shades.into_iter().flatten().filter(|s| Some(s.colour) != paper).collect();
    let ink = match inks.colours()[..] {
        [colour] => Some(Shade { colour, bright: inks.mostly_bright(&[colour]) == Some(true) }),
        _ => None,
    };
    Sprite { art, ink, has_doubtful_mask: cleared.is_doubtful }
}
