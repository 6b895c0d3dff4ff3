//! Adding a test is adding a file. A line that should draw a message ends with `//!`, and a
//! snapshot holds the messages.

use std::collections::BTreeSet;
use std::path::Path;

use zxkit_source::Disk;

use crate::support::{Outcome, compile};

fn compile_marked(folder: &str, file: &Path) -> Outcome {
    let path = format!("tests/compile/{folder}/{}", file.file_name().unwrap().display());
    let outcome = compile(Path::new(&path), &Disk);
    let text = std::fs::read_to_string(file).unwrap();
    let marked = (1..).zip(text.lines()).filter(|(_, line)| line.ends_with("//!"));
    let spans = outcome.diagnostics().iter().filter_map(|it| it.span());
    let here = spans.filter(|span| outcome.sources.path(span.file()) == Path::new(&path));
    let reported: BTreeSet<_> = here.map(|span| outcome.sources.line_number(span)).collect();
    let expected = marked.map(|(number, _)| number).collect();
    assert_eq!(reported, expected, "{path}\n{}", outcome.summary());
    outcome
}

#[test]
fn errors() {
    insta::glob!("errors/*.zx", |file| {
        let outcome = compile_marked("errors", file);
        assert!(outcome.result.is_err());
        insta::assert_snapshot!(outcome.rendered().replace('\\', "/"));
    });
}

#[test]
fn warnings() {
    insta::glob!("warnings/*.zx", |file| {
        let outcome = compile_marked("warnings", file);
        assert!(outcome.result.is_ok(), "{}", outcome.rendered());
        insta::assert_snapshot!(outcome.rendered().replace('\\', "/"));
    });
}
