//! Compiles a game, and keeps the sources for its messages.

use std::path::Path;

use zxkit_game::Build;
use zxkit_source::{Diagnostic, Files, MemoryFiles, Sources};

pub struct Outcome {
    pub sources: Sources,
    pub result: Result<Build, Vec<Diagnostic>>,
}

pub fn compile(path: &Path, files: &dyn Files) -> Outcome {
    let mut sources = Sources::default();
    let root = sources.load(files, path).expect("a text file");
    let result = zxkit_game::build(&mut sources, root, files);
    Outcome { sources, result }
}

pub fn compile_text(text: &str) -> Outcome {
    compile(Path::new("game.zx"), &MemoryFiles::from_iter([("game.zx", text)]))
}

impl Outcome {
    /// The errors, or if there are none the warnings.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.result.as_ref().map_or_else(Vec::as_slice, Build::warnings)
    }

    pub fn rendered(&self) -> String {
        self.diagnostics().iter().map(|it| it.render(&self.sources) + "\n\n").collect()
    }

    /// Each message after its line's number.
    pub fn summary(&self) -> String {
        let line = |it: &Diagnostic| match it.span() {
            Some(span) => format!("{}: {}\n", self.sources.line_number(span), it.message()),
            None => format!("{}\n", it.message()),
        };
        self.diagnostics().iter().map(line).collect()
    }

    /// The build, which must have drawn no message at all.
    #[track_caller]
    pub fn clean(self) -> Build {
        assert!(self.diagnostics().is_empty(), "{}", self.rendered());
        self.result.expect("no errors")
    }
}
