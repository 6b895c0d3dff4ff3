use std::path::{Path, PathBuf};

use zxkit_patterns::Template;
use zxkit_source::{Diagnostic, Files, Sources};
use zxkit_workbench::templates::{Sheet, view};

use super::Choice;
use crate::inputs::{Inputs, extension};
use crate::outputs::{Outputs, ending_in};
use crate::report::{Failure, Outcome, say, show};

/// Watch templates fly in a window that reloads on save, or write a picture of them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit pattern show
  zxkit pattern show waves.pat
  zxkit pattern show dive dive_loop -o dives.gif")]
pub struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// Open no window, but write a sheet: .png, .svg, or an animated .gif
    #[arg(short, long, value_name = "FILE", value_parser = ending_in(&["png", "gif", "svg"]))]
    output: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let templates = self.choice.read(sources, &inputs)?;
        if let Some(path) = &self.output {
            return write_sheet(&templates, path, &inputs);
        }
        // While the file is missing, a bare name might lead to the library.
        let choice = Choice { file: self.choice.path().or(self.choice.file), ..self.choice };
        let load = |files: &dyn Files| {
            let mut sources = Sources::default();
            choice.read(&mut sources, files).map_err(|failure| show_all(&failure, &sources))
        };
        view(&choice.title(), load).map_err(|error| {
            Diagnostic::error(error.to_string()).hint("for a picture, add `-o sheet.png`").into()
        })
    }
}

/// Prints the errors, and gives a line about the first for a window to show.
pub fn show_all(Failure(errors): &Failure, sources: &Sources) -> String {
    errors.iter().for_each(|error| show(error, sources));
    errors.first().map_or(String::new(), |first| match first.span() {
        Some(span) => format!("line {}: {}", sources.line_number(span), first.message()),
        None => first.message().to_owned(),
    })
}

fn write_sheet(templates: &[Template], path: &Path, inputs: &Inputs) -> Outcome {
    let sheet = Sheet::new(templates).map_err(|error| error.hint("name the ones to show"))?;
    let mut outputs = Outputs::new(inputs);
    match extension(path).as_str() {
        "gif" => outputs.add(path, sheet.to_gif())?,
        "svg" => outputs.add(path, sheet.to_svg())?,
        _ => outputs.add(path, sheet.to_png())?,
    }
    outputs.commit()?;
    say(format!("{}: {}", path.display(), super::summary(templates)));
    Ok(())
}
