//! What each statement can do besides its own job: its side effects.
//!
//! The checker and the optimiser ask only this module. Its matches have no catch-all arm, so a new
//! statement does not compile until it has said what it does. `written` answers before a statement
//! is checked, when the checker has to know where to keep variables, and `checked` answers after.
//! `callees` follows a written statement into the phrases and procedures that it uses, and `hits`
//! follows a hit into its handlers.

mod callees;
mod checked;
mod hits;
mod written;

pub use callees::{Callees, MAX_CALL_DEPTH};
pub use checked::block_has;

bitflags::bitflags! {
    /// What a statement may do itself. What the blocks in it do is asked of their own statements.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Effects: u16 {
        /// It ends the turn, and a later turn carries on from there.
        const TAKES_TIME = 1 << 0;
        /// It is sure to go elsewhere than to the next statement.
        const ALWAYS_JUMPS = 1 << 1;
        /// It may be the way out of a loop.
        const MAY_JUMP = 1 << 2;
        /// It changes the running actor's state, or removes it.
        const CHANGES_STATE = 1 << 3;
        /// It runs another actor's script, or unknown code, which may change any actor's state.
        const CHANGES_OTHER_ACTORS = 1 << 4;
        /// A condition with no function in it may come out otherwise afterwards.
        const CHANGES_VALUES = 1 << 5;
        /// It takes the tick's move.
        const MOVES = 1 << 6;
        /// It flies a template, whose last step is its tick's move.
        const PLAYS = 1 << 10;
        /// It draws on the scenery, and so perhaps across text.
        const DRAWS = 1 << 7;
        /// It runs `on hit` handlers, which may spawn actors.
        const RUNS_HANDLERS = 1 << 8;
        /// It runs a block that was given to the procedure or the phrase that it is in.
        const RUNS_BLOCK = 1 << 9;
    }
}
