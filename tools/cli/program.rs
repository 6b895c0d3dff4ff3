//! Reads anything that can be run.

use std::path::Path;

use zxkit_source::{Diagnostic, Sources};
use zxkit_workbench::Program;

use crate::assembly::{AssemblyOptions, medium_of};
use crate::inputs::{Inputs, extension, format_of, stem};
use crate::options::SYM_IS_FOR_A_TAPE;
use crate::report::Outcome;

/// `symbols` is the file of a tape's labels.
pub fn read(
    path: &Path,
    symbols: Option<&Path>,
    reading: &AssemblyOptions,
    inputs: &Inputs,
    sources: &mut Sources,
) -> Outcome<Program> {
    reading.refuse_unless_for_assembly(path)?;
    match (format_of(path), extension(path).as_str()) {
        (Some(format), _) => {
            let symbols = symbols.map(|path| inputs.symbols(path, sources)).transpose()?;
            Ok(Program::of_medium(
                stem(path),
                inputs.medium(path, format)?,
                symbols.iter().flat_map(|it| it.addresses()),
            ))
        }
        _ if symbols.is_some() => Err(Diagnostic::error(SYM_IS_FOR_A_TAPE).into()),
        (_, "asm") => {
            let assembly = reading.assemble(path, inputs, sources)?;
            Ok(Program::of_assembly(stem(path), medium_of(&assembly, path)?, &assembly, sources))
        }
        _ => Ok(Program::of_game(inputs.game(path, sources)?.0, sources)),
    }
}
