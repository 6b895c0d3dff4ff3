//! Works out each template after those that it plays.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use kurbo::BezPath;
use zxkit_source::{Diagnostic, Files, Name, Parsed, Sources, Span, Spanned, list_of_choices};

use crate::flight::{Surroundings, fly};
use crate::svg::{self, Outline};
use crate::{Definitions, Template, Templates};

const MAX_ERRORS: usize = 50;
/// How many points the paths of all the templates may have. Each keeps a copy of those it plays.
const MAX_POINTS: usize = 5_000_000;
/// How many of a drawing's paths a hint names.
const MOST_CHOICES: usize = 8;

/// The templates that have no mistake, and the errors and warnings.
pub fn resolve(
    definitions: &Definitions,
    sources: &mut Sources,
    files: &dyn Files,
) -> (Vec<Template>, Vec<Diagnostic>) {
    let mut resolver = Resolver {
        definitions,
        sources,
        files,
        by_key: HashMap::new(),
        states: vec![State::Waiting; definitions.templates.len()],
        drawings: HashMap::new(),
        points: 0,
        errors: Vec::new(),
        warnings: BTreeMap::new(),
    };
    for (index, definition) in definitions.templates.iter().enumerate() {
        let first = *resolver.by_key.entry(definition.name.key()).or_insert(index);
        if first != index {
            let first = definitions.templates[first].name.span;
            resolver.errors.push(definition.name.taken("template", first));
        }
    }
    (0..definitions.templates.len()).for_each(|index| resolver.resolve(index));

    let Resolver { states, mut errors, warnings, .. } = resolver;
    errors.sort_by_key(Diagnostic::span);
    errors.truncate(MAX_ERRORS);
    let done = |state| if let State::Done(template) = state { Some(template) } else { None };
    let diagnostics = errors.into_iter().chain(warnings.into_values());
    (states.into_iter().filter_map(done).collect(), diagnostics.collect())
}

#[derive(Clone)]
enum State {
    Waiting,
    Begun,
    Done(Template),
    Failed,
}

struct Resolver<'r> {
    definitions: &'r Definitions,
    sources: &'r mut Sources,
    files: &'r dyn Files,
    by_key: HashMap<String, usize>,
    states: Vec<State>,
    drawings: HashMap<PathBuf, Vec<Outline>>,
    points: usize,
    errors: Vec<Diagnostic>,
    /// One for a statement, however often that is repeated.
    warnings: BTreeMap<Span, Diagnostic>,
}

impl Resolver<'_> {
    fn resolve(&mut self, index: usize) {
        if !matches!(self.states[index], State::Waiting) || self.points > MAX_POINTS {
            return;
        }
        self.states[index] = State::Begun;
        let definition = &self.definitions.templates[index];
        for played in definition.body.value.plays() {
            let Some(&other) = self.by_key.get(&played.key()) else { continue };
            self.resolve(other);
            if matches!(self.states[other], State::Begun) {
                self.errors.push(includes_itself(played, &definition.name));
            }
            if !matches!(self.states[other], State::Done(_)) {
                self.states[index] = State::Failed;
                return;
            }
        }
        let y_up = self.definitions.y_up.get(&definition.name.span.file());
        let flown = fly(definition, y_up.is_some_and(|it| it.value), self).and_then(|template| {
            self.points += template.track.detail();
            if self.points <= MAX_POINTS {
                return Ok(template);
            }
            let message = format!("with this one, the templates have over {MAX_POINTS} points");
            Err(Diagnostic::error(message).at(definition.name.span).hint("use fewer long curves"))
        });
        self.states[index] =
            flown.map_err(|error| self.errors.push(error)).map_or(State::Failed, State::Done);
    }
}

impl Surroundings for Resolver<'_> {
    fn template(&self, name: &Name) -> Parsed<&Template> {
        if let Some(State::Done(template)) =
            self.by_key.get(&name.key()).map(|&it| &self.states[it])
        {
            return Ok(template);
        }
        let library = Templates::library();
        let own = self.definitions.templates.iter().map(|definition| definition.name.text.as_str());
        library.get(&name.text).ok_or_else(|| name.unknown("template", own.chain(library.names())))
    }

    fn svg(&mut self, file: &Spanned<String>, path: Option<&Spanned<String>>) -> Parsed<BezPath> {
        let outlines =
            match self.drawings.entry(self.sources.resolve(file.span.file(), &file.value)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let loaded = self.sources.load(self.files, new.key());
                    let drawing = loaded.and_then(|drawing| svg::drawing(self.sources, drawing));
                    new.insert(drawing.map_err(|error| error.at(file.span))?.outlines)
                }
            };
        let outline = choose(outlines, file, path)?;
        self.warnings.extend(outline.warning().map(|warning| (file.span, warning.at(file.span))));
        outline.path().map_err(|error| error.at(file.span))
    }
}

fn choose<'o>(
    outlines: &'o [Outline],
    file: &Spanned<String>,
    wanted: Option<&Spanned<String>>,
) -> Parsed<&'o Outline> {
    let names = outlines.iter().map(Outline::name).filter(|name| !name.is_empty());
    let choices = match list_of_choices(names.clone().take(MOST_CHOICES)) {
        choices if choices.is_empty() => "the `id` that you give one of them".to_owned(),
        choices => choices,
    };
    match (wanted, outlines) {
        (None, [only]) => Ok(only),
        (None, _) => {
            let error = Diagnostic::error(format!("`{}` has {} paths", file.value, outlines.len()));
            Err(error.at(file.span).hint(format!("add `path \"...\"` with {choices}")))
        }
        (Some(Spanned { value: wanted, span }), _) => {
            let is_wanted = |it: &&Outline| {
                [it.name(), &it.id].iter().any(|name| name.eq_ignore_ascii_case(wanted))
            };
            outlines.iter().find(is_wanted).ok_or_else(|| {
                Diagnostic::error(format!("`{}` has no path called `{wanted}`", file.value))
                    .at(*span)
                    .hint(format!("try {choices}"))
                    .suggest(wanted, names)
            })
        }
    }
}

fn includes_itself(played: &Name, player: &Name) -> Diagnostic {
    let error = Diagnostic::error(format!("`{}` includes itself", played.text)).at(played.span);
    if !played.is(&player.text) {
        return error.hint(format!("it plays `{}`, which plays it here", player.text));
    }
    match Templates::library().get(&played.text) {
        Some(_) => error.hint("to build on the library's template, give yours another name"),
        None => error.hint("to do something again, use `repeat`"),
    }
}
