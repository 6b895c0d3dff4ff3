//! Makes a game of a random text, by leaving out the lines that have mistakes.

use std::collections::BTreeSet;
use std::io;
use std::panic::catch_unwind;
use std::path::Path;

use zxkit_game::examples;
use zxkit_source::{Diagnostic, Disk, Files};

use crate::support::{Builder, Game, Refusal};

pub enum Rejection {
    /// The numbers of the lines that have them. A game that is too large has none.
    Mistakes(BTreeSet<usize>),
    /// No text should do this to the compiler.
    Fault(String),
}

/// A text at a path, among the examples' files and those on the disk.
struct Overlay<'d>(&'d Path, &'d str);

impl Files for Overlay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match path == self.0 {
            true => Ok(self.1.into()),
            false if path.is_absolute() => Disk.read(path),
            false => examples::files().read(path),
        }
    }
}

/// Compiles a game and its tests.
pub fn compile(path: &Path, text: &str, build: Builder) -> Result<Game, Rejection> {
    let outcome =
        catch_unwind(|| Game::load(path, &Overlay(path, text), build)?.with_tests_compiled());
    let Refusal { errors, sources } = match outcome {
        Ok(Ok(game)) => return Ok(game),
        Ok(Err(refusal)) => refusal,
        Err(_) => return Err(Rejection::Fault("the compiler panics".to_owned())),
    };
    if let Some(error) =
        errors.iter().map(|it| it.render(&sources)).find(|it| it.contains("<generated>"))
    {
        return Err(Rejection::Fault(error));
    }
    let spans = errors.iter().filter_map(Diagnostic::span);
    let own = spans.filter(|span| sources.path(span.file()) == path);
    Err(Rejection::Mistakes(own.map(|span| sources.line_number(span)).collect()))
}

/// Leaves lines out of `text` until it compiles. There is no game if that cannot mend it.
pub fn mend(text: &mut String, build: Builder) -> Result<Option<Game>, String> {
    loop {
        let mistakes = match compile("game.zx".as_ref(), text, build) {
            Ok(game) => return Ok(Some(game)),
            Err(Rejection::Fault(fault)) => return Err(fault),
            Err(Rejection::Mistakes(lines)) => lines,
        };
        let (wrong, kept): (Vec<_>, Vec<_>) =
            (1..).zip(text.lines()).partition(|(number, _)| mistakes.contains(number));
        let is_whole = |line: &str| line.matches('{').count() == line.matches('}').count();
        if wrong.is_empty() || !wrong.iter().all(|it| is_whole(it.1)) {
            return Ok(None);
        }
        *text = kept.iter().map(|(_, line)| format!("{line}\n")).collect();
    }
}
