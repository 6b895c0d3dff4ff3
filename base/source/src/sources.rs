//! The texts that a build has read, and places in them.

use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use crate::{Diagnostic, Files, decode};

/// One of the files in a [`Sources`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// A run of bytes in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    /// `range` is in bytes, and must start and end between characters.
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    /// Which text its range is of.
    pub fn file(self) -> FileId {
        self.file
    }

    /// In bytes from the start of the file's text.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether all of `other` is in it.
    pub fn contains(self, other: Span) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }

    /// From here to the end of `last`, if that comes later in the same file.
    pub fn to(self, last: Span) -> Span {
        if last.file == self.file { Span { end: self.end.max(last.end), ..self } } else { self }
    }
}

/// A value and where it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spanned<T> {
    /// What the text was read as.
    pub value: T,
    /// The text that it was read from.
    pub span: Span,
}

struct SourceFile {
    path: PathBuf,
    text: String,
    line_starts: Vec<u32>,
}

/// Every text that a build has read. A [`FileId`] or a [`Span`] means something only to the
/// `Sources` that it came from, and another may panic on it.
#[derive(Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    /// Adds a text. A lone carriage return becomes a line feed, so offsets stay as they were.
    pub fn add(&mut self, path: impl Into<PathBuf>, text: &str) -> FileId {
        let lines: Vec<String> = text.split("\r\n").map(|line| line.replace('\r', "\n")).collect();
        let text = lines.join("\r\n");
        let later_lines = text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        let line_starts = [0].into_iter().chain(later_lines).collect();
        self.files.push(SourceFile { path: path.into(), text, line_starts });
        FileId(self.files.len() as u32 - 1)
    }

    /// Reads and adds a file, unless it cannot be read or is not text.
    pub fn load(&mut self, files: &dyn Files, path: &Path) -> Result<FileId, Diagnostic> {
        let bytes = files.read(path).map_err(|error| Diagnostic::unreadable(path, &error))?;
        if decode(&bytes[..bytes.len().min(1024)]).contains('\0') {
            return Err(Diagnostic::error(format!("`{}` is not a text file", path.display())));
        }
        Ok(self.add(path, &decode(&bytes)))
    }

    /// The file that `from` means by `name`, which may be written with either kind of slash.
    pub fn resolve(&self, from: FileId, name: &str) -> PathBuf {
        let mut path = self.path(from).parent().unwrap_or(Path::new("")).to_owned();
        for part in Path::new(&name.replace('\\', "/")).components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
                _ => path.push(part),
            }
        }
        path
    }

    /// The path of every text, in the order in which they were added.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| file.path.as_path())
    }

    /// As it was given when the text was added.
    pub fn path(&self, file: FileId) -> &Path {
        &self.file(file).path
    }

    /// The whole text, into which spans point.
    pub fn text(&self, file: FileId) -> &str {
        &self.file(file).text
    }

    /// The text that `span` covers.
    pub fn slice(&self, span: Span) -> &str {
        &self.text(span.file)[span.range()]
    }

    /// The line on which `span` starts, counting from 1.
    pub fn line_number(&self, span: Span) -> usize {
        self.file(span.file).line_starts.partition_point(|&start| start <= span.start)
    }

    /// The whole line on which `span` starts, without its ending.
    pub fn line(&self, span: Span) -> &str {
        let file = self.file(span.file);
        let start = file.line_starts[self.line_number(span) - 1] as usize;
        file.text[start..].lines().next().unwrap_or("")
    }

    /// For spans in one file: whole lines from one above them to one below, and the first's number.
    pub(crate) fn lines_around(&self, spans: impl Iterator<Item = Span>) -> (usize, Range<usize>) {
        let all =
            spans.reduce(|all, span| Span { start: all.start.min(span.start), ..all.to(span) });
        let Some(all) = all else { return (1, 0..0) };
        let SourceFile { text, line_starts, .. } = self.file(all.file);
        let first = (self.line_number(all) - 1).max(1);
        let end = line_starts.get(self.line_number(Span { start: all.end, ..all }) + 1);
        (first, line_starts[first - 1] as usize..end.map_or(text.len(), |&end| end as usize))
    }

    fn file(&self, file: FileId) -> &SourceFile {
        &self.files[file.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_counts_once() {
        let mut sources = Sources::default();
        let file = sources.add("a", "one\r\ntwo\rthree\nfour");
        let four = Span::new(file, 15..19);
        assert_eq!((sources.slice(four), sources.line_number(four)), ("four", 4));
        assert_eq!(sources.line(Span::new(file, 1..2)), "one");
    }

    #[test]
    fn paths_are_relative_to_the_file_that_names_them() {
        let mut sources = Sources::default();
        let file = sources.add("games/fly/fly.zx", "");
        assert_eq!(sources.resolve(file, r"..\art\.\a.pat"), Path::new("games/art/a.pat"));
        assert_eq!(sources.resolve(file, "../../../a.pat"), Path::new("../a.pat"));
    }
}
