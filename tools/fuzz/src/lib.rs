//! What the targets share. Each file in `bin` is a target, and names its seeds on its first line.

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use zxkit_formats::{Format, Medium, Model, Snapshot};
use zxkit_game::examples;
use zxkit_source::{Diagnostic, FileId, Files, MemoryFiles, Sources, decode};

/// The bundled examples' files, each found by its name alone. The disk is out of reach.
pub struct Examples;

impl Files for Examples {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        static FILES: LazyLock<MemoryFiles> = LazyLock::new(examples::files);
        let name = path.file_name().unwrap_or_default();
        let found = examples::names().find_map(|it| FILES.read(&Path::new(it).join(name)).ok());
        found.ok_or(io::ErrorKind::NotFound.into())
    }
}

/// The input as a text file.
pub fn text_file(name: &str, input: &[u8]) -> (Sources, FileId) {
    let mut sources = Sources::default();
    let file = sources.add(name, &decode(input));
    (sources, file)
}

/// What was read, if anything was. A refusal must have a message that can be shown.
pub fn accepted<T>(result: Result<T, Vec<Diagnostic>>, sources: &Sources) -> Option<T> {
    let show = |errors: Vec<Diagnostic>| {
        assert!(errors.iter().any(Diagnostic::is_error), "refused without an error");
        errors.iter().take(3).for_each(|error| _ = error.render(sources));
    };
    result.map_err(show).ok()
}

/// Chance seldom makes a large file that is nearly right, so a target may start from a good one.
#[derive(Arbitrary, Debug)]
pub struct Damage {
    /// Places near the start, where headers are, and what to put there.
    header: Vec<(u8, u8)>,
    /// Places anywhere, how many bytes to take out, and what to put in.
    splices: Vec<(u32, u16, Vec<u8>)>,
}

impl Damage {
    pub fn done_to(&self, mut file: Vec<u8>) -> Vec<u8> {
        for &(place, byte) in &self.header {
            file.get_mut(usize::from(place)).into_iter().for_each(|old| *old = byte);
        }
        for (place, taken, added) in &self.splices {
            let start = *place as usize % (file.len() + 1);
            file.splice(start..file.len().min(start + usize::from(*taken)), added.iter().copied());
        }
        file
    }
}

/// Reads a binary file, and does with it what the commands do. What we write we must read back.
pub fn open(format: Format, file: &[u8]) {
    let medium = match Medium::read(format, file) {
        Ok(medium) => medium,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    if let Medium::Tape(tape) = &medium {
        _ = (tape.to_string(), tape.check_sums(), tape.check_playable(), tape.is_only_basic());
        tape.pulses().take(10_000).for_each(drop);
    }
    for format in [Format::Tap, Format::Tzx, Format::Sna, Format::Z80, Format::Scr] {
        if let Ok(written) = medium.write(format) {
            Medium::read(format, &written).unwrap_or_else(|error| panic!("our {format}: {error}"));
        }
    }
}

/// A snapshot with something in its memory and its stack in RAM.
pub fn snapshot(is_128k: bool) -> Snapshot {
    let mut snapshot =
        Snapshot::blank(if is_128k { Model::Spectrum128 } else { Model::Spectrum48 });
    snapshot.ram.iter_mut().step_by(5000).for_each(|byte| *byte = 0xED);
    (snapshot.registers.pc, snapshot.registers.sp) = (0x8000, 0x9000);
    snapshot
}
