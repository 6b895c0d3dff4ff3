//! Seeds:
//!
//! Tokenised BASIC, as `tape list` shows it and `pattern import` reads it.
#![no_main]

use zxkit_fuzz::{accepted, text_file};
use zxkit_patterns::import::{self, Division};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let listing = zxkit_formats::basic::list(input);
    let is_control = |character: char| character.is_control() && character != '\n';
    assert!(!listing.contains(is_control), "a terminal would obey {listing:?}");
    let (sources, file) = text_file("input.txt", listing.as_bytes());
    let imported = import::basic(&sources, file, "input", None, &Division::default());
    accepted(imported.map_err(|error| vec![error]), &sources);
});
