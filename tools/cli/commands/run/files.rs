//! The files that are written when a run is over.

use std::path::PathBuf;

use zxkit_source::Diagnostic;
use zxkit_workbench::{Program, Run, Wanted};

use crate::inputs::{Inputs, extension};
use crate::outputs::{Outputs, ending_in};
use crate::progress;
use crate::report::{Outcome, say, warn};

/// Ten minutes.
const MOST_FRAMES_OF_GIF: u64 = 30_000;

#[derive(clap::Args)]
pub struct Files {
    /// The picture (.png) or the screen's memory (.scr)
    #[arg(long, value_name = "FILE", value_parser = ending_in(&["png", "scr"]))]
    screenshot: Option<PathBuf>,
    /// Every frame, as an animated GIF
    #[arg(long, value_name = "FILE", value_parser = ending_in(&["gif"]))]
    record: Option<PathBuf>,
    /// The keys that were pressed, for --keys
    #[arg(long, value_name = "FILE")]
    save_keys: Option<PathBuf>,
    /// Where each actor of a game is after each tick, as CSV
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

impl Files {
    /// Finds those that could not be written.
    pub fn check(&self, program: &Program, inputs: &Inputs) -> Outcome {
        let Self { screenshot, record, save_keys, trace } = self;
        if trace.is_some() && program.game().is_none() {
            let error = Diagnostic::error("`--trace` needs a game's source, to know its actors");
            return Err(error.hint("run the `.zx` file").into());
        }
        let mut trial = Outputs::new(inputs);
        let paths = [screenshot, record, save_keys, trace];
        paths.iter().try_for_each(|path| trial.add_if(path.as_deref(), || []))
    }

    /// Keys that were played by hand cannot be made again, so they are printed if need be.
    pub fn write_after_play(&self, run: Run, inputs: &Inputs) -> Outcome {
        let keys = self.save_keys.as_ref().map(|_| run.keys().to_string());
        self.write(run, inputs).inspect_err(|_| {
            if let Some(keys) = keys {
                warn("the keys were not saved; here they are");
                say(keys.trim_end());
            }
        })
    }

    pub fn write(&self, mut run: Run, inputs: &Inputs) -> Outcome {
        let mut outputs = Outputs::new(inputs);
        match &self.screenshot {
            Some(path) if extension(path) == "scr" => outputs.add(path, run.spectrum().screen())?,
            path => outputs.add_if(path.as_deref(), || run.picture().to_png())?,
        }
        outputs.add_if(self.save_keys.as_deref(), || run.keys().to_string())?;
        if self.record.is_some() && run.frames() > MOST_FRAMES_OF_GIF {
            warn("the GIF has only the last ten minutes");
        }
        let mut wanted = Wanted::default();
        wanted.trace = self.trace.is_some();
        wanted.frames_of_gif = if self.record.is_some() { MOST_FRAMES_OF_GIF } else { 0 };
        let recording = progress::during("Recording", || run.into_recording(wanted))?;
        outputs.add_if(self.trace.as_deref(), || &recording.trace)?;
        outputs.add_if(self.record.as_deref(), || &recording.gif)?;
        outputs.commit()
    }
}
