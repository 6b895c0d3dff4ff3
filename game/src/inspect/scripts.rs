//! Which script a running game's time is charged to.

use std::collections::{HashMap, HashSet};

use zxkit_formats::Address;
use zxkit_source::Span;

use crate::generate::Owner;
use crate::model::{Game, KindId};
use crate::runtime::rt;
use crate::{Build, ScriptOverlays};

/// Which kind, state and line each instruction of a game belongs to.
pub struct Scripts<'b> {
    game: &'b Game,
    overlays: &'b ScriptOverlays,
    /// For each [`index`].
    owners: Vec<Option<&'b Owner>>,
    /// By the number of the room, where that matters, and the address.
    kinds_of_records: HashMap<(Option<u8>, u16), &'b str>,
    room_of_pools: Option<u16>,
    /// The [`index`] of each entry to a routine that several kinds share.
    shared_entries: HashSet<usize>,
    /// The labels of frames that are made in the cache, where another room has others.
    cached_frames: HashSet<&'b str>,
}

/// The kind, the state and the line that an instruction is charged to. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Script {
    kind: Option<KindId>,
    state: Option<usize>,
    line: Option<Span>,
}

impl Script {
    /// A statement, or a line of the author's own assembly.
    pub fn line(self) -> Option<Span> {
        self.line
    }
}

impl<'b> Scripts<'b> {
    pub(crate) fn new(build: &'b Build) -> Self {
        let last = build.program.owners.iter().map(|it| index(it.0)).max();
        let mut owners = vec![None; last.map_or(0, |last| last + 1)];
        for (address, owner) in &build.program.owners {
            owners[index(*address)] = Some(owner);
        }
        let slots = build.actors();
        let records =
            slots.iter().flat_map(|slot| slot.record.each().into_iter().map(|it| (it, slot.kind)));
        let (kinds_of_records, room_of_pools) =
            (records.collect(), rt::room_of_pools.value_in(build.assembly()));
        let shared = build.labels().filter(|it| build.game.shared_routines.contains_key(it.0));
        let shared_entries = shared.map(|it| index(it.1)).collect();
        let cache = build.assembly().symbol(rt::sprite_cache.name());
        let is_cached = |label: &&str| cache.is_some() && build.assembly().symbol(label) >= cache;
        let frames = build.game.frames.iter().map(|frame| &*frame.label);
        Self {
            cached_frames: frames.filter(is_cached).collect(),
            game: &build.game,
            overlays: build.overlays(),
            owners,
            kinds_of_records,
            room_of_pools,
            shared_entries,
        }
    }

    /// What the instruction at `pc` is charged to, if the code that led to it was charged to
    /// `before`. The runtime is charged to its caller. So is a kind's code for moving or firing, if
    /// a statement called it.
    pub fn at(&self, before: Script, [pc, ix]: [u16; 2], peek: impl Fn(u16) -> u8) -> Script {
        let pc = self.overlays.stored(pc.into(), |at| peek(at.value));
        let Some(&Owner { kind, is_shared, state, line }) = self.owner(pc) else {
            return before;
        };
        let Some(id) = kind else { return Script { line, ..before } };
        let id = if is_shared { self.sharer(id, before, pc, ix, &peek) } else { id };
        let (kind, is_the_same) = (Some(id), Some(id) == before.kind);
        match (state, line) {
            (Some(_), _) => Script { kind, state, line },
            (None, None) if before.line.is_some() => before,
            (None, Some(_)) if is_the_same && before.line.is_some() => Script { line, ..before },
            (None, _) => {
                // An actor that has just been removed has no state in its record.
                let state = self.state_in(id, ix, peek).or(before.state.filter(|_| is_the_same));
                Script { kind, state, line }
            }
        }
    }

    /// The statement or the line of assembly that an instruction was made from, given where that is
    /// [stored](ScriptOverlays).
    pub fn line_at(&self, stored: impl Into<Address>) -> Option<Span> {
        self.owner(stored.into())?.line
    }

    /// The name of the actor or the bullet, or else `game` or `room.NAME`.
    pub fn kind(&self, script: Script) -> Option<&'b str> {
        Some(&self.game.kinds[script.kind?].name)
    }

    /// The name of its state. A kind with only one has none to name.
    pub fn state(&self, script: Script) -> Option<&'b str> {
        let states = &self.game.kinds[script.kind?].states;
        Some(&states.get(script.state.filter(|_| states.len() > 1)?)?.name)
    }

    /// The routine that a label is in. Of the many that are made from one macro or for one kind,
    /// such as `sprite.Fly`, it names the family. One that kinds share is named after the kind that
    /// they are all like.
    pub fn routine(&self, label: &str) -> String {
        if self.cached_frames.contains(label) {
            return rt::sprite_cache.name().to_owned();
        }
        let mut words = label.split('.');
        let (family, owner) = (words.next().unwrap_or(label), words.next());
        let is_a_kind = |&name: &&str| self.game.kinds.iter().any(|kind| kind.name == name);
        let ancestor =
            self.game.shared_routines.get(label).map(|it| &*self.game.kinds[it.ancestor].name);
        let owner = owner.filter(is_a_kind).map(|own| ancestor.unwrap_or(own));
        owner.map_or(family.to_owned(), |kind| format!("{family}.{kind}"))
    }

    /// Does the routine of this name only call others in turn?
    pub fn only_dispatches(&self, routine: &str) -> bool {
        [rt::run_tick, rt::tidy_up].iter().any(|it| it.name() == routine)
    }

    fn owner(&self, stored: Address) -> Option<&'b Owner> {
        *self.owners.get(index(stored))?
    }

    /// Which of the kinds that count as `ancestor` is running some shared code. IX says so where a
    /// routine is entered, but a `tell` within it may change IX.
    fn sharer(
        &self,
        ancestor: KindId,
        before: Script,
        pc: Address,
        ix: u16,
        peek: impl Fn(u16) -> u8,
    ) -> KindId {
        let earlier = before.kind.filter(|&it| self.game.is_a(it, ancestor));
        let in_ix = || {
            let name = self.kind_at(ix, &peek)?;
            self.game.family(ancestor).find(|&it| self.game.kinds[it].name == name)
        };
        let carries_on = before.line.is_some() && !self.shared_entries.contains(&index(pc));
        earlier.filter(|_| carries_on).or_else(in_ix).or(earlier).unwrap_or(ancestor)
    }

    fn kind_at(&self, record: u16, peek: impl Fn(u16) -> u8) -> Option<&'b str> {
        let in_room = || self.kinds_of_records.get(&(Some(peek(self.room_of_pools?)), record));
        self.kinds_of_records.get(&(None, record)).or_else(in_room).copied()
    }

    fn state_in(&self, kind: KindId, record: u16, peek: impl Fn(u16) -> u8) -> Option<usize> {
        let is_its_own = self.kind_at(record, &peek)? == self.game.kinds[kind].name;
        usize::from(peek(record)).checked_sub(1).filter(|_| is_its_own)
    }
}

/// The addresses as a game starts come first, and then the other banks.
fn index(stored: Address) -> usize {
    let in_other_bank = stored.other_bank().and(stored.index_in_ram());
    in_other_bank.map_or(stored.value.into(), |index| 0x1_0000 + index)
}
