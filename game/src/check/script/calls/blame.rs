//! Where a mistake that is found in an inlined body is reported.

use zxkit_source::{Diagnostic, Name, Parsed, Span};

use super::Inlining;
use crate::check::Checker;
use crate::syntax::procedure::Procedure;

impl Inlining<'_> {
    /// Where the argument for this parameter is written.
    pub(super) fn argument_span(&self, parameter: &Name) -> Option<Span> {
        self.bindings.iter().find(|it| it.name.is(&parameter.text))?.span
    }
}

impl Checker<'_> {
    /// Goes over the problems from `first` on, and `outcome`. An author should not have to read the
    /// library, so one in its text is moved to the argument at fault, or else to the whole use.
    pub(super) fn blame_use<T>(
        &mut self,
        first: usize,
        inlining: &Inlining,
        outcome: Parsed<T>,
    ) -> Parsed<T> {
        let Inlining { procedure, span, .. } = *inlining;
        if inlining.authors_span.is_none() {
            self.show_use(first, procedure, span);
            return outcome.map_err(|error| with_use(error, procedure, span));
        }
        // Any error in the body after the first may only follow from it.
        let mut has_failed = false;
        for problem in self.problems.split_off(first) {
            let is_own = |at: Span| at == span || procedure.extent.contains(at);
            let is_failure = problem.is_error() && problem.span().is_some_and(is_own);
            if !(is_failure && has_failed) {
                self.note(self.moved_to_use(problem, inlining, Some(span)));
            }
            has_failed |= is_failure;
        }
        outcome.map_err(|error| self.moved_to_use(error, inlining, Some(span)))
    }

    /// Moves a problem from a parameter in the body to its argument, and from any other part of the
    /// body to `otherwise`.
    pub(super) fn moved_to_use(
        &self,
        mut problem: Diagnostic,
        inlining: &Inlining,
        otherwise: Option<Span>,
    ) -> Diagnostic {
        for at in problem.spans_mut().filter(|at| inlining.procedure.extent.contains(**at)) {
            let mention = Name { text: self.sources.slice(*at).to_owned(), span: *at };
            *at = inlining.argument_span(&mention).or(otherwise).unwrap_or(*at);
        }
        problem
    }

    /// A mistake in an author's own body stays there, and shows the first use that met it.
    pub(super) fn show_use(&mut self, first: usize, procedure: &Procedure, span: Span) {
        for problem in self.problems.split_off(first) {
            self.note(with_use(problem, procedure, span));
        }
    }
}

fn with_use(problem: Diagnostic, procedure: &Procedure, span: Span) -> Diagnostic {
    match problem.span().is_some_and(|at| procedure.extent.contains(at) && at != span) {
        true => problem.related(span, "where it is used"),
        false => problem,
    }
}
