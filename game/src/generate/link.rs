//! Joins generated code to those files of the runtime that it needs, and no others.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::LazyLock;

use zxkit_asm::Assembly;
use zxkit_source::{Diagnostic, MemoryFiles, Sources};

use super::memory::equates;

macro_rules! runtime {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../runtime/", $name, ".asm")))),*]
    };
}

/// In the order in which they are laid down. A macro must come before its uses.
#[rustfmt::skip]
const RUNTIME: &[(&str, &str)] = runtime![
    "spend", "interrupt", "main", "beam", "screen", "scenery", "room", "actors",
    "draw_order", "sprites", "compiled_sprite", "erase",
    "controls", "chase", "stride", "fine_stride", "slide", "play", "wide_step", "after_play", "wait",
    "random", "distance", "closer", "square_root", "nearest", "place_of_actor",
    "compare", "multiply", "divide",
];

/// The file that defines each label, constant and macro.
static DEFINED_IN: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let definitions = |(file, &(_, text)): (usize, &(_, &'static str))| {
        let in_column_0 = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        in_column_0.filter_map(|line| names(line).next()).map(move |name| (name, file))
    };
    RUNTIME.iter().enumerate().flat_map(definitions).collect()
});

/// One source text: `head`, the runtime's files that `roots` and `code` need, and `code`.
/// A name that `existing` has a value for is not linked again.
pub fn link(
    head: &str,
    roots: &[&str],
    code: &str,
    existing: impl Fn(&str) -> Option<u16>,
) -> String {
    let mut files = BTreeSet::new();
    let mut borrowed = BTreeMap::new();
    let mut wanted: Vec<&str> = roots.iter().copied().chain(names(code)).collect();
    while let Some(name) = wanted.pop() {
        if let Some(value) = existing(name) {
            borrowed.insert(name, i32::from(value));
        } else if let Some(&file) = DEFINED_IN.get(name)
            && files.insert(file)
        {
            wanted.extend(names(RUNTIME[file].1));
        }
    }
    let mut text = head.to_owned();
    if !borrowed.is_empty() {
        text += &equates("From the game", borrowed);
    }
    for (name, source) in files.into_iter().map(|file| RUNTIME[file]) {
        text += &format!("\n; ---- Runtime: {name}.asm ----\n\n{source}");
    }
    text + code
}

pub fn assemble(text: &str, sources: &mut Sources) -> Result<Assembly, Vec<Diagnostic>> {
    let file = sources.add("<generated>", text);
    zxkit_asm::assemble(sources, file, &MemoryFiles::default())
}

/// The words in `text`, comments aside.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let code = text.lines().filter_map(|line| line.split(';').next());
    let in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$');
    let words = code.flat_map(move |line| line.split(move |c| !in_name(c)));
    words.filter(|word| word.starts_with(char::is_alphabetic))
}
