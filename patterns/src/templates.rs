//! Templates by name, and the library of them.

use std::collections::HashMap;
use std::sync::LazyLock;

use zxkit_source::{Diagnostic, FileId, Files, MemoryFiles, Name, Parsed, Sources};

use crate::{Definitions, Template};

static LIBRARY: LazyLock<Templates> = LazyLock::new(|| {
    let mut sources = Sources::default();
    let file = sources.add("library.pat", include_str!("../library.pat"));
    Templates::read(&mut sources, file, &MemoryFiles::default()).expect("the library is sound")
});

/// An author's templates, with the library's behind them.
#[derive(Debug, Default)]
pub struct Templates {
    own: Vec<Template>,
    by_key: HashMap<String, usize>,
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
        Definitions::read(sources, file, files)?.resolve(sources, files)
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

    /// The author's names and then the library's, so one that hides another comes twice.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.own.iter().chain(&LIBRARY.own).map(Template::name)
    }

    /// Where what is flown may differ from the drawing that it comes from.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn new(own: Vec<Template>, warnings: Vec<Diagnostic>) -> Self {
        let keys = own.iter().map(|template| template.name.to_ascii_lowercase());
        Self { by_key: keys.zip(0..).collect(), own, warnings }
    }

    fn get_own(&self, name: &str) -> Option<&Template> {
        self.by_key.get(&name.to_ascii_lowercase()).map(|&index| &self.own[index])
    }
}
