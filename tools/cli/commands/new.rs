use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use zxkit_game::examples;
use zxkit_source::Diagnostic;

use crate::evidence::command_line;
use crate::inputs::{extension, folder_name};
use crate::outputs::{file_beside, unwritable};
use crate::report::{Outcome, say};

/// Start a game of your own, with pictures and tests
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  zxkit new mygame\n  zxkit new mines --from caverns")]
pub struct Arguments {
    /// The folder to put it in. The game's file is named after it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The example to copy
    #[arg(long, value_name = "EXAMPLE", default_value = "orchard", ignore_case = true, value_parser = PossibleValuesParser::new(examples::names()))]
    from: String,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let files = self.files()?;
        if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            let error = Diagnostic::error(format!("`{}` is there already", path.display()));
            return Err(error.hint("nothing was written: choose another folder").into());
        }
        let mut made = NewFiles::default();
        made.folder(&self.folder).map_err(|error| unwritable(&self.folder, &error))?;
        for (path, bytes) in &files {
            made.file(path, bytes).map_err(|error| unwritable(path, &error))?;
        }
        made.keep();

        files.iter().for_each(|(path, _)| say(format!("made {}", path.display())));
        let line = |command| command_line(command, &self.folder, &[]);
        say(format!("\nTo play it, and see each change that you save:\n  {} --watch", line("run")));
        say(format!("To test it, and to make a tape:\n  {}\n  {}", line("test"), line("build")));
        Ok(())
    }

    /// Each file's place and contents, the game's own first.
    fn files(&self) -> Result<Vec<(PathBuf, &'static [u8])>, Diagnostic> {
        let name = folder_name(&self.folder);
        let main = format!("{name}.zx");
        let refusal = |why: &str| {
            Diagnostic::error(format!("a game cannot be called `{name}`: {why}"))
                .hint("choose another name for its folder, such as `mygame`")
        };
        if name.is_empty() {
            return Err(unwritable(&self.folder, &"the folder has no name to give a game"));
        } else if name.starts_with('.') {
            return Err(refusal("its file would be hidden"));
        } else if extension(Path::new(&name)) == "zx" {
            return Err(refusal("that is the name of a file"));
        }
        let mut files: Vec<_> = examples::contents(&self.from).collect();
        if files[1..].iter().any(|(other, _)| other.eq_ignore_ascii_case(&main)) {
            return Err(refusal(&format!("the example has another `{main}`")));
        }
        files[0].0 = &main;
        Ok(files.into_iter().map(|(name, bytes)| (self.folder.join(name), bytes)).collect())
    }
}

/// New files and folders, which are removed again unless they are kept.
#[derive(Default)]
struct NewFiles(Vec<PathBuf>);

impl NewFiles {
    fn folder(&mut self, path: &Path) -> std::io::Result<()> {
        let missing = path.ancestors().filter(|it| it.file_name().is_some());
        for folder in missing.collect::<Vec<_>>().into_iter().rev().filter(|it| !it.is_dir()) {
            fs::create_dir(folder)?;
            self.0.push(folder.to_owned());
        }
        Ok(())
    }

    fn file(&mut self, path: &Path, bytes: &[u8]) -> std::io::Result<()> {
        let mut file = file_beside(path)?;
        file.write_all(bytes)?;
        file.persist_noclobber(path)?;
        self.0.push(path.to_owned());
        Ok(())
    }

    fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        for path in self.0.iter().rev() {
            _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
        }
    }
}
