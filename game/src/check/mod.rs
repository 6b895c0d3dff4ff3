//! The checker: from what was written to a [`Game`], or to every mistake that it can see.
//!
//! Everything that can be named is declared first, so that scripts may use names in any order.

mod declare;
mod names;
mod references;
mod script;
mod survey;

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;
use std::path::PathBuf;
use std::rc::Rc;

use zxkit_art::{Cells, Grid, Image};
use zxkit_patterns::Templates;
use zxkit_source::{Analysis, Diagnostic, Files, Name, Parsed, Sources, Span, Spanned};

use crate::effects::Callees;
use crate::model::{Game, KindId, Location, Slot};
use crate::syntax::Program;
use crate::syntax::body::Body;
use declare::{GlobalName, KindInfo, Mentions, TileNames};
use names::Names;
use references::References;
use script::{ProcedureStatus, Site};

const MAX_ERRORS: usize = 50;
/// Checking goes on past those, to find references. But each error's hint takes time to find.
const MAX_ERRORS_LEFT_OUT: usize = 1000;
/// Far more than would fit in a Spectrum. Each `for each` multiplies statements.
const MAX_STATEMENTS: usize = 50_000;
/// So does each `like`. Those copies take no memory if they are the same, but they do take time.
const MAX_INHERITED_STATEMENTS: usize = 200_000;
/// The parser bounds each script's depth, but checking one can lead into others.
const MAX_DEPTH: usize = 250;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Build,
    /// The references of scripts that no actor runs are wanted too, and the game is not.
    Analysis,
}

/// Gives the game, which can be built only if `analysis` is left with no errors.
pub fn check(
    program: &Program,
    templates: Templates,
    sources: &Sources,
    files: &dyn Files,
    default_title: &str,
    purpose: Purpose,
    analysis: &mut Analysis,
) -> Game {
    let empty = Body::default();
    // What needs a whole game is passed over after an error, even one of an earlier stage.
    let earlier_error = analysis.diagnostics().iter().find(|it| it.is_error()).cloned();
    let mut mentions = Mentions::default();
    let mut checker = loop {
        let mut checker = Checker {
            program,
            templates: &templates,
            sources,
            files,
            game: Game { assembly_files: program.assembly_files.clone(), ..Game::default() },
            known: Known { tiles: TileNames::allowing_for(mentions), ..Known::default() },
            statements_checked: 0,
            problems: Vec::from_iter(earlier_error.clone()),
            errors_left_out: 0,
            references: References::default(),
        };
        checker.declarations_and_scripts(default_title);
        match checker.known.tiles.unmet_mentions() {
            Some(more) => mentions = more,
            None => break checker,
        }
    };
    checker.finish_scenery();
    checker.survey();
    checker.lint_kinds();

    checker.problems.sort_by_key(Diagnostic::span);
    analysis.report(checker.problems.clone());
    if purpose == Purpose::Analysis {
        checker.visit_kinds_with_unmet_needs(&empty);
    }
    checker.references.copy_to(analysis, sources);
    checker.game
}

struct Checker<'p> {
    program: &'p Program,
    templates: &'p Templates,
    sources: &'p Sources,
    files: &'p dyn Files,
    game: Game,
    known: Known<'p>,
    statements_checked: usize,
    problems: Vec<Diagnostic>,
    /// How many errors there have been past the limit.
    errors_left_out: usize,
    references: References,
}

/// What names mean.
#[derive(Default)]
struct Known<'p> {
    kinds: Names,
    /// For each of the game's kinds.
    kind_info: Vec<KindInfo<'p>>,
    rooms: Names,
    /// It is empty once the tiles have their numbers.
    catalogue: declare::Catalogue,
    tiles: TileNames,
    sounds: Names,
    tunes: Names,
    goals: Names,
    global_names: Names,
    globals: HashMap<String, GlobalName<'p>>,
    /// By the kind that each belongs to, if any, and its name.
    procedures: HashMap<(Option<KindId>, String), ProcedureStatus>,
    /// The names of the procedures and phrases that have been checked for some caller.
    checked_bodies: HashSet<Span>,
    /// For each kind, and for scripts that belong to none.
    callees: RefCell<HashMap<Option<KindId>, Rc<Callees<'p>>>>,
    own_labels: OnceCell<HashMap<String, BTreeSet<&'p str>>>,
    /// Where scripts name the assembly's labels.
    named_labels: HashSet<Span>,
    /// Each `var ... kept` of a procedure or a phrase, by the kind that has it.
    kept: HashMap<(Option<KindId>, Site), Slot>,
    /// The variables in which `spawned` is kept for a phrase.
    copies_of_spawned: HashSet<Location>,
    /// Each `asm var` that is used, by its declaration. Only a condition that names one depends on it.
    outputs: HashMap<Span, Location>,
    images: HashMap<PathBuf, Rc<Image>>,
    cells: HashMap<(PathBuf, Option<Grid>), Cells>,
    frames: HashMap<zxkit_art::Art, usize>,
    /// The label of each table of constants, by its declaration and its bytes.
    tables: HashMap<(Span, Vec<u8>), String>,
    variable_bytes: usize,
    /// The first declaration of each state that something leads to.
    reached_states: HashSet<Span>,
    referrers: Vec<survey::TypedReferrer>,

    /// Each `Kind[3]`.
    numbered_actors: Vec<(KindId, Spanned<usize>)>,
    /// How many statements, expressions and declarations are being checked, one within another.
    depth: usize,
}

