//! Which colour an author meant as paper. A sheet is judged as a whole, so that its frames agree.

use zxkit_formats::screen::Colour::{self, Black, White};

use super::sheet::Sheet;
use crate::Colours;
use crate::colour::{Census, Shade};

/// The colour that the art was drawn on, unless the sheet is one block of ink.
pub fn background(sheet: &Sheet, game: Colours) -> Option<Colour> {
    let everywhere = sheet.census();
    if let [only] = everywhere.colours()[..] {
        return (only == game.paper).then_some(only);
    }
    let corners: Census = sheet.corners().filter_map(|pixel| pixel.shade()).collect();
    let claim =
        |&colour: &Colour| (corners.count(colour), colour == game.paper, everywhere.count(colour));
    corners.colours().into_iter().max_by_key(claim)
}

/// The paper among the colours of art whose background is already gone.
pub fn within_art(art: &Census, game: Colours) -> Option<Colour> {
    let usual = if game.paper as u8 > game.ink as u8 { White } else { Black };
    match art.colours()[..] {
        [] | [_] => None,
        _ if art.has(game.paper) => Some(game.paper),
        _ if art.has(usual) => Some(usual),
        [Black, other] | [other, Black] => Some(other),
        _ => None,
    }
}

/// The background of an opaque sheet, if the art on it has an ink and a paper of its own.
pub fn evident_key(sheet: &Sheet, game: Colours) -> Option<[u8; 3]> {
    if sheet.has_transparency() {
        return None;
    }
    let colour = background(sheet, game)?;
    let key = sheet.corners().find(|pixel| pixel.colour() == Some(colour))?.rgb()?;
    let art = sheet.pixels.iter().filter_map(|pixel| pixel.rgb()).filter(|&rgb| !alike(rgb, key));
    let art: Census = art.map(Shade::nearest).collect();

    let is_grey = key.iter().all(|level| (0x30..0xB0).contains(level));
    let could_be_paper = [Black, White, game.paper].contains(&colour) && !is_grey;
    let has_own_paper = art.has(Black) && art.colours().len() > 1;
    (has_own_paper && (!could_be_paper || art.has(colour))).then_some(key)
}

/// Whether two colours differ by too little for the author to have meant it.
pub fn alike(one: [u8; 3], other: [u8; 3]) -> bool {
    one.into_iter().zip(other).all(|(one, other)| one.abs_diff(other) < 16)
}
