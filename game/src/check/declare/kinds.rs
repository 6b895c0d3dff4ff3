//! Kinds of actor: what they inherit, and the names of their states.

use std::collections::{BTreeSet, HashMap};

use zxkit_source::{Name, Parsed, Span};

use super::Member;
use super::parameters::KindParameter;
use crate::check::names::Names;
use crate::check::script::{Gun, is_reserved};
use crate::check::{Checker, already_meant, fail};
use crate::library;
use crate::model::{
    self, Edges, Flight, Kind, KindId, Needs, Properties, Role, Shape, Slot, State,
};
use crate::syntax::body::Body;
use crate::syntax::expression::Button;
use crate::syntax::property::Property;

/// A state's number is a byte, and one value means that the actor is not alive.
pub const MAX_STATES: usize = 255;
const MAX_KINDS: usize = 255;
const MAX_ANCESTORS: usize = 16;
/// The name of the state that is made of statements outside any `state` block.
const MAIN: &str = "main";

/// What the checker keeps about a kind beside the kind itself.
pub struct KindInfo<'p> {
    pub name: Name,
    /// Its first ancestor's text first, and its own last.
    pub lineage: Vec<&'p Body>,
    pub member_names: Names,
    pub members: HashMap<String, Member>,
    pub look_names: Names,
    pub needs: Vec<KindParameter>,
    pub state_names: Names,
    /// Each state's text, and whether that is the whole actor's.
    pub states: Vec<(&'p Body, bool)>,
    pub at_most: Option<(usize, Span)>,
    /// Where it is named as a formation's leader.
    pub leads: Option<Span>,
    /// Where it keeps or returns to its place in a formation.
    pub follows: Option<Span>,
    /// Whether it is in a formation's row.
    pub is_member: bool,
    /// The counter of each handler that needs one.
    pub counters: HashMap<Span, Slot>,
    /// The most of it that one `formation` statement makes.
    pub most_formed: usize,
    pub guns: Vec<Gun>,
    /// Locals of inlined bodies that have ended, which the next such body can use.
    pub free_locals: Vec<Slot>,
    /// For each button that it has an `on key` for, which of those is due to run.
    pub presses: Vec<(Button, Slot)>,
    /// How many bytes of its variables the compiler uses itself, which the limit leaves out.
    pub uncounted_bytes: usize,
    /// The variables of its first state, and how many statements give them their values.
    pub first_variables: (Vec<(Name, Member)>, usize),
    /// The paths along which it can be spawned. Each is a state after the written ones.
    pub arrivals: Vec<(Flight, Span)>,
}

impl<'p> Checker<'p> {
    pub(in crate::check) fn declare_kinds(&mut self) {
        let program = self.program;
        self.limit(MAX_KINDS, "actors and bullets", program.actors.iter().map(|it| &it.name));
        let actors = &program.actors[..program.actors.len().min(MAX_KINDS)];
        self.known.kinds = self.names("actor", actors.iter().map(|actor| &actor.name));
        for (id, actor) in actors.iter().enumerate() {
            if is_reserved(&actor.name) {
                self.note(already_meant(&actor.name));
            }
            let lineage = self.report(self.ancestry(id)).unwrap_or(vec![id]);
            let role = if actor.is_bullet { Role::Bullet } else { Role::Actor };
            let bodies = lineage.iter().rev().map(|&id| &actors[id].body).collect();
            self.declare_kind(actor.name.clone(), role, bodies);
            self.game.kinds[id].parent = lineage.get(1).copied();
        }
        if let Some(heading) = program.headings.first() {
            let name = Name { text: "game".to_owned(), span: heading.span };
            self.game.director = self.declare_script(name, &heading.body);
        }
        for written in &program.rooms {
            if let Some(room) = self.known.rooms.resolve(&written.name) {
                let name = Name { text: format!("room.{}", written.name.text), ..written.name };
                self.game.rooms[room].script = self.declare_script(name, &written.body);
            }
        }
    }

    /// A kind, its parent, and so on.
    fn ancestry(&self, id: KindId) -> Parsed<Vec<KindId>> {
        let (actors, mut lineage) = (&self.program.actors, vec![id]);
        while let Some(name) = &actors[lineage[lineage.len() - 1]].parent {
            let known =
                self.known.kinds.texts().chain(library::actors().map(|it| -> &str { it.0 }));
            let parent =
                self.known.kinds.resolve(name).ok_or_else(|| name.unknown("actor", known))?;
            if lineage.contains(&parent) {
                return fail(format!("this builds `{}` on itself", name.text), name.span);
            } else if actors[parent].is_bullet != actors[id].is_bullet {
                return fail("an actor and a bullet cannot be like each other", name.span);
            } else if lineage.len() > MAX_ANCESTORS {
                return fail(format!("this is more than {MAX_ANCESTORS} `like`s deep"), name.span);
            }
            lineage.push(parent);
        }
        Ok(lineage)
    }

