use std::path::PathBuf;

use zxkit_source::Sources;

use crate::inputs::{Inputs, stem};
use crate::outputs::{Outputs, ending_in};
use crate::report::{Outcome, say};

/// Compile a game to a tape
#[derive(clap::Args)]
#[command(after_help = "Example:\n  zxkit build fly -o fly.tap --asm fly.asm")]
pub struct Arguments {
    /// A .zx file, a folder with one, or an example's name
    game: PathBuf,
    /// The tape [default: the game's name and .tap, in the current folder]
    #[arg(short, long, value_name = "FILE", value_parser = ending_in(&["tap"]))]
    output: Option<PathBuf>,
    /// Also write the whole program as one commented source file
    #[arg(long, value_name = "FILE")]
    asm: Option<PathBuf>,
    /// Also write each label and constant, as `name EQU $1234`
    #[arg(long, value_name = "FILE")]
    sym: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let (build, file) = inputs.game(&self.game, sources)?;
        let tape = self.output.unwrap_or_else(|| format!("{}.tap", stem(&file)).into());
        let mut outputs = Outputs::new(&inputs);
        outputs.add(&tape, build.tape().to_tap())?;
        outputs.add_if(self.asm.as_deref(), || build.assembly().flat_source(sources))?;
        outputs.add_if(self.sym.as_deref(), || build.assembly().symbol_file())?;
        outputs.commit()?;
        say(format!(
            "{}: {} bytes to load. In memory:",
            tape.display(),
            build.assembly().bytes().len()
        ));
        say(build.memory_use());
        Ok(())
    }
}
