//! Finds what a program needs of the runtime, and puts that together.
//!
//! The unit of linking is a macro, or all the rest of a module. A hook counts only if its module and
//! its point are both linked, and the code under `iflinked` only if that module is. What either
//! replaces always counts, so that linking one thing never unlinks another.

use std::collections::{BTreeSet, HashSet};

use super::source::{CORE, Origin, Piece, Runtime};
use super::{Name, RUNTIME, Symbol};

/// The runtime's part in a program.
#[derive(Clone)]
pub struct Linked<'r> {
    runtime: &'r Runtime,
    modules: BTreeSet<usize>,
    /// Those that are in another program, which this one runs beside.
    borrowed_modules: BTreeSet<usize>,
    /// The indexes of a module and of its macro.
    macros: BTreeSet<(usize, usize)>,
    used: HashSet<&'static str>,
    /// Code that counts once the module with this index is linked.
    waiting: Vec<(usize, &'r [Piece])>,
}

impl Linked<'static> {
    /// What every game has.
    pub fn core() -> Self {
        Self::core_of(&RUNTIME)
    }
}

impl<'r> Linked<'r> {
    pub(super) fn nothing(runtime: &'r Runtime) -> Self {
        let (modules, borrowed_modules, macros, used, waiting) = Default::default();
        Self { runtime, modules, borrowed_modules, macros, used, waiting }
    }

    pub(super) fn core_of(runtime: &'r Runtime) -> Self {
        let mut linked = Self::nothing(runtime);
        let modules = runtime.modules.iter().enumerate();
        linked.add_modules(modules.filter(|it| it.1.section() == CORE).map(|it| it.0));
        linked
    }

    /// The start of another program, which calls on this one's modules where they are.
    pub fn borrower(&self) -> Self {
        Self { borrowed_modules: self.modules.clone(), ..Self::nothing(self.runtime) }
    }

    /// Links these symbols and macros, and all that they use.
    pub fn require(&mut self, names: impl IntoIterator<Item = impl Into<Name>>) {
        let code = names.into_iter().filter_map(|name| self.code_for(name.into().0)).collect();
        self.follow(code);
    }

    /// Links each of another program's modules that has memory of its own.
    pub fn keep_state_of(&mut self, other: &Self) {
        let modules = other.modules.iter().copied();
        self.add_modules(modules.filter(|&index| other.runtime.modules[index].has_state));
    }

    pub fn uses(&self, symbol: Symbol) -> bool {
        self.used.contains(symbol.name)
    }

    /// The names that it uses, and leaves to the compiler or to the program that it borrows from.
    pub fn undefined(&self) -> impl Iterator<Item = &'static str> {
        self.used.iter().copied().filter(|name| {
            self.runtime.definition(name).is_some_and(|it| match it.origin {
                Origin::Module => !self.modules.contains(&it.module),
                Origin::Macro(_) => false,
                Origin::Compiler => true,
            })
        })
    }

    /// What its modules need beyond the stack that every game has for the runtime.
    pub fn stack_bytes(&self) -> usize {
        self.modules.iter().map(|&index| self.runtime.modules[index].stack_bytes).sum()
    }

    /// The macros, and then the modules.
    pub fn text(&self) -> String {
        let (mut text, modules) = (String::new(), &self.runtime.modules);
        for &(module, index) in &self.macros {
            self.write(&modules[module].macros[index].code, &mut text);
        }
        for module in self.modules.iter().map(|&index| &modules[index]) {
            text += &format!("\n; ---- Runtime: {}.asm ----\n\n", module.name());
            self.write(&module.code, &mut text);
        }
        text
    }

    pub(super) fn write(&self, code: &[Piece], text: &mut String) {
        for piece in code {
            match piece {
                // Declarations leave blank lines behind them.
                Piece::Line(line) if line.text == Some("") && text.ends_with("\n\n") => {}
                Piece::Line(line) => text.extend(line.text.into_iter().flat_map(|it| [it, "\n"])),
                Piece::Point { name, default } => {
                    let hooks = || self.runtime.hooks_at(name.0).filter(|it| self.has(it.0));
                    hooks().for_each(|(_, hook)| self.write(&hook.code, text));
                    if let (Some(default), None) = (default, hooks().next()) {
                        self.write(default, text);
                    }
                }
                Piece::Variant { module, with, without } => {
                    let has_it =
                        self.runtime.module_called(module.0).is_some_and(|it| self.has(it));
                    self.write(if has_it { with } else { without }, text);
                }
            }
        }
    }

    fn has(&self, module: usize) -> bool {
        self.modules.contains(&module) || self.borrowed_modules.contains(&module)
    }

    fn add_modules(&mut self, modules: impl Iterator<Item = usize>) {
        let code = modules.filter_map(|index| self.add_module(index)).collect();
        self.follow(code);
    }

    /// Gives its code, if it is new.
    fn add_module(&mut self, index: usize) -> Option<&'r [Piece]> {
        (!self.has(index) && self.modules.insert(index)).then(|| &*self.runtime.modules[index].code)
    }

    /// Notes the use of a name, and gives any code that is linked for the first time by that.
    fn code_for(&mut self, name: &'static str) -> Option<&'r [Piece]> {
        let definition = self.runtime.definition(name).filter(|_| self.used.insert(name))?;
        match definition.origin {
            Origin::Module => self.add_module(definition.module),
            Origin::Macro(index) => {
                self.macros.insert((definition.module, index));
                self.runtime.macro_of(definition).map(|it| &*it.code)
            }
            Origin::Compiler => None,
        }
    }

    /// Links all that some newly linked code leads to.
    fn follow(&mut self, mut unread: Vec<&'r [Piece]>) {
        while !unread.is_empty() {
            while let Some(code) = unread.pop() {
                code.iter().for_each(|piece| self.read(piece, &mut unread));
            }
            let (due, waiting): (Vec<_>, _) =
                std::mem::take(&mut self.waiting).into_iter().partition(|it| self.has(it.0));
            self.waiting = waiting;
            unread.extend(due.into_iter().map(|it| it.1));
        }
    }

    fn read(&mut self, piece: &'r Piece, unread: &mut Vec<&'r [Piece]>) {
        let runtime = self.runtime;
        match piece {
            Piece::Line(line) => {
                let names = [line.operation].into_iter().chain(line.names.iter().copied());
                unread.extend(names.filter_map(|name| self.code_for(name)));
            }
            Piece::Point { name, default } => {
                unread.extend(default.as_deref());
                self.waiting.extend(runtime.hooks_at(name.0).map(|it| (it.0, &*it.1.code)));
            }
            Piece::Variant { module, with, without } => {
                unread.push(without);
                self.waiting.extend(runtime.module_called(module.0).map(|it| (it, &**with)));
            }
        }
    }
}
