//! Reading actors from a running game's memory.

use zxkit_asm::Assembly;

use crate::generate::labels;
use crate::model::{Axis, Game, Kind, Role};
use crate::record_address::RecordAddress;
use crate::runtime::{Symbol, rt};

/// The place in memory of one actor or bullet.
pub struct ActorSlot<'b> {
    /// The name that its `actor` or `bullet` declares.
    pub kind: &'b str,
    /// Which of its kind it is, counting from 1.
    pub index: usize,
    pub(crate) of_kind: &'b Kind,
    pub(crate) record: RecordAddress,
    symbols: &'b Assembly,
    pub(crate) game: &'b Game,
}

/// A live actor, as read from memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActorView<'b> {
    /// Of its centre, in pixels from the left of the screen. One that roams may be beyond it.
    pub x: i32,
    /// Likewise, from the top.
    pub y: i32,
    /// The name of the one that it is in. An actor with no `state` blocks is in `main`.
    pub state: &'b str,
}

impl<'b> ActorSlot<'b> {
    pub(crate) fn all(game: &'b Game, symbols: &'b Assembly) -> Vec<Self> {
        let slots_of = |(kind, pool): (&'b Kind, RecordAddress)| {
            let stride = labels::stride(kind).value_in(symbols).expect("every kind has one");
            (0..kind.pool).map(move |index| {
                let record = pool.plus(index as u16 * stride);
                Self { kind: &kind.name, index: index + 1, of_kind: kind, record, symbols, game }
            })
        };
        let pools = game.kinds.iter().zip(RecordAddress::of_pools(game, symbols));
        pools.filter(|it| it.0.role != Role::Script).flat_map(slots_of).collect()
    }

    /// Where its record is, as read through `peek`. Kinds that are only in some rooms can share their
    /// memory, so this may change from room to room, and there may be none in the present one.
    pub fn address(&self, peek: impl Fn(u16) -> u8) -> Option<u16> {
        self.record.now(peek)
    }

    /// Reads the actor through `peek`, if it is alive.
    pub fn read(&self, peek: impl Fn(u16) -> u8) -> Option<ActorView<'b>> {
        let constant =
            |name: Symbol| name.value_in(self.symbols).expect("the record has this field");
        let record = self.address(&peek)?;
        let byte = |field: Symbol, offset: u16| peek(record + constant(field) + offset);
        let state = self.of_kind.states.get(usize::from(byte(rt::STATE, 0)).checked_sub(1)?)?;
        let is_outside = byte(rt::FLAGS, 0) >> constant(rt::OUTSIDE) & 1 != 0;
        let [x, y] = Axis::BOTH.map(|axis| {
            let (inside, beyond) = (axis.field(), axis.beyond_field());
            let beyond = is_outside.then(|| i16::from_le_bytes([byte(beyond, 0), byte(beyond, 1)]));
            i32::from(byte(inside, 0)) + i32::from(beyond.unwrap_or(0))
        });
        Some(ActorView { x, y, state: &state.name })
    }

    /// A traveller lives on while a screen is shown, but is not in it.
    pub(crate) fn takes_turns(&self, peek: impl Fn(u16) -> u8) -> bool {
        let constant = |name: Symbol| name.value_in(self.symbols).expect("every record has this");
        let flags = self.address(&peek).map_or(0, |record| peek(record + constant(rt::FLAGS)));
        flags >> constant(rt::IN_TURNS) & 1 != 0
    }
}
