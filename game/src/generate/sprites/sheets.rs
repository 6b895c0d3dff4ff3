//! Sheets: frames of one size that the same looks show. They are stored and made ready together.

use std::collections::{BTreeMap, BTreeSet};

use zxkit_art::{Art, Pixel};

use super::shapes::{FrameShape, Inking};
use crate::model::{Axis, Body, FrameId, Game, Kind, KindId, RoomId};

/// A sheet must fit where the runtime unpacks it, and a small one is a finer choice of forms.
const MOST_PLANE_BYTES: usize = 1024;
const MOST_FRAMES: usize = 16;

/// An index into the sheets.
pub type SheetId = usize;

/// How a sheet keeps a frame. The runtime has these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// Its ink, and what is opaque.
    Masked = 1,
    /// Its ink, which is all that is opaque.
    Bare,
    /// Its ink, round which it is opaque.
    Outlined,
    /// Nothing: it is the mirror image of the frame before.
    Mirrored,
    /// Nothing: it is the frame before, upside down.
    Flipped,
}

pub struct Sheet<'g> {
    pub frames: Vec<(FrameId, Keeping)>,
    /// For each of those.
    pub art: Vec<&'g Art>,
    /// The first kind that shows it.
    pub owner: &'g str,
    pub rooms: BTreeSet<RoomId>,
    /// Whether a packed copy would only add to what every room has of it.
    pub is_everywhere: bool,
    may_be_clipped: bool,
    hits_by_pixels: bool,
    inking: Inking,
}

/// Every frame that the game can show is in one.
pub fn all(game: &Game) -> Vec<Sheet<'_>> {
    let mut shown_by: BTreeMap<FrameId, BTreeSet<(KindId, usize)>> = BTreeMap::new();
    for id in game.kinds_in_play() {
        for (index, look) in game.kinds[id].looks.iter().enumerate() {
            for &frame in look.facings.iter().flatten() {
                shown_by.entry(frame).or_default().insert((id, index));
            }
        }
    }
    let mut groups: BTreeMap<_, Vec<FrameId>> = BTreeMap::new();
    for (frame, looks) in shown_by {
        groups.entry((looks, Body::of(&game.frames[frame].art))).or_default().push(frame);
    }
    let sheets = groups.into_iter().flat_map(|((looks, _), frames)| {
        let kinds: Vec<_> = looks.iter().map(|&(kind, _)| kind).collect();
        let chunks = chunks(game, frames).into_iter();
        chunks.map(move |frames| Sheet::new(game, &kinds, frames))
    });
    sheets.collect()
}

/// Puts each frame before those that can be worked out from it.
fn chunks(game: &Game, mut frames: Vec<FrameId>) -> Vec<Vec<(FrameId, Keeping)>> {
    let art = |frame: FrameId| &game.frames[frame].art;
    let plane = art(frames[0]).columns(0) * art(frames[0]).height();
    let mut chunks: Vec<Vec<_>> = Vec::new();
    while !frames.is_empty() {
        let mut last = frames.remove(0);
        let mut images = vec![(last, keeping(art(last)))];
        loop {
            let turns = [
                (art(last).mirrored(), Keeping::Mirrored),
                (art(last).flipped(), Keeping::Flipped),
            ];
            let find = |(image, keeping)| {
                Some((frames.iter().position(|&it| *art(it) == image)?, keeping))
            };
            let Some((index, keeping)) = turns.into_iter().find_map(find) else { break };
            last = frames.remove(index);
            images.push((last, keeping));
        }
        let most = MOST_FRAMES.min(MOST_PLANE_BYTES / plane);
        match chunks.last_mut().filter(|chunk| chunk.len() + images.len() <= most) {
            Some(chunk) => chunk.append(&mut images),
            None => chunks.push(images),
        }
    }
    chunks
}

fn keeping(art: &Art) -> Keeping {
    let places = (0..art.height()).flat_map(|y| (0..art.width()).map(move |x| (x, y)));
    let mut paper = places.filter(|&(x, y)| art.pixel(x, y) == Pixel::Paper).peekable();
    let around = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    let touches_ink = |(x, y)| around(y).any(|y| around(x).any(|x| art.pixel(x, y) == Pixel::Ink));
    if paper.peek().is_none() {
        Keeping::Bare
    } else if art.height() > 1 && paper.all(touches_ink) && art.outlined() == *art {
        Keeping::Outlined
    } else {
        Keeping::Masked
    }
}

impl<'g> Sheet<'g> {
    fn new(game: &'g Game, ids: &[KindId], frames: Vec<(FrameId, Keeping)>) -> Self {
        let art: Vec<_> = frames.iter().map(|&(frame, _)| &game.frames[frame].art).collect();
        let kinds = || ids.iter().map(|&id| &game.kinds[id]);
        let rooms: BTreeSet<_> = kinds().flat_map(|kind| kind.rooms.iter().copied()).collect();
        let mut played = (0..game.rooms.len()).filter(|&id| !game.rooms[id].is_screen).peekable();
        let is_everywhere = played.peek().is_some() && played.all(|id| rooms.contains(&id));
        let inking = if !kinds().any(|kind| kind.needs.ink && kind.is_ever_a_sprite()) {
            Inking::Never
        } else if kinds().any(|kind| kind.is_bullet() || kind.is_ever_in_cells()) {
            Inking::IfAnActor
        } else {
            Inking::Always
        };
        Self {
            owner: &game.kinds[ids[0]].name,
            is_everywhere: is_everywhere && game.settings.forced_sprites.is_none(),
            may_be_clipped: kinds().any(|kind| may_be_clipped(kind, art[0])),
            hits_by_pixels: ids.iter().any(|&id| game.is_hit_by_pixels(id)),
            frames,
            art,
            rooms,
            inking,
        }
    }

    /// The shape that some of its frames have between them.
    pub fn shape_of(&self, frames: &[&Art]) -> FrameShape {
        FrameShape::new(frames, self.may_be_clipped, self.inking)
    }

    pub fn shape(&self) -> FrameShape {
        self.shape_of(&self.art)
    }

    pub fn may_be_clipped(&self) -> bool {
        self.may_be_clipped
    }

    /// Does it need its unshifted pixels even when every shift has a faster form?
    pub fn keeps_pixels(&self) -> bool {
        self.may_be_clipped || self.hits_by_pixels
    }

    /// Of one frame's ink.
    pub fn plane_bytes(&self) -> usize {
        self.art[0].columns(0) * self.art[0].height()
    }

    /// Of its frames' headers and pixels.
    pub fn unshifted_bytes(&self, header_bytes: usize) -> usize {
        self.frames.len() * (header_bytes + 2 * self.plane_bytes())
    }

    /// What is packed.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (art, &(_, keeping)) in self.art.iter().zip(&self.frames) {
            let masked = || (0..art.height()).flat_map(|y| art.shifted_row(y, 0));
            bytes.push(keeping as u8);
            if !matches!(keeping, Keeping::Mirrored | Keeping::Flipped) {
                bytes.extend(masked().map(|byte| byte.ink));
            }
            if keeping == Keeping::Masked {
                bytes.extend(masked().map(|byte| byte.opaque));
            }
        }
        bytes.push(0);
        bytes
    }
}

fn may_be_clipped(kind: &Kind, art: &Art) -> bool {
    let overhangs = |axis| Body::of(art).size(axis) > kind.body.size(axis);
    kind.roams() || kind.is_bullet() || Axis::BOTH.into_iter().any(overhangs)
}
