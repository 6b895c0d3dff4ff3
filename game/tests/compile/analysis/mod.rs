//! What an editor is told of a game, with and without mistakes in it.

mod damage;
mod mistakes;
mod names;
mod tokens;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use zxkit_game::examples;
use zxkit_source::{Analysis, MemoryFiles, Sources, Span};

struct Analysed {
    sources: Sources,
    analysis: Analysis,
}

impl Analysed {
    fn text(text: &str) -> Self {
        Self::file(Path::new("game.zx"), &MemoryFiles::from_iter([("game.zx", text)]))
    }

    fn file(path: &Path, files: &MemoryFiles) -> Self {
        let mut sources = Sources::default();
        let root = sources.load(files, path).unwrap();
        let analysis = zxkit_game::analyse(&mut sources, root, files);
        Self { sources, analysis }
    }

    /// An example, with other texts for some of its files.
    fn example(name: &str, changed: &HashMap<PathBuf, String>) -> Self {
        Self::file(&examples::path(name).unwrap(), &example_files(name, changed))
    }

    fn path(&self, span: Span) -> &Path {
        self.sources.path(span.file())
    }

    /// Whether it is in one of zxkit's own files, and not the game's.
    fn is_bundled(&self, span: Span) -> bool {
        self.path(span).to_string_lossy().starts_with('<')
    }

    fn rendered(&self) -> String {
        self.analysis.diagnostics().iter().map(|it| it.render(&self.sources) + "\n").collect()
    }

    /// Each diagnostic, as `line: message`.
    fn messages(&self) -> Vec<String> {
        let line = |span: Option<Span>| span.map_or(0, |it| self.sources.line_number(it));
        let all = self.analysis.diagnostics().iter();
        all.map(|it| format!("{}: {}", line(it.span()), it.message())).collect()
    }

    /// A definition's name, after those of what it is inside: `Ghost.hunt`.
    fn full_name(&self, span: Span) -> String {
        let definition = self.analysis.definition(span).unwrap();
        let outer = definition.parent.map_or(String::new(), |it| self.full_name(it) + ".");
        outer + &definition.name.text
    }

    /// What the names on a line mean, as `Sort full.name`.
    fn meanings(&self, line: usize) -> Vec<String> {
        let is_there = |span| !self.is_bundled(span) && self.sources.line_number(span) == line;
        let meant = self.analysis.references().filter(|it| is_there(it.span));
        meant.map(|it| self.describe(it.definition)).collect()
    }

    fn describe(&self, span: Span) -> String {
        format!("{:?} {}", self.analysis.definition(span).unwrap().sort, self.full_name(span))
    }
}

fn example_files(name: &str, changed: &HashMap<PathBuf, String>) -> MemoryFiles {
    let file = |(file, bytes): (&str, &[u8])| {
        let path = Path::new(name).join(file);
        let bytes = changed.get(&path).map_or(bytes, |text| text.as_bytes()).to_vec();
        (path, bytes)
    };
    examples::contents(name).map(file).collect()
}
