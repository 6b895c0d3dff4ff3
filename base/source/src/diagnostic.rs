//! What is wrong, where, and the likely fix.

use std::io;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::{Sources, Span};

/// How many wrong letters a name may have, and still be recognised.
const MOST_TYPOS: usize = 3;
/// Comparing two names takes time by the square of their length.
const LONGEST_COMPARED: usize = 100;

/// The outcome of a step that stops at its first error.
pub type Parsed<T> = Result<T, Diagnostic>;

/// An error or a warning for the author.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    is_error: bool,
    message: String,
    span: Option<Span>,
    hint: Option<String>,
    related: Vec<(Span, String)>,
}

impl Diagnostic {
    /// Something that stops the build. The message starts in lower case, and has no full stop.
    pub fn error(message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { is_error: true, message, span: None, hint: None, related: vec![] }))
    }

    /// Something that is likely a mistake, but does not stop the build.
    pub fn warning(message: impl Into<String>) -> Self {
        let mut warning = Self::error(message);
        warning.0.is_error = false;
        warning
    }

    /// A file could not be read.
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::error(match error.kind() {
            io::ErrorKind::NotFound => format!("there is no file `{}`", path.display()),
            _ => format!("cannot read `{}`: {error}", path.display()),
        })
    }

    /// Marks the spot, in place of any earlier one.
    pub fn at(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Offers the likely fix, in place of any earlier one.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Points to a second place that explains the first.
    pub fn related(mut self, span: Span, label: impl Into<String>) -> Self {
        self.0.related.push((span, label.into()));
        self
    }

    /// Every place that it points to, the spot first.
    pub fn spans_mut(&mut self) -> impl Iterator<Item = &mut Span> {
        self.0.span.iter_mut().chain(self.0.related.iter_mut().map(|(span, _)| span))
    }

    /// Hints at the name in `known` that `typed` is likely a typo for, if there is one.
    pub fn suggest<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        if typed.len() > LONGEST_COMPARED {
            return self;
        }
        let typed = typed.to_lowercase();
        let nearest = known
            .into_iter()
            .filter(|name| name.len().abs_diff(typed.len()) <= MOST_TYPOS)
            .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
            .min_by_key(|&(typos, _)| typos);
        match nearest {
            Some((typos, name)) if typos <= (typed.len() / 3).clamp(1, MOST_TYPOS) => {
                self.hint(format!("did you mean `{name}`?"))
            }
            _ => self,
        }
    }

    /// Whether the two differ only in the other places that they point to.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let (one, other) = (&self.0, &other.0);
        (one.span, &one.message, &one.hint) == (other.span, &other.message, &other.hint)
    }

    /// False for a warning.
    pub fn is_error(&self) -> bool {
        self.0.is_error
    }

    /// What is wrong, without the place or the hint.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The spot, unless it is about no one place.
    pub fn span(&self) -> Option<Span> {
        self.0.span
    }

    /// The message with its source lines, as plain text. Its spans must be of `sources`.
    pub fn render(&self, sources: &Sources) -> String {
        self.render_with(&Renderer::plain(), sources)
    }

    /// As [`Self::render`], with a terminal's colour codes.
    pub fn render_in_colour(&self, sources: &Sources) -> String {
        self.render_with(&Renderer::styled(), sources)
    }

    fn render_with(&self, renderer: &Renderer, sources: &Sources) -> String {
        let Details { is_error, message, span, hint, related } = &*self.0;
        let level = if *is_error { Level::ERROR } else { Level::WARNING };
        let mut group = annotate_snippets::Group::with_title(level.primary_title(message));
        let primary = span.map(|span| (AnnotationKind::Primary, span, hint.as_deref()));
        let others =
            related.iter().map(|(at, label)| (AnnotationKind::Context, *at, Some(&**label)));
        let marks: Vec<_> = primary.into_iter().chain(others).collect();
        for in_one_file in marks.chunk_by(|a, b| a.1.file() == b.1.file()) {
            let file = in_one_file[0].1.file();
            // The renderer's time and memory go by the lines that it is given.
            let (first_line, lines) = sources.lines_around(in_one_file.iter().map(|mark| mark.1));
            let within =
                |span: Span| span.range().start - lines.start..span.range().end - lines.start;
            let annotations =
                in_one_file.iter().map(|&(kind, span, label)| kind.span(within(span)).label(label));
            let snippet = Snippet::source(&sources.text(file)[lines.clone()])
                .line_start(first_line)
                .path(sources.path(file).to_string_lossy())
                .annotations(annotations);
            group = group.element(snippet);
        }
        if let (None, Some(hint)) = (span, hint) {
            group = group.element(Level::HELP.message(hint));
        }
        renderer.render(&[group])
    }
}

/// Words as a message lists them: `` `a`, `b` or `c` ``.
pub fn list_of_choices<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    let quoted: Vec<_> = words.into_iter().map(|word| format!("`{}`", word.as_ref())).collect();
    match quoted.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_shows_the_line_the_spot_and_the_fix() {
        let mut sources = Sources::default();
        let file = sources.add("wave.zx", &format!("{}    play swop\n", "\n".repeat(13)));
        let error = Diagnostic::error("no template is called `swop`")
            .at(Span::new(file, 22..26))
            .suggest("swop", ["hop", "swoop"]);
        let expected = "\
error: no template is called `swop`
  --> wave.zx:14:10
   |
14 |     play swop
   |          ^^^^ did you mean `swoop`?";
        assert_eq!(error.render(&sources), expected);
    }
}
