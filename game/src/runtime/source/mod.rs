//! The runtime's modules, as read from their files. `build.rs` includes this folder too, so it uses
//! nothing else of the crate.

mod check;
mod module;
mod reader;
mod split_line;

use std::collections::{BTreeSet, HashMap};
use std::fmt;

pub use module::{Fields, Module, Piece, Records, SymbolKind};
use module::{Hook, LAST, Macro, Mention};

/// A path from the runtime's folder, and the text there.
pub type File = (&'static str, &'static str);

/// The section whose modules every game has.
pub const CORE: &str = "core";

#[derive(Debug)]
pub struct Error {
    path: &'static str,
    line: usize,
    message: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.path, self.line, self.message)
    }
}

pub struct Runtime {
    /// In the order in which they are laid down.
    pub modules: Vec<Module>,
    definitions: HashMap<&'static str, Definition>,
    /// For each point, the indexes of a module and of its hook, in the hooks' order.
    hooks: HashMap<&'static str, Vec<(usize, usize)>>,
}

#[derive(Clone, Copy)]
pub struct Definition {
    /// The index of the module that declares it.
    pub module: usize,
    pub kind: SymbolKind,
    pub origin: Origin,
    /// Whether anything outside the runtime may use it.
    is_public: bool,
}

/// Where a name gets its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// In its module's code.
    Module,
    /// It is this one of its module's macros.
    Macro(usize),
    /// It is a field, or is imported.
    Compiler,
}

impl Runtime {
    pub fn read(files: &[File]) -> Result<Self, Vec<Error>> {
        let (mut modules, mut errors) = (Vec::new(), Vec::new());
        for &file in files {
            match reader::read(file) {
                Ok(module) => modules.push(module),
                Err(error) => errors.push(error),
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let sections: Vec<_> = modules.iter().flat_map(|it| it.sections.clone()).collect();
        modules.sort_by_key(|module| {
            let section = sections.iter().position(|&it| it == module.section());
            (section.unwrap_or(LAST), module.section(), module.order, module.path)
        });
        let (definitions, hooks) = (definitions(&modules, &mut errors), hooks(&modules));
        let runtime = Self { modules, definitions, hooks };
        errors.extend(check::references(&runtime));
        if errors.is_empty() { Ok(runtime) } else { Err(errors) }
    }

    /// That of a local label, such as `start.room`, is its routine's.
    pub fn definition(&self, name: &str) -> Option<Definition> {
        self.definitions.get(name.split_once('.').map_or(name, |it| it.0)).copied()
    }

    pub fn macro_of(&self, definition: Definition) -> Option<&Macro> {
        let Origin::Macro(index) = definition.origin else { return None };
        Some(&self.modules[definition.module].macros[index])
    }

    pub fn module_called(&self, name: &str) -> Option<usize> {
        self.modules.iter().position(|module| module.name() == name)
    }

    /// Each with the index of its module.
    pub fn hooks_at(&self, point: &str) -> impl Iterator<Item = (usize, &Hook)> {
        let indexes = self.hooks.get(point).into_iter().flatten();
        indexes.map(|&(module, hook)| (module, &self.modules[module].hooks[hook]))
    }

    /// Every name that the modules can give to an assembled program, exported or not.
    pub fn labels(&self) -> BTreeSet<String> {
        let names = self.definitions.iter().filter(|it| it.1.kind != SymbolKind::Macro);
        let locals = self.modules.iter().flat_map(|module| &module.local_labels);
        let locals = locals.map(|&(routine, local)| [routine, local].concat());
        names.map(|it| (*it.0).to_owned()).chain(locals).collect()
    }

    /// The exports, the imports and the fields, by name.
    pub fn interface(&self) -> Vec<(&'static str, Definition)> {
        let public = self.definitions.iter().filter(|it| it.1.is_public);
        let mut all: Vec<_> = public.map(|(&name, &definition)| (name, definition)).collect();
        all.sort_by_key(|it| it.0);
        all
    }
}

fn definitions(modules: &[Module], errors: &mut Vec<Error>) -> HashMap<&'static str, Definition> {
    let mut all = HashMap::new();
    for (index, module) in modules.iter().enumerate() {
        let mut define = |(name, line): Mention, kind, origin| {
            let is_public =
                origin == Origin::Compiler || module.exports.iter().any(|it| it.0 == name);
            let definition = Definition { module: index, kind, origin, is_public };
            // A module may set a name again, or define it on both sides of an `if`.
            let is_another = |it: &Definition| (it.module, it.origin) != (index, Origin::Module);
            if let Some(earlier) = all.insert(name, definition).filter(is_another) {
                let message = format!("`{name}` is in {} too", modules[earlier.module].path);
                errors.push(Error { path: module.path, line, message });
            }
        };
        module.labels.iter().for_each(|&(name, kind)| define(name, kind, Origin::Module));
        module.imports.iter().for_each(|&(name, kind)| define(name, kind, Origin::Compiler));
        for name in module.fields.iter().flat_map(|it| &it.sizes).filter_map(|it| it.0) {
            define(name, SymbolKind::Field, Origin::Compiler);
        }
        for (index, it) in module.macros.iter().enumerate() {
            define(it.name, SymbolKind::Macro, Origin::Macro(index));
        }
    }
    all
}

fn hooks(modules: &[Module]) -> HashMap<&'static str, Vec<(usize, usize)>> {
    let mut all: HashMap<_, Vec<_>> = HashMap::new();
    for (index, module) in modules.iter().enumerate() {
        for (nth, hook) in module.hooks.iter().enumerate() {
            all.entry(hook.point.0).or_default().push((index, nth));
        }
    }
    for hooks in all.values_mut() {
        hooks.sort_by_key(|&(module, hook)| modules[module].hooks[hook].order);
    }
    all
}
