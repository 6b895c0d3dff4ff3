//! What one file of the runtime declares and holds.

/// The place of a module, a hook or a group of fields that does not give one.
pub const LAST: usize = usize::MAX;

/// A name, and the number of the line that has it.
pub type Mention = (&'static str, usize);

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SymbolKind {
    Routine,
    /// The address of a variable or a table.
    Memory,
    Constant,
    /// An offset in an actor's record.
    Field,
    Macro,
}

#[derive(Default)]
pub struct Module {
    /// From the runtime's folder.
    pub path: &'static str,
    /// Its place in its section.
    pub order: usize,
    /// What it needs beyond the stack that every game has for the runtime.
    pub stack_bytes: usize,
    /// Whether it reserves memory.
    pub has_state: bool,
    pub labels: Vec<(Mention, SymbolKind)>,
    /// Each with its routine, as in `("launch", ".fill")`.
    pub local_labels: Vec<(&'static str, &'static str)>,
    pub exports: Vec<Mention>,
    /// What the compiler defines.
    pub imports: Vec<(Mention, SymbolKind)>,
    pub sections: Vec<&'static str>,
    pub fields: Vec<Fields>,
    pub macros: Vec<Macro>,
    pub hooks: Vec<Hook>,
    pub code: Vec<Piece>,
}

impl Module {
    pub fn name(&self) -> &'static str {
        self.path.rsplit('/').next().unwrap_or_default().trim_end_matches(".asm")
    }

    /// Its folder.
    pub fn section(&self) -> &'static str {
        self.path.split_once('/').map_or("", |it| it.0)
    }

    /// All the pieces of its code, its macros and its hooks, however deep.
    pub fn pieces(&self) -> Vec<&Piece> {
        let macros = self.macros.iter().flat_map(|it| &it.code);
        let hooks = self.hooks.iter().flat_map(|it| &it.code);
        Piece::all(self.code.iter().chain(macros).chain(hooks))
    }
}

/// Fields that a record has all of, or none of.
pub struct Fields {
    pub records: Records,
    pub order: usize,
    /// Bytes with no name are a gap.
    pub sizes: Vec<(Option<Mention>, usize)>,
}

/// Which records have some fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Records {
    All,
    Bullets,
    Actors,
    /// Actors', in a game that uses one of the fields.
    Optional,
}

/// It is linked apart from the rest of its module.
pub struct Macro {
    pub name: Mention,
    pub parameters: Vec<&'static str>,
    pub code: Vec<Piece>,
}

/// Code that goes at a point in another module, in a game that has both.
pub struct Hook {
    pub point: Mention,
    pub order: usize,
    pub code: Vec<Piece>,
}

pub enum Piece {
    Line(SourceLine),
    /// Where hooks go. One with a `default` takes a single hook, in place of that.
    Point {
        name: Mention,
        default: Option<Vec<Piece>>,
    },
    /// Code that depends on whether the game has another module.
    Variant {
        module: Mention,
        with: Vec<Piece>,
        without: Vec<Piece>,
    },
}

impl Piece {
    /// These, and all that are inside them.
    pub fn all<'p>(pieces: impl IntoIterator<Item = &'p Self>) -> Vec<&'p Self> {
        let (mut all, mut done) = (Vec::from_iter(pieces), 0);
        while let Some(&piece) = all.get(done) {
            match piece {
                Self::Point { default, .. } => all.extend(default.iter().flatten()),
                Self::Variant { with, without, .. } => all.extend(with.iter().chain(without)),
                Self::Line(_) => {}
            }
            done += 1;
        }
        all
    }
}

#[derive(Default)]
pub struct SourceLine {
    /// A `require` has none.
    pub text: Option<&'static str>,
    pub number: usize,
    /// An instruction, a directive of the assembler's, or a macro. Empty if it is a parameter.
    pub operation: &'static str,
    /// The labels, constants and fields in its operands.
    pub names: Vec<&'static str>,
}
