//! Templates by name, and the library of them.

use std::collections::HashMap;
use std::sync::LazyLock;

use zxkit_source::{
    Analysis, Diagnostic, FileId, Files, MemoryFiles, Name, Parsed, Sort, Sources, Span,
};

use crate::{Definitions, Template};

/// What messages call the library.
pub const LIBRARY_PATH: &str = "<templates>/library.pat";
pub const LIBRARY_TEXT: &str = include_str!("../library.pat");

static LIBRARY: LazyLock<Templates> = LazyLock::new(|| {
    let mut sources = Sources::default();
    let file = sources.add(LIBRARY_PATH, LIBRARY_TEXT);
    Templates::read(&mut sources, file, &MemoryFiles::default())
        .expect("the library has no mistakes")
});

/// The mistakes, definitions and references in the templates that [`Templates::read`] would read.
/// It goes on after a mistake, with what it could read.
pub fn analyse(sources: &mut Sources, file: FileId, files: &dyn Files) -> Analysis {
    read(sources, file, files).1
}

fn read(sources: &mut Sources, file: FileId, files: &dyn Files) -> (Templates, Analysis) {
    let mut analysis = Analysis::default();
    let definitions = Definitions::read(sources, file, files, &mut analysis);
    (definitions.resolve(sources, files, &mut analysis), analysis)
}

/// An author's templates, with the library's behind them.
#[derive(Debug, Default)]
pub struct Templates {
    own: Vec<Template>,
    by_key: HashMap<String, usize>,
    /// Where each name is declared, even if that template has a mistake or is the library's.
    definitions: HashMap<String, Span>,
    warnings: Vec<Diagnostic>,
}

impl Templates {
    /// The templates of a `.pat` or `.zx` file, and of the files that it uses, which are added to
    /// `sources`. Of a `.zx` file, all else is passed over. There may be 1,000 templates.
    pub fn read(
        sources: &mut Sources,
        file: FileId,
        files: &dyn Files,
    ) -> Result<Self, Vec<Diagnostic>> {
        let (templates, analysis) = read(sources, file, files);
        analysis.into_result(templates).map(|(templates, _)| templates)
    }

    /// The templates that any game can play.
    pub fn library() -> &'static Self {
        &LIBRARY
    }

    /// The author's, in the order of their definitions.
    pub fn own(&self) -> &[Template] {
        &self.own
    }

    /// The author's template of this name, in any letter case, or else the library's.
    pub fn get(&self, name: &str) -> Option<&Template> {
        self.get_own(name).or_else(|| LIBRARY.get_own(name))
    }

    /// As [`Self::get`], or the error for a name that neither has.
    pub fn find(&self, name: &Name) -> Parsed<&Template> {
        self.get(&name.text).ok_or_else(|| name.unknown("template", self.names()))
    }

    /// Where the template that `name` means is named, in the sources that these were read from.
    pub fn definition(&self, name: &Name) -> Option<Span> {
        self.definitions.get(&name.key()).copied()
    }

    /// The author's names and then the library's, so one that hides another comes twice.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.own.iter().chain(&LIBRARY.own).map(Template::name)
    }

    /// About parts of a drawing, such as a clip, that a template cannot follow.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn new(own: Vec<Template>, warnings: Vec<Diagnostic>, analysis: &Analysis) -> Self {
        // The library was read last, so the author's templates hide its own.
        let mut definitions = HashMap::new();
        for it in analysis.definitions().filter(|it| it.sort == Sort::Template) {
            definitions.entry(it.name.key()).or_insert(it.name.span);
        }
        let keys = own.iter().map(|template| template.name.to_ascii_lowercase());
        Self { by_key: keys.zip(0..).collect(), definitions, own, warnings }
    }

    fn get_own(&self, name: &str) -> Option<&Template> {
        self.by_key.get(&name.to_ascii_lowercase()).map(|&index| &self.own[index])
    }
}
