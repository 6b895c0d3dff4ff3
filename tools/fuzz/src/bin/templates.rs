//! Seeds: *.pat docs/templates.md patterns/tests/templates/language.rs
#![no_main]

use zxkit_fuzz::{Examples, accepted, text_file};
use zxkit_patterns::Templates;
use zxkit_patterns::export::{self, Selection};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut sources, file) = text_file("input.pat", input);
    let read = Templates::read(&mut sources, file, &Examples);
    let Some(templates) = accepted(read, &sources) else { return };
    templates.own().iter().for_each(|template| _ = template.figures());
    export::table(Selection { templates: templates.own(), y_up: true });
});
