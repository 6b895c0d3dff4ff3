//! What a television shows of a game that may be overloaded.

use std::collections::VecDeque;
use std::ops::Range;

use zxkit_emulator::TvFrame;
use zxkit_formats::screen::{COLUMNS, HEIGHT, WIDTH};
use zxkit_playtest::Session;

use crate::support::Game;

/// No frame shows anything of a tick that is further back.
const PICTURES: usize = 4;

#[derive(Debug, Default)]
pub struct Seen {
    pub frames: usize,
    pub late_ticks: u64,
    /// Frames that are not exactly one of the pictures that stood between two ticks.
    pub torn: usize,
    /// Frames with a byte that is in neither of two such pictures in a row.
    pub spoilt: usize,
    /// Frames in which under a third of some sprite's lines are whole, at its old and its new place.
    pub missing: usize,
}

/// The bytes that a sprite is on.
struct Patch {
    columns: Range<usize>,
    lines: Range<usize>,
}

impl Patch {
    fn new((x, y): (i32, i32), size: i32) -> Self {
        let within = |centre: i32, end: usize| {
            [0, size].map(|it| (centre - size / 2 + it).clamp(0, end as i32) as usize)
        };
        let ([left, right], [top, bottom]) = (within(x, WIDTH), within(y, HEIGHT));
        Self { columns: left / 8..right.div_ceil(8), lines: top..bottom }
    }

    fn whole_lines(&self, frame: &TvFrame, picture: &TvFrame) -> usize {
        let [shown, meant] = [frame, picture].map(|it| it.bytes()[0]);
        let is_whole = |line: &usize| {
            self.columns.clone().map(|it| line * COLUMNS + it).all(|at| shown[at] == meant[at])
        };
        self.lines.clone().filter(is_whole).count()
    }
}

struct Picture {
    still: TvFrame,
    /// For each record.
    sprites: Vec<Option<Patch>>,
}

/// Watches so many ticks. `size_of` gives the width and height of each kind that is to be looked for.
pub fn watch(
    game: &Game,
    mut session: Session,
    ticks: usize,
    size_of: fn(&str) -> Option<i32>,
) -> Seen {
    let slots = game.build.actors();
    let (mut seen, mut pictures) = (Seen::default(), VecDeque::<Picture>::new());
    // A room's sprites first appear in its first tick.
    for tick in 0..=ticks {
        session.run_tick().unwrap();
        let spectrum = &session.spectrum;
        let sprites = slots.iter().map(|slot| {
            let actor = slot.read(|at| spectrum.peek(at))?;
            Some(Patch::new((actor.x, actor.y), size_of(slot.kind)?))
        });
        let still = TvFrame::still(spectrum.screen());
        pictures.push_back(Picture { still, sprites: sprites.collect() });
        pictures.drain(..pictures.len().saturating_sub(PICTURES));
        let frames = session.spectrum.take_tv_frames();
        for frame in frames.iter().filter(|_| tick > 2) {
            seen.note(frame, pictures.make_contiguous());
        }
    }
    Seen { late_ticks: session.late_ticks(), ..seen }
}

impl Seen {
    fn note(&mut self, frame: &TvFrame, pictures: &[Picture]) {
        self.frames += 1;
        if pictures.iter().any(|it| it.still == *frame) {
            return;
        }
        let pairs = || pictures.windows(2).map(|pair| (&pair[0], &pair[1]));
        self.torn += 1;
        self.spoilt += usize::from(!pairs().any(|(old, new)| is_mixture(frame, old, new)));
        self.missing += usize::from(!pairs().any(|(old, new)| has_every_sprite(frame, old, new)));
    }
}

fn is_mixture(frame: &TvFrame, old: &Picture, new: &Picture) -> bool {
    let [shown, old, new] = [frame, &old.still, &new.still].map(|it| it.bytes().concat());
    (0..shown.len()).all(|at| shown[at] == old[at] || shown[at] == new[at])
}

fn has_every_sprite(frame: &TvFrame, old: &Picture, new: &Picture) -> bool {
    old.sprites.iter().zip(&new.sprites).all(|places| {
        let (Some(before), Some(after)) = places else { return true };
        let whole = before.whole_lines(frame, &old.still) + after.whole_lines(frame, &new.still);
        3 * whole >= before.lines.len().min(after.lines.len())
    })
}
