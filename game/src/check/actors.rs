//! Kinds of actor: their properties and their states.

use zxkit_art::Art;
use zxkit_source::{Diagnostic, Name, Parsed, Span, Spanned};

use super::Checker;
use super::scenery::art;
use crate::model::{Kind, KindId, State};
use crate::syntax::script::Statement;
use crate::syntax::{Actor, Rows};

const MAX_SPRITE_SIZE: usize = 32;
/// A state's number is a byte, and one value means that the actor is not alive.
const MAX_STATES: usize = 255;
const ONE_PIXEL_A_TICK: u16 = 256;
/// The name of the state of an actor that has no `state` block.
const ONLY_STATE: &str = "main";

type Written = Spanned<Statement>;

impl Checker {
    pub(super) fn declare_kind(&mut self, actor: &Actor) {
        self.refuse_repeats(actor.body.iter().filter(|it| is_property(it)));
        let sprite = actor.body.iter().find_map(|statement| match &statement.value {
            Statement::Sprite(rows) => self.report(sprite(rows, statement.span)),
            _ => None,
        });
        let mut names: Vec<Name> = states(actor).map(|(name, _)| name.clone()).collect();
        if let Some(extra) = names.get(MAX_STATES) {
            self.error(format!("an actor can have at most {MAX_STATES} states"), extra.span);
        }
        if names.is_empty() {
            names.push(Name { text: ONLY_STATE.to_owned(), span: actor.name.span });
        }
        let names = self.names("state", names.iter());
        self.state_names.push(names);
        self.kinds.push(Kind { name: actor.name.text.clone(), sprite, states: vec![], placed: 0 });
    }

    pub(super) fn define_kind(&mut self, kind: KindId, actor: &Actor) {
        let own_speed = speed(&actor.body).unwrap_or(ONE_PIXEL_A_TICK);
        let is_state = |it: &Written| matches!(it.value, Statement::State(..));
        let mut loose = actor.body.iter().filter(|it| !is_property(it) && !is_state(it));
        if states(actor).next().is_none() {
            let body = self.block(kind, loose);
            self.kinds[kind].states.push(State {
                name: ONLY_STATE.to_owned(),
                speed: own_speed,
                body,
            });
        } else if let Some(stray) = loose.next() {
            let error = Diagnostic::error("this statement is in none of the actor's states");
            self.errors.push(error.at(stray.span).hint("move it into a state"));
        }
        for (name, written) in states(actor) {
            let is_speed = |it: &&Written| matches!(it.value, Statement::Speed(_));
            self.refuse_repeats(written.iter().filter(is_speed));
            let body = self.block(kind, written.iter().filter(|it| !is_speed(it)));
            let speed = speed(written).unwrap_or(own_speed);
            self.kinds[kind].states.push(State { name: name.text.clone(), speed, body });
        }
    }
}

fn is_property(statement: &Written) -> bool {
    matches!(statement.value, Statement::Sprite(_) | Statement::Speed(_) | Statement::BlockedBy)
}

fn states(actor: &Actor) -> impl Iterator<Item = (&Name, &[Written])> {
    actor.body.iter().filter_map(|statement| match &statement.value {
        Statement::State(name, body) => Some((name, &body[..])),
        _ => None,
    })
}

fn speed(block: &[Written]) -> Option<u16> {
    block.iter().find_map(|statement| match statement.value {
        Statement::Speed(speed) => Some((speed * f64::from(ONE_PIXEL_A_TICK)).round() as u16),
        _ => None,
    })
}

fn sprite(rows: &Rows, span: Span) -> Parsed<Art> {
    let art = art(rows, span)?;
    let (width, height, most) = (art.width(), art.height(), MAX_SPRITE_SIZE);
    if width.max(height) > most {
        let message =
            format!("a sprite is at most {most} by {most}, but this is {width} by {height}");
        return Err(Diagnostic::error(message).at(span));
    }
    Ok(art)
}
