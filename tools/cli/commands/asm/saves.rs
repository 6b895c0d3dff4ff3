//! The files that a source asks for with `savebin` and the like. A source may be a stranger's, so
//! they are kept under the output's folder.

use std::path::{Component, Path, PathBuf};

use zxkit_asm::{Assembly, Save, Saved};
use zxkit_formats::Tape;
use zxkit_source::{Diagnostic, Span};

use crate::assembly::{snapshot_of, tape_of};
use crate::handwork::would_be_lost_to_data;
use crate::outputs::{Outputs, RENAME_OR_DELETE, real_path, unwritable};
use crate::report::{Failure, Outcome, counted};

pub struct Saves(Vec<File>);

struct File {
    path: PathBuf,
    real_path: PathBuf,
    span: Span,
    bytes: Vec<u8>,
}

impl Saves {
    pub fn gather(assembly: &Assembly, output: &Path) -> Outcome<Self> {
        let mut files: Vec<File> = Vec::new();
        for save in assembly.saves() {
            let (path, real_path) = place(save, output).map_err(|error| error.at(save.span))?;
            let mut bytes =
                bytes(&save.content, &path).map_err(|failure| blame(failure, save.span))?;
            let earlier = files.extract_if(.., |file| file.real_path == real_path).next();
            if let (Some(earlier), Saved::Block { .. } | Saved::File { .. }) =
                (earlier, &save.content)
            {
                bytes.splice(..0, earlier.bytes);
            }
            files.push(File { path, real_path, span: save.span, bytes });
        }
        Ok(Self(files))
    }

    pub fn include(&self, path: &Path) -> bool {
        real_path(path).is_ok_and(|path| self.0.iter().any(|file| file.real_path == path))
    }

    /// Gives a line about each.
    pub fn add_to(&self, outputs: &mut Outputs) -> Outcome<Vec<String>> {
        let add = |file: &File| {
            outputs
                .add_unless(would_be_lost_to_data, &file.path, &file.bytes, RENAME_OR_DELETE)
                .map_err(|failure| blame(failure, file.span))?;
            Ok(format!("{}: {}", file.path.display(), counted(file.bytes.len() as u64, "byte")))
        };
        self.0.iter().map(add).collect()
    }
}

fn blame(Failure(errors): Failure, span: Span) -> Failure {
    Failure(errors.into_iter().map(|error| error.at(span)).collect())
}

/// Where a file goes: as it is shown, and with its links followed.
fn place(save: &Save, output: &Path) -> Result<(PathBuf, PathBuf), Diagnostic> {
    let name = PathBuf::from(save.path.replace('\\', "/"));
    let refusal =
        |cause: &str| unwritable(Path::new(&save.path.replace(char::is_control, " ")), &cause);
    let outside =
        || refusal("it is outside the output's folder").hint("give a name within that folder");
    let goes_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if save.path.contains(char::is_control) || name.file_name().is_none() {
        return Err(refusal("that is not a file's name"));
    } else if !name.components().all(goes_down) || save.path.contains(':') {
        return Err(outside());
    }
    let folder = output.parent().unwrap_or(Path::new(""));
    let path = folder.join(&name);
    let real = |path: &Path| real_path(path).map_err(|error| unwritable(path, &error));
    let real_file = real(&path)?;
    if !real_file.starts_with(real(&folder.join("."))?) {
        return Err(outside());
    } else if real_file.exists() && !real_file.is_file() {
        return Err(refusal("it is not an ordinary file"));
    }
    Ok((path, real_file))
}

fn bytes(content: &Saved, path: &Path) -> Outcome<Vec<u8>> {
    let tape = match content {
        Saved::Bytes(bytes) => return Ok(bytes.clone()),
        Saved::Snapshot { memory, entry } => return Ok(snapshot_of(memory, *entry)?.to_sna()),
        Saved::Tape { memory, entry } => return Ok(tape_of(memory, *entry, path)?.to_tap()),
        Saved::Block { flag, bytes } => Tape::of_block(*flag, bytes),
        Saved::File { kind, name, bytes, parameters } => {
            Tape::of_file(*kind, name, bytes, *parameters)
        }
        _ => return Err(unwritable(path, &"this kind of file needs a newer zxkit").into()),
    };
    Ok(tape.map_err(|error| unwritable(path, &error))?.to_tap())
}
