//! The generator: from a checked game to Z80.

#[macro_use]
mod code;

mod actors;
pub mod constants;
mod data;
mod expression;
mod far;
pub mod labels;
mod parts;
mod peephole;
mod plain_addresses;
mod pools;
mod program;
mod record;
mod script;
mod sharing;
mod sprites;
mod test_routines;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use zxkit_source::{Sources, Span};

use crate::model::{Game, Kind, KindId};
use crate::runtime::{Macro, Name, Symbol};
pub use code::Label;
use code::{Arguments, Code};
pub use data::{PackedScenery, Packing, packed_greedily};
pub use parts::Owner;
use parts::{FITTED_ROUTINES, Group, Part};
pub use program::{Failure, Program, program};
pub use sharing::plan_sharing;
pub use sprites::{ForcedSprites, Form as SpriteForm};
pub use test_routines::test;

/// Writes routines, and notes what else they turn out to need.
struct Generator<'g> {
    game: &'g Game,
    sources: &'g Sources,
    optimises: bool,
    /// Whether every routine is written as if it were to be shared.
    shares_all: bool,
    /// By the labels that such code has in place of its variations.
    stand_ins: BTreeMap<String, sharing::StandIn>,
    /// When a test is being written, the game that it can call on.
    built: Option<&'g Program>,
    /// The part that is being written.
    code: Code,
    part_name: String,
    context: Context,
    parts: Vec<Part>,
    /// The labels of the parts that are written only if something asks for them.
    shared: BTreeSet<Label>,
    unwritten_procedures: Vec<usize>,
    /// What each roster so far can list.
    rosters: Code,
    inline_assembly: BTreeSet<Span>,
    /// The label of each text that is in a bank.
    far_texts: HashMap<Vec<u8>, Label>,
}

/// Where in a script the generator is.
#[derive(Clone, Default)]
struct Context {
    /// The kind that IX is.
    me: Option<KindId>,
    /// Whether its relatives run this code too.
    is_shared: bool,
    /// The state that it is known to be in.
    state: Option<usize>,
    ending: Ending,
    /// What the loops so far can take beyond their first passes, and have not told the runtime of.
    looping_t_states: usize,
    /// The label after the innermost loop.
    after_loop: Option<Label>,
    /// The label after each inlined body that this is in, by its number.
    exits: Vec<(usize, Label)>,
    /// Whether a template may have ended earlier in this turn.
    after_play: bool,
    /// Whether handlers that hold in every state have run in this turn.
    has_watched: bool,
    /// Whether only the actor itself can change its state in this turn.
    only_self_changes_state: bool,
    /// Whether each later turn of a `wait` resumes right at it, and not at the top of the state.
    waits_in_place: bool,
    is_panel: bool,
}

/// What `goto` and `remove` do next.
#[derive(Clone, Default)]
enum Ending {
    #[default]
    Return,
    /// They return with the carry set, and the routine's other ways out clear it.
    Report,
    Jump(Label),
}

impl<'g> Generator<'g> {
    fn new(game: &'g Game, sources: &'g Sources, optimises: bool) -> Self {
        let (code, context, parts, shared, inline_assembly) = Default::default();
        Self {
            game,
            sources,
            optimises,
            shares_all: false,
            stand_ins: BTreeMap::new(),
            built: None,
            code,
            part_name: String::new(),
            context,
            parts,
            shared,
            unwritten_procedures: Vec::new(),
            rosters: Code::default(),
            inline_assembly,
            far_texts: HashMap::new(),
        }
    }

    /// The kind whose script is being written.
    fn me(&self) -> (KindId, &'g Kind) {
        let id = self.context.me.expect("the checker allows this only in an actor");
        (id, &self.game.kinds[id])
    }

    /// Writes a part of the program, whatever else is being written.
    fn part(&mut self, group: Group, name: &str, write: impl FnOnce(&mut Self)) {
        let outer = (std::mem::take(&mut self.code), std::mem::take(&mut self.context));
        let outer_name = std::mem::replace(&mut self.part_name, name.to_owned());
        write(self);
        self.part_name = outer_name;
        let code = std::mem::replace(&mut self.code, outer.0);
        let kinds = Vec::from_iter(std::mem::replace(&mut self.context, outer.1).me);
        self.parts.push(Part { kinds, ..Part::new(group, name, code) });
    }

    /// Writes a table that can go anywhere, as it is too little used for contention to matter.
    fn table(&mut self, group: Group, name: &str, write: impl FnOnce(&mut Code)) {
        let mut code = Code::default();
        write(&mut code);
        let kinds = Vec::from_iter(self.context.me);
        self.parts.push(Part { is_movable: true, kinds, ..Part::new(group, name, code) });
    }

    /// Writes a table that is left out unless the runtime uses it.
    fn optional_table(&mut self, symbol: Symbol, write: impl FnOnce(&mut Code)) {
        let mut code = Code::default();
        write(&mut code);
        let part = Part::new(Group::Runtime, parts::ROUTINES, code);
        self.parts.push(Part { only_for: Some(symbol), ..part });
    }

    /// Links a module that no generated code names, for the sake of its hooks.
    fn require(&mut self, symbol: Symbol, is_needed: bool) {
        if is_needed {
            self.part(Group::Runtime, parts::ROUTINES, |it| it.code.require(symbol));
        }
    }

    /// A label for the next part to be written, which no other has in the game or in a test.
    fn next_label(&self, family: &str) -> Label {
        let owner = if self.built.is_some() { "test" } else { "game" };
        label!("{family}.{owner}_{}", self.parts.len())
    }

    /// Is this the first time that a label has been asked for? A test cannot count on an overlay.
    fn is_new(&mut self, label: &Label) -> bool {
        self.built.is_none_or(|built| !built.always_has(label)) && self.shared.insert(label.clone())
    }

    /// The label of a routine of a kind's, which is written the first time that it is asked for.
    fn routine_of(
        &mut self,
        kind: KindId,
        label: Label,
        summary: &str,
        write: impl FnOnce(&mut Self),
    ) -> Label {
        if self.is_new(&label) {
            self.part(Group::Scripts, &self.game.kinds[kind].name, |it| {
                (it.context.me, it.context.is_shared) = (Some(kind), it.is_shared(&label));
                it.code.set_owner(Owner::of_kind(kind));
                it.code.routine(&label, summary);
                write(it);
            });
        }
        label
    }

    /// The label of a routine that the runtime's macro `name` makes from `arguments`.
    fn instance<const N: usize>(&mut self, name: Macro<N>, arguments: Arguments<N>) -> Label {
        let label = label!("{}.{}", Name::from(name), code::suffix(arguments));
        if self.is_new(&label) {
            self.part(Group::Runtime, FITTED_ROUTINES, |it| {
                it.code.label(&label);
                it.code.expand(name, arguments);
            });
        }
        label
    }
}
