//! What a name means where it stands.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use zxkit_source::{Sources, Span};

use crate::assembler::Dialect;
use crate::assembler::text::{MAX_NAME, Token};

/// A name as it was written.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
    pub expansion: u32,
    pub dialect: Dialect,
}

impl<'a> Name<'a> {
    pub fn of(token: &'a Token, dialect: Dialect, sources: &'a Sources) -> Self {
        let text = token.text(sources).trim_start_matches('!');
        Self { text, span: token.span, expansion: token.expansion, dialect }
    }

    pub fn is_dotted(self) -> bool {
        self.text.starts_with('.') && self.dialect == Dialect::Sjasmplus
    }

    fn as_global(self) -> Option<&'a str> {
        self.text.strip_prefix('@').filter(|_| self.dialect == Dialect::Sjasmplus)
    }
}

#[derive(Default)]
pub struct Scope {
    /// Such as `music.player.`
    module: String,
    /// The label that `.local` names belong to.
    label: String,
    /// What they belong to for sjasmplus, which may be a constant or a variable too.
    owner: String,
    /// The macros that are being expanded, outermost first: the number of each, and its own labels.
    macros: Vec<(u32, Arc<HashSet<String>>)>,
    /// The number of the stretch of text that `_local` names belong to.
    stretch: u32,
    /// For each name that `local` has declared, the numbers of its copies, innermost last.
    locals: HashMap<String, Vec<u32>>,
    /// The names declared in each macro, repeat and `proc` that is open.
    blocks: Vec<Vec<String>>,
    serial: u32,
}

/// The full names that a written name may stand for.
pub struct Meanings {
    /// For `_name`: the one that this stretch of text has to itself.
    pub nearby: Option<String>,
    pub own: String,
    /// Those in the scopes around it, such as outside its module, the widest first.
    pub outer: Vec<String>,
}

/// The full name of a `.name` in one expansion.
fn private(name: &str, expansion: u32) -> String {
    format!("{}@{expansion}", name.trim_start_matches('.'))
}

impl Scope {
    /// A number that nothing else has.
    pub fn fresh_number(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    pub fn meanings(&self, name: Name) -> Meanings {
        let only = |own| Meanings { nearby: None, own, outer: Vec::new() };
        let (text, module) = (name.text, self.module.as_str());
        if let Some(copy) = self.locals.get(text).and_then(|copies| copies.last()) {
            return only(format!("{text}@{copy}"));
        } else if let Some(global) = name.as_global() {
            // `@.name` is a `.name` that no macro keeps to itself.
            let within = if global.starts_with('.') { [module, &self.owner] } else { [""; 2] };
            return only(within.concat() + global);
        } else if name.is_dotted() {
            return only(match name.expansion {
                0 => [module, &self.label, text].concat(),
                expansion => private(text, expansion),
            });
        }
        let stretch = if name.expansion == 0 { self.stretch } else { name.expansion };
        Meanings {
            nearby: text.starts_with('_').then(|| format!("{module}{text}@{stretch}")),
            own: [module, text].concat(),
            outer: Vec::from_iter((!module.is_empty()).then(|| text.to_owned())),
        }
    }

    /// Is it a `.name`, and not one that `local` has declared?
    pub fn is_local(&self, name: Name) -> bool {
        name.is_dotted() && !self.locals.contains_key(name.text)
    }

    /// Might sjasmplus take this `.name` for another?
    pub fn is_contested(&self, name: Name) -> bool {
        let innermost = self.macros.last().map_or(0, |&(number, _)| number);
        name.expansion != innermost || innermost == 0 && self.owner != self.label
    }

    /// Sjasmplus gives a `.name` to the innermost macro, wherever it was written, and goes on to
    /// look in those that called it. A repeat has no names of its own.
    pub fn exact_meanings(&self, name: Name) -> Meanings {
        let ordinary = [&self.module, &self.owner, name.text].concat();
        let Some(((innermost, _), callers)) = self.macros.split_last() else {
            return Meanings { nearby: None, own: ordinary, outer: Vec::new() };
        };
        let callers = callers.iter().filter(|(_, labels)| labels.contains(name.text));
        let outer = [ordinary].into_iter().chain(callers.map(|it| private(name.text, it.0)));
        Meanings { nearby: None, own: private(name.text, *innermost), outer: outer.collect() }
    }

    pub fn enter_macro(&mut self, number: u32, labels: Arc<HashSet<String>>) {
        self.macros.push((number, labels));
    }

    pub fn leave_macro(&mut self) {
        self.macros.pop();
    }

    /// Lets the local names that follow belong to `label`.
    pub fn follow(&mut self, label: Name) {
        self.follow_constant(label);
        if !self.may_own(label) || label.expansion != 0 {
            return;
        }
        self.label.clone_from(&self.owner);
        if !label.text.starts_with('_') {
            self.start_stretch();
        }
    }

    /// Lets them belong to `name` in sjasmplus's eyes alone.
    pub fn follow_constant(&mut self, name: Name) {
        if self.may_own(name) {
            name.as_global().unwrap_or(name.text).clone_into(&mut self.owner);
            // Each local name has a copy of it.
            if self.owner.len() > MAX_NAME {
                self.owner = format!("long@{}", self.fresh_number());
            }
        }
    }

    fn may_own(&self, name: Name) -> bool {
        let is_dotted = name.is_dotted() || name.as_global().is_some_and(|it| it.starts_with('.'));
        !is_dotted && !self.locals.contains_key(name.text)
    }

    pub fn start_stretch(&mut self) {
        self.stretch = self.fresh_number();
    }

    pub fn module(&self) -> &str {
        &self.module
    }

    pub fn set_module(&mut self, module: String) {
        self.module = module;
        self.label.clear();
        self.owner.clear();
    }

    pub fn open_block(&mut self) {
        self.blocks.push(Vec::new());
    }

    pub fn close_block(&mut self) {
        for name in self.blocks.pop().unwrap_or_default() {
            if self.locals.get_mut(&name).is_some_and(|it| it.pop().is_some() && it.is_empty()) {
                self.locals.remove(&name);
            }
        }
    }

    /// Gives the innermost block its own `name`. Tells whether there is a block.
    pub fn declare_local(&mut self, name: &str) -> bool {
        let copy = self.fresh_number();
        let Some(block) = self.blocks.last_mut() else { return false };
        block.push(name.to_owned());
        self.locals.entry(name.to_owned()).or_default().push(copy);
        true
    }
}
