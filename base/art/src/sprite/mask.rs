//! Masks, which some tools want dark where the sprite is solid and others light.
//!
//! The ink usually tells which: it is under the solid part. But a sprite is drawn with AND and OR,
//! so ink shows without a mask, and those who draw for MK1 often mask only what the ink encloses.

use zxkit_formats::screen::Colour::{self, Black, White};

use super::sheet::Sheet;
use super::{Cleared, paper};
use crate::colour::{Census, Rgba};
use crate::{Colours, Image, Imported, refuse};

/// A sheet of masks as two sides, `false` and `true`.
struct Sides {
    of_pixels: Vec<bool>,
    /// The side that is black, if one is.
    black: Option<bool>,
    /// The side whose colour says that it is see-through: transparent, or a hue beside black.
    keyed: Option<bool>,
    /// The side that lies more on the frames' edges than the other does.
    outer: Option<bool>,
}

pub fn check_same_size(picture: &Image, masks: &Image) -> Imported<()> {
    let size = |image: &Image| match (image.frames(), image.width(), image.height()) {
        (1, width, height) => format!("{width} by {height}"),
        (frames, width, height) => format!("{frames} frames of {width} by {height}"),
    };
    if size(picture) != size(masks) {
        refuse!("the mask is {}, but the picture is {}", size(masks), size(picture));
    }
    Ok(())
}

/// Makes transparent what the masks leave out, and paper what they cover besides the ink.
pub fn apply(mut sheet: Sheet, masks: &Sheet, game: Colours) -> Imported<Cleared> {
    let sides = Sides::of(masks)?;
    let under = [false, true].map(|side| {
        let pixels = sheet.pixels.iter().zip(&sides.of_pixels).filter(|(_, at)| **at == side);
        pixels.filter_map(|(pixel, _)| pixel.shade()).collect::<Census>()
    });
    let evident = sides.evidently_solid();
    let background = match (&under[0].colours()[..], &under[1].colours()[..]) {
        _ if sheet.has_transparency() => None,
        (&[plain], [_, _, ..]) if evident != Some(false) => Some(plain),
        ([_, _, ..], &[plain]) if evident != Some(true) => Some(plain),
        // Frames that are solid all over have no background to go by.
        (_, []) => paper::within_art(&under[0], game),
        _ => paper::background(&sheet, game),
    };
    let solid = evident.map_or_else(|| sides.solid_by_ink(&under, background), Ok)?;

    for (pixel, &side) in sheet.pixels.iter_mut().zip(&sides.of_pixels) {
        if side != solid && pixel.colour() == background {
            *pixel = Rgba::default();
        }
    }
    let art = sheet.census();
    let paper = background.filter(|&colour| art.has(colour)).or(paper::within_art(&art, game));
    // What is solid but transparent in the picture is paper, which needs a colour unlike the ink's.
    let unused = || Colour::ALL.into_iter().find(|&colour| !art.has(colour));
    let paper = paper.or_else(unused).unwrap_or(game.paper);
    for (pixel, &side) in sheet.pixels.iter_mut().zip(&sides.of_pixels) {
        if side == solid && pixel.rgb().is_none() {
            *pixel = Rgba::opaque(paper.rgb(false));
        }
    }
    let is_doubtful = sides.outer == Some(solid) && sides.keyed != Some(!solid);
    Ok(Cleared { sheet, paper: Some(paper), is_doubtful })
}

impl Sides {
    fn of(masks: &Sheet) -> Imported<Self> {
        let (census, has_transparency) = (masks.census(), masks.has_transparency());
        let mut names: Vec<&str> = census.colours().into_iter().map(Into::into).collect();
        names.extend(has_transparency.then_some("transparent"));
        let has_black = census.has(Black);
        if names.len() > 2 && !has_black {
            refuse!(
                "a mask has two colours, or black and others, but this has {}",
                names.join(", ")
            );
        }
        let class = |pixel: &Rgba| match pixel.colour() {
            // Beside black, even the darkest colour is another.
            Some(Black) if names.len() == 1 => {
                pixel.rgb().is_some_and(|it| paper::alike(it, [0; 3]))
            }
            colour if has_black => colour == Some(Black),
            colour => colour == masks.pixels[0].colour(),
        };
        let first = masks.pixels[0];
        let of_pixels: Vec<_> = masks.pixels.iter().map(|it| class(it) != class(&first)).collect();

        let black = has_black.then(|| !class(&first));
        let keyed = match black {
            Some(black) => (names.len() > 2 || !census.has(White)).then_some(!black),
            None => has_transparency.then_some(first.rgb().is_some()),
        };
        let (mut all, mut on_edges) = ([0_u64; 2], [0_u64; 2]);
        for (at, &side) in of_pixels.iter().enumerate() {
            all[usize::from(side)] += 1;
            on_edges[usize::from(side)] += u64::from(masks.is_on_edge(at));
        }
        let shares = [on_edges[0] * all[1], on_edges[1] * all[0]];
        let outer = (shares[0] != shares[1]).then_some(shares[1] > shares[0]);
        Ok(Self { of_pixels, black, keyed, outer })
    }

    /// The solid side, if the masks' colours and their shapes agree on it.
    fn evidently_solid(&self) -> Option<bool> {
        self.keyed.filter(|&side| self.outer == Some(side)).map(|side| !side)
    }

    /// The side that the ink is under. If it is under both, black in the middle is solid.
    fn solid_by_ink(&self, under: &[Census; 2], background: Option<Colour>) -> Imported<bool> {
        let drawn = under.each_ref().map(|side| {
            let colours = side.colours().into_iter().filter(|&colour| Some(colour) != background);
            colours.map(|colour| side.count(colour)).sum::<usize>()
        });
        let solid = drawn[1] > drawn[0];
        let (inside, outside) = (drawn[usize::from(solid)], drawn[usize::from(!solid)]);
        if inside == 0 {
            refuse!(
                "the frames are blank, so there is no telling which colour of the mask is solid"
            );
        } else if outside * 9 <= inside {
            return Ok(solid);
        }
        match self.black {
            Some(black) if self.outer == Some(!black) => Ok(black),
            _ => refuse!(
                "the mask does not fit the picture, which has {inside} pixels drawn under one of \
                 its colours and {outside} under the other"
            ),
        }
    }
}
