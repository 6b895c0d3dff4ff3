//! What is known when the game is built: `has`, and a phrase's `needs`.

use zxkit_source::{Diagnostic, Parsed};

use super::Inlining;
use super::binding::Meaning;
use crate::check::fail;
use crate::check::script::{Scope, Typed};
use crate::model::{Actor, Condition, KindId};
use crate::syntax::expression::{Expression, Feature, Term};
use crate::syntax::procedure::{Need, Procedure};

impl Scope<'_, '_> {
    /// This comes before the arguments, which may mean nothing outside an actor.
    pub(super) fn meet_need_of_actor(&self, procedure: &Procedure) -> Parsed<()> {
        procedure.needs.iter().try_for_each(|need| match need {
            Need::Actor(purpose) => self.actor_me(purpose).map(drop),
            Need::Condition { .. } => Ok(()),
        })
    }

    /// A condition that depends on how the game is played is passed.
    pub(super) fn meet_needs_of(&mut self, inlining: &Inlining) -> Parsed<()> {
        for need in &inlining.procedure.needs {
            let Need::Condition { condition: written, message, hint } = need else { continue };
            let (readings, outer) = (self.readings.len(), self.context.is_need);
            self.context.is_need = true;
            let condition = self.condition(written);
            self.context.is_need = outer;
            self.readings.truncate(readings);
            let condition =
                condition.map_err(|error| self.checker.moved_to_use(error, inlining, None))?;
            if condition.constant() != Some(false) {
                continue;
            }
            let usual = || {
                let words: Vec<_> =
                    self.checker.sources.slice(written.span).split_whitespace().collect();
                format!("`{}` needs `{}`", inlining.procedure.name.text, words.join(" "))
            };
            let message = message.as_ref().map_or_else(usual, |it| self.filled_in(it, inlining));
            let argument = written.names().into_iter().find_map(|it| inlining.argument_span(it));
            let error = Diagnostic::error(message).at(argument.unwrap_or(inlining.span));
            return Err(hint
                .iter()
                .fold(error, |it, hint| it.hint(self.filled_in(hint, inlining))));
        }
        Ok(())
    }

    /// Puts the name of an actor's kind, or else the argument's text, in place of `{parameter}`.
    fn filled_in(&self, message: &str, inlining: &Inlining) -> String {
        inlining.bindings.iter().fold(message.to_owned(), |message, binding| {
            let kind = match &binding.meaning {
                Meaning::Kind(kind) => Some(*kind),
                Meaning::Value(Typed::Actor(actor)) => actor.kind(),
                _ => None,
            };
            let written = binding.span.map_or("", |span| self.checker.sources.slice(span));
            let text = kind.map_or(written, |kind| &self.kind(kind).name);
            let (placeholder, mut filled) =
                (format!("{{{}}}", binding.name.key()), message.clone());
            for (at, _) in message.to_ascii_lowercase().rmatch_indices(&placeholder) {
                filled.replace_range(at..at + placeholder.len(), text);
            }
            filled
        })
    }

    /// Of an actor that may be of several kinds, it holds if it does of them all.
    pub(in crate::check::script) fn has(
        &mut self,
        subject: &Expression,
        feature: Feature,
    ) -> Parsed<Condition> {
        let is_game = matches!(&subject.term, Term::Name(name) if name.is("game"));
        if is_game || feature == Feature::Fog {
            return match is_game && feature == Feature::Fog {
                true => Ok(Condition::Known(self.checker.game.settings.fog.is_some())),
                false => {
                    fail("only the game can have `fog`, and only an actor the rest", subject.span)
                }
            };
        }
        let actor = self.actor(subject)?;
        if actor.kind().is_none() {
            // What a script has just spawned is taken on trust.
            let is_trusted = self.context.is_need && self.is_spawned(&actor);
            return if is_trusted {
                Ok(Condition::Known(true))
            } else {
                Self::of_unknown_kind(subject.span)
            };
        }
        if let (Actor::Me(me), Feature::Gravity) = (&actor, feature) {
            return Ok(self.falls(*me));
        }
        let has_it = |id: KindId| match feature {
            Feature::Gravity => self.kind(id).each_properties_in(None).all(|it| it.gravity != 0),
            Feature::Grid => self.kind(id).grid.is_some(),
            Feature::Links => self.kind(id).links > 0,
            Feature::Sprite => !self.kind(id).looks.is_empty(),
            Feature::Fog => false,
        };
        Ok(Condition::Known(self.kinds_of(&actor).into_iter().all(has_it)))
    }
}
