//! The window in which a template is drawn.

mod document;
mod gestures;
mod picture;
#[cfg(test)]
mod tests;

use std::time::Instant;

use zxkit_emulator::Error;
use zxkit_emulator::desktop::{HostKey, Window};
use zxkit_patterns::{Draft, Drawing, Template};

use super::clock;
use super::plot::{Plot, Viewport};
use crate::look::counted;
use document::Document;
pub use document::Store;
use gestures::Gestures;
use picture::{SCREEN, SIZE, ZOOM};

const SPEED_STEP: f64 = 0.25;
const MOST_SPEED: f64 = 127.0;

/// Edits the draft's template, which is kept in `store`, until the window is closed. Gives the
/// drawing as a `template` statement if the file does not have it.
pub fn edit(draft: Draft, store: &dyn Store) -> Result<Option<String>, Error> {
    let mut window = Window::open(draft.name(), SIZE.width as usize, SIZE.height as usize)?;
    let mut editor = Editor::new(draft, store);
    let outcome = editor.work_in(&mut window);
    // A drawing matters more than why its window failed.
    editor.unsaved_text().map_or(outcome.map(|()| None), |text| Ok(Some(text)))
}

struct Editor<'s> {
    document: Document<'s>,
    gestures: Gestures,
    /// The drawing that `flown` was made from.
    drawing: Drawing,
    flown: Result<Template, String>,
    /// What was last read from the file or saved in it.
    saved: Drawing,
    /// Whether anything has been saved, which a text editor may yet write its old text over.
    has_saved: bool,
    notice: Notice,
    start: Instant,
}

#[derive(Debug, PartialEq)]
enum Notice {
    None,
    Traced,
    Saved,
    SavedBeside,
    Diverged,
    Unsaved,
    NotSaved(String),
}

impl<'s> Editor<'s> {
    fn new(draft: Draft, store: &'s dyn Store) -> Self {
        let drawing = draft.drawing().clone();
        let notice = if draft.is_traced() { Notice::Traced } else { Notice::None };
        let document = Document::new(draft, store);
        let flown = fly(&document, &drawing);
        let viewport = match &flown {
            Ok(template) => Viewport::fitting(SCREEN, &template.figures(), ZOOM),
            Err(_) => Viewport { area: SCREEN, origin: SCREEN.origin(), zoom: ZOOM },
        };
        let (gestures, saved) = (Gestures::new(drawing.clone(), viewport), drawing.clone());
        let start = Instant::now();
        Self { document, gestures, drawing, flown, saved, has_saved: false, notice, start }
    }

    fn work_in(&mut self, window: &mut Window) -> Result<(), Error> {
        while window.is_open() {
            let (tick, deadline) = clock(self.start);
            let plot = self.plot();
            let picture = self.draw(plot.as_ref(), tick).picture();
            window.set_title(&self.title());
            for mouse in window.show_until(&picture, deadline)? {
                self.gestures.follow(mouse, plot.as_ref().map_or(&[], Plot::path));
            }
            self.follow_file();
            let is_shifted = [HostKey::LeftShift, HostKey::RightShift]
                .into_iter()
                .any(|key| window.keyboard.is_held(key));
            for &key in window.keyboard.pressed() {
                match key {
                    HostKey::Escape if self.is_saved() || self.notice == Notice::Unsaved => {
                        return Ok(());
                    }
                    HostKey::Escape => self.notice = Notice::Unsaved,
                    HostKey::S => self.save(),
                    HostKey::Z if is_shifted => self.gestures.redo(),
                    key => self.press(key),
                }
                self.refresh();
            }
        }
        Ok(())
    }

    /// Shows what has been typed into the template, unless that would lose a drawing.
    fn follow_file(&mut self) {
        self.refresh();
        if !self.document.look() {
            return;
        }
        if self.document.has_diverged() {
            let is_untouched = !self.has_saved && self.drawing == self.saved;
            match is_untouched.then(|| self.document.catch_up()).flatten().cloned() {
                Some(typed) => {
                    self.gestures = Gestures::new(typed.clone(), self.gestures.viewport);
                    (self.drawing, self.saved) = (typed.clone(), typed);
                    let is_traced = self.document.draft().is_traced();
                    self.notice = if is_traced { Notice::Traced } else { Notice::None };
                }
                None => self.notice = Notice::Diverged,
            }
        } else if self.notice == Notice::Diverged {
            self.notice = Notice::None;
        }
        self.flown = fly(&self.document, &self.drawing);
    }

    fn press(&mut self, key: HostKey) {
        let faster = |by: f64| {
            move |it: &mut Drawing| {
                let speed = ((it.speed + by) / SPEED_STEP).round() * SPEED_STEP;
                it.speed = speed.clamp(SPEED_STEP, MOST_SPEED);
            }
        };
        match key {
            HostKey::Z => self.gestures.undo(),
            HostKey::Y => self.gestures.redo(),
            HostKey::Up => self.gestures.change(faster(SPEED_STEP)),
            HostKey::Down => self.gestures.change(faster(-SPEED_STEP)),
            HostKey::L => self.gestures.change(|drawing| drawing.is_curved ^= true),
            HostKey::N => self.gestures.change(|drawing| drawing.points.clear()),
            _ => {}
        }
    }

    fn save(&mut self) {
        let name = self.document.draft().name().to_owned();
        let flown = fly(&self.document, &self.drawing);
        self.notice = match flown.and_then(|_| self.document.save(&self.drawing)) {
            Err(why) => Notice::NotSaved(why),
            Ok(()) => {
                (self.saved, self.has_saved) = (self.drawing.clone(), true);
                if self.document.draft().name() == name {
                    Notice::Saved
                } else {
                    Notice::SavedBeside
                }
            }
        };
    }

    fn unsaved_text(&mut self) -> Option<String> {
        self.follow_file();
        let is_worth_keeping = !self.is_saved() && self.drawing.points.len() > 1;
        is_worth_keeping.then(|| self.document.draft().template(&self.drawing))
    }

    /// Catches up with any change to the drawing.
    fn refresh(&mut self) {
        if self.drawing != self.gestures.drawing {
            self.drawing = self.gestures.drawing.clone();
            (self.flown, self.start) = (fly(&self.document, &self.drawing), Instant::now());
            if !matches!(self.notice, Notice::Traced | Notice::Diverged) {
                self.notice = Notice::None;
            }
        }
    }

    fn is_saved(&self) -> bool {
        self.drawing == self.saved && !self.document.has_diverged()
    }

    fn title(&self) -> String {
        let Drawing { points, is_curved, speed } = &self.drawing;
        let (star, kind) =
            (if self.is_saved() { "" } else { "*" }, if *is_curved { "curve" } else { "lines" });
        let points = counted(points.len(), "point");
        format!("{}{star} - {kind}, {points}, speed {speed}", self.document.draft().name())
    }

    fn plot(&self) -> Option<Plot> {
        Some(Plot::new(self.flown.as_ref().ok()?, &self.gestures.viewport, self.drawing.points[0]))
    }
}

fn fly(document: &Document, drawing: &Drawing) -> Result<Template, String> {
    if drawing.points.len() < 2 {
        return Err("Click the points of a path, or draw it in one stroke.".to_owned());
    }
    document.flown(drawing)
}
