//! Generated code, as typed instructions.

use std::fmt::{self, Write};

use zxkit_asm::isa::{Condition, Instruction, Mnemonic, Operand, Register};

use super::{Owner, peephole};

/// Adds instructions to a [`Code`], as in `z80!(code; Ld A, 5; Jp Nz, "label")`.
macro_rules! z80 {
    ($code:expr; $($mnemonic:ident $($operand:expr),*);+) => {{
        #[allow(unused_imports)]
        use $crate::generate::code::operands::*;
        $($code.push(zxkit_asm::isa::Mnemonic::$mnemonic, vec![$($operand.into_operand()),*]);)+
    }};
}

const INDENT: &str = "        ";
const BYTES_A_LINE: usize = 16;
const WORDS_A_LINE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Number {
    Decimal(i32),
    Bits(u8),
    /// A label or a constant, perhaps with something added.
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Label(String),
    Instruction(Instruction<Number>),
    /// A comment or an empty line.
    Remark(String),
    /// Data, or a macro's call, with its size if that is known.
    Directive(String, Option<usize>),
    /// Whose code follows. It makes no text.
    Owner(Owner),
}

impl Line {
    pub fn bytes(&self) -> Option<usize> {
        match self {
            Self::Instruction(instruction) => instruction.cost().map(|cost| cost.bytes.into()),
            Self::Directive(_, bytes) => *bytes,
            Self::Label(_) | Self::Remark(_) | Self::Owner(_) => Some(0),
        }
    }
}

#[derive(Clone, Default)]
pub struct Code {
    lines: Vec<Line>,
    local_labels: usize,
    owner: Owner,
}

impl Code {
    pub fn push(&mut self, mnemonic: Mnemonic, operands: Vec<Operand<Number>>) {
        self.lines.push(Line::Instruction(Instruction { mnemonic, operands }));
    }

    pub fn append(&mut self, other: Code) {
        self.lines.extend(other.lines);
    }

    /// Sets aside what has been written, so that what follows can be put elsewhere.
    pub fn divert(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.lines)
    }

    /// Goes back to what was set aside, and gives what has been written since.
    pub fn undivert(&mut self, lines: Vec<Line>) -> Self {
        Self { lines: std::mem::replace(&mut self.lines, lines), ..Self::default() }
    }

    pub fn label(&mut self, label: &str) {
        self.lines.push(Line::Label(label.to_owned()));
    }

    /// A label that is new, and private to the present routine.
    pub fn local(&mut self, purpose: &str) -> String {
        self.local_labels += 1;
        format!(".{purpose}_{}", self.local_labels)
    }

    pub fn owner(&self) -> Owner {
        self.owner
    }

    pub fn set_owner(&mut self, owner: Owner) {
        self.owner = owner;
        self.lines.push(Line::Owner(owner));
    }

    pub fn heading(&mut self, text: &str) {
        self.lines.push(Line::Remark(format!("\n; ---- {text} ----")));
    }

    /// Starts a routine or a table.
    pub fn routine(&mut self, label: &str, summary: &str) {
        self.lines.push(Line::Remark(format!("\n; {}", one_line(summary))));
        self.label(label);
        self.local_labels = 0;
    }

    pub fn comment(&mut self, text: &str) {
        self.lines.push(Line::Remark(format!("{INDENT}; {}", one_line(text))));
    }

    pub fn directive(&mut self, text: &str) {
        self.lines.push(Line::Directive(text.to_owned(), None));
    }

    /// A macro's call whose size has to be known before it is assembled.
    pub fn sized_directive(&mut self, text: &str, bytes: usize) {
        self.lines.push(Line::Directive(text.to_owned(), Some(bytes)));
    }

    pub fn constant(&mut self, name: &str, value: &str) {
        self.lines.push(Line::Remark(format!("{name} equ {value}")));
    }

    /// Tells the beam's clock the least time that the work ahead can take. It uses A.
    pub fn spend(&mut self, t_states: usize) {
        const MOST: usize = 20_000;
        self.directive(&format!("spend {}", t_states.min(MOST)));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.named_bytes(
            &bytes.iter().map(|&byte| Number::Bits(byte).to_string()).collect::<Vec<_>>(),
        );
    }

    pub fn named_bytes(&mut self, bytes: &[String]) {
        for bytes in bytes.chunks(BYTES_A_LINE) {
            self.lines.push(Line::Directive(format!("db {}", bytes.join(",")), Some(bytes.len())));
        }
    }

    /// A byte that has the named bits that are wanted.
    pub fn flags<const N: usize>(&mut self, bits: [(&str, bool); N]) {
        self.named_bytes(&[flags(bits)]);
    }

    pub fn words(&mut self, words: &[String]) {
        for words in words.chunks(WORDS_A_LINE) {
            self.lines
                .push(Line::Directive(format!("dw {}", words.join(",")), Some(2 * words.len())));
        }
    }

    pub fn labels(&self) -> Vec<String> {
        let label =
            |line: &Line| if let Line::Label(label) = line { Some(label.clone()) } else { None };
        self.lines.iter().filter_map(label).collect()
    }

    /// The most words that it has on the stack. No push of generated code has two pops.
    pub fn most_pushes(&self) -> usize {
        let depths = self.instructions().scan(0_usize, |depth, instruction| {
            match instruction.mnemonic {
                Mnemonic::Push => *depth += 1,
                Mnemonic::Pop => *depth = depth.saturating_sub(1),
                _ => {}
            }
            Some(*depth)
        });
        depths.max().unwrap_or(0)
    }

    /// The size of all but the macros' calls.
    pub fn known_bytes(&self) -> usize {
        self.lines.iter().filter_map(Line::bytes).sum()
    }

    /// The least time that code without jumps can take.
    pub fn least_t_states(&self) -> usize {
        self.instructions()
            .filter_map(Instruction::cost)
            .map(|c| usize::from(c.least_t_states))
            .sum()
    }

    /// The instructions that are sure to have just run, the last first.
    pub fn latest(&self) -> impl Iterator<Item = (Mnemonic, &[Operand<Number>])> {
        let lines = self.lines.iter().rev();
        let work = lines.filter(|line| !matches!(line, Line::Remark(_) | Line::Owner(_)));
        work.map_while(|line| match line {
            Line::Instruction(it) => Some((it.mnemonic, &it.operands[..])),
            _ => None,
        })
    }

    pub fn improved(self) -> Self {
        Self { lines: peephole::improve(self.lines), ..self }
    }

    pub fn text(&self) -> String {
        self.text_and_owners().0
    }

    /// Each owner comes with the place in the text where its code starts.
    pub fn text_and_owners(&self) -> (String, Vec<(usize, Owner)>) {
        let (mut text, mut owners) = (String::new(), vec![(0, Owner::default())]);
        for line in &self.lines {
            match line {
                Line::Label(label) => _ = writeln!(text, "{label}:"),
                Line::Instruction(instruction) => _ = writeln!(text, "{INDENT}{instruction}"),
                Line::Remark(remark) => _ = writeln!(text, "{remark}"),
                Line::Directive(directive, _) => _ = writeln!(text, "{INDENT}{directive}"),
                Line::Owner(owner) => owners.push((text.len(), *owner)),
            }
        }
        (text, owners)
    }

    fn instructions(&self) -> impl Iterator<Item = &Instruction<Number>> {
        self.lines.iter().filter_map(|line| match line {
            Line::Instruction(instruction) => Some(instruction),
            _ => None,
        })
    }
}

