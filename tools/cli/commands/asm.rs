use std::path::PathBuf;

use zxkit_source::Sources;

use crate::inputs::{Inputs, extension, tape_of};
use crate::outputs::{Outputs, ending_in};
use crate::report::{Outcome, say};

/// Assemble Z80 source
#[derive(clap::Args)]
#[command(after_help = "Example:\n  zxkit asm demo.asm -o demo.tap --sym demo.sym")]
pub struct Arguments {
    /// The source
    file: PathBuf,
    /// The bytes alone (.bin), or a tape that loads and starts them (.tap)
    #[arg(short, long, value_name = "FILE", value_parser = ending_in(&["bin", "tap"]))]
    output: PathBuf,
    /// Also write each label and constant, as `name EQU $1234`
    #[arg(long, value_name = "FILE")]
    sym: Option<PathBuf>,
    /// Also write each line with its address, bytes and T-states
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let assembly = inputs.assembly(&self.file, sources)?;
        let mut outputs = Outputs::new(&inputs);
        match extension(&self.output).as_str() {
            "tap" => outputs.add(&self.output, tape_of(&assembly, &self.file)?.to_tap())?,
            _ => outputs.add(&self.output, assembly.bytes())?,
        }
        outputs.add_if(self.sym.as_deref(), || assembly.symbol_file())?;
        outputs.add_if(self.listing.as_deref(), || assembly.listing(sources))?;
        outputs.commit()?;
        let (bytes, origin) = (assembly.bytes().len(), assembly.origin());
        say(format!("{}: {bytes} bytes at ${origin:04X}", self.output.display()));
        Ok(())
    }
}
