//! Seeds: *.zx docs/language.md docs/enemies.md docs/strategy.md docs/testing.md
#![no_main]

use zxkit_fuzz::{Examples, accepted, text_file};
use zxkit_source::tokenise;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut sources, file) = text_file("input.zx", input);
    let analysis = zxkit_game::analyse(&mut sources, file, &Examples);
    analysis.references().for_each(|it| _ = sources.slice(it.span));
    analysis.definitions().for_each(|it| _ = sources.slice(it.extent));
    let again: String = tokenise(&sources, file).map(|it| sources.slice(it.span)).collect();
    assert_eq!(again, sources.text(file));

    let built = zxkit_game::build(&mut sources, file, &Examples);
    assert!(built.is_err() || !analysis.has_errors(), "analysis found a false error");
    let Some(build) = accepted(built, &sources) else { return };
    build.warnings().iter().for_each(|warning| _ = warning.render(&sources));
    build.tape();
    accepted(build.tests(&mut sources), &sources);
});