    fn declare_script(&mut self, name: Name, body: &'p Body) -> Option<KindId> {
        (body.has_script() || !body.properties.is_empty()).then(|| {
            self.declare_kind(name, Role::Script, vec![body]);
            self.game.kinds.len() - 1
        })
    }

    pub(super) fn declare_kind(&mut self, name: Name, role: Role, lineage: Vec<&'p Body>) {
        let id = self.game.kinds.len();
        let (state_names, states) = self.gather_states(&name, &lineage);
        let rule = self.tile_rule(&[]).unwrap_or(None);
        self.game.kinds.push(Kind {
            name: name.text.clone(),
            span: name.span,
            role,
            parent: None,
            pool: 0,
            has_own_pool: true,
            most_alive: 0,
            is_sized: false,
            rooms: BTreeSet::new(),
            usual_rooms: BTreeSet::new(),
            referrers: Vec::new(),
            body: model::Body::POINT,
            shape: Shape::Body,
            edges: Edges::Block,
            grid: None,
            travels: false,
            links: 0,
            lasts: None,
            looks: Vec::new(),
            properties: Properties { rule, ..Properties::default() },
            states: Vec::new(),
            first_state: 0,
            on_spawn: Vec::new(),
            timers: Vec::new(),
            entry_values: Vec::new(),
            hits: Vec::new(),
            touches: Vec::new(),
            touched_beyond: BTreeSet::new(),
            variables: Vec::new(),
            variations: Vec::new(),
            needs: Needs::default(),
        });
        let look_names = self.names("sprite", []);
        self.known.kind_info.push(KindInfo {
            name,
            lineage: lineage.clone(),
            member_names: Names::default(),
            members: HashMap::new(),
            look_names,
            needs: Vec::new(),
            state_names,
            states,
            at_most: None,
            leads: None,
            follows: None,
            is_member: false,
            counters: HashMap::new(),
            most_formed: 0,
            guns: Vec::new(),
            free_locals: Vec::new(),
            presses: Vec::new(),
            uncounted_bytes: 0,
            first_variables: Default::default(),
            arrivals: Vec::new(),
        });

        let properties = || lineage.iter().flat_map(|body| &body.properties);
        self.add_looks(id, &lineage, None);
        let mut own = self.game.kinds[id].properties;
        lineage.iter().for_each(|body| self.apply(id, body, &mut own, false));
        self.game.kinds[id].properties = own;
        self.declare_states(id);
        self.refuse_clashes(id);
        let kind = &mut self.game.kinds[id];
        let first_frame = kind.frames().next();
        if !properties().any(|property| matches!(property.value, Property::Body(_))) {
            let art = first_frame.map(|frame| &self.game.frames[frame].art);
            kind.body = art.map_or(model::Body::POINT, model::Body::of);
        }
    }

    fn gather_states(
        &mut self,
        name: &Name,
        lineage: &[&'p Body],
    ) -> (Names, Vec<(&'p Body, bool)>) {
        let (mut names, mut states) = (self.names("state", []), Vec::new());
        let main = Name { text: MAIN.to_owned(), span: name.span };
        let stateless = lineage.iter().all(|body| body.states.is_empty());
        for (depth, &body) in lineage.iter().enumerate() {
            self.names("state", body.states.iter().map(|(name, _)| name));
            let has_states = lineage[..=depth].iter().any(|body| !body.states.is_empty());
            if let Some(stray) = body.statements.first().filter(|_| has_states) {
                let message = "this statement is in none of the states";
                self.error_with_hint(message, stray.span, "move it into a state");
            }
            let has_main = !body.statements.is_empty() || stateless && depth == 0;
            let whole = has_main.then_some((&main, (body, true)));
            for (name, text) in
                body.states.iter().map(|(name, it)| (name, (it, false))).chain(whole)
            {
                // Nobody wrote the name of the main state, so it refers to nothing.
                let index = if text.1 { names.include(name) } else { names.declare(name) };
                match states.get_mut(index) {
                    Some(inherited) => *inherited = text,
                    None => states.push(text),
                }
            }
        }
        if let Some(extra) = names.all().get(MAX_STATES) {
            self.error(format!("an actor can have at most {MAX_STATES} states"), extra.span);
        }
        (names, states)
    }

    fn declare_states(&mut self, id: KindId) {
        let info = &self.known.kind_info[id];
        let names = info.state_names.all().to_vec();
        for (name, (body, is_whole)) in names.into_iter().zip(info.states.clone()) {
            let mut properties = self.game.kinds[id].properties;
            if !is_whole {
                properties.look =
                    self.add_looks(id, &[body], Some(&name)).unwrap_or(properties.look);
                self.apply(id, body, &mut properties, true);
            }
            self.game.kinds[id].states.push(State {
                name: name.text,
                properties,
                ..State::default()
            });
        }
    }
}
