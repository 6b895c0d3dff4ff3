//! A program's run, frame by frame, from the loading of its tape.

use zxkit_emulator::{Error, Loader, Spectrum};
use zxkit_playtest::Trace;

pub struct Run<'b> {
    /// Absent only while one stage gives way to the next.
    stage: Option<Stage>,
    frames: u64,
    trace: Option<Trace<'b>>,
}

enum Stage {
    Loading(Loader),
    Running(Spectrum),
}

impl<'b> Run<'b> {
    /// A run that starts with the Spectrum being switched on.
    pub fn loading(loader: Loader, trace: Option<Trace<'b>>) -> Self {
        Self { stage: Some(Stage::Loading(loader)), frames: 0, trace }
    }

    /// A run of a program that is about to start.
    pub fn loaded(spectrum: Spectrum, trace: Option<Trace<'b>>) -> Self {
        Self { stage: Some(Stage::Running(spectrum)), frames: 0, trace }
    }

    pub fn spectrum(&mut self) -> &mut Spectrum {
        match self.stage.as_mut().expect("there is always a stage") {
            Stage::Loading(loader) => loader.spectrum(),
            Stage::Running(spectrum) => spectrum,
        }
    }

    /// The frames that have ended since the program started, once it has.
    pub fn frames(&self) -> Option<u64> {
        matches!(self.stage, Some(Stage::Running(_))).then_some(self.frames)
    }

    pub fn trace(&self) -> Option<&Trace<'b>> {
        self.trace.as_ref()
    }

    pub fn run_frame(&mut self) -> Result<(), Error> {
        match (self.stage.as_mut().expect("there is always a stage"), &mut self.trace) {
            (Stage::Loading(loader), _) => {
                if loader.run_frame()?
                    && let Some(Stage::Loading(loader)) = self.stage.take()
                {
                    self.stage = Some(Stage::Running(loader.into_spectrum()));
                }
                return Ok(());
            }
            (Stage::Running(spectrum), Some(trace)) => trace.run_frame(spectrum)?,
            (Stage::Running(spectrum), None) => spectrum.run_frames(1)?,
        }
        self.frames += 1;
        Ok(())
    }
}
