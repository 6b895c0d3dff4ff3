//! What a failure leaves behind: files, and a command that shows it again.

use std::path::{Path, PathBuf};

use crate::inputs::Inputs;
use crate::outputs::write_with_folder;
use crate::quoting::quoted;
use crate::report::{note, warn};

const LONGEST_NAME: usize = 60;

#[derive(clap::Args)]
pub struct Evidence {
    /// The folder for the files that show each failure
    #[arg(long, value_name = "DIR", default_value = "failures")]
    failures: PathBuf,
}

impl Evidence {
    /// Writes a file that is named after the words of `name`, and says `what` it is and where.
    pub fn keep(
        &self,
        what: &str,
        name: &str,
        extension: &str,
        bytes: &[u8],
        inputs: &Inputs,
    ) -> Option<PathBuf> {
        let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = words.collect::<Vec<_>>().join("-").to_lowercase();
        let name: String = name.chars().take(LONGEST_NAME).collect();
        let path = self.failures.join(format!("{name}.{extension}"));
        let written = write_with_folder(&path, inputs, |outputs| outputs.add(&path, bytes));
        written.map_err(|error| warn(error.message())).ok()?;
        note(format!("  {what}: {}", path.display()));
        Some(path)
    }
}

/// A line for a shell, with those of the options that have a value.
pub fn command_line(command: &str, program: &Path, options: &[(&str, Option<String>)]) -> String {
    let options = options.iter().filter_map(|(name, value)| {
        let value = value.as_deref()?;
        // PowerShell ends a word at its first closing quote, if the word starts with a quote.
        let is_in_parts = cfg!(windows) && value.contains('$');
        let gap = if value.starts_with('-') || is_in_parts { '=' } else { ' ' };
        Some(format!(" --{name}{gap}{}", quoted(value)))
    });
    format!("zxkit {command} {}{}", quoted(&program.to_string_lossy()), options.collect::<String>())
}
