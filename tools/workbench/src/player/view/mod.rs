//! What the window shows: the Spectrum's picture alone, or with a pane beside it and under it.

mod debugger;
mod disassembly;
mod inspector;
mod notices;
mod overlays;
mod page;
mod timeline;

use std::time::Instant;

use kurbo::{Point, Rect, Size};
use zxkit_emulator::desktop::Mouse;
use zxkit_emulator::{Picture, TvFrame};
use zxkit_formats::screen::{self, Colour};

use super::{HEIGHT, WIDTH};
use crate::Run;
use crate::canvas::{Canvas, Mark, Marks};
use crate::look::{BACKGROUND, PANEL};
use crate::run::{Still, Stop};
use debugger::Debugger;
pub use disassembly::instruction_at;
use overlays::Layer;

/// A smaller window shows this shrunk.
const SMALLEST: Size = Size::new(640.0, 480.0);
const SIDE_WIDTH: f64 = 320.0;
const LEAST_HEIGHT_BELOW: f64 = 200.0;
const FOOTER_HEIGHT: f64 = 22.0;
/// The last finished tick is shown unless the next has gone on for longer, as a menu may.
const FRAMES_OF_A_STILL: u64 = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Inspector,
    Debugger,
}

/// What a click asks of the run.
#[derive(Clone, Copy)]
pub enum Click {
    Beat(usize),
    Code(u16),
}

/// What a part of the window is, to the mouse.
#[derive(Clone, Copy)]
enum Target {
    Switch(Layer),
    /// A bar along which this many steps are spread.
    Timeline(usize),
    Code(u16),
}

/// What is being drawn, and what can be clicked in it.
#[derive(Default)]
struct Sheet {
    marks: Marks,
    targets: Vec<(Rect, Target)>,
}

struct Layout {
    picture: Rect,
    scale: usize,
    side: Rect,
    below: Rect,
    footer: Rect,
}

#[derive(Default)]
pub struct View {
    pub pane: Option<Pane>,
    pub shows_help: bool,
    /// The command that is being typed.
    pub prompt: Option<String>,
    /// The errors of the last build.
    pub fault: Option<String>,
    pub debugger: Debugger,
    /// A message, whether it is a complaint, and when it was given.
    notice: Option<(String, bool, Instant)>,
    hidden: Vec<Layer>,
    lines_scrolled: usize,
    targets: Vec<(Rect, Target)>,
    /// Where the Spectrum's picture was last drawn, and how large.
    placing: Option<(Point, usize)>,
    /// What the left button went down on, while it is down.
    grip: Option<Option<(Rect, Target)>>,
}

impl View {
    pub fn toggle(&mut self, pane: Pane) {
        self.pane = (self.pane != Some(pane)).then_some(pane);
    }

    /// The run has gone to another moment.
    pub fn moved(&mut self, stop: Option<Stop>) {
        (self.debugger.stop, self.debugger.code) = (stop, None);
    }

    pub fn scroll(&mut self, pages: isize) {
        match self.pane {
            Some(Pane::Debugger) => self.debugger.scroll(pages),
            _ => {
                self.lines_scrolled =
                    self.lines_scrolled.saturating_add_signed(pages * inspector::LINES_A_PAGE)
            }
        }
    }

    pub fn draw(
        &mut self,
        run: &mut Run,
        (width, height): (usize, usize),
        is_paused: bool,
    ) -> Picture {
        let picture = self.spectrum_picture(run, is_paused);
        self.drop_stale_notice();
        if self.pane.is_none() && !self.has_notices() {
            (self.placing, self.targets) = Default::default();
            return picture;
        }
        let size = Size::new(width as f64, height as f64).max(SMALLEST);
        let (layout, mut sheet) = (Layout::new(size, self.pane.is_some()), Sheet::default());
        let mut canvas = Canvas::new(size, BACKGROUND);
        canvas.paste(&picture, layout.picture.origin(), layout.scale);
        if self.pane == Some(Pane::Inspector) {
            self.draw_overlays(run, &layout, &mut sheet.marks);
        }
        if let Some(pane) = self.pane {
            let beside = Rect::new(layout.picture.x1, 0.0, size.width, size.height);
            let under = Rect::new(0.0, layout.picture.y1, size.width, size.height);
            sheet.marks.extend(
                [(beside, BACKGROUND), (under, BACKGROUND), (layout.side, PANEL)]
                    .map(|it| (Mark::Box(it.0), it.1)),
            );
            let below = timeline::draw(run, layout.below, &mut sheet);
            match pane {
                Pane::Inspector => self.draw_inspector(run, layout.side, below, &mut sheet),
                Pane::Debugger => self.debugger.draw(run, layout.side, below, &mut sheet),
            }
        }
        self.draw_notices(&layout, &mut sheet.marks);
        canvas.mark_all(&sheet.marks);
        (self.placing, self.targets) =
            (Some((layout.picture.origin(), layout.scale)), sheet.targets);
        canvas.picture()
    }

