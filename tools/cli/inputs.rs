//! Finds and reads what a command is given.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use zxkit_asm::Assembly;
use zxkit_formats::Tape;
use zxkit_game::{Build, examples};
use zxkit_source::{Diagnostic, Disk, Files, Sources, list_of_choices};

use crate::report::{Outcome, show};

/// The disk, with a note of each file that is read from it, so that none is then written over.
#[derive(Default)]
pub struct Inputs(RefCell<Vec<PathBuf>>);

impl Files for Inputs {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.borrow_mut().extend(path.canonicalize());
        Disk.read(path)
    }
}

impl Inputs {
    pub fn contains(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.0.borrow().contains(&path))
    }

    /// Compiles a `.zx` file, the one in a folder, or a bundled example. Gives its file too.
    pub fn game(&self, name: &Path, sources: &mut Sources) -> Outcome<(Build, PathBuf)> {
        let bundled = examples::files();
        let example = name.to_str().and_then(examples::path);
        let (files, path): (&dyn Files, _) = match (game_on_disk(name), example) {
            (Ok(path), _) => (self, path),
            (Err(_), Some(example)) => (&bundled, example),
            (Err(error), None) => return Err(error.into()),
        };
        let file = sources.load(files, &path)?;
        let build = zxkit_game::build(sources, file, files)?;
        build.warnings().iter().for_each(|warning| show(warning, sources));
        Ok((build, path))
    }

    pub fn assembly(&self, path: &Path, sources: &mut Sources) -> Outcome<Assembly> {
        let file = sources.load(self, path)?;
        let assembly = zxkit_asm::assemble(sources, file, self)?;
        if assembly.bytes().is_empty() {
            return Err(Diagnostic::error(format!("`{}` makes no bytes", path.display())).into());
        }
        Ok(assembly)
    }

    pub fn tape(&self, path: &Path) -> Outcome<Tape> {
        let bytes = self.read(path).map_err(|error| Diagnostic::unreadable(path, &error))?;
        let damaged =
            |error| Diagnostic::error(format!("`{}` is not a tape: {error}", path.display()));
        Ok(Tape::from_tap(&bytes).map_err(damaged)?)
    }
}

/// A tape that loads and starts an assembled program.
pub fn tape_of(assembly: &Assembly, source: &Path) -> Outcome<Tape> {
    let tape =
        Tape::machine_code(&stem(source), assembly.origin(), assembly.bytes(), assembly.entry());
    Ok(tape.map_err(|error| Diagnostic::error(error.to_string()).hint("start with `org $8000`"))?)
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// In lower case, or empty.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn game_on_disk(name: &Path) -> Result<PathBuf, Diagnostic> {
    if name.is_dir() {
        return game_in_folder(name);
    }
    let mut with_extension = name.as_os_str().to_owned();
    with_extension.push(".zx");
    let found = [name.to_owned(), with_extension.into()].into_iter().find(|path| path.exists());
    found.ok_or_else(|| {
        let error = Diagnostic::unreadable(name, &io::ErrorKind::NotFound.into());
        if name.extension().is_some() {
            return error;
        }
        error
            .hint(format!(
                "name a `.zx` file, or an example: {}",
                list_of_choices(examples::names())
            ))
            .suggest(&name.to_string_lossy(), examples::names())
    })
}

/// The folder's only game, or of several the one that is named after it.
fn game_in_folder(folder: &Path) -> Result<PathBuf, Diagnostic> {
    let entries = folder.read_dir().map_err(|error| Diagnostic::unreadable(folder, &error))?;
    let mut games: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    games.retain(|path| extension(path) == "zx" && !stem(path).starts_with('.'));
    games.sort();
    let own_name = stem(&folder.canonicalize().unwrap_or_default());
    let namesake = games.iter().find(|game| stem(game).eq_ignore_ascii_case(&own_name));
    match (namesake, &games[..]) {
        (Some(game), _) | (None, [game]) => Ok(game.clone()),
        (None, []) => Err(Diagnostic::error(format!("`{}` has no `.zx` file", folder.display()))),
        (None, _) => {
            let choices = list_of_choices(games.iter().map(|game| game.to_string_lossy()));
            let error =
                Diagnostic::error(format!("`{}` has several `.zx` files", folder.display()));
            Err(error.hint(format!("name one: {choices}")))
        }
    }
}
