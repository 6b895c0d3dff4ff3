//! Assembly that authors write: `asm` blocks and `.asm` files.

use std::collections::BTreeSet;

use zxkit_source::{Diagnostic, FileId, Name, Sources, Span};

use crate::generate::code::Label;
use crate::model::Game;

const BEFORE_RET: &str = "\n        ";

/// The routine that an `asm` block becomes.
pub fn label(block: Span, sources: &Sources) -> Label {
    let file = sources.paths().position(|path| path == sources.path(block.file())).unwrap_or(0);
    label!("asm.{file}_{}", block.range().start)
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
        |&block| format!("{}{}{BEFORE_RET}ret\n", heading(block, sources), sources.slice(block));
    files.chain(blocks.iter().map(routine)).collect()
}

/// Finds the place in an `asm` block that a place in its copy stands for. The `ret` is its `}`.
pub fn originals(
    generated: FileId,
    blocks: &BTreeSet<Span>,
    sources: &Sources,
) -> impl Fn(Span) -> Option<Span> + use<> {
    let copy_of = |&block: &Span| {
        let heading = heading(block, sources);
        Some((block, sources.text(generated).find(&heading)? + heading.len()))
    };
    let copies: Vec<_> = blocks.iter().filter_map(copy_of).collect();
    move |span| {
        copies.iter().filter(|_| span.file() == generated).find_map(|&(block, copy)| {
            let start = block.range().start + span.range().start.checked_sub(copy)?;
            let brace = block.range().end;
            if start == brace + BEFORE_RET.len() {
                return Some(Span::new(block.file(), brace..brace + 1));
            }
            let end = block.range().end.min(start + span.range().len());
            (start < end).then(|| Span::new(block.file(), start..end))
        })
    }
}

/// Moves the errors or warnings in copies of `asm` blocks to the blocks themselves.
pub fn point_at_authors_text(
    errors: &mut [Diagnostic],
    generated: FileId,
    blocks: &BTreeSet<Span>,
    sources: &Sources,
) {
    let original = originals(generated, blocks, sources);
    let spans = errors.iter_mut().flat_map(Diagnostic::spans_mut);
    spans.for_each(|span| *span = original(*span).unwrap_or(*span));
}

/// Moves each error about a label that a script names, and that nothing defines, to that script.
pub fn point_at_labels(
    errors: &mut [Diagnostic],
    generated: FileId,
    labels: &[Name],
    sources: &Sources,
) {
    for error in errors {
        if let [span] = &mut error.spans_mut().collect::<Vec<_>>()[..]
            && span.file() == generated
            && let Some(label) = labels.iter().find(|it| it.text == sources.slice(**span))
        {
            **span = label.span;
        }
    }
}

/// Rewords the errors about a name that both the author and the generated text define.
pub fn explain_clashes(errors: &mut [Diagnostic], generated: FileId, sources: &Sources) {
    for error in errors {
        let (ours, authors): (Vec<_>, Vec<_>) =
            error.spans_mut().map(|span| *span).partition(|span| span.file() == generated);
        if let (&[ours], &[authors]) = (&ours[..], &authors[..])
            && sources.slice(ours) == sources.slice(authors)
        {
            let message = format!("the game's own code has a `{}`", sources.slice(authors));
            *error = Diagnostic::error(message).at(authors).hint("choose another name");
        }
    }
}
