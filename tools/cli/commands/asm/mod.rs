mod saves;

use std::path::PathBuf;

use zxkit_source::Sources;

use super::tape::converted;
use crate::assembly::{self, snapshot_of, tape_of};
use crate::handwork::symbols_for;
use crate::inputs::{Inputs, format_of};
use crate::outputs::{Outputs, ending_in};
use crate::report::{Outcome, say};
use saves::Saves;

/// Assemble Z80 source
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit asm demo.asm -o demo.tap --sym demo.sym
  zxkit asm engine.asm -o engine.bin --dialect pasmo --define origin=32768 --listing engine.lst")]
pub struct Arguments {
    /// The source
    file: PathBuf,
    /// The bytes alone (.bin), a tape that loads and starts them (.tap, .tzx, .wav), or a snapshot (.sna, .z80)
    #[arg(short, long, value_name = "FILE", value_parser = ending_in(&["bin", "tap", "tzx", "wav", "sna", "z80"]))]
    output: PathBuf,
    /// Also write each label and constant, as `name EQU $1234`
    #[arg(long, value_name = "FILE")]
    sym: Option<PathBuf>,
    /// Also write each line with its address, bytes and T-states
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
    #[command(flatten)]
    reading: assembly::AssemblyOptions,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let assembly = self.reading.assemble(&self.file, &inputs, sources)?;
        let saves = Saves::gather(&assembly, &self.output)?;
        let mut outputs = Outputs::new(&inputs);
        let mut results = saves.add_to(&mut outputs)?;
        if !saves.include(&self.output) {
            let (memory, entry) = (assembly.memory(), assembly.entry());
            let bytes = match format_of(&self.output) {
                None => assembly::program_in(memory)?.1,
                Some(format) if format.is_tape() => {
                    converted(tape_of(memory, entry, &self.file)?.into(), &self.output, None)?
                }
                Some(_) => converted(snapshot_of(memory, entry)?.into(), &self.output, None)?,
            };
            outputs.add(&self.output, bytes)?;
            let (bytes, origin) = (assembly.bytes().len(), assembly.origin());
            results.push(format!("{}: {bytes} bytes at ${origin:04X}", self.output.display()));
        }
        let sym = self.sym.as_deref();
        outputs.add_if(sym, || symbols_for(sym, assembly.symbol_file()))?;
        outputs.add_if(self.listing.as_deref(), || assembly.listing(sources))?;
        outputs.commit()?;
        results.into_iter().for_each(say);
        Ok(())
    }
}
