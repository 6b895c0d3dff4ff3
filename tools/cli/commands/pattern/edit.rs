use std::io::ErrorKind;
use std::path::PathBuf;

use zxkit_patterns::{Draft, Drawing};
use zxkit_source::{Diagnostic, Disk, Files, Sources};
use zxkit_workbench::templates::edit;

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
        let draft = self.open(self.name.as_deref(), sources)?;
        // A file that cannot be written is better found before the drawing than after it.
        Outputs::new(&Inputs::default()).add(&self.file, [])?;
        let save = |drawing: &Drawing| {
            let mut sources = Sources::default();
            self.save(draft.name(), drawing, &mut sources).map_err(|it| show_all(&it, &sources))
        };
        if let Some(drawing) = edit(&draft, save)? {
            warn("the drawing was not saved; here is its text");
            say(draft.template(&drawing).trim_end());
        }
        Ok(())
    }

    fn open(&self, name: Option<&str>, sources: &mut Sources) -> Outcome<Draft> {
        let bytes = match Disk.read(&self.file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.map_err(|error| Diagnostic::unreadable(&self.file, &error))?,
        };
        // Anything else could not be written back as it was.
        let text = String::from_utf8(bytes).map_err(|_| {
            let message = format!("`{}` is not UTF-8 text", self.file.display());
            Diagnostic::error(message).hint("save the file as UTF-8")
        })?;
        Ok(Draft::open(sources, &self.file, &text, name, &Disk)?)
    }

    /// The file is read again, as it may have been changed in a text editor meanwhile.
    fn save(&self, name: &str, drawing: &Drawing, sources: &mut Sources) -> Outcome {
        let (draft, inputs) = (self.open(Some(name), sources)?, Inputs::default());
        let mut outputs = Outputs::new(&inputs);
        outputs.add(&self.file, draft.text_with(drawing))?;
        outputs.commit()
    }
}

fn template_name(text: &str) -> Result<String, &'static str> {
    let is_sound = text.starts_with(|first: char| !first.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_sound.then(|| text.to_owned()).ok_or("a name has A to Z, `_` and, after the first, digits")
}
