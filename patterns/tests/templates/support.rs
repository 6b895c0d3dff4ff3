//! What the other tests share.

use zxkit_patterns::{Template, Templates};
use zxkit_source::{MemoryFiles, Sources};

pub const DRAWING: &str = include_str!("files/waves.svg");

/// The templates of a file, or its errors as the author would see them.
pub fn read(text: &str) -> Result<Templates, String> {
    let used = "y up\ntemplate rise { line 0, 3 }";
    let files = MemoryFiles::from_iter([("art/waves.svg", DRAWING), ("rise.pat", used)]);
    let mut sources = Sources::default();
    let file = sources.add("test.pat", text);
    Templates::read(&mut sources, file, &files)
        .map_err(|errors| errors.iter().map(|error| error.render(&sources) + "\n\n").collect())
}

#[track_caller]
pub fn templates(text: &str) -> Vec<Template> {
    read(text).unwrap_or_else(|errors| panic!("{errors}")).own().to_vec()
}

/// A template with these statements.
#[track_caller]
pub fn flown(statements: &str) -> Template {
    templates(&format!("template flown {{ {statements} }}")).remove(0)
}

pub fn pairs(template: &Template) -> Vec<(i8, i8)> {
    template.steps().iter().map(|step| (step.dx, step.dy)).collect()
}