/// The value that has the named bits that are wanted.
pub fn flags<const N: usize>(bits: [(&str, bool); N]) -> String {
    let wanted = bits.iter().filter(|bit| bit.1).map(|(name, _)| format!("1<<{name}"));
    wanted.reduce(|all, bit| format!("{all}|{bit}")).unwrap_or("0".to_owned())
}

/// Keeps an author's text inside the comment that quotes it.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl Number {
    pub fn name(&self) -> Option<&str> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Decimal(number) => write!(f, "{number}"),
            Self::Bits(bits) => write!(f, "${bits:02X}"),
            Self::Named(name) => f.write_str(name),
        }
    }
}

/// The words that stand for operands in [`z80!`].
pub mod operands {
    pub use zxkit_asm::isa::Condition::{Nc, Nz, Z};
    pub use zxkit_asm::isa::Register::{A, Af, B, Bc, C, D, De, E, H, Hl, Ix, Ixh, Ixl, Iy, L};

    use super::{Condition, Number, Operand, Register};

    pub const AT_HL: Operand<Number> = Operand::Pointer(Hl);
    pub const AT_SP: Operand<Number> = Operand::Pointer(Register::Sp);
    pub const AT_C: Operand<Number> = Operand::Pointer(C);
    pub const CARRY: Condition = Condition::C;

    /// A field of the actor whose script is running.
    pub fn own(field: &str) -> Operand<Number> {
        Operand::Indexed(Ix, Number::Named(field.to_owned()))
    }

    pub fn memory(address: impl Into<String>) -> Operand<Number> {
        Operand::Memory(Number::Named(address.into()))
    }

    pub fn bits(bits: u8) -> Operand<Number> {
        Operand::Value(Number::Bits(bits))
    }

    pub trait IntoOperand {
        fn into_operand(self) -> Operand<Number>;
    }

    macro_rules! operands_from {
        ($($value:ident: $type:ty => $operand:expr),+) => {
            $(impl IntoOperand for $type {
                fn into_operand(self) -> Operand<Number> {
                    let $value = self;
                    $operand
                }
            })+
        };
    }

    operands_from! {
        operand: Operand<Number> => operand,
        register: Register => register.into(),
        condition: Condition => condition.into(),
        number: i32 => Operand::Value(Number::Decimal(number)),
        name: &str => Operand::Value(Number::Named(name.to_owned()))
    }
}
