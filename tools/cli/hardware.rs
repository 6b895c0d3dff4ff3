//! The rules of the hardware: which are checked, and where in the source one was broken.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use zxkit_asm::Assembly;
use zxkit_emulator::{Address, Breach, Rule};
use zxkit_formats::screen;
use zxkit_game::Build;
use zxkit_source::{Diagnostic, Sources, Span};

use crate::report::{note, show};

pub const TRY_128K: &str = "try `--machine 128k`";

#[derive(clap::Args)]
pub struct Allowed {
    /// Let the program break these rules of the hardware
    #[arg(long, value_name = "RULE", value_delimiter = ',', ignore_case = true, value_parser = rule())]
    allow: Vec<Rule>,
}

fn rule() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(<&str>::from)).map(|name| {
        let is_named = |rule: &&Rule| rule.to_string().eq_ignore_ascii_case(&name);
        *Rule::ALL.iter().find(is_named).expect("it is a possible value")
    })
}

impl Allowed {
    /// Those that are to be checked.
    pub fn rules(&self) -> Vec<Rule> {
        Rule::ALL.iter().copied().filter(|rule| !self.allow.contains(rule)).collect()
    }
}

/// What is known of a program's addresses.
pub struct Places<'p> {
    code: Option<&'p Assembly>,
    game: Option<&'p Build>,
}

impl<'p> Places<'p> {
    pub fn of_game(game: &'p Build) -> Self {
        Self { code: Some(game.assembly()), game: Some(game) }
    }

    /// `code` is a program, or only its symbols.
    pub fn of_code(code: Option<&'p Assembly>) -> Self {
        Self { code, game: None }
    }

    /// Shows the lines that had a part in a breach. An instruction with no line has its address.
    pub fn explain(&self, breach: &Breach, message: &str, sources: &Sources) -> Diagnostic {
        let (mut error, mut addresses) = (Diagnostic::error(message), Vec::new());
        for &(address, part) in &breach.instructions {
            match self.line_at(address) {
                Some(line) if error.span().is_none() => {
                    error = error.at(line).hint(format!("this {part}"))
                }
                Some(line) => error = error.related(line, format!("this {part}")),
                None => addresses
                    .push(format!("  the instruction at {} {part}", self.describe(address))),
            }
        }
        show(&error, sources);
        addresses.iter().for_each(note);
        note_rule(breach.rule);
        error
    }

    fn line_at(&self, address: Address) -> Option<Span> {
        match self.game {
            Some(game) => game.scripts().line_at(address),
            None => self.code?.lines().find(|it| it.0.matches(address)).map(|it| it.1),
        }
    }

    fn describe(&self, address: Address) -> String {
        let symbols: Vec<_> = match self.game {
            Some(game) => game.labels().collect(),
            None => self.code.iter().flat_map(|code| code.addresses()).collect(),
        };
        let is_below = |label: Address| {
            (screen::ADDRESS..=address.value).contains(&label.value)
                && label.may_share_bank(address)
        };
        match symbols.into_iter().filter(|it| is_below(it.1)).max_by_key(|it| it.1.value) {
            Some((label, start)) => {
                format!("{address} (`{label}+{}`)", address.value - start.value)
            }
            None => address.to_string(),
        }
    }
}

pub fn note_need_of_128k() {
    note(format!("note: this program seems to need a 128K: {TRY_128K}"));
}

pub fn note_rule(rule: Rule) {
    note(format!("  why: {}\n  to let it pass: --allow {rule}", rule.advice()));
}
