//! Files that were written for a release must go on working as they did then.

mod keywords;
mod own_tests;
mod plays;
mod stored;
mod templates;

use std::path::{Path, PathBuf};

use zxkit_source::{Diagnostic, Disk, FileId, Sources};

use crate::support::Refusal;

fn frozen(name: &str) -> PathBuf {
    Path::new("tests/play/released/v1").join(name)
}

fn load(sources: &mut Sources, name: &str) -> FileId {
    sources.load(&Disk, &frozen(name)).unwrap()
}

/// What `parse` makes of a frozen file, which it must not refuse.
fn read<T>(
    name: &str,
    parse: impl FnOnce(&mut Sources, FileId) -> Result<T, Vec<Diagnostic>>,
) -> (T, Sources) {
    let mut sources = Sources::default();
    let file = load(&mut sources, name);
    match parse(&mut sources, file) {
        Ok(parsed) => (parsed, sources),
        Err(errors) => panic!("{:?}", Refusal { errors, sources }),
    }
}
