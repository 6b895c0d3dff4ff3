//! Writes a command's files: all of them whole, or none.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use zxkit_source::{Diagnostic, list_of_choices};

use crate::handwork::would_be_lost;
use crate::inputs::{Inputs, extension};
use crate::report::{Failure, Outcome, unless_reader_left};
use crate::windows_files::{are_same, check_replaceable, is_device};

/// Only this much of a file is read to learn who made it. No source can be longer.
const MOST_READ: u64 = 16 << 20;

pub const RENAME_OR_DELETE: &str = "choose another name, or delete it first";

/// Files that have been written under temporary names, and are ready to be renamed.
pub struct Outputs<'i> {
    inputs: &'i Inputs,
    ready: Vec<(NamedTempFile, PathBuf)>,
    /// What goes to a device or a pipe, which cannot be replaced.
    streams: Vec<(Vec<u8>, PathBuf)>,
}

impl<'i> Outputs<'i> {
    pub fn new(inputs: &'i Inputs) -> Self {
        Self { inputs, ready: Vec::new(), streams: Vec::new() }
    }

    /// Adds a file, unless it would replace somebody's work.
    pub fn add(&mut self, path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
        self.add_unless(would_be_lost, path, bytes.as_ref(), RENAME_OR_DELETE)
    }

    /// The same, by another rule or with other advice.
    pub fn add_unless(
        &mut self,
        would_be_lost: fn(&Path, &[u8], &[u8]) -> bool,
        path: &Path,
        bytes: &[u8],
        advice: &str,
    ) -> Outcome {
        self.replace(path, bytes)?;
        let mut old = Vec::new();
        if path.is_file() && !is_stream(path) {
            let read = File::open(path).and_then(|file| file.take(MOST_READ).read_to_end(&mut old));
            read.map_err(|error| unwritable(path, &error))?;
        }
        if would_be_lost(path, &old, bytes) {
            self.ready.pop();
            let cause = "it is there already, and is not as zxkit wrote it";
            return Err(unwritable(path, &cause).hint(advice).into());
        }
        Ok(())
    }

    /// Adds a file that the user has asked to have replaced, whoever made it.
    pub fn replace(&mut self, path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
        self.prepare(path, bytes.as_ref()).map_err(|error| unwritable(path, &error).into())
    }

    /// Adds a file if it was asked for.
    pub fn add_if<B: AsRef<[u8]>>(
        &mut self,
        path: Option<&Path>,
        bytes: impl FnOnce() -> B,
    ) -> Outcome {
        path.map_or(Ok(()), |path| self.add(path, bytes()))
    }

    pub fn commit(self) -> Outcome {
        for (bytes, path) in self.streams {
            let stream = File::options().append(true).open(&path);
            let written = stream.and_then(|mut stream| stream.write_all(&bytes));
            unless_reader_left(written).map_err(|error| unwritable(&path, &error))?;
        }
        for (file, path) in self.ready {
            // Unlike `persist`, this replaces a file that a virus scanner is reading on Windows.
            std::fs::rename(&file, &path).map_err(|error| unwritable(&path, &error))?;
        }
        Ok(())
    }

    fn prepare(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let existing = path.metadata().ok();
        if self.inputs.contains(path) {
            return Err(io::Error::other("it is one of the inputs"));
        } else if path.is_dir() {
            return Err(io::Error::other("it is a folder"));
        } else if is_stream(path) || is_device(path) {
            self.streams.push((bytes.to_owned(), path.to_owned()));
            return Ok(());
        } else if existing.as_ref().is_some_and(|it| it.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        let path = real_path(path)?;
        if self.ready.iter().any(|(_, other)| are_same(other, &path)) {
            return Err(io::Error::other("it is given for two outputs"));
        }
        check_replaceable(&path)?;
        let mut file = file_beside(&path)?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.write_all(bytes)?;
        // Some disks tell that they are full only now.
        file.as_file().sync_data()?;
        self.ready.push((file, path));
        Ok(())
    }
}

/// `/dev/stdout` counts as one even when the shell has led it to a file, perhaps with `>>`.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file())
        || ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it))
}

/// A temporary file that is made as any new file is, and so is not private.
pub fn file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}

/// Writes the one file that `add` adds, after making its folder if need be.
pub fn write_with_folder(
    path: &Path,
    inputs: &Inputs,
    add: impl FnOnce(&mut Outputs) -> Outcome,
) -> Result<(), Diagnostic> {
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.map_err(|error| unwritable(path, &error))?;
    let mut outputs = Outputs::new(inputs);
    let written = add(&mut outputs).and_then(|()| outputs.commit());
    written.map_err(|Failure(mut errors)| errors.remove(0))
}

/// The path with its links followed, whether or not the file is there yet.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| {
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path).canonicalize();
        let folder = folder.map_err(|_| io::Error::other("its folder does not exist"))?;
        Ok(folder.join(path.file_name().unwrap_or_default()))
    })
}

pub fn unwritable(path: &Path, error: &impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot write `{}`: {error}", path.display()))
}

/// For clap: a path that has one of these extensions.
pub fn ending_in(
    extensions: &'static [&'static str],
) -> impl Fn(&str) -> Result<PathBuf, String> + Clone + Send + Sync {
    move |text| {
        let path = PathBuf::from(text);
        let choices = list_of_choices(extensions.iter().map(|extension| format!(".{extension}")));
        let fits = extensions.contains(&extension(&path).as_str());
        fits.then_some(path).ok_or(format!("the name must end in {choices}"))
    }
}
