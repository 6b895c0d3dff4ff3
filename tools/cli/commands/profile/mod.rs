mod tables;

use std::path::PathBuf;

use zxkit_emulator::Model;
use zxkit_playtest::Keys;
use zxkit_playtest::profile::{Activity, Profile};
use zxkit_source::{Diagnostic, Sources};
use zxkit_workbench::{Program, beam_chart};

use crate::assembly::AssemblyOptions;
use crate::inputs::Inputs;
use crate::machine::Wish;
use crate::options::{MOST_FRAMES, any_model};
use crate::outputs::{Outputs, ending_in};
use crate::report::{Outcome, counted, say, warn};
use crate::start_in::{room_called, starting_in, warn_of_missing_travellers};
use crate::{program, progress};

/// Ten seconds.
const USUAL_FRAMES: u64 = 500;

/// Show where a program's T-states go
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit profile armada --picture beam.png
  zxkit profile tag.zx --keys slow.keys
  zxkit profile engine.tap --sym engine.sym --tick-at main_loop")]
pub struct Arguments {
    /// Anything that `zxkit run` takes
    program: PathBuf,
    /// Which Spectrum [default: the key file's, or the program's, or 48k]
    #[arg(long, ignore_case = true, value_parser = any_model())]
    machine: Option<Model>,
    /// How many frames, from when the loaded program starts [default: the key file's, or 500]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_FRAMES))]
    frames: Option<u64>,
    /// Press the keys of a key file
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// The room or the screen that a game starts in [default: the key file's, or the first room]
    #[arg(long, value_name = "ROOM", conflicts_with = "keys")]
    start_in: Option<String>,
    /// Break down this tick, in place of the worst
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    tick: Option<u64>,
    /// Draw that tick against the beam
    #[arg(long, value_name = "FILE", value_parser = ending_in(&["png"]))]
    picture: Option<PathBuf>,
    /// List every row, and not only the largest
    #[arg(long)]
    all: bool,
    #[command(flatten, next_help_heading = "For a program that is not a zxkit game")]
    code: Code,
    #[command(flatten)]
    reading: AssemblyOptions,
}

#[derive(clap::Args)]
struct Code {
    /// A tape's labels, in lines such as `start EQU $8000`
    #[arg(long, value_name = "FILE")]
    sym: Option<PathBuf>,
    /// A tick runs from this label, address or FILE:LINE round to it again [default: a frame]
    #[arg(long, value_name = "PLACE")]
    tick_at: Option<String>,
    /// Time in the routine here is idle, as time in `halt` is
    #[arg(long, value_name = "PLACE")]
    idle: Vec<String>,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let (inputs, symbols) = (Inputs::default(), self.code.sym.as_deref());
        let program = program::read(&self.program, symbols, &self.reading, &inputs, sources)?;
        let keys = self.keys(&program, &inputs, sources)?;
        warn_of_missing_travellers(&program, self.start_in.as_deref())?;
        Outputs::new(&inputs).add_if(self.picture.as_deref(), || [])?;

        let profile = progress::during("Profiling", || self.profile(&program, &keys, sources))?;
        let (unit, ticks) = (profile.unit(), profile.ticks.len() as u64);
        let picture = self.picture.as_ref().and_then(|_| beam_chart(program.title(), &profile));
        if profile.closeup.is_none() {
            let message = match self.tick {
                Some(tick) => {
                    format!("{unit} {tick} is not reached: the run has {}", counted(ticks, unit))
                }
                None => {
                    format!("no whole {unit} is played in {}", counted(profile.frames, "frame"))
                }
            };
            if self.tick.is_some() || self.picture.is_some() {
                return Err(Diagnostic::error(message).hint("give it more `--frames`").into());
            }
            warn(message);
        }
        let mut outputs = Outputs::new(&inputs);
        if let (Some(path), Some(picture)) = (&self.picture, picture) {
            outputs.add(path, picture.to_png())?;
        }
        outputs.commit()?;
        say(tables::report(program.title(), &profile, self.all).trim_end());
        Ok(())
    }

    /// With no key file, nothing would ever leave a title screen.
    fn keys(&self, program: &Program, inputs: &Inputs, sources: &mut Sources) -> Outcome<Keys> {
        let game = program.game();
        if let Some(path) = &self.keys {
            return inputs.keys(path, game, sources);
        }
        let room = self.start_in.as_deref().or(game.map(|game| game.first_room()));
        Ok(starting_in(room.map(|room| room_called(room, game)).transpose()?))
    }

    fn profile(&self, program: &Program, keys: &Keys, sources: &Sources) -> Outcome<Profile> {
        let mut profiler = program.profiler(sources);
        if let Some(place) = &self.code.tick_at {
            if program.game().is_some() {
                return Err(Diagnostic::error(
                    "a game has ticks of its own, and needs no `--tick-at`",
                )
                .into());
            }
            profiler.tick_starts = program.locate(place)?;
        }
        for place in &self.code.idle {
            profiler
                .waits
                .extend(program.locate(place)?.into_iter().map(|it| (it, Activity::Idle)));
        }
        profiler.closeup = self.tick;
        profiler.ends_with_keys = self.frames.is_none() && keys.has_waits();
        let frames =
            self.frames.unwrap_or(if keys.has_waits() { MOST_FRAMES } else { USUAL_FRAMES });
        let model = Wish { option: self.machine, key_file: keys.model }.for_program(program)?;
        Ok(profiler.run(program.load(model)?, keys, frames)?)
    }
}
