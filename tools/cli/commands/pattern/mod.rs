mod edit;
mod export;
mod import;
mod list;
mod show;

use std::path::{Path, PathBuf};

use zxkit_patterns::{Template, Templates};
use zxkit_source::{Diagnostic, Files, Sources};

use crate::inputs::stem;
use crate::report::{Outcome, counted};

/// Write, see, draw, import and export movement templates
#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  zxkit pattern show dive dive_loop")]
pub enum Command {
    List(list::Arguments),
    Show(show::Arguments),
    Edit(edit::Arguments),
    Import(import::Arguments),
    Export(export::Arguments),
}

impl Command {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        match self {
            Self::List(arguments) => arguments.run(sources),
            Self::Show(arguments) => arguments.run(sources),
            Self::Edit(arguments) => arguments.run(sources),
            Self::Import(arguments) => arguments.run(sources),
            Self::Export(arguments) => arguments.run(sources),
        }
    }
}

/// Which templates a command is for.
#[derive(clap::Args)]
struct Choice {
    /// A .pat or .zx file. Without one, the templates are the library's
    file: Option<PathBuf>,
    /// The templates [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
}

impl Choice {
    fn read(&self, sources: &mut Sources, files: &dyn Files) -> Outcome<Vec<Template>> {
        let own;
        let templates = match self.path() {
            Some(path) => {
                let file = sources.load(files, &path)?;
                own = Templates::read(sources, file, files)?;
                own.warnings().iter().for_each(|it| crate::report::show(it, sources));
                &own
            }
            None => Templates::library(),
        };
        let first_name = self.file.iter().filter(|_| self.path().is_none());
        let names: Vec<_> = first_name.map(|name| stem(name)).chain(self.names.clone()).collect();
        if names.is_empty() && templates.own().is_empty() {
            let path = self.path().unwrap_or_default();
            return Err(Diagnostic::error(format!("`{}` has no templates", path.display())).into());
        } else if names.is_empty() {
            return Ok(templates.own().to_vec());
        }
        let mut chosen: Vec<Template> = Vec::new();
        for name in names {
            let template = templates.get(&name).ok_or_else(|| {
                let what =
                    if self.path().is_some() { "template" } else { "file or library template" };
                Diagnostic::error(format!("no {what} is called `{name}`"))
                    .hint("`zxkit pattern list` shows the names")
                    .suggest(&name, templates.names())
            })?;
            if chosen.iter().all(|other| other.name() != template.name()) {
                chosen.push(template.clone());
            }
        }
        Ok(chosen)
    }

    /// The file, unless the first word is a bare name that no file has.
    fn path(&self) -> Option<PathBuf> {
        let word = self.file.as_deref()?;
        if word != Path::new(&stem(word)) || word.is_file() {
            return Some(word.to_owned());
        }
        Some(word.with_extension("pat")).filter(|path| path.is_file())
    }

    fn title(&self) -> String {
        self.file.as_deref().map_or("library".to_owned(), stem)
    }
}

/// Which way y grows.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Y {
    /// As for PLOT
    Up,
    /// As for PRINT AT, and on the screen
    Down,
}

/// Ends the program as clap does for a flag that does not suit the others.
fn refuse_flag(message: String) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message + "\n").exit()
}

/// Such as `3 templates, 60 steps`.
fn summary(templates: &[Template]) -> String {
    let steps = templates.iter().map(|template| template.steps().len() as u64).sum();
    format!("{}, {}", counted(templates.len() as u64, "template"), counted(steps, "step"))
}
