mod files;
mod lead_in;

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use zxkit_emulator::{Error, Loader, Model, Spectrum};
use zxkit_formats::Medium;
use zxkit_playtest::Keys;
use zxkit_source::{Diagnostic, Sources};
use zxkit_workbench::{Player, Program, Rebuild, Run};

use crate::hardware::note_need_of_128k;
use crate::inputs::Inputs;
use crate::machine::Wish;
use crate::options::{MOST_FRAMES, TESTS_IS_NOT_FOR_A_GAME, any_model, refuse_unsuitable};
use crate::report::{Failure, Outcome, note, show, warn};
use crate::start_in::warn_of_missing_travellers;
use crate::{program, progress};
use files::Files;

/// Play a game, an assembly program, a tape or a snapshot
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("length").multiple(true), after_help = "Examples:
  zxkit run tag.zx --watch
  zxkit run tag.zx --start-in yard
  zxkit run fly --save-keys fly.keys
  zxkit run fly --headless --keys fly.keys --record fly.gif
  zxkit run fly --headless --frames 100 --screenshot fly.png --trace fly.csv
  zxkit run maze.asm --break draw --break maze.asm:40

In the window, F1 lists the keys and Esc quits. The cursor keys and Tab are a joystick.")]
pub struct Arguments {
    /// A .zx file, a folder with one, an example's name, or an .asm, .tap, .tzx, .wav, .csw, .pzx, .sna, .z80 or .scr file
    program: PathBuf,
    /// Which Spectrum [default: the key file's, or the program's, or 48k]
    #[arg(long, ignore_case = true, value_parser = any_model())]
    machine: Option<Model>,
    #[command(flatten)]
    reading: crate::assembly::AssemblyOptions,
    /// Build again whenever a source or a picture is saved, and carry on in the same room
    #[arg(long, conflicts_with_all = ["headless", "real_time_load", "save_keys", "test", "tick"])]
    watch: bool,
    /// Load the tape from its sound, as slowly as a real Spectrum does
    #[arg(long)]
    real_time_load: bool,
    /// The window's first size, as a multiple of 320 by 240
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=12))]
    scale: u8,
    /// Open no window and no sound device, and run as fast as possible
    #[arg(long, requires = "length")]
    headless: bool,
    /// Stop after this many frames, counted from when the loaded program starts
    #[arg(long, group = "length", value_name = "N", value_parser = clap::value_parser!(u64).range(..=MOST_FRAMES))]
    frames: Option<u64>,
    /// Press the keys of a key file
    #[arg(long, group = "length", value_name = "FILE")]
    keys: Option<PathBuf>,
    /// Start a game in this room or on this screen, with no title screen
    #[arg(long, value_name = "ROOM", conflicts_with_all = ["keys", "test"])]
    start_in: Option<String>,
    /// Do what the test with this in its name does
    #[arg(long, value_name = "NAME", conflicts_with_all = ["keys", "save_keys", "real_time_load"])]
    test: Option<String>,
    /// The seed that the test runs with
    #[arg(long, value_name = "N", requires = "test")]
    seed: Option<u16>,
    /// The file that the test of an .asm or .tap file is in [default: its name with .test]
    #[arg(long, value_name = "FILE", requires = "test")]
    tests: Option<PathBuf>,
    /// Start paused after this tick of a game, or this frame of any other program
    #[arg(long, group = "length", value_name = "N", conflicts_with = "frames", value_parser = clap::value_parser!(u64).range(..=MOST_FRAMES))]
    tick: Option<u64>,
    #[command(flatten, next_help_heading = "Files written at the end")]
    files: Files,
    #[command(flatten, next_help_heading = "Debugging")]
    debugging: Debugging,
}

#[derive(clap::Args)]
struct Debugging {
    /// Stop at a label, an address or FILE:LINE
    #[arg(long = "break", value_name = "PLACE", conflicts_with = "headless")]
    breakpoints: Vec<String>,
    /// Stop after a write to a variable, a label or an address
    #[arg(long, value_name = "PLACE", conflicts_with = "headless")]
    break_on_write: Vec<String>,
    /// A tape's labels, in lines such as `start EQU $8000`
    #[arg(long, value_name = "FILE")]
    sym: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let program = self.read(&self.program, &inputs, sources)?;
        // While a game's file is missing, its name might lead to another, or to an example.
        let file = program.game().and(sources.paths().next()).unwrap_or(&self.program).to_owned();
        if self.watch && inputs.watch().is_empty() {
            let error = Diagnostic::error("a bundled example has no files to watch");
            return Err(error.hint("name a `.zx` file of your own").into());
        }
        let keys = self.read_keys(&program, &inputs, sources)?;
        let model = self.model_for(&program, &keys)?;
        self.check(&program, &inputs)?;
        warn_of_missing_travellers(&program, self.start_in.as_deref())?;