    /// The pointer's place in the Spectrum's pixels.
    pub fn on_spectrum(&self, mouse: Mouse) -> Mouse {
        let (corner, scale) = self.placing.unwrap_or((Point::ZERO, 1));
        let [x, y] = [mouse.x - corner.x as i32, mouse.y - corner.y as i32]
            .map(|it| it.div_euclid(scale as i32));
        let is_on_a_pane = self.pane.is_some() && (x >= WIDTH as i32 || y >= HEIGHT as i32);
        Mouse { x, y, left: mouse.left && !is_on_a_pane, ..mouse }
    }

    pub fn click(&mut self, mouse: Mouse) -> Option<Click> {
        let (at, is_new) = (Point::new(mouse.x.into(), mouse.y.into()), self.grip.is_none());
        let under_pointer = || self.targets.iter().copied().find(|it| it.0.contains(at));
        self.grip = mouse.left.then(|| self.grip.unwrap_or_else(under_pointer));
        match self.grip?? {
            (bar, Target::Timeline(beats)) => {
                Some(Click::Beat(timeline::beat_at(at.x, bar, beats)))
            }
            (_, Target::Code(address)) => is_new.then_some(Click::Code(address)),
            (_, Target::Switch(layer)) => {
                if is_new && self.hidden.extract_if(.., |it| *it == layer).count() == 0 {
                    self.hidden.push(layer);
                }
                None
            }
        }
    }

    /// A television shows each tick a frame late. Where the picture has to agree with the figures
    /// beside it, it is the screen's memory instead.
    fn spectrum_picture(&self, run: &mut Run, is_paused: bool) -> Picture {
        let is_mid_frame = run.beats().0.iter().rev().all(|it| it.moment.time != run.now().time);
        match still(run) {
            Some(still) if self.pane == Some(Pane::Inspector) => picture_of(
                &still.memory[screen::ADDRESS.into()..],
                still.border,
                still.moment.frames,
            ),
            _ if is_paused && (run.program.game().is_some() || is_mid_frame) => {
                picture_of(run.spectrum.screen(), run.spectrum.border(), run.frames())
            }
            _ => run.spectrum.picture(),
        }
    }
}

impl Layout {
    fn new(size: Size, has_pane: bool) -> Self {
        let taken = if has_pane { Size::new(SIDE_WIDTH, LEAST_HEIGHT_BELOW) } else { Size::ZERO };
        let room = size - taken;
        let scale = (room.width as usize / WIDTH).min(room.height as usize / HEIGHT);
        let picture = Size::new((WIDTH * scale) as f64, (HEIGHT * scale) as f64);
        let corner = if has_pane {
            Point::ZERO
        } else {
            ((size - picture) / 2.0).to_vec2().floor().to_point()
        };
        let floor = size.height - FOOTER_HEIGHT;
        Self {
            picture: Rect::from_origin_size(corner, picture),
            scale,
            side: Rect::new(picture.width, 0.0, size.width, floor),
            below: Rect::new(0.0, picture.height, picture.width, floor),
            footer: Rect::new(0.0, floor, size.width, size.height),
        }
    }
}

fn still<'r>(run: &'r Run) -> Option<&'r Still> {
    run.lookout
        .as_ref()?
        .still
        .as_ref()
        .filter(|it| run.frames() - it.moment.frames <= FRAMES_OF_A_STILL)
}

/// What a display file looks like once this many frames have ended.
fn picture_of(display_file: &[u8], border: Colour, frames: u64) -> Picture {
    const FRAMES_A_FLASH: u64 = 16;
    const FLASH: u8 = 0x80;
    let mut shown = display_file[..screen::BYTES].to_vec();
    if frames / FRAMES_A_FLASH % 2 == 1 {
        for attribute in shown[screen::BITMAP_BYTES..].iter_mut().filter(|it| **it & FLASH != 0) {
            let (ink, paper) = (*attribute & 7, *attribute >> 3 & 7);
            *attribute = *attribute & 0xC0 | ink << 3 | paper;
        }
    }
    TvFrame::still(&shown).picture(border)
}
