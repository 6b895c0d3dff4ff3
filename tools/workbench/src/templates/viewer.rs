//! The window in which templates fly, and which follows their files.

use std::time::Instant;

use kurbo::{Point, Size};
use zxkit_emulator::Error;
use zxkit_emulator::desktop::{HostKey, Window};
use zxkit_patterns::Template;
use zxkit_source::Files;

use super::{Sheet, clock};
use crate::canvas::{Canvas, Font};
use crate::look::{self, ALARM, BACKGROUND, DIM};
use crate::watch::Watch;

const SHEET: Size = Size::new(1006.0, 654.0);
const WINDOW: Size = Size::new(SHEET.width, SHEET.height + 22.0);
const HELP: [(&str, &str); 3] =
    [("Click", "enlarge, or go back"), ("Left, Right", "turn the page"), ("Esc", "quit")];
const PAGE: usize = 15;
const FRAMES_BETWEEN_LOOKS: usize = 5;

/// Shows what `load` gives until the window is closed, and calls it again whenever a file that it
/// read is saved. While it gives an error, the last good templates stay.
pub fn view(
    title: &str,
    mut load: impl FnMut(&dyn Files) -> Result<Vec<Template>, String>,
) -> Result<(), Error> {
    let mut window = Window::open(title, WINDOW.width as usize, WINDOW.height as usize)?;
    let (mut viewer, watch) = (Viewer::default(), Watch::default());
    viewer.take(load(&watch));
    let (mut shown, mut start, mut was_down) = (None, Instant::now(), false);
    for frame in 0.. {
        if frame % FRAMES_BETWEEN_LOOKS == 0 && watch.was_saved() {
            viewer.take(watch.afresh(|| load(&watch)));
            (shown, start) = (None, Instant::now());
        }
        let (sheet, still) = shown.get_or_insert_with(|| viewer.draw());
        let (tick, deadline) = clock(start);
        let mut canvas = still.clone();
        canvas.mark_all(&sheet.flyers(tick));
        window.set_title(&format!("{title} - {}", viewer.summary()));

        let before = (viewer.focus, viewer.is_enlarged);
        for mouse in window.show_until(&canvas.picture(), deadline)? {
            if !std::mem::replace(&mut was_down, mouse.left) && mouse.left {
                viewer.click(sheet.card_at(Point::new(mouse.x.into(), mouse.y.into())));
            }
        }
        for key in window.keyboard.pressed() {
            match key {
                HostKey::Escape => return Ok(()),
                HostKey::Right | HostKey::PageDown => viewer.turn_page(1),
                HostKey::Left | HostKey::PageUp => viewer.turn_page(-1),
                _ => {}
            }
        }
        if !window.is_open() {
            break;
        } else if before != (viewer.focus, viewer.is_enlarged) {
            (shown, start) = (None, Instant::now());
        }
    }
    Ok(())
}

#[derive(Default)]
struct Viewer {
    templates: Vec<Template>,
    error: Option<String>,
    /// A template on the page that is showing. It is kept while a half-written file has too few.
    focus: usize,
    is_enlarged: bool,
}

impl Viewer {
    fn take(&mut self, loaded: Result<Vec<Template>, String>) {
        self.error = loaded.map(|templates| self.templates = templates).err();
    }

    fn page_length(&self) -> usize {
        if self.is_enlarged { 1 } else { PAGE }
    }

    /// The page that is showing, from 0, and how many there are.
    fn page(&self) -> (usize, usize) {
        let pages = self.templates.len().div_ceil(self.page_length()).max(1);
        ((self.focus / self.page_length()).min(pages - 1), pages)
    }

    fn turn_page(&mut self, by: isize) {
        let (page, pages) = self.page();
        self.focus = (page + pages).wrapping_add_signed(by) % pages * self.page_length();
    }

    fn click(&mut self, card: Option<usize>) {
        if let Some(card) = card {
            self.focus = self.page().0 * self.page_length() + card;
            self.focus = self.focus.min(self.templates.len() - 1);
            self.is_enlarged ^= true;
        }
    }

    fn showing(&self) -> &[Template] {
        self.templates.chunks(self.page_length()).nth(self.page().0).unwrap_or_default()
    }

    fn summary(&self) -> String {
        match (&self.error, self.showing()) {
            (Some(error), _) => format!("error: {error}"),
            (None, [only]) => {
                format!("{}, {}", only.name(), look::counted(only.steps().len(), "tick"))
            }
            (None, _) => look::counted(self.templates.len(), "template"),
        }
    }

    fn draw(&self) -> (Sheet, Canvas) {
        let showing = self.showing();
        let columns = match showing.len() {
            0 | 1 => 1,
            2 | 4 => 2,
            3 | 5 | 6 => 3,
            7..=12 => 4,
            _ => 5,
        };
        let sheet = Sheet::laid_out(showing, SHEET, columns);
        let mut canvas = Canvas::new(WINDOW, BACKGROUND);
        canvas.mark_all(&sheet.marks);
        let (corner, width) = (Point::new(14.0, SHEET.height + 2.0), SHEET.width - 28.0);
        if self.error.is_some() {
            canvas.mark(&look::label(corner, width, &self.summary(), Font::Bold), ALARM);
        } else {
            let (page, pages) = self.page();
            let text = format!("Page {} of {pages}", page + 1);
            let right = Point::new(corner.x + width - Font::Small.width_of(&text), corner.y);
            canvas.mark(&look::label(right, width, &text, Font::Small), DIM);
            canvas.mark_all(&look::help(corner, &HELP));
        }
        (sheet, canvas)
    }
}