        let (mut run, player) = self.start(&program, model, &keys, &inputs, sources)?;
        let (keys, model) = (RefCell::new(keys), Cell::new(model));
        let build = || self.read_again(&file, &model, &keys, &inputs);
        let rebuild = self.watch.then_some(Rebuild::new(inputs.watch(), &build));
        let Some(mut player) = player else {
            if self.tick.is_none() {
                self.run_to_end(&mut run)?;
            }
            self.note_if_128k_is_wanted(&run);
            return self.files.write(run, &inputs);
        };
        let mut next = self.play(&mut player, run, rebuild, &inputs)?;
        while let Some(program) = next {
            let run = match self.keys {
                Some(_) => Run::new(&program, program.load(model.get())?, &keys.borrow())?,
                None => player.restart(&program, model.get(), &keys.borrow())?,
            };
            next = self.play(&mut player, run, rebuild, &inputs)?;
        }
        Ok(())
    }

    fn read(&self, path: &Path, inputs: &Inputs, sources: &mut Sources) -> Outcome<Program> {
        program::read(path, self.debugging.sym.as_deref(), &self.reading, inputs, sources)
    }

    fn model_for(&self, program: &Program, keys: &Keys) -> Result<Model, Diagnostic> {
        Wish { option: self.machine, key_file: keys.model }.for_program(program)
    }

    /// For `--watch`: errors go to the terminal, and are given back for the window. The new build
    /// may need another model.
    fn read_again(
        &self,
        path: &Path,
        model: &Cell<Model>,
        keys: &RefCell<Keys>,
        inputs: &Inputs,
    ) -> Result<Program, String> {
        inputs.prefer_quick_builds();
        let mut sources = Sources::default();
        let program = self.read(path, inputs, &mut sources).and_then(|program| {
            if self.keys.is_some() {
                keys.replace(self.read_keys(&program, inputs, &mut sources)?);
            }
            let needed = self.model_for(&program, &keys.borrow())?;
            // Half of a tape may be read, and yet not load.
            if program.game().is_none() {
                program.load(needed)?;
            }
            model.set(needed);
            Ok(program)
        });
        program.map_err(|Failure(errors)| {
            errors.iter().for_each(|error| show(error, &sources));
            errors.iter().map(|error| error.render(&sources) + "\n").collect()
        })
    }

    fn run_to_end(&self, run: &mut Run) -> Result<(), Error> {
        const FRAMES_AT_A_TIME: u64 = 250;
        let Some(frames) = self.frames else {
            return progress::during("Running", || run.run_to_end_of_keys(MOST_FRAMES));
        };
        let bar = progress::bar("Running", frames);
        while run.frames() < frames {
            run.run_to_frame(frames.min(run.frames() + FRAMES_AT_A_TIME))?;
            bar.set_position(run.frames());
        }
        Ok(())
    }

    /// Gives whether it is.
    fn note_if_128k_is_wanted(&self, run: &Run) -> bool {
        let is_wanted = self.machine.is_none() && run.spectrum().wants_128k();
        if is_wanted {
            note_need_of_128k();
        }
        is_wanted
    }

    /// What would go wrong is better found before the run than after it.
    fn check(&self, program: &Program, inputs: &Inputs) -> Outcome {
        let is_game = program.game().is_some();
        refuse_unsuitable(&[
            (self.tests.is_some() && is_game, TESTS_IS_NOT_FOR_A_GAME),
            (self.seed.is_some() && !is_game, "`--seed` needs a game's source"),
        ])?;
        for place in &self.debugging.breakpoints {
            program.locate(place)?;
        }
        for place in &self.debugging.break_on_write {
            program.locate_data(place)?;
        }
        self.files.check(program, inputs)
    }

    fn start<'p>(
        &self,
        program: &'p Program,
        model: Model,
        keys: &Keys,
        inputs: &Inputs,
        sources: &mut Sources,
    ) -> Outcome<(Run<'p>, Option<Player>)> {
        let open = || (!self.headless).then(|| self.open(program.title(), model)).transpose();
        let (mut run, mut player) = if self.real_time_load {
            let Medium::Tape(tape) = program.medium() else {
                return Err(Diagnostic::error("`--real-time-load` is for a tape").into());
            };
            let (loader, mut player) = (Loader::real_time(model, tape.clone())?, open()?);
            let spectrum = match &mut player {
                Some(player) => player.load(loader)?,
                None => progress::during("Loading", || loader.finish())?,
            };
            (Run::new(program, spectrum, keys)?, player)
        } else {
            let mut run = Run::new(program, program.load(model)?, keys)?;
            if let Some(name) = &self.test {
                self.follow_test(name, &mut run, program, inputs, sources)?;
            }
            (run, open()?)
        };
        if let Some(tick) = self.tick.or(self.test.as_ref().filter(|_| !self.headless).map(|_| 0)) {
            progress::during("Running", || run.run_to_tick(tick))?;
            player.iter_mut().for_each(|player| player.pause_in(&run));
        }
        self.debugging.breakpoints.iter().try_for_each(|place| run.break_at(place))?;
        self.debugging.break_on_write.iter().try_for_each(|place| run.watch(place))?;
        Ok((run, player))
    }

    fn open(&self, title: &str, model: Model) -> Outcome<Player> {
        if !Spectrum::has_two_engines(model) {
            note(format!("note: zxkit's {model} has no sound"));
        }
        let in_silence = |error| warn(format!("{error}; playing in silence"));
        Player::open(title, model, self.scale.into(), in_silence).map_err(|error| match error {
            Error::NoWindow(_) => Diagnostic::error(error.to_string())
                .hint("to run without one, add `--headless --frames 100 --screenshot out.png`")
                .into(),
            other => other.into(),
        })
    }

    /// Gives the next build, or else writes the files.
    fn play(
        &self,
        player: &mut Player,
        mut run: Run,
        rebuild: Option<Rebuild>,
        inputs: &Inputs,
    ) -> Outcome<Option<Program>> {
        let was_noted = self.note_if_128k_is_wanted(&run);
        let next = player.play(&mut run, self.frames, rebuild);
        if !was_noted {
            self.note_if_128k_is_wanted(&run);
        }
        let is_over = !matches!(next, Ok(Some(_)));
        // What was played is worth keeping even if the window has failed.
        let written = if is_over { self.files.write_after_play(run, inputs) } else { Ok(()) };
        let next = next?;
        written.map(|()| next)
    }
}
