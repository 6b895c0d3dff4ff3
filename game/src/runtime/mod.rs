//! The hand-written Z80 in `game/runtime`: what it declares, and linking it.
//!
//! `build.rs` finds its modules, and makes a constant in [`rt`] of each name that they export or
//! import and of each field. `docs/runtime.md` describes a module.

mod link;
#[allow(dead_code, reason = "`build.rs` uses the rest")]
mod source;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::LazyLock;

use zxkit_asm::Assembly;

pub use link::Linked;
use source::{File, Runtime};
pub use source::{Records, SymbolKind};

/// The runtime's names, spelt as they are in its source.
#[allow(non_upper_case_globals, reason = "`fall` and `FALL` are two names")]
#[allow(dead_code, reason = "the library and authors use some by their text")]
pub mod rt {
    use super::{Macro, Symbol, SymbolKind};

    include!(concat!(env!("OUT_DIR"), "/rt.rs"));
}

/// The text of every label in the runtime, for tests that look inside a game: one that names a label
/// by its constant stops compiling if that is renamed. `launch.fill` is `launch__fill`. These link
/// nothing, and are no part of the crate's interface.
#[doc(hidden)]
#[allow(non_upper_case_globals, reason = "`fall` and `FALL` are two names")]
pub mod labels {
    include!(concat!(env!("OUT_DIR"), "/labels.rs"));
}

const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Runtime::read(FILES).expect("`build.rs` has checked them"));

/// A routine, some memory, a constant or a record's field, that the runtime declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol {
    name: &'static str,
    kind: SymbolKind,
}

impl Symbol {
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// It is never [`SymbolKind::Macro`].
    pub const fn kind(self) -> SymbolKind {
        self.kind
    }

    /// Its value, if the program has it.
    pub fn value_in(self, program: &Assembly) -> Option<u16> {
        program.symbol(self.name)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A macro that the runtime exports, which takes `N` arguments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Macro<const N: usize>(&'static str);

/// A symbol or a macro, as something to link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(&'static str);

impl Name {
    pub const fn text(self) -> &'static str {
        self.0
    }
}

impl From<Symbol> for Name {
    fn from(symbol: Symbol) -> Self {
        Self(symbol.name)
    }
}

impl<const N: usize> From<Macro<N>> for Name {
    fn from(Macro(name): Macro<N>) -> Self {
        Self(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Every symbol, by name.
pub fn symbols() -> &'static [Symbol] {
    rt::BY_NAME
}

/// The symbol that is spelt just so.
pub fn find(name: &str) -> Option<Symbol> {
    symbols().binary_search_by_key(&name, |it| it.name).ok().map(|index| symbols()[index])
}

/// The value of a constant that its module gives as a plain decimal number.
pub fn value(constant: Symbol) -> Option<i32> {
    let module = &RUNTIME.modules[RUNTIME.definition(constant.name)?.module];
    module.code.iter().find_map(|piece| {
        let source::Piece::Line(line) = piece else { return None };
        match line.text?.split(';').next()?.split_whitespace().collect::<Vec<_>>()[..] {
            [name, "equ", number] if name == constant.name => number.parse().ok(),
            _ => None,
        }
    })
}

/// The groups of fields that these records have, in their order. Each field has its size in bytes,
/// and a gap has no name.
pub fn fields(records: Records) -> Vec<Vec<(Option<Symbol>, usize)>> {
    let all = RUNTIME.modules.iter().flat_map(|module| &module.fields);
    let mut groups: Vec<_> = all.filter(|group| group.records == records).collect();
    groups.sort_by_key(|group| group.order);
    let fields = |group: &source::Fields| {
        group.sizes.iter().map(|&(name, bytes)| (name.and_then(|it| find(it.0)), bytes)).collect()
    };
    groups.into_iter().map(fields).collect()
}

/// The code of the module that has a symbol, with none of the macros or modules that it uses.
pub fn module_text(symbol: Symbol) -> String {
    let module = RUNTIME.definition(symbol.name).expect("a symbol is defined").module;
    let mut text = String::new();
    Linked::nothing(&RUNTIME).write(&RUNTIME.modules[module].code, &mut text);
    text
}
