//! Seeds: base/asm/tests/*.asm patterns/src/export/player.asm emulator/tests/*.asm docs/assembler.md tests/cli/asm.rs
#![no_main]

use zxkit_asm::{Assembler, Dialect};
use zxkit_fuzz::{Examples, accepted, text_file};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for dialect in [Dialect::Sjasmplus, Dialect::Pasmo] {
        let (mut sources, file) = text_file("input.asm", input);
        let assembled =
            Assembler::default().dialect(dialect).assemble(&mut sources, file, &Examples);
        let Some(assembly) = accepted(assembled.map_err(Vec::from), &sources) else { continue };
        assembly.warnings().iter().for_each(|warning| _ = warning.render(&sources));
        assembly.listing(&sources);
        assembly.flat_source(&sources);
        assembly.symbol_file();
    }
});
