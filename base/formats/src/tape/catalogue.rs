//! What is on a tape, in words.

use std::fmt;

use super::block::DATA_FLAG;
use super::{Block, Content, PlayingTime, Section, Tape};
use crate::basic;

const OTHER_SOUND: &str = "another loader or of damaged data";

/// A line for each block, with any BASIC under it, and then the playing time.
impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut header = None;
        for (index, section) in self.sections.iter().enumerate() {
            writeln!(f, "{:3}  {}", index + 1, line(section))?;
            let blocks = section.blocks();
            for &block in &blocks {
                if !matches!(section.content, Content::Data { .. }) {
                    writeln!(f, "     {}", block_line(block, None))?;
                }
                let before = std::mem::replace(&mut header, block.header());
                if let Some(program) = before.and_then(|it| it.program_in(block)) {
                    basic::list(program).lines().try_for_each(|it| writeln!(f, "       {it}"))?;
                }
            }
            if !blocks.is_empty() && section.stretches.len() > blocks.len() {
                writeln!(f, "     and the sound of {OTHER_SOUND}")?;
            }
        }
        write!(f, "It plays for {}.", self.playing_time())
    }
}

fn line(section: &Section) -> String {
    match &section.content {
        content @ Content::Data { block, .. } => {
            block_line(block, content.rom_block().is_none().then(|| section.kind()))
        }
        Content::Tone { length, count } => format!("a tone: {count} pulses of {length} T-states"),
        Content::Pulses(lengths) => format!("a run of pulses: {}", lengths.len()),
        content @ (Content::Recording { .. } | Content::Csw(_) | Content::Generalized(_)) => {
            let is_known = section.stretches.iter().any(|it| it.block().is_some());
            let kind = if is_known { content.kind().to_owned() } else { section.kind() };
            format!("{kind}: {}", PlayingTime(content.t_states()))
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
        Content::Note(text) | Content::Hardware { text, .. } => text.clone(),
        Content::Unplayable(kind) => format!("{kind}, which zxkit cannot play"),
    }
}

/// `kind` is what sort of data it is, if it is not the ROM's.
fn block_line(block: &Block, kind: Option<String>) -> String {
    let checksum = match (block.checksum_holds(), &kind) {
        (true, _) => "checksum ok",
        (false, None) => "checksum WRONG",
        (false, Some(_)) => "checksum not the ROM's",
    };
    let kind = kind.unwrap_or_else(|| "data".into());
    let name = match (block.header(), block.flag()) {
        (Some(header), _) => header.to_string(),
        (None, DATA_FLAG) => kind,
        (None, flag) => format!("{kind} with flag {flag}"),
    };
    format!("{name:37} {:5} bytes  {checksum}", block.payload().len())
}

impl Section {
    /// What sort of sound it is, if some of it is not the ROM's.
    pub(super) fn kind(&self) -> String {
        match &self.content {
            content @ (Content::Recording { .. } | Content::Csw(_)) => {
                format!("{} of {OTHER_SOUND}", content.kind())
            }
            content => content.kind().to_owned(),
        }
    }
}

impl Content {
    fn kind(&self) -> &str {
        match self {
            Self::Data { speed, .. } if speed.sync.is_none() => "pure data",
            Self::Data { .. } => "turbo data",
            Self::Tone { .. } => "a tone",
            Self::Recording { .. } => "a recording",
            Self::Csw(_) => "a CSW recording",
            Self::Generalized(_) => "generalized data",
            Self::Unplayable(kind) => kind,
            _ => "a run of pulses",
        }
    }
}
