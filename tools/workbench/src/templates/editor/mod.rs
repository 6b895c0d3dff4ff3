//! The window in which a template is drawn.

mod gestures;
mod picture;

use std::time::Instant;

use zxkit_emulator::Error;
use zxkit_emulator::desktop::{HostKey, Window};
use zxkit_patterns::{Draft, Drawing, Template};
use zxkit_source::Disk;

use super::clock;
use super::plot::{Field, Plot};
use crate::look::counted;
use gestures::Gestures;
use picture::{SCREEN, SIZE, ZOOM};

const SPEED_STEP: f64 = 0.25;
const MOST_SPEED: f64 = 127.0;

/// Edits the draft's template until the window is closed. The window shows any error that `save`
/// gives. Gives the drawing if it was not saved.
pub fn edit(
    draft: &Draft,
    mut save: impl FnMut(&Drawing) -> Result<(), String>,
) -> Result<Option<Drawing>, Error> {
    let mut window = Window::open(draft.name(), SIZE.width as usize, SIZE.height as usize)?;
    let mut editor = Editor::new(draft);
    'open: while window.is_open() {
        let (tick, deadline) = clock(editor.start);
        let plot = editor.plot();
        let picture = editor.draw(plot.as_ref(), tick).picture();
        window.set_title(&editor.title());
        for mouse in window.show_until(&picture, deadline)? {
            editor.gestures.follow(mouse, plot.as_ref().map_or(&[], Plot::path));
        }
        let is_shifted = [HostKey::LeftShift, HostKey::RightShift]
            .into_iter()
            .any(|key| window.keyboard.is_held(key));
        for &key in window.keyboard.pressed() {
            editor.refresh();
            match key {
                HostKey::Escape if editor.is_saved() || editor.notice == Notice::Unsaved => {
                    break 'open;
                }
                HostKey::Escape => editor.notice = Notice::Unsaved,
                HostKey::S => editor.save(&mut save),
                HostKey::Z if is_shifted => editor.gestures.redo(),
                key => editor.press(key),
            }
        }
        editor.refresh();
    }
    let is_worth_keeping = !editor.is_saved() && editor.drawing.points.len() > 1;
    Ok(is_worth_keeping.then_some(editor.drawing))
}

struct Editor<'d> {
    draft: &'d Draft,
    gestures: Gestures,
    /// The drawing that `flown` was made from.
    drawing: Drawing,
    flown: Result<Template, String>,
    saved: Drawing,
    notice: Notice,
    start: Instant,
}

#[derive(PartialEq)]
enum Notice {
    None,
    Traced,
    Saved,
    Unsaved,
    NotSaved(String),
}

impl<'d> Editor<'d> {
    fn new(draft: &'d Draft) -> Self {
        let drawing = draft.drawing().clone();
        let flown = fly(draft, &drawing);
        let field = match &flown {
            Ok(template) => Field::fitting(SCREEN, &template.figures(), ZOOM),
            Err(_) => Field { area: SCREEN, origin: SCREEN.origin(), zoom: ZOOM },
        };
        let notice = if draft.is_traced() { Notice::Traced } else { Notice::None };
        let (gestures, saved) = (Gestures::new(drawing.clone(), field), drawing.clone());
        Self { draft, gestures, drawing, flown, saved, notice, start: Instant::now() }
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

    fn save(&mut self, save: impl FnOnce(&Drawing) -> Result<(), String>) {
        let outcome = self.flown.as_ref().map_err(String::clone).and_then(|_| save(&self.drawing));
        self.notice = outcome.map_or_else(Notice::NotSaved, |()| Notice::Saved);
        if self.notice == Notice::Saved {
            self.saved = self.drawing.clone();
        }
    }

    /// Catches up with any change to the drawing.
    fn refresh(&mut self) {
        if self.drawing != self.gestures.drawing {
            self.drawing = self.gestures.drawing.clone();
            (self.flown, self.start) = (fly(self.draft, &self.drawing), Instant::now());
            if self.notice != Notice::Traced {
                self.notice = Notice::None;
            }
        }
    }

    fn is_saved(&self) -> bool {
        self.drawing == self.saved
    }

    fn title(&self) -> String {
        let Drawing { points, is_curved, speed } = &self.drawing;
        let (star, kind) =
            (if self.is_saved() { "" } else { "*" }, if *is_curved { "curve" } else { "lines" });
        let points = counted(points.len(), "point");
        format!("{}{star} - {kind}, {points}, speed {speed}", self.draft.name())
    }

    fn plot(&self) -> Option<Plot> {
        Some(Plot::new(self.flown.as_ref().ok()?, &self.gestures.field, self.drawing.points[0]))
    }
}

fn fly(draft: &Draft, drawing: &Drawing) -> Result<Template, String> {
    if drawing.points.len() < 2 {
        return Err("Click the points of a path, or draw it in one stroke.".to_owned());
    }
    draft.flown(drawing, &Disk)
}
