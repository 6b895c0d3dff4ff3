//! Assembly that authors write: `asm` blocks and `.asm` files.

use std::collections::BTreeSet;

use zxkit_source::{Diagnostic, FileId, Sources, Span};

use crate::model::Game;

/// The routine that an `asm` block becomes.
pub fn label(block: Span, sources: &Sources) -> String {
    let file = sources.paths().position(|path| path == sources.path(block.file())).unwrap_or(0);
    format!("asm.{file}_{}", block.range().start)
}

fn heading(block: Span, sources: &Sources) -> String {
    format!("\n{}:\n        ", label(block, sources))
}

pub fn text(game: &Game, blocks: &BTreeSet<Span>, sources: &Sources) -> String {
    let files = game.assembly_files.iter().map(|file| {
        let path = sources.path(file.file()).to_string_lossy().replace('\\', "/");
        format!("        include '{}'\n", path.replace('\'', "''"))
    });
    let routine =
        |&block| format!("{}{}\n        ret\n", heading(block, sources), sources.slice(block));
    files.chain(blocks.iter().map(routine)).collect()
}

/// An `org` or an `end` would take the rest of the game with it.
pub fn refuse_placing(game: &Game, blocks: &BTreeSet<Span>, sources: &Sources) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for &text in game.assembly_files.iter().chain(blocks) {
        let mut start = text.range().start;
        for line in sources.slice(text).split_inclusive('\n') {
            let code = line.split([';', '"', '\'']).next().unwrap_or_default();
            let statement = code.rsplit(':').next().unwrap_or_default().trim_start();
            let word = statement.split_whitespace().next().unwrap_or_default();
            if ["org", "end"].iter().any(|it| word.eq_ignore_ascii_case(it)) {
                let at = start + code.len() - statement.len();
                let error = Diagnostic::error(format!("a game's assembly has no `{word}`"));
                let hint = "leave it out: the compiler finds room for this code";
                errors.push(error.at(Span::new(text.file(), at..at + word.len())).hint(hint));
            }
            start += line.len();
        }
    }
    errors
}

/// Moves the errors in copies of `asm` blocks to the blocks themselves.
pub fn point_at_authors_text(
    errors: Vec<Diagnostic>,
    generated: FileId,
    blocks: &BTreeSet<Span>,
    sources: &Sources,
) -> Vec<Diagnostic> {
    let original = |span: Span| {
        blocks.iter().filter(|_| span.file() == generated).find_map(|&block| {
            let heading = heading(block, sources);
            let copy = sources.text(generated).find(&heading)? + heading.len();
            let start = block.range().start + span.range().start.checked_sub(copy)?;
            let end = block.range().end.min(start + span.range().len());
            (start < end).then(|| Span::new(block.file(), start..end))
        })
    };
    let moved = |mut error: Diagnostic| {
        error.spans_mut().for_each(|span| *span = original(*span).unwrap_or(*span));
        let (ours, authors): (Vec<_>, Vec<_>) =
            error.spans_mut().map(|span| *span).partition(|span| span.file() == generated);
        match (&ours[..], &authors[..]) {
            (&[ours], &[authors]) if sources.slice(ours) == sources.slice(authors) => {
                let message = format!("the game's own code has a `{}`", sources.slice(authors));
                Diagnostic::error(message).at(authors).hint("choose another name")
            }
            _ => error,
        }
    };
    errors.into_iter().map(moved).collect()
}
