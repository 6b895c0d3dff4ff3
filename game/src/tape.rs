//! A game's tape: its loader, its loading screen and its code, which may be packed.

use zxkit_asm::Assembler;
use zxkit_formats::{Load, Tape, screen};
use zxkit_source::{MemoryFiles, Sources};

use crate::Build;

pub(crate) fn of(build: &Build, compresses: bool) -> Tape {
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
        .credited(&settings.title, settings.author.as_deref())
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
        "PACKED equ {address}\nPACKED_BYTES equ {}\nUNPACKED equ {}\n{}{}{}",
        output.len(),
        load.address,
        load.entry.map_or(String::new(), |entry| format!("ENTRY equ {entry}\n")),
        include_str!("self_unpacking.asm"),
        include_str!("../runtime/scenery/unpack.asm"),
    );
    let mut sources = Sources::default();
    let file = sources.add("<unpacker>", &text);
    let unpacker = Assembler::default()
        .generated()
        .assemble(&mut sources, file, &MemoryFiles::default())
        .ok()?;
    let bytes = [&output, unpacker.bytes()].concat();
    Some(Load { address, bytes, entry: Some(unpacker.origin()) })
}
