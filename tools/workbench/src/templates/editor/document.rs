//! The file that is being edited, which a text editor may be changing too.

use std::time::Duration;

use zxkit_patterns::{Draft, Drawing, Template};
use zxkit_source::{Disk, Files};

use crate::watch::Watch;

/// A file that stays as it is for this long is not part of the way through being saved.
const TIME_TO_SETTLE: Duration = Duration::from_millis(100);

/// Where a template is kept. An error is a line for the window to show.
pub trait Store {
    /// Reads the file as it is now, through `files`, for the template of this name.
    fn open(&self, name: &str, files: &dyn Files) -> Result<Draft, String>;
    /// Replaces the file's text.
    fn write(&self, text: &str) -> Result<(), String>;
}

pub struct Document<'s> {
    store: &'s dyn Store,
    watch: Watch,
    /// As the file was when the drawing was last read from it or saved in it.
    base: Draft,
    /// As it was when it could last be read.
    latest: Draft,
    /// Whether the user has been told that the template or the file has gone.
    has_warned: bool,
}

impl<'s> Document<'s> {
    pub fn new(draft: Draft, store: &'s dyn Store) -> Self {
        let watch = Watch::default();
        let latest = store.open(draft.name(), &watch).unwrap_or_else(|_| draft.clone());
        Self { store, watch, base: draft, latest, has_warned: false }
    }

    pub fn draft(&self) -> &Draft {
        &self.base
    }

    pub fn flown(&self, drawing: &Drawing) -> Result<Template, String> {
        self.latest.flown(drawing, &Disk)
    }

    /// Reads the file again if it or one that it uses has been saved, and gives whether it did.
    pub fn look(&mut self) -> bool {
        let was_saved = self.watch.was_saved();
        if was_saved && let Ok(draft) = self.read() {
            self.latest = draft;
        }
        was_saved
    }

    /// Has somebody else changed the template?
    pub fn has_diverged(&self) -> bool {
        self.latest.replaced_text() != self.base.replaced_text()
    }

    /// Loads the template as it has been changed, unless it has been removed.
    pub fn catch_up(&mut self) -> Option<&Drawing> {
        self.latest.is_in_file().then(|| {
            self.base = self.latest.clone();
            self.base.drawing()
        })
    }

    /// If the template has been typed into meanwhile, the drawing gets a new name beside it.
    pub fn save(&mut self, drawing: &Drawing) -> Result<(), String> {
        let before = self.read()?;
        std::thread::sleep(TIME_TO_SETTLE);
        self.latest = self.read()?;
        if self.latest.text() != before.text() {
            return Err("The file is being written by another program. Press S again.".to_owned());
        }
        let has_gone = self.base.is_in_file() && !self.latest.is_in_file()
            || self.latest.text().is_empty() && !self.base.text().is_empty();
        if has_gone && !std::mem::replace(&mut self.has_warned, true) {
            return Err("The template or its file has gone. Press S again to save anyway.".into());
        }
        let draft = match self.has_diverged() && self.latest.is_in_file() {
            true => self.latest.beside(),
            false => self.latest.clone(),
        };
        draft.flown(drawing, &Disk)?;
        self.store.write(&draft.text_with(drawing))?;
        self.base = self.watch.afresh(|| self.store.open(draft.name(), &self.watch))?;
        (self.latest, self.has_warned) = (self.base.clone(), false);
        Ok(())
    }

    fn read(&self) -> Result<Draft, String> {
        self.watch.afresh(|| self.store.open(self.base.name(), &self.watch))
    }
}
