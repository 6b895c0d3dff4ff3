//! The ready-made actors that a game's own can be `like`.

use std::path::{Path, PathBuf};

macro_rules! bundle {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../behaviours/", $name, ".zx")))),*]
    };
}

const FILES: &[(&str, &str)] = bundle!["fly", "guard", "hunter", "kamikaze", "turret"];

/// What messages give as their folder.
const FOLDER: &str = "<behaviours>";

/// In lower case, and in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(name, _)| name)
}

/// The source of the one with this name, in either letter case.
pub fn text(name: &str) -> Option<&'static str> {
    FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, text)| text)
}

pub(crate) fn path(name: &str) -> PathBuf {
    format!("{FOLDER}/{}.zx", name.to_lowercase()).into()
}

pub(crate) fn includes(path: &Path) -> bool {
    path.starts_with(FOLDER)
}
