use std::io::ErrorKind;
use std::path::PathBuf;

use zxkit_patterns::Draft;
use zxkit_source::{Diagnostic, Disk, Files, Sources};
use zxkit_workbench::templates::{Store, edit};

use super::show::show_all;
use crate::inputs::Inputs;
use crate::outputs::{Outputs, ending_in};
use crate::report::{Outcome, say, warn};

/// Draw a template with the mouse, and save it as text
#[derive(clap::Args)]
#[command(after_help = "Example:\n  zxkit pattern edit waves.pat swoop")]
pub struct Arguments {
    /// A .pat or .zx file, which need not exist yet
    #[arg(value_parser = ending_in(&["pat", "zx"]))]
    file: PathBuf,
    /// The template to change or to add [default: the file's only one]
    #[arg(value_parser = template_name)]
    name: Option<String>,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let draft = self.draft(self.name.as_deref(), &Disk, sources)?;
        // A file that cannot be written is better found before the drawing than after it.
        Outputs::new(&Inputs::default()).replace(&self.file, [])?;
        if let Some(template) = edit(draft, &self)? {
            warn("the drawing is not in the file; here is its text");
            say(template.trim_end());
        }
        Ok(())
    }

    fn draft(
        &self,
        name: Option<&str>,
        files: &dyn Files,
        sources: &mut Sources,
    ) -> Outcome<Draft> {
        let bytes = match files.read(&self.file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.map_err(|error| Diagnostic::unreadable(&self.file, &error))?,
        };
        // Anything else could not be written back as it was.
        let text = String::from_utf8(bytes).map_err(|_| {
            let message = format!(
                "`{}` is not UTF-8 text: it was probably saved as Windows-1252",
                self.file.display()
            );
            Diagnostic::error(message).hint("save the file as UTF-8")
        })?;
        Ok(Draft::open(sources, &self.file, &text, name, files)?)
    }
}

impl Store for Arguments {
    fn open(&self, name: &str, files: &dyn Files) -> Result<Draft, String> {
        let mut sources = Sources::default();
        self.draft(Some(name), files, &mut sources).map_err(|it| show_all(&it, &sources))
    }

    fn write(&self, text: &str) -> Result<(), String> {
        let inputs = Inputs::default();
        let mut outputs = Outputs::new(&inputs);
        let written = outputs.replace(&self.file, text).and_then(|()| outputs.commit());
        written.map_err(|failure| show_all(&failure, &Sources::default()))
    }
}

fn template_name(text: &str) -> Result<String, &'static str> {
    let is_sound = text.starts_with(|first: char| !first.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_sound.then(|| text.to_owned()).ok_or("a name has A to Z, `_` and, after the first, digits")
}
