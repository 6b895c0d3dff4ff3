//! What a name means where it stands.

use foldhash::HashMap;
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
        Self { text: token.text(sources), span: token.span, expansion: token.expansion, dialect }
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
    /// In a module: the one outside all modules.
    pub outer: Option<String>,
}

impl Scope {
    /// A number that nothing else has.
    pub fn fresh_number(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    pub fn meanings(&self, name: Name) -> Meanings {
        let only = |own| Meanings { nearby: None, own, outer: None };
        let (text, module) = (name.text, self.module.as_str());
        if let Some(copy) = self.locals.get(text).and_then(|copies| copies.last()) {
            return only(format!("{text}@{copy}"));
        } else if let Some(global) = name.as_global() {
            return only(global.to_owned());
        } else if name.is_dotted() {
            return only(match name.expansion {
                0 => [module, &self.label, text].concat(),
                expansion => format!("{}@{expansion}", text.trim_start_matches('.')),
            });
        }
        let stretch = if name.expansion == 0 { self.stretch } else { name.expansion };
        Meanings {
            nearby: text.starts_with('_').then(|| format!("{module}{text}@{stretch}")),
            own: [module, text].concat(),
            outer: (!module.is_empty()).then(|| text.to_owned()),
        }
    }

    /// Lets the local names that follow belong to `label`.
    pub fn follow(&mut self, label: Name) {
        if label.is_dotted() || label.expansion != 0 || self.locals.contains_key(label.text) {
            return;
        }
        label.as_global().unwrap_or(label.text).clone_into(&mut self.label);
        // Each local name has a copy of it.
        if self.label.len() > MAX_NAME {
            self.label = format!("long@{}", self.fresh_number());
        }
        if !label.text.starts_with('_') {
            self.start_stretch();
        }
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
