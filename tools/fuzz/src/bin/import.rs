//! Seeds: patterns/tests/templates/import.rs docs/templates.md tests/cli/*pattern*
#![no_main]

use zxkit_fuzz::{Examples, accepted, text_file};
use zxkit_patterns::Templates;
use zxkit_patterns::import::{self, Division};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut sources, file) = text_file("input.txt", input);
    let divisions = [
        Division::default(),
        Division { pairs: true, ..Division::default() },
        Division { steps: vec![2], lines: Some(10..=500), pairs: false },
    ];
    let listings = divisions.map(|it| import::basic(&sources, file, "input", None, &it));
    for imported in listings.into_iter().chain([import::csv(&sources, file, "input", false)]) {
        if let Some(text) = accepted(imported.map_err(|error| vec![error]), &sources) {
            let file = sources.add("imported.pat", &text);
            accepted(Templates::read(&mut sources, file, &Examples), &sources);
        }
    }
});
