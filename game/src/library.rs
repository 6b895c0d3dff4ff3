//! The library, which is written in the language: ready-made actors that a game's own can be
//! `like`, and the phrases that every game can use.

use std::path::{Path, PathBuf};

/// Each file's path from `game/library`, and its text. `build.rs` finds them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

/// What messages give as their folder.
const FOLDER: &str = "<library>";

/// Each file of a folder, by its name without the extension.
fn files_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().filter_map(move |&(path, text)| {
        Some((path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".zx")?, text))
    })
}

pub(crate) fn actors() -> impl Iterator<Item = (&'static str, &'static str)> {
    files_in("actors")
}

pub(crate) fn phrases() -> impl Iterator<Item = (&'static str, &'static str)> {
    files_in("phrases")
}

/// Of the actors, and then of the files of phrases. They are in lower case.
pub fn names() -> impl Iterator<Item = &'static str> {
    actors().chain(phrases()).map(|(name, _)| name)
}

/// The source of the file with this name, in either letter case.
pub fn text(name: &str) -> Option<&'static str> {
    actors().chain(phrases()).find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|it| it.1)
}

pub(crate) fn path(name: &str) -> PathBuf {
    format!("{FOLDER}/{name}.zx").into()
}

pub(crate) fn includes(path: &Path) -> bool {
    path.starts_with(FOLDER)
}
