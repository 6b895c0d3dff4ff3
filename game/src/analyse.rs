//! The stages that read and check a game. Each goes on after a mistake, with what it could read.

use zxkit_source::{Analysis, FileId, Files, Sources};

use crate::check::{self, Purpose};
use crate::model::Game;
use crate::syntax;

/// The mistakes, definitions and references in the game in `root`, and in the files that it uses,
/// which are added to `sources`. It generates no code, so only [`build`](crate::build) finds a game
/// that is too large for the memory, or a mistake in its assembly.
///
/// ```
/// use zxkit_source::{MemoryFiles, Sources};
///
/// let mut sources = Sources::default();
/// let file = sources.add("typing.zx", "var lives =\nroom hall { lives = 3 }");
/// let analysis = zxkit_game::analyse(&mut sources, file, &MemoryFiles::default());
/// assert_eq!(analysis.diagnostics().len(), 1);
///
/// let used = analysis.references().next().unwrap();
/// assert_eq!((sources.line_number(used.span), sources.line_number(used.definition)), (2, 1));
/// ```
pub fn analyse(sources: &mut Sources, root: FileId, files: &dyn Files) -> Analysis {
    let mut analysis = Analysis::default();
    read_game(sources, root, files, Purpose::Analysis, &mut analysis);
    analysis
}

/// The game can be built only if `analysis` is left with no errors.
pub fn read_game(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    purpose: Purpose,
    analysis: &mut Analysis,
) -> Game {
    with_deep_stack(|| {
        let (program, templates) = syntax::parse(sources, root, files, analysis);
        let templates = templates.resolve(sources, files, analysis);
        let stem = sources.path(root).file_stem().unwrap_or_default().to_string_lossy();
        check::check(&program, templates, sources, files, &stem, purpose, analysis)
    })
}

/// The stages recurse as deep as a game nests. At the limits that can take over 2 MB, and Windows
/// gives `main` only 1 MB.
pub fn with_deep_stack<T>(stages: impl FnOnce() -> T) -> T {
    const STACK: usize = 16 << 20;
    stacker::maybe_grow(STACK, STACK, stages)
}