impl Checker<'_> {
    fn declarations_and_scripts(&mut self, default_title: &str) {
        self.settings(default_title);
        self.sounds();
        let worlds = self.tiles_and_worlds();
        self.name_rooms(&worlds);
        self.lay_scenery(&worlds);
        self.declare_kinds();
        self.declare_variables();
        self.furnish_rooms(&worlds);

        self.panel_script();
        self.define_kinds();
        self.tests();
        self.uncalled_procedures();
        self.finish_kinds();
    }

    /// Records a mistake and carries on.
    fn report<T>(&mut self, outcome: Parsed<T>) -> Option<T> {
        outcome.map_err(|error| self.note(error)).ok()
    }

    /// A script that several kinds share is checked for each, but its mistakes are reported once.
    fn note(&mut self, problem: Diagnostic) {
        let alike = self.problems.iter().filter(|it| it.is_error() == problem.is_error());
        if alike.count() == MAX_ERRORS {
            self.errors_left_out += usize::from(problem.is_error());
        } else if !self.problems.iter().any(|it| it.says_the_same_as(&problem)) {
            self.problems.push(problem);
        }
    }

    fn error_count(&self) -> usize {
        self.problems.iter().filter(|it| it.is_error()).count()
    }

    fn has_given_up(&self) -> bool {
        self.statements_checked > MAX_STATEMENTS || self.errors_left_out > MAX_ERRORS_LEFT_OUT
    }

    /// A kind's statements count only as far as they are more than those of an earlier relative.
    fn define_kinds(&mut self) {
        let (mut largest, mut allowance) = (HashMap::new(), MAX_INHERITED_STATEMENTS);
        for kind in 0..self.game.kinds.len() {
            let before = self.statements_checked;
            self.define_kind(kind);
            if !self.has_given_up() {
                let count = self.statements_checked - before;
                let largest = largest.entry(self.game.first_ancestor(kind)).or_insert(0);
                let inherited = count.min(*largest).min(allowance);
                self.statements_checked -= inherited;
                (*largest, allowance) = (count.max(*largest), allowance - inherited);
            }
        }
    }

    /// Counts one more statement, and says whether it is worth checking.
    fn takes_statement(&mut self, span: Span) -> bool {
        let was_within_limit = self.statements_checked <= MAX_STATEMENTS;
        if let Err(error) = self.charge(1, span)
            && was_within_limit
        {
            self.note(error);
        }
        !self.has_given_up()
    }

    /// Counts work that is worth so many statements, and fails past the limit.
    fn charge(&mut self, statements: usize, span: Span) -> Parsed<()> {
        self.statements_checked += statements;
        if self.statements_checked > MAX_STATEMENTS {
            return fail(format!("this takes the game past {MAX_STATEMENTS} statements"), span);
        }
        Ok(())
    }

    fn error(&mut self, message: impl Into<String>, span: Span) {
        self.note(Diagnostic::error(message).at(span));
    }

    fn error_with_hint(&mut self, message: impl Into<String>, span: Span, hint: &str) {
        self.note(Diagnostic::error(message).at(span).hint(hint));
    }

    fn warn_with_hint(&mut self, message: impl Into<String>, span: Span, hint: impl Into<String>) {
        self.note(Diagnostic::warning(message).at(span).hint(hint));
    }

    fn warn(&mut self, message: impl Into<String>, span: Span) {
        self.note(Diagnostic::warning(message).at(span));
    }

    /// Reports each setting that repeats an earlier one of its sort.
    fn refuse_repeats<'s, T: 's>(&mut self, settings: impl IntoIterator<Item = &'s Spanned<T>>) {
        let sorts = settings.into_iter().map(|it| (std::mem::discriminant(&it.value), it.span));
        self.refuse_same("this is set twice", sorts);
    }

    fn refuse_same<K: Eq + Hash>(
        &mut self,
        message: &str,
        keys: impl IntoIterator<Item = (K, Span)>,
    ) {
        let mut seen = HashMap::new();
        for (key, span) in keys {
            let first = *seen.entry(key).or_insert(span);
            if first != span {
                self.note(Diagnostic::error(message).at(span).related(first, "first here"));
            }
        }
    }

    /// Reports the first of `names` that is past a limit.
    fn limit<'n>(&mut self, most: usize, what: &str, mut names: impl Iterator<Item = &'n Name>) {
        if let Some(extra) = names.nth(most) {
            self.error(format!("a game can have at most {most} {what}"), extra.span);
        }
    }

    /// Goes one level further in. The caller takes 1 from `known.depth` when it comes out.
    fn descend(&mut self, span: Span) -> Parsed<()> {
        if self.known.depth == MAX_DEPTH {
            return fail(
                format!("with all that leads here, this is nested more than {MAX_DEPTH} deep"),
                span,
            );
        }
        self.known.depth += 1;
        Ok(())
    }

    fn nested<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.descend(span)?;
        let outcome = check(self);
        self.known.depth -= 1;
        outcome
    }
}

fn already_meant(name: &Name) -> Diagnostic {
    let error = Diagnostic::error(format!("`{}` already has a meaning", name.text));
    error.at(name.span).hint("choose another name")
}

fn fail<T>(message: impl Into<String>, span: Span) -> Parsed<T> {
    Err(Diagnostic::error(message).at(span))
}

fn fail_with_hint<T>(message: impl Into<String>, span: Span, hint: impl Into<String>) -> Parsed<T> {
    Err(Diagnostic::error(message).at(span).hint(hint))
}
