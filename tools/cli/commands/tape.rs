use std::path::{Path, PathBuf};

use zxkit_emulator::{Loader, Model};
use zxkit_formats::{Medium, refuse_foreign};
use zxkit_source::Diagnostic;

use crate::hardware::note_need_of_128k;
use crate::inputs::{Inputs, extension, format_of, unusable};
use crate::machine::Wish;
use crate::options::model_of_snapshot;
use crate::outputs::{Outputs, ending_in, unwritable};
use crate::report::{Outcome, say, warn};

const TAPES: &[&str] = &["tap", "tzx", "wav", "csw", "pzx"];
const INPUTS: &[&str] = &["tap", "tzx", "wav", "csw", "pzx", "sna", "z80"];
/// What a program can be written as.
pub const OUTPUTS: &[&str] = &["tap", "tzx", "wav", "sna", "z80"];

/// Look into tapes, and change their format
#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  zxkit tape convert game.tap -o game.wav")]
pub enum Command {
    /// Show a tape's blocks, their checksums and its BASIC
    #[command(after_help = "Example:\n  zxkit tape list game.tzx")]
    List {
        /// A .tap, .tzx, .wav, .csw or .pzx file
        #[arg(value_parser = input_ending_in(TAPES))]
        file: PathBuf,
    },
    /// Write a tape in another format or as a snapshot, or a snapshot in the other format
    #[command(after_help = "Examples:
  zxkit tape convert game.tzx -o game.wav
  zxkit tape convert cassette.wav -o game.tap
  zxkit tape convert game.tap -o game.z80 --machine 128k")]
    Convert {
        /// A .tap, .tzx, .wav, .csw, .pzx, .sna or .z80 file
        #[arg(value_parser = input_ending_in(INPUTS))]
        file: PathBuf,
        /// The new file, whose name gives its format
        #[arg(short, long, value_name = "FILE", value_parser = ending_in(OUTPUTS))]
        output: PathBuf,
        /// Which Spectrum loads a tape for a snapshot [default: the tape's, or 48k]
        #[arg(long, ignore_case = true, value_parser = model_of_snapshot())]
        machine: Option<Model>,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        let inputs = Inputs::default();
        match self {
            Self::List { file } => {
                let tape = inputs.tape(&file)?;
                say(&tape);
                Ok(tape.check_sums().map_err(|error| Diagnostic::error(error.to_string()))?)
            }
            Self::Convert { file, output, machine } => convert(&file, &output, machine, &inputs),
        }
    }
}

/// As `ending_in`, but a disk or the like is told for what it is.
fn input_ending_in(
    extensions: &'static [&'static str],
) -> impl Fn(&str) -> Result<PathBuf, String> + Clone + Send + Sync {
    move |text| {
        refuse_foreign(&extension(Path::new(text))).map_err(|error| error.to_string())?;
        ending_in(extensions)(text)
    }
}

fn convert(file: &Path, output: &Path, machine: Option<Model>, inputs: &Inputs) -> Outcome {
    let format = format_of(file).ok_or_else(|| unusable(file, "its format is unknown"))?;
    let medium = inputs.medium(file, format)?;
    let (result, damage) = match &medium {
        Medium::Tape(tape) if format_of(output).is_some_and(|it| it.is_tape()) => {
            (format!("it plays for {}", tape.playing_time()), tape.check_sums().err())
        }
        _ => (format!("a snapshot of a {}", machine.unwrap_or(medium.model())), None),
    };
    let mut outputs = Outputs::new(inputs);
    outputs.add(output, converted(medium, output, machine)?)?;
    outputs.commit()?;
    // Some loaders want a wrong checksum.
    damage.inspect(|damage| warn(format!("{damage}. It has been copied as it is")));
    say(format!("{}: {result}", output.display()));
    Ok(())
}

/// The file that `path` names. A tape's snapshot is of the moment when its program starts.
pub fn converted(medium: Medium, path: &Path, machine: Option<Model>) -> Outcome<Vec<u8>> {
    let format = format_of(path).ok_or_else(|| unwritable(path, &"its format is unknown"))?;
    let medium = match medium {
        _ if format.is_tape() && machine.is_some() => {
            let error = Diagnostic::error("`--machine` is for a snapshot: a tape suits them all");
            return Err(error.into());
        }
        _ if format.is_tape() => medium,
        Medium::Snapshot(_) if machine.is_none_or(|it| it == medium.model()) => medium,
        _ => {
            let model = Wish::of_option(machine).for_medium(&medium);
            let mut spectrum = Loader::instant(model, medium)?;
            if machine.is_none() && spectrum.wants_128k() {
                note_need_of_128k();
            }
            spectrum.save()?.snapshot().into()
        }
    };
    Ok(medium.write(format).map_err(|error| unwritable(path, &error))?)
}
