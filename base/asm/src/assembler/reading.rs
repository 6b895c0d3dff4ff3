//! The two ways to read a source in sjasmplus's dialect.
//!
//! A few of our rules are more forgiving than sjasmplus's. A source is read by ours. If that fails,
//! or meets a place where the rules differ, it is read again by sjasmplus's exact rules. Whichever
//! reading assembles is taken. If both do, it is ours, with a warning where the bytes differ.

use foldhash::HashSet;
use zxkit_source::{Diagnostic, Span};

use super::Refusal;
use super::program::{Item, Program};
use crate::Assembly;

/// A rule in which the readings differ.
#[derive(Clone, Copy)]
pub enum Difference {
    LocalScope,
    Substitution,
    Margin,
    MixedCase,
    OperatorName,
    NumberedLabel,
    Exist,
    AngleEscape,
}

impl Difference {
    /// What sjasmplus does, and how to write what both read alike.
    fn explanation(self) -> (&'static str, &'static str) {
        match self {
            Self::LocalScope => (
                "it looks for this label in the macro, or else under the nearest label or constant",
                "give the label a name of its own",
            ),
            Self::Substitution => (
                "it puts a parameter or a `define` in this name",
                "rename one of them, or stop it doing so within names with `opt --syntax=s`",
            ),
            Self::Margin => (
                "it takes a word in the first column for a label",
                "indent an instruction, or put `:` after a label",
            ),
            Self::MixedCase => {
                ("it takes this for a label", "write a register in one case, or rename the label")
            }
            Self::OperatorName => (
                "it takes this for an operator only if a space or `(` follows",
                "put the operand or the label in brackets",
            ),
            Self::NumberedLabel => (
                "it takes this for a binary number",
                "write `1_b` for a label, or `%1` for a number",
            ),
            Self::Exist => {
                ("its `exist` also sees a name that is defined below", "write `defined` for above")
            }
            Self::AngleEscape => {
                ("it takes `!` between `<` and `>` for an escape", "leave out the angle brackets")
            }
        }
    }
}

/// A place where the readings may part.
#[derive(Clone, Copy)]
struct Fork {
    /// How many items come before it.
    item: usize,
    span: Span,
    difference: Difference,
}

#[derive(Default)]
pub struct Reading {
    pub is_exact: bool,
    /// The present line is an author's, and in sjasmplus's dialect.
    pub applies: bool,
    /// How many items have been made.
    pub items: usize,
    /// The names that our reading found below an `exist` that asked for them.
    pub found_below: HashSet<String>,
    forks: Vec<Fork>,
    /// The instructions' names in the first column that the exact reading has taken for labels.
    margin_labels: Vec<Span>,
}

impl Reading {
    pub fn exact(found_below: HashSet<String>) -> Self {
        Self { is_exact: true, found_below, ..Self::default() }
    }

    pub fn for_next_pass(self) -> Self {
        Self { is_exact: self.is_exact, found_below: self.found_below, ..Self::default() }
    }

    /// Notes that the rules differ here, and tells whether to follow sjasmplus's.
    pub fn is_exact_at(&mut self, difference: Difference, span: Span) -> bool {
        if self.applies {
            self.forks.pop_if(|fork| fork.item == self.items);
            self.forks.push(Fork { item: self.items, span, difference });
        }
        let is_exact = self.applies && self.is_exact;
        if is_exact && matches!(difference, Difference::Margin) {
            self.margin_labels.push(span);
        }
        is_exact
    }

    pub fn has_forked(&self) -> bool {
        !self.forks.is_empty()
    }

    /// A warning at the likeliest cause of a difference in this item.
    fn blame(&self, item: usize) -> Option<Diagnostic> {
        let above = self.forks.partition_point(|fork| fork.item <= item);
        let fork = self.forks.get(above.saturating_sub(1))?;
        let (cause, remedy) = fork.difference.explanation();
        let message = format!("sjasmplus gives other bytes: {cause}");
        Some(Diagnostic::warning(message).at(fork.span).hint(remedy))
    }
}

/// Of two refusals, the one that got further says more about what is really wrong.
pub fn choose(
    ours: Result<Assembly, Refusal>,
    exact: Result<Assembly, Refusal>,
) -> Result<Assembly, Refusal> {
    let distance = |refusal: &Refusal| (!refusal.is_late, refusal.errors.len());
    match (ours, exact) {
        (Ok(mut ours), Ok(exact)) => {
            differences(&ours, &exact).into_iter().for_each(|warning| ours.warn(warning));
            Ok(ours)
        }
        (Ok(ours), Err(_)) => Ok(ours),
        (Err(ours), Ok(mut exact)) => {
            let labels = exact.program().symbols.reading.margin_labels.clone();
            // It may have got past our error only by losing an instruction.
            if ours.is_late && !labels.is_empty() {
                return Err(ours);
            }
            for span in labels {
                let warning =
                    Diagnostic::warning("this is taken for a label, as it is in the first column");
                exact.warn(warning.at(span).hint(Difference::Margin.explanation().1));
            }
            Ok(exact)
        }
        (Err(ours), Err(exact)) => Err(std::cmp::min_by_key(ours, exact, distance)),
    }
}

fn differences(ours: &Assembly, exact: &Assembly) -> Vec<Diagnostic> {
    fn filled(assembly: &Assembly) -> impl Iterator<Item = (u32, &[u8])> {
        let items = assembly.program().items.iter().filter(|item| !item.code.is_empty());
        items.map(|item| (item.address, assembly.bytes_of(item)))
    }
    if filled(ours).eq(filled(exact)) {
        return Vec::new();
    }
    let Program { items, symbols, .. } = ours.program();
    let theirs = &exact.program().items;
    let size = |items: &[Item], at: usize| items.get(at).map(|item| item.code.len());
    // Once the sizes differ, so does every address after, which would only be noise.
    let resized = (0..=items.len()).find(|&at| size(items, at) != size(theirs, at));
    let differs = |&at: &usize| {
        items[at].address != theirs[at].address
            || ours.bytes_of(&items[at]) != exact.bytes_of(&theirs[at])
    };
    let culprits = match resized {
        Some(at) => vec![at],
        None => (0..items.len()).filter(differs).collect(),
    };
    culprits.into_iter().filter_map(|at| symbols.reading.blame(at)).collect()
}
