//! Seeds: *.zx docs/language.md docs/enemies.md docs/strategy.md docs/testing.md
#![no_main]

use zxkit_fuzz::{Examples, accepted, text_file};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut sources, file) = text_file("input.zx", input);
    let built = zxkit_game::build(&mut sources, file, &Examples);
    let Some(build) = accepted(built, &sources) else { return };
    build.warnings().iter().for_each(|warning| _ = warning.render(&sources));
    build.tape();
    accepted(build.tests(&mut sources), &sources);
});
