//! What the window shows: the Spectrum's picture alone, or with a pane beside it and under it.

mod budget;
mod debugger;
mod disassembly;
mod inspector;
mod layout;
mod notices;
mod overlays;
mod page;
mod scroll;
#[cfg(test)]
mod tests;
mod timeline;

use std::time::Instant;

use kurbo::{Point, Rect, Size};
use zxkit_emulator::Address;
use zxkit_emulator::desktop::Mouse;
use zxkit_emulator::{Picture, TvFrame};
use zxkit_formats::screen::{self, Colour};

use super::{HEIGHT, WIDTH};
use crate::Run;
use crate::canvas::{Canvas, Mark, Marks};
use crate::look::{BACKGROUND, PANEL};
use crate::run::{Stop, TickEnd};
use debugger::Debugger;
pub use disassembly::instruction_at;
use layout::Layout;
use overlays::Layer;
use scroll::{Part, Scrolls};

/// A smaller window shows this shrunk.
const SMALLEST: Size = Size::new(WIDTH as f64, HEIGHT as f64);
/// Added to a pane's colour, it lets the picture show through.
const SHEER: u32 = 0x30 << 24;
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
    StepEnd(usize),
    Code(Address),
}

/// What a part of the window is, to the mouse.
#[derive(Clone, Copy)]
enum Target {
    Switch(Layer),
    /// A bar along which this many steps are spread.
    Timeline(usize),
    Code(Address),
    Scrollbar(Part),
}

/// What is being drawn, and what can be clicked in it.
#[derive(Default)]
struct DisplayList {
    marks: Marks,
    targets: Vec<(Rect, Target)>,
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
    scrolls: Scrolls,
    targets: Vec<(Rect, Target)>,
    /// That of the last drawing, unless it was the picture alone.
    layout: Option<Layout>,
    /// What the left button went down on, while it is down.
    grip: Option<Option<(Rect, Target)>>,
}

impl View {
    pub fn toggle(&mut self, pane: Pane) {
        self.pane = (self.pane != Some(pane)).then_some(pane);
        self.scrolls.rewind(Part::Side);
    }

    /// The run has gone to another moment.
    pub fn moved(&mut self, stop: Option<Stop>) {
        (self.debugger.stop, self.debugger.code) = (stop, None);
    }

    /// Turns the pages of what is on top. In the debugger that is memory, if it has its own part.
    pub fn scroll(&mut self, pages: isize, is_shifted: bool) {
        let has_below = self.layout.as_ref().is_some_and(|it| it.below.is_some());
        match self.pane {
            _ if self.shows_help => self.scrolls.turn(Part::Help, pages),
            Some(Pane::Debugger) if has_below && !is_shifted => self.debugger.scroll(pages),
            Some(_) => self.scrolls.turn(Part::Side, pages),
            None => self.scrolls.turn(Part::Errors, pages),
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
            (self.layout, self.targets) = Default::default();
            return picture;
        }
        let size = Size::new(width as f64, height as f64).max(SMALLEST);
        let (layout, display) = self.compose(run, size);
        let mut canvas = Canvas::new(size, BACKGROUND);
        canvas.paste(&picture, layout.picture.origin(), layout.scale);
        if self.pane == Some(Pane::Inspector) {
            canvas.mark_all(&self.overlays(run, &layout));
        }
        canvas.mark_all(&display.marks);
        (self.layout, self.targets) = (Some(layout), display.targets);
        canvas.picture()
    }

    /// All but the picture and its overlays.
    fn compose(&mut self, run: &mut Run, size: Size) -> (Layout, DisplayList) {
        let (mut display, mut notices) = (DisplayList::default(), DisplayList::default());
        let floor = self.draw_notices(size, &mut notices);
        let layout = Layout::new(size, floor, self.pane.is_some());
        if let Some(pane) = self.pane {
            let beside = Rect::new(layout.picture.x1, 0.0, size.width, size.height);
            let under = Rect::new(0.0, layout.picture.y1, size.width, size.height);
            let panel = if layout.covers_picture() { PANEL | SHEER } else { PANEL };
            display.marks.extend(
                [(beside, BACKGROUND), (under, BACKGROUND), (layout.side, panel)]
                    .map(|it| (Mark::Box(it.0), it.1)),
            );
            match pane {
                Pane::Inspector => self.draw_inspector(run, &layout, &mut display),
                Pane::Debugger => self.debugger.draw(run, &layout, &mut self.scrolls, &mut display),
            }
        }
        display.marks.extend(notices.marks);
        display.targets.extend(notices.targets);
        (layout, display)
    }

    /// The pointer's place in the Spectrum's pixels.
    pub fn on_spectrum(&self, mouse: Mouse) -> Mouse {
        let Some(layout) = &self.layout else { return mouse };
        let corner = layout.picture.origin();
        let [x, y] = [mouse.x - corner.x as i32, mouse.y - corner.y as i32]
            .map(|it| it.div_euclid(layout.scale as i32));
        let is_off_picture = x >= WIDTH as i32 || y >= HEIGHT as i32;
        let is_on_a_pane = self.pane.is_some() && (is_off_picture || layout.covers_picture());
        Mouse { x, y, left: mouse.left && !is_on_a_pane, ..mouse }
    }

    pub fn click(&mut self, mouse: Mouse) -> Option<Click> {
        let (at, is_new) = (Point::new(mouse.x.into(), mouse.y.into()), self.grip.is_none());
        let under_pointer = || self.targets.iter().copied().rfind(|it| it.0.contains(at));
        self.grip = mouse.left.then(|| self.grip.unwrap_or_else(under_pointer));
        match self.grip?? {
            (bar, Target::Timeline(step_ends)) => {
                Some(Click::StepEnd(timeline::step_at(at.x, bar, step_ends)))
            }
            (bar, Target::Scrollbar(part)) => {
                self.scrolls.drag(part, at.y, bar);
                None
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
        let is_mid_frame =
            run.step_ends().0.iter().rev().all(|it| it.moment.time != run.now().time);
        match tick_end(run) {
            Some(tick_end) if self.pane == Some(Pane::Inspector) => picture_of(
                &tick_end.memory[screen::ADDRESS.into()..],
                tick_end.border,
                tick_end.moment.frames,
            ),
            _ if is_paused && (run.program.game().is_some() || is_mid_frame) => {
                picture_of(run.spectrum.screen(), run.spectrum.border(), run.frames())
            }
            _ => run.spectrum.picture(),
        }
    }
}

fn tick_end<'r>(run: &'r Run) -> Option<&'r TickEnd> {
    run.monitor
        .as_ref()?
        .tick_end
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
