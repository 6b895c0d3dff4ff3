//! Masks, which some tools want dark where the sprite is solid and others light.

use zxkit_formats::screen::Colour;

use super::sheet::Sheet;
use super::{Cleared, paper};
use crate::colour::{Census, Rgba};
use crate::{Colours, Image, Imported, refuse};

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
    let sides = sides(masks)?;
    let under = [false, true].map(|side| {
        let pixels = sheet.pixels.iter().zip(&sides).filter(|(_, at)| **at == side);
        pixels.filter_map(|(pixel, _)| pixel.shade()).collect::<Census>()
    });
    let background = match (&under[0].colours()[..], &under[1].colours()[..]) {
        _ if sheet.has_transparency() => None,
        (&[plain], [_, _, ..]) | ([_, _, ..], &[plain]) => Some(plain),
        // Frames that are solid all over have no background to go by.
        (_, []) => paper::within_art(&under[0], game),
        _ => paper::background(&sheet, game),
    };
    let solid = solid_side(&under, background)?;

    for (pixel, &side) in sheet.pixels.iter_mut().zip(&sides) {
        if side != solid && pixel.colour() == background {
            *pixel = Rgba::default();
        }
    }
    let art = sheet.census();
    let paper = background.filter(|&colour| art.has(colour)).or(paper::within_art(&art, game));
    // What is solid but transparent in the picture is paper, which needs a colour unlike the ink's.
    let unused = || Colour::ALL.into_iter().find(|&colour| !art.has(colour));
    let paper = paper.or_else(unused).unwrap_or(game.paper);
    for (pixel, &side) in sheet.pixels.iter_mut().zip(&sides) {
        if side == solid && pixel.rgb().is_none() {
            *pixel = Rgba::opaque(paper.rgb(false));
        }
    }
    Ok((sheet, Some(paper)))
}

/// The solid side of the masks is the one that the ink is under.
fn solid_side(under: &[Census; 2], background: Option<Colour>) -> Imported<bool> {
    let drawn = under.each_ref().map(|side| {
        let colours = side.colours().into_iter().filter(|&colour| Some(colour) != background);
        colours.map(|colour| side.count(colour)).sum::<usize>()
    });
    let solid = drawn[1] > drawn[0];
    let (inside, outside) = (drawn[usize::from(solid)], drawn[usize::from(!solid)]);
    if inside == 0 {
        refuse!("the frames are blank, so there is no telling which colour of the mask is solid");
    }
    // A few stray pixels stay ink, as they do when a sprite is drawn with AND and OR.
    if outside * 9 > inside {
        refuse!(
            "the mask does not fit the picture, which has {inside} pixels drawn under one of its \
             colours and {outside} under the other"
        );
    }
    Ok(solid)
}

/// For each pixel, whether it is in the second of the masks' two colours.
fn sides(masks: &Sheet) -> Imported<Vec<bool>> {
    let mut names: Vec<&str> = masks.census().colours().into_iter().map(Into::into).collect();
    names.extend(masks.has_transparency().then_some("transparent"));
    if names.len() > 2 {
        refuse!("a mask has two colours, but this has {}", names.join(", "));
    }
    let first = masks.pixels[0].colour();
    Ok(masks.pixels.iter().map(|pixel| pixel.colour() != first).collect())
}
