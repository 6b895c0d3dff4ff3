//! Follows the calls that are under way, and so whether each instruction is work, and for which
//! actor.
//!
//! There is no copy of the call stack to keep in step. Each word that is pushed is tagged with the
//! context of the time, and a return through that word brings the context back. So it does not
//! matter that a script leaves by popping its return address, that work which is spread over ticks
//! has a stack of its own, or that SP points at a sprite.

use foldhash::HashMap;
use zxkit_emulator::Address;
use zxkit_game::inspect::Script;

use super::Activity;
use super::step::{Effect, Step};

/// Calls that are nested more deeply count as part of their callers.
const DEEPEST: usize = 48;
/// How much data a routine may skip when it returns through an address that it has popped.
const MOST_INLINE_BYTES: u16 = 256;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Context {
    /// The innermost call that is under way.
    call: Option<usize>,
    pub script: Script,
    pub activity: Activity,
}

impl Context {
    pub fn doing(self, activity: Activity) -> Self {
        Self { activity, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Call {
    within: Option<usize>,
    pub from: Address,
    pub to: Address,
}

#[derive(Clone, Copy)]
struct Tag {
    word: u16,
    context: Context,
    is_return_address: bool,
}

pub struct Calls {
    pub context: Context,
    /// The routines that only pass the time.
    waits: Vec<(Address, Activity)>,
    calls: Vec<Call>,
    known: HashMap<Call, Option<usize>>,
    /// For each address.
    tags: Vec<Option<Tag>>,
    /// A return address that has been popped, and may yet be jumped to.
    popped: Option<Tag>,
    /// A handler need not end with a return, so its end is known by PC and SP.
    interrupted: Option<([u16; 2], Context, Option<Tag>)>,
}

impl Calls {
    pub fn new(waits: Vec<(Address, Activity)>) -> Self {
        let (context, calls, known, popped, interrupted) = Default::default();
        Self { context, waits, calls, known, tags: vec![None; 0x1_0000], popped, interrupted }
    }

    /// The calls that are under way, from the innermost.
    pub fn under_way(&self, context: Context) -> impl Iterator<Item = Call> {
        self.chain(context.call).map(|index| self.calls[index])
    }

    /// Switches to the context that `step` has run in, and gives the activity that its time counts
    /// as. All is work but `halt` and the waits. An interrupt is work, even in the middle of those.
    #[inline]
    pub fn enter(&mut self, step: &Step) -> Activity {
        if let Some(back_at) = step.interrupted {
            self.enter_interrupt(step.pc, back_at);
        }
        if let Some(&(_, activity)) = self.waits.iter().find(|it| it.0.matches(step.pc)) {
            self.context.activity = activity;
        }
        if step.effect == Effect::Halt { Activity::Idle } else { self.context.activity }
    }

    fn enter_interrupt(&mut self, handler: Address, back_at @ [word, sp]: [u16; 2]) {
        let tag = Tag { word, context: self.context, is_return_address: false };
        self.tags[usize::from(sp.wrapping_sub(2))] = Some(tag);
        self.interrupted = Some((back_at, self.context, self.popped.take()));
        self.context = Context::default();
        self.context.call = self.call(handler, handler);
    }

    /// Switches to the context of the next instruction.
    #[inline]
    pub fn leave(&mut self, step: &Step) {
        if step.effect != Effect::None {
            self.follow_stack(step);
        }
        if let Some((_, context, popped)) = self.interrupted.take_if(|it| it.0 == step.after) {
            (self.context, self.popped) = (context, popped);
        }
    }

    fn follow_stack(&mut self, step: &Step) {
        let &Step { effect, word, after: [pc, sp], .. } = step;
        match effect {
            Effect::Call | Effect::Push => {
                let is_return_address = effect == Effect::Call;
                let tag = Tag { word, context: self.context, is_return_address };
                self.tags[usize::from(sp)] = Some(tag);
                if is_return_address {
                    self.context.call = self.call(step.pc, step.next);
                }
            }
            Effect::Exchange => self.tags[usize::from(sp)].iter_mut().for_each(|it| it.word = word),
            Effect::Pop => {
                self.popped = self.take_tag(step).filter(|it| it.is_return_address).or(self.popped);
            }
            Effect::Return | Effect::IndirectJump => {
                let tag = (effect == Effect::Return).then(|| self.take_tag(step)).flatten();
                let leads_here = |it: &Tag| pc.wrapping_sub(it.word) < MOST_INLINE_BYTES;
                let called = tag.filter(|it| it.is_return_address);
                let popped = if called.is_none() { self.popped.take() } else { None };
                if let Some(tag) = called.or(popped.filter(leads_here)).or(tag) {
                    self.context = tag.context;
                }
            }
            Effect::None | Effect::Halt => {}
        }
    }

    /// The tag of the word that `step` has taken from the stack, unless that was written over.
    fn take_tag(&mut self, step: &Step) -> Option<Tag> {
        let slot = step.after[1].wrapping_sub(2);
        self.tags[usize::from(slot)].take().filter(|tag| tag.word == step.word)
    }

    /// A call that is under way already is gone back to, so that recursion makes no new contexts.
    fn call(&mut self, from: Address, to: Address) -> Option<usize> {
        let call = Call { within: self.context.call, from, to };
        if let Some(&known) = self.known.get(&call) {
            return known;
        }
        let is_the_same = |&it: &usize| (self.calls[it].from, self.calls[it].to) == (from, to);
        let mut index = self.chain(call.within).find(is_the_same);
        if index.is_none() && self.chain(call.within).count() < DEEPEST {
            index = Some(self.calls.len());
            self.calls.push(call);
        }
        *self.known.entry(call).or_insert(index.or(call.within))
    }

    fn chain(&self, innermost: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(innermost, |&index| self.calls[index].within)
    }
}
