use std::path::PathBuf;

use zxkit_emulator::{Error, Loader};
use zxkit_formats::Tape;
use zxkit_game::Build;
use zxkit_playtest::Trace;
use zxkit_source::{Diagnostic, Sources};
use zxkit_workbench::{Run, play};

use super::Machine;
use crate::inputs::{Inputs, extension, stem, tape_of};
use crate::outputs::{Outputs, ending_in};
use crate::report::{Outcome, warn};

/// About five and a half hours.
const MOST_FRAMES: u64 = 1_000_000;

/// Play a game, an assembly program or a tape
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit run fly
  zxkit run fly --headless --frames 100 --screenshot fly.png --trace fly.csv

In the window, F5 pauses, F6 steps a frame, F7 is slow, F8 is fast and Esc quits.
The cursor keys and Tab are a joystick. Shift is Caps Shift, and left Ctrl is Symbol Shift.")]
pub struct Arguments {
    /// A .zx file, a folder with one, an example's name, an .asm file or a .tap file
    program: PathBuf,
    /// Which Spectrum
    #[arg(long, default_value = "48k", ignore_case = true)]
    machine: Machine,
    /// Load the tape from its sound, as slowly as a real Spectrum does
    #[arg(long)]
    real_time_load: bool,
    /// Open no window and no sound device, and run as fast as possible
    #[arg(long, requires = "frames")]
    headless: bool,
    /// Stop after this many frames, counted from when the loaded program starts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MOST_FRAMES))]
    frames: Option<u64>,
    /// At the end, write the picture (.png) or the screen's memory (.scr)
    #[arg(long, value_name = "FILE", value_parser = ending_in(&["png", "scr"]))]
    screenshot: Option<PathBuf>,
    /// Write where each actor of a game is after each tick, as CSV
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// The window's first size, as a multiple of 320 by 240
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=12))]
    scale: u8,
}

struct Program {
    title: String,
    tape: Tape,
    build: Option<Build>,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let Program { title, tape, build } = self.read(&inputs, sources)?;
        // A name that cannot be written is better found before the run than after it.
        let mut trial = Outputs::new(&inputs);
        [&self.screenshot, &self.trace]
            .iter()
            .try_for_each(|it| trial.add_if(it.as_deref(), || []))?;
        drop(trial);

        let mut run = self.load(tape, build.as_ref())?;
        if self.headless {
            while run.frames() < self.frames {
                run.run_frame()?;
            }
        } else {
            self.play(&mut run, &title)?;
        }

        let mut outputs = Outputs::new(&inputs);
        match &self.screenshot {
            Some(path) if extension(path) == "scr" => outputs.add(path, run.spectrum().screen())?,
            path => outputs.add_if(path.as_deref(), || run.spectrum().picture().to_png())?,
        }
        outputs.add_if(self.trace.as_deref(), || run.trace().map_or("", Trace::csv))?;
        outputs.commit()
    }

    fn read(&self, inputs: &Inputs, sources: &mut Sources) -> Outcome<Program> {
        let path = &self.program;
        let tape = match extension(path).as_str() {
            "tap" => inputs.tape(path)?,
            "asm" => tape_of(&inputs.assembly(path, sources)?, path)?,
            _ => {
                let (build, _) = inputs.game(path, sources)?;
                let title = build.title().to_owned();
                return Ok(Program { title, tape: build.tape(), build: Some(build) });
            }
        };
        if self.trace.is_some() {
            let error = Diagnostic::error("`--trace` needs a game's source, to know its actors");
            return Err(error.hint("run the `.zx` file").into());
        }
        Ok(Program { title: stem(path), tape, build: None })
    }

    fn load<'b>(&self, tape: Tape, build: Option<&'b Build>) -> Outcome<Run<'b>> {
        let trace = build.filter(|_| self.trace.is_some()).map(Trace::new);
        if self.real_time_load {
            return Ok(Run::loading(Loader::real_time(self.machine.into(), tape)?, trace));
        }
        let mut spectrum = Loader::instant(self.machine.into(), tape)?;
        spectrum.start_lockstep()?;
        Ok(Run::loaded(spectrum, trace))
    }

    fn play(&self, run: &mut Run, title: &str) -> Outcome {
        let in_silence = |error| warn(format!("{error}; playing in silence"));
        play(run, title, self.scale.into(), self.frames, in_silence).map_err(|error| match error {
            Error::NoWindow(_) => Diagnostic::error(error.to_string())
                .hint("to run without one, add `--headless --frames 100 --screenshot out.png`")
                .into(),
            other => other.into(),
        })
    }
}
