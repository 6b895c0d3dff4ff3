//! A game's tape: its loader, its loading screen and its code, which may be packed.

mod banked;

use zxkit_asm::{Assembler, Assembly};
use zxkit_formats::{Load, Model, Tape, screen};
use zxkit_source::{MemoryFiles, Sources};

use crate::Build;
use crate::generate::packed_greedily;
use crate::runtime::{self, rt};

/// Gives some bytes in the ZX0 format.
type Packer = fn(&[u8]) -> Vec<u8>;

impl Build {
    /// A BASIC loader, any loading screen, the code and any banks, with nothing more packed.
    /// `LOAD ""` starts it.
    pub fn tape(&self) -> Tape {
        self.tape_with(false, None)
    }

    /// The one that `zxkit build` writes. A 128K game's is long, and so is packed in a way that
    /// takes little time.
    pub fn usual_tape(&self) -> Tape {
        self.tape_with(false, Some(packed_greedily))
    }

    /// The shortest tape, which unpacks itself. It takes seconds to make.
    pub fn compressed_tape(&self) -> Tape {
        self.tape_with(true, Some(|bytes| zx0::Compressor::new().compress(bytes).output))
    }

    fn tape_with(&self, compresses_48k: bool, packer_for_128k: Option<Packer>) -> Tape {
        let settings = &self.game.settings;
        let tape = match self.machine() {
            Model::Spectrum48 => for_48k(self, compresses_48k),
            _ => banked::Contents::of(self).tape(packer_for_128k),
        };
        tape.credited(&settings.title, settings.author.as_deref())
    }
}

fn for_48k(build: &Build, compresses: bool) -> Tape {
    let (settings, assembly) = (&build.game.settings, build.assembly());
    let loaded = build.memory_map().loaded();
    let lowest = loaded.start as u16;
    let shorter = |load: Load| {
        let packed = compresses.then(|| self_unpacking(&load, lowest)).flatten();
        packed.filter(|packed| packed.bytes.len() < load.bytes.len()).unwrap_or(load)
    };
    let picture = settings.loading_screen.clone();
    let picture =
        picture.map(|bytes| shorter(Load { address: screen::ADDRESS, bytes, entry: None }));
    let picture = picture.as_ref().map(|picture| (picture, settings.border));
    let bytes = assembly.memory().read(lowest).take(loaded.len()).collect();
    let code = shorter(Load { address: lowest, bytes, entry: Some(assembly.entry()) });
    Tape::with_loader(&settings.title, lowest, picture, &code)
        .expect("the memory map leaves room for the loader")
}

/// `load` packed with ZX0, and with Z80 code that unpacks it and goes on to its entry, or else
/// returns. It lies at `lowest` or above. There is none if it would run off the end of memory.
pub fn self_unpacking(load: &Load, lowest: u16) -> Option<Load> {
    if load.bytes.is_empty() {
        return None;
    }
    let zx0::CompressionResult { output, delta } = zx0::Compressor::new().compress(&load.bytes);
    // The bytes are unpacked over the packed ones, and must not catch up with those still unread.
    let end = usize::from(load.address) + load.bytes.len() + delta;
    let address = u16::try_from(end.saturating_sub(output.len())).ok()?.max(lowest);
    let text = format!(
        "PACKED equ {address}\nPACKED_BYTES equ {}\nUNPACKED equ {}\n{}{}",
        output.len(),
        load.address,
        load.entry.map_or(String::new(), |entry| format!("ENTRY equ {entry}\n")),
        include_str!("self_unpacking.asm"),
    );
    let unpacker = assemble(&text, None)?;
    let bytes = [&output, unpacker.bytes()].concat();
    Some(Load { address, bytes, entry: Some(unpacker.origin()) })
}

/// The text may include one `other` file, and `unpack.asm`, which is the runtime's `unpack`.
fn assemble(text: &str, other: Option<(&str, String)>) -> Option<Assembly> {
    let unpack = ("unpack.asm", runtime::module_text(rt::unpack));
    let files: MemoryFiles = other.into_iter().chain([unpack]).collect();
    let mut sources = Sources::default();
    let file = sources.add("loader.asm", text);
    Assembler::default().generated().assemble(&mut sources, file, &files).ok()
}
