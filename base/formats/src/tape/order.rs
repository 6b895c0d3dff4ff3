//! Follows a tape's loops, jumps and calls.

use super::{Content, Section};
use crate::Error;
use crate::error::Fault;

const MOST_STEPS: usize = 1_000_000;

/// The indexes of the sections, as they are played. Neither loops nor calls nest.
pub fn playing_order(sections: &[Section]) -> Result<Vec<usize>, Error> {
    let (mut order, mut at) = (Vec::new(), 0);
    // Where the loop's body starts, and how many more times it is to be played.
    let mut repeat = None;
    // The section that is calling, and the calls that it has still to make.
    let mut caller: Option<(usize, &[i16])> = None;
    while let Some(section) = sections.get(at) {
        if order.len() == MOST_STEPS {
            return Err(Fault::Endless.into());
        }
        order.push(at);
        let calls = match &section.content {
            Content::Calls(calls) => Some((at, &calls[..])),
            Content::Return => caller.take(),
            _ => None,
        };
        at = match (&section.content, calls, repeat) {
            (_, Some((from, [first, rest @ ..])), _) => {
                caller = Some((from, rest));
                jump(sections, from, *first)?
            }
            (_, Some((from, [])), _) => from + 1,
            (Content::Jump(by), ..) => jump(sections, at, *by)?,
            (Content::LoopStart(times), ..) => {
                repeat = Some((at + 1, times.saturating_sub(1)));
                at + 1
            }
            (Content::LoopEnd, _, Some((body, more @ 1..))) => {
                repeat = Some((body, more - 1));
                body
            }
            _ => at + 1,
        };
    }
    Ok(order)
}

fn jump(sections: &[Section], from: usize, by: i16) -> Result<usize, Fault> {
    let target = from.checked_add_signed(by.into()).filter(|&target| target <= sections.len());
    target.ok_or(Fault::BadBlock { block: from + 1, fault: "it jumps off the tape" })
}
