//! Finds and reads what a command is given.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use zxkit_asm::Assembly;
use zxkit_formats::{Format, Medium, Tape, refuse_foreign, screen};
use zxkit_game::{Build, PackedScenery, examples};
use zxkit_playtest::Keys;
use zxkit_source::{Diagnostic, Files, Sources, list_of_choices};
use zxkit_workbench::Watch;

use crate::progress;
use crate::report::{Outcome, show, warn};

const OTHER_FILES: &str = "a game is a .zx file, and `zxkit run` also opens .asm, .tap, .tzx, .wav, .csw, .pzx, .sna, .z80 and .scr";

/// The disk, with a note of each file that is read from it, so that none is then written over.
#[derive(Default)]
pub struct Inputs {
    paths: RefCell<Vec<PathBuf>>,
    watch: Watch,
    is_hurried: Cell<bool>,
    /// That of the game that was built last.
    scenery: RefCell<PackedScenery>,
    /// Those of the program that was read last.
    warnings: RefCell<Vec<Diagnostic>>,
}

impl Files for Inputs {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.paths.borrow_mut().extend(path.canonicalize());
        self.watch.read(path)
    }
}

impl Inputs {
    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    /// From now on, games are built as quickly as possible.
    pub fn prefer_quick_builds(&self) {
        self.is_hurried.set(true);
    }

    pub fn contains(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.paths.borrow().contains(&path))
    }

    pub fn warn_of(&self, warnings: &[Diagnostic], sources: &Sources) {
        warnings.iter().for_each(|warning| show(warning, sources));
        self.warnings.replace(warnings.to_vec());
    }

    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.warnings.borrow().clone()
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
        refuse_foreign(&extension(&path)).map_err(|error| unusable(&path, error))?;
        let file = sources.load(files, &path).map_err(|error| match extension(&path).as_str() {
            "zx" => error,
            _ => error.hint(OTHER_FILES),
        })?;
        let build = progress::during("Compiling", || match self.is_hurried.get() {
            true => zxkit_game::rebuild(sources, file, files, &self.scenery.borrow()),
            false => zxkit_game::build(sources, file, files),
        })?;
        self.scenery.replace(build.packed_scenery().clone());
        self.warn_of(build.warnings(), sources);
        Ok((build, path))
    }

    /// A symbol file, which is assembly that makes no bytes.
    pub fn symbols(&self, path: &Path, sources: &mut Sources) -> Outcome<Assembly> {
        let file = sources.load(self, path)?;
        let symbols = zxkit_asm::assemble(sources, file, self)?;
        if symbols.symbols().next().is_none() {
            let error = Diagnostic::error(format!("`{}` has no labels", path.display()));
            return Err(error.hint("each line should be like `start EQU $8000`").into());
        }
        Ok(symbols.with_banks_of_comments(sources))
    }

    /// A key file, for `game` or for any other program.
    pub fn keys(&self, path: &Path, game: Option<&Build>, sources: &mut Sources) -> Outcome<Keys> {
        let file = sources.load(self, path)?;
        Ok(Keys::parse(sources, file, game)?)
    }

    /// A tape, a snapshot or a screen.
    pub fn medium(&self, path: &Path, format: Format) -> Outcome<Medium> {
        let unreadable = |error| Diagnostic::unreadable(path, &error);
        let medium = if format == Format::Wav {
            // Sound is far larger than the limit on files that are read whole.
            self.paths.borrow_mut().extend(path.canonicalize());
            self.watch.note(path);
            let file = File::open(path).map_err(unreadable)?;
            let (size, sound) = (file.metadata().map_err(unreadable)?.len(), BufReader::new(file));
            let tape = progress::during("Listening", || Tape::from_wav_of_size(sound, size));
            if let Ok(Some(shortfall)) = tape.as_ref().map(Tape::shortfall) {
                warn(format!("`{}` may have had more on it: {shortfall}", path.display()));
            }
            tape.map(Medium::Tape)
        } else {
            let bytes = self.read(path).map_err(unreadable)?;
            let screen = screen::from_scr(&bytes).ok().filter(|_| format == Format::Scr);
            if let Some(warning) = screen.and_then(|screen| screen.warning()) {
                warn(format!("`{}`: {warning}", path.display()));
            }
            Medium::read(format, &bytes)
        };
        Ok(medium.map_err(|error| unusable(path, error))?)
    }

    pub fn tape(&self, path: &Path) -> Outcome<Tape> {
        let format = format_of(path).filter(|format| format.is_tape());
        match format.map(|format| self.medium(path, format)).transpose()? {
            Some(Medium::Tape(tape)) => Ok(tape),
            _ => Err(unusable(
                path,
                "a tape's name ends in `.tap`, `.tzx`, `.wav`, `.csw` or `.pzx`",
            )
            .into()),
        }
    }
}

pub fn unusable(path: &Path, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot use `{}`: {cause}", path.display()))
}

/// The Spectrum's format that its name gives a file.
pub fn format_of(path: &Path) -> Option<Format> {
    Format::named(&extension(path))
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Its own name, even if it is given as `.`.
pub fn folder_name(folder: &Path) -> String {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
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
    let own_name = folder_name(folder);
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
