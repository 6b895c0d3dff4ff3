use std::path::PathBuf;

use serde_json::{Value, json};
use zxkit_formats::{Format, Model};
use zxkit_source::{Diagnostic, Sources};

use super::tape::{OUTPUTS, converted};
use crate::handwork::{ASSEMBLY, sealed, symbols_for};
use crate::inputs::{Inputs, format_of, stem};
use crate::json::Json;
use crate::machine::Wish;
use crate::options::model_of_snapshot;
use crate::outputs::{Outputs, ending_in};
use crate::progress;
use crate::report::Outcome;

/// Compile a game to a tape or a snapshot
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit build fly -o fly.tap --asm fly.asm
  zxkit build fly -o fly.wav --compress")]
pub struct Arguments {
    /// A .zx file, a folder with one, or an example's name
    game: PathBuf,
    /// A .tap, .tzx, .wav, .sna or .z80 file [default: the game's name and .tap, in the current folder]
    #[arg(short, long, value_name = "FILE", value_parser = ending_in(OUTPUTS))]
    output: Option<PathBuf>,
    /// Make a tape that loads sooner, and then unpacks itself
    #[arg(long)]
    compress: bool,
    /// Which Spectrum a snapshot is of [default: the game's]
    #[arg(long, ignore_case = true, value_parser = model_of_snapshot())]
    machine: Option<Model>,
    /// Also write the whole program as one commented source file
    #[arg(long, value_name = "FILE")]
    asm: Option<PathBuf>,
    /// Also write each label and constant, as `name EQU $1234`
    #[arg(long, value_name = "FILE")]
    sym: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let outcome = self.build(&inputs, sources);
        let results = outcome.as_ref().ok().cloned().unwrap_or_default();
        self.json.print(("build", results), &outcome, &inputs, sources);
        outcome.map(drop)
    }

    fn build(&self, inputs: &Inputs, sources: &mut Sources) -> Outcome<Value> {
        let (build, file) = inputs.game(&self.game, sources)?;
        let path = self.output.clone().unwrap_or_else(|| format!("{}.tap", stem(&file)).into());
        let is_tape = format_of(&path).is_some_and(Format::is_tape);
        if self.compress && !is_tape {
            return Err(Diagnostic::error("`--compress` is for a tape, not a snapshot").into());
        }
        Wish::of_option(self.machine.filter(|_| !is_tape)).for_game(&build)?;
        let tape = match self.compress {
            true => progress::during("Compressing", || build.compressed_tape()),
            false if is_tape => build.usual_tape(),
            false => build.tape(),
        };
        let load_seconds = is_tape.then(|| tape.playing_time().seconds());
        let banks =
            build.memory_map().regions().iter().filter(|it| it.start.other_bank().is_some());
        let code = build.assembly().bytes().len() + banks.map(|it| it.bytes).sum::<usize>();
        let size = match (is_tape, self.compress) {
            (false, _) => format!("{code} bytes"),
            (true, false) => format!("{code} bytes, which load in {}", tape.playing_time()),
            (true, true) => {
                let (packed, plain) = (tape.playing_time(), build.tape().playing_time());
                format!("{code} bytes, which load in {packed} (uncompressed, {plain})")
            }
        };
        let mut outputs = Outputs::new(inputs);
        outputs.add(&path, converted(tape.into(), &path, self.machine)?)?;
        outputs.add_if(self.asm.as_deref(), || {
            sealed(&build.assembly().flat_source(sources), ASSEMBLY)
        })?;
        let sym = self.sym.as_deref();
        outputs.add_if(sym, || symbols_for(sym, build.assembly().symbol_file()))?;
        outputs.commit()?;
        let memory = build.memory_use();
        self.json.or_say(format!("{}: {size}. In memory:\n{memory}", path.display()));
        let items = memory.items.iter();
        let items =
            items.map(|it| json!({ "group": it.group, "name": it.name, "bytes": it.bytes }));
        Ok(json!({
            "output": path.to_string_lossy(),
            "bytes": code,
            "load_seconds": load_seconds,
            "memory": items.collect::<Value>(),
            "free": memory.free,
            "free_for_code": memory.free_for_code,
            "free_in_banks": memory.free_in_banks,
            "lent_to_sprites": memory.lent_to_sprites,
            "slowest_room": memory.slowest_room.as_ref().map(|it| json!({ "name": it.name, "t_states": it.t_states })),
            "fullest_room": memory.fullest_room.as_ref().map(|it| json!({ "name": it.name, "bytes": it.bytes() })),
        }))
    }
}
