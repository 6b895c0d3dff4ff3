//! Seeds: docs/testing.md docs/window.md tools/playtest/src/keys tests/cli/plain.rs tests/cli/run.rs
//!
//! Key files, symbol files, and the tests that go with a tape.
#![no_main]

use std::sync::LazyLock;

use zxkit_fuzz::{Examples, accepted, text_file};
use zxkit_game::Build;
use zxkit_game::test::PlainTest;
use zxkit_playtest::Keys;

static GAME: LazyLock<Build> = LazyLock::new(|| {
    let (mut sources, file) = text_file("game.zx", b"room one {}\nroom two {}");
    zxkit_game::build(&mut sources, file, &Examples).unwrap()
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut sources, file) = text_file("input", input);
    for game in [None, Some(&*GAME)] {
        if let Some(keys) = accepted(Keys::parse(&sources, file, game), &sources) {
            let saved = sources.add("saved.keys", &keys.to_string());
            Keys::parse(&sources, saved, game).expect("saved keys can be read");
        }
    }
    let symbols = accepted(zxkit_asm::assemble(&mut sources, file, &Examples), &sources);
    let symbols = symbols.iter().flat_map(|it| it.symbols()).chain([("start", 0x8000), ("x", 1)]);
    accepted(PlainTest::parse(&sources, file, &symbols.collect::<Vec<_>>()), &sources);
});
