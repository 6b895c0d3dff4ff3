//! The names that a text may use, for a compiler that must know before it can assemble the text.

use std::collections::BTreeSet;
use std::path::PathBuf;

use zxkit_source::{FileId, Files, Sources, Span};

use super::Dialect;
use super::keywords::{Directive, Keyword};
use super::line::Line;
use super::reader::MAX_FILES;
use super::text::{Kind, Token, TokenLine, load, token_lines};

/// The names in some texts and in the files that they include. It errs towards too many: letter
/// case does not count, nor whether a line is assembled.
#[derive(Default)]
pub struct Mentions {
    names: BTreeSet<String>,
    /// How the names start that a macro or a `define` finishes.
    stems: BTreeSet<String>,
}

impl Mentions {
    /// What cannot be read is passed over, since assembling it will fail.
    pub fn in_texts(
        texts: impl IntoIterator<Item = Span>,
        sources: &Sources,
        files: &dyn Files,
    ) -> Self {
        let mut copies = Sources::default();
        let copy = |text: Span| copies.add(sources.path(text.file()), sources.slice(text));
        let texts = texts.into_iter().map(copy).collect();
        let lines = with_includes(texts, &mut copies, files);
        let text = |token: &Token| token.text(&copies).trim_start_matches('@').to_lowercase();
        let declarations = lines.iter().filter(|it| it.tokens.iter().any(starts_replacing));
        let replaced: BTreeSet<_> = declarations.flat_map(words).map(|it| text(it.1)).collect();

        let mut found = Self::default();
        for line in &lines {
            for (index, word) in words(line) {
                let name = text(word);
                let is_joined = line.tokens.get(index + 1).is_some_and(|it| text(it) == "##");
                let cuts = name.match_indices('_').map(|(at, _)| name.split_at(at + 1));
                let cuts = cuts.filter(|(_, rest)| replaced.iter().any(|it| rest.starts_with(it)));
                let stems = cuts.map(|it| it.0).chain(is_joined.then_some(&*name));
                found.stems.extend(stems.filter(|it| it.contains('.')).map(str::to_owned));
                let outer = name.match_indices('.').map(|(at, _)| &name[..at]);
                found.names.extend(outer.chain([&*name]).map(str::to_owned));
            }
        }
        found
    }

    /// May they use this label, or a local one of its own?
    pub fn has(&self, label: &str) -> bool {
        let label = label.to_lowercase();
        self.names.contains(&label) || self.stems.iter().any(|it| label.starts_with(it))
    }
}

/// Each with its place in the line.
fn words(line: &TokenLine) -> impl Iterator<Item = (usize, &Token)> {
    line.tokens.iter().enumerate().filter(|it| it.1.kind == Kind::Word)
}

fn starts_replacing(token: &Token) -> bool {
    use Directive::{Define, Irp, Macro};
    matches!(token.keyword, Some(Keyword::Directive(Macro | Irp | Define)))
}

/// The lines of `texts` and of all that they include. Which files lead to an `include` is known
/// only as it is assembled, so its file is looked for beside all so far, and beside the program.
fn with_includes(texts: Vec<FileId>, sources: &mut Sources, files: &dyn Files) -> Vec<TokenLine> {
    let mut waiting: Vec<_> = texts.iter().map(|&it| (it, Dialect::default())).collect();
    let mut neighbours = [vec![sources.add("", "")], texts].concat();
    let (mut all, mut tried) = (Vec::new(), BTreeSet::<PathBuf>::new());
    while let Some((file, dialect)) = waiting.pop() {
        let lines = token_lines(sources.text(file), file, dialect).unwrap_or_default();
        for line in &lines {
            let Some((name, dialect)) = included(line, sources) else { continue };
            let paths: Vec<_> = neighbours.iter().map(|&it| sources.resolve(it, &name)).collect();
            for path in paths {
                if tried.len() < MAX_FILES
                    && tried.insert(path.clone())
                    && let Ok(found) = load(sources, files, &path)
                {
                    neighbours.push(found);
                    waiting.push((found, dialect));
                }
            }
        }
        all.extend(lines);
    }
    all
}

/// The name of the file that a line includes, and its dialect.
fn included(line: &TokenLine, sources: &Sources) -> Option<(String, Dialect)> {
    let include = Some(Keyword::Directive(Directive::Include));
    let at = line.tokens.iter().position(|it| it.keyword == include)?;
    let mut rest = Line {
        tokens: &line.tokens[at + 1..],
        sources,
        symbols: &mut Default::default(),
        warnings: &mut Default::default(),
        dialect: line.dialect,
        syntax: Default::default(),
        address: 0,
        last: line.tokens[at].span,
        terms: 0,
        is_jump: false,
    };
    Some((rest.file_name().ok()?.0, rest.dialect_named().ok()?))
}
