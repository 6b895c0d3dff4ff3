//! A sheet as an animated GIF, at true speed.

use std::cmp::Reverse;
use std::collections::HashMap;

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::Sheet;
use super::plot::{Plot, REST};
use crate::canvas::Canvas;
use crate::film::{UNCHANGED, changed_rows};

/// A long template has more ticks to a frame, rather than more frames than this.
const MOST_FRAMES: usize = 250;
const FEWEST_TICKS_A_FRAME: usize = 2;
const HUNDREDTHS_A_TICK: usize = 2;

type Rgba = [u8; 4];

impl Sheet {
    /// The contents of a GIF file, in which the templates fly at true speed.
    pub fn to_gif(&self) -> Vec<u8> {
        self.encode().expect("the frames fit the sheet, and memory cannot fail to take them")
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let still = self.canvas();
        let canvas_at = |tick| {
            let mut canvas = still.clone();
            canvas.mark_all(&self.flyers(tick));
            canvas
        };
        let mut palette = Palette::of(&canvas_at(REST / 2));
        let (width, height) = (self.size.width as u16, self.size.height as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.table())?;
        encoder.set_repeat(Repeat::Infinite)?;

        let ticks = self.plots.iter().map(Plot::ticks).max().unwrap_or(0) + REST;
        let stride = ticks.div_ceil(MOST_FRAMES).max(FEWEST_TICKS_A_FRAME);
        let mut shown = vec![Rgba::default(); still.pixels().len()];
        for canvas in (0..ticks).step_by(stride).map(canvas_at) {
            let change = |(&now, &was)| if now == was { UNCHANGED } else { palette.nearest(now) };
            let changes: Vec<_> = canvas.pixels().iter().zip(&shown).map(change).collect();
            shown.copy_from_slice(canvas.pixels());
            let delay = (stride * HUNDREDTHS_A_TICK) as u16;
            encoder.write_frame(&Frame { delay, ..changed_rows(&changes, width.into()) })?;
        }
        encoder.into_inner()
    }
}

/// A picture's commonest colours. Unlike a quantiser's, they keep flat areas and text exact.
struct Palette {
    colours: Vec<Rgba>,
    found: HashMap<Rgba, u8>,
}

impl Palette {
    fn of(canvas: &Canvas) -> Self {
        let mut counts = HashMap::<Rgba, usize>::new();
        for run in canvas.pixels().chunk_by(PartialEq::eq) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let mut colours: Vec<_> = counts.keys().copied().collect();
        colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
        colours.resize(UNCHANGED.into(), Rgba::default());
        Self { colours, found: HashMap::new() }
    }

    fn table(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&[rgb @ .., _]| rgb).collect()
    }

    fn nearest(&mut self, colour: Rgba) -> u8 {
        let distance = |index: &u8| -> u32 {
            let channels = self.colours[usize::from(*index)].into_iter().zip(colour);
            channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let search = || (0..UNCHANGED).min_by_key(distance).unwrap_or(0);
        *self.found.entry(colour).or_insert_with(search)
    }
}
