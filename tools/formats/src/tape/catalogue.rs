//! What is on a tape, in words.

use std::fmt;

use super::block::DATA_FLAG;
use super::{Block, Content, PlayingTime, Section, Tape};
use crate::basic;

/// A line for each block, with any BASIC under it, and then the playing time.
impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut header = None;
        for (index, section) in self.sections.iter().enumerate() {
            writeln!(f, "{:3}  {}", index + 1, line(section))?;
            let Some(block) = section.block() else { continue };
            let before = std::mem::replace(&mut header, block.header());
            if let Some(program) = before.and_then(|it| it.program_in(block)) {
                basic::list(program).lines().try_for_each(|line| writeln!(f, "       {line}"))?;
            }
        }
        write!(f, "It plays for {}.", self.playing_time())
    }
}

fn line(section: &Section) -> String {
    match &section.content {
        Content::Data { block, .. } => {
            let checksum = match (block.checksum_holds(), section.rom_block()) {
                (true, _) => "checksum ok",
                (false, Some(_)) => "checksum WRONG",
                (false, None) => "checksum not the ROM's",
            };
            let kind =
                section.rom_block().map_or_else(|| section.content.kind(), |_| "data".into());
            format!("{:37} {:5} bytes  {checksum}", name(block, &kind), block.payload().len())
        }
        Content::Tone { length, count } => format!("a tone: {count} pulses of {length} T-states"),
        Content::Pulses(lengths) => format!("a run of pulses: {}", lengths.len()),
        content @ Content::Recording { .. } => {
            format!("{}: {}", content.kind(), PlayingTime(content.t_states()))
        }
        Content::Silence => format!("a pause: {} ms", section.pause),
        Content::Stop { only_on_48k: false } => "stop the tape".to_owned(),
        Content::Stop { only_on_48k: true } => "stop the tape on a 48K".to_owned(),
        Content::Level { high } => format!("the level goes {}", if *high { "high" } else { "low" }),
        Content::Jump(by) => format!("jump by {by} blocks"),
        Content::LoopStart(times) => format!("repeat {times} times"),
        Content::LoopEnd => "end of the repeat".to_owned(),
        Content::Calls(calls) => format!("call the blocks at {calls:?} from here"),
        Content::Return => "return from the call".to_owned(),
        Content::Note(text) => text.clone(),
        Content::Unplayable(kind) => format!("{kind}, which zxkit cannot play"),
    }
}

fn name(block: &Block, kind: &str) -> String {
    match (block.header(), block.flag()) {
        (Some(header), _) => header.to_string(),
        (None, DATA_FLAG) => kind.to_owned(),
        (None, flag) => format!("{kind} with flag {flag}"),
    }
}

impl Content {
    /// What sort of sound it is, if it is not the ROM's.
    pub(super) fn kind(&self) -> String {
        match self {
            Self::Data { speed, .. } if speed.sync.is_none() => "pure data",
            Self::Data { .. } => "turbo data",
            Self::Tone { .. } => "a tone",
            Self::Recording { .. } => "a recording of another loader or of damaged data",
            Self::Unplayable(kind) => kind,
            _ => "a run of pulses",
        }
        .to_owned()
    }
}
