//! Writes items back as plain assembly.
//!
//! Assemblers disagree on most operators, but all add, subtract and multiply alike. So an
//! expression keeps its names only if that is all it does; any other is written as its value.

use zxkit_source::Sources;

use super::Assembly;
use crate::assembler::expression::{Binary, Expression, Term, Unary};
use crate::assembler::program::{Item, ItemKind, Width};
use crate::assembler::symbols::SymbolId;
use crate::isa::{Condition, Instruction, Mnemonic, Operand, Register};

pub const INDENT: &str = "        ";
const COMMENT_COLUMN: usize = 40;
const VALUES_A_LINE: usize = 16;
/// Words that we allow as labels and pasmo does not, beside the names in instructions.
const RESERVED_BY_PASMO: &str = "db defb defl defm defs defw defined ds dw else end endif endm endp \
    eq equ exitm ge gt high if include incbin irp le local low lt macro mod ne not nul org proc \
    public rept shl shr";

pub fn flat_source(assembly: &Assembly, sources: &Sources) -> String {
    let writer = Writer { assembly, sources, for_pasmo: true };
    let items = &assembly.program.items;
    let mut lines = match assembly.program.is_128k {
        true => writer.paged_items(items),
        false => items.iter().map(|item| writer.item(item)).collect(),
    };
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines.extend(assembly.made.entry.map(|entry| format!("{INDENT}end ${entry:04X}")));
    lines.join("\n") + "\n"
}

pub struct Writer<'a> {
    assembly: &'a Assembly,
    sources: &'a Sources,
    for_pasmo: bool,
}

impl<'a> Writer<'a> {
    pub fn for_reading(assembly: &'a Assembly, sources: &'a Sources) -> Self {
        Self { assembly, sources, for_pasmo: false }
    }

    pub fn item(&self, item: &Item) -> String {
        self.commented(self.code(item), item)
    }

    /// With the directives that put each item in its page, and say where it runs.
    fn paged_items(&self, items: &[Item]) -> Vec<String> {
        let mut lines = vec![format!("{INDENT}device zxspectrum128")];
        let (mut present_slot, mut displacement) = (3, 0);
        for item in items {
            let before =
                std::mem::replace(&mut displacement, item.runs_at.wrapping_sub(item.address));
            if before != displacement && before != 0 {
                lines.push(format!("{INDENT}ent"));
            }
            if before != displacement && displacement != 0 {
                lines.push(format!("{INDENT}disp ${:04X}", item.runs_at));
            }
            let ItemKind::Page { slot, page } = item.kind else {
                lines.push(self.item(item));
                continue;
            };
            if std::mem::replace(&mut present_slot, slot) != slot {
                lines.push(format!("{INDENT}slot {slot}"));
            }
            lines.push(format!("{INDENT}page {page}"));
        }
        lines.extend((displacement != 0).then(|| format!("{INDENT}ent")));
        lines
    }

    fn code(&self, item: &Item) -> String {
        let values = |list: &[Expression]| list.iter().map(|e| self.value(e)).collect::<Vec<_>>();
        // Pasmo has no `disp`.
        let has_disp = !self.for_pasmo || self.assembly.program.is_128k;
        let is_displaced = !has_disp && item.runs_at != item.address;
        match &item.kind {
            ItemKind::Remark => String::new(),
            ItemKind::Label(id) if is_displaced => self.equate(*id),
            ItemKind::Label(id) => format!("{}:", self.name(*id)),
            ItemKind::Equate(id) => self.equate(*id),
            ItemKind::Origin => format!("{INDENT}org ${:04X}", item.address),
            ItemKind::Instruction(instruction) => self.instruction(instruction, item, is_displaced),
            ItemKind::Data(Width::Byte, bytes) => data("db", &values(bytes)),
            ItemKind::Data(Width::Word, words) => data("dw", &values(words)),
            ItemKind::Fill { count, value } => {
                let value = value.as_ref().map_or("0".to_owned(), |value| self.value(value));
                format!("{INDENT}ds {count},{value}")
            }
            ItemKind::Data(..) | ItemKind::Binary(_) => raw_bytes(self.assembly.bytes_of(item)),
            _ => format!("{INDENT}; {}", self.sources.slice(item.span)),
        }
    }

    pub fn commented(&self, code: String, item: &Item) -> String {
        let Some(span) = item.comment else { return code };
        let comment = self.sources.slice(span);
        let comment = comment.strip_prefix("//").unwrap_or(&comment[1..]);
        match code.as_str() {
            "" if self.sources.line(span).starts_with(char::is_whitespace) => {
                format!("{INDENT};{comment}")
            }
            "" => format!(";{comment}"),
            _ => format!("{code:width$} ;{comment}", width = COMMENT_COLUMN - 1),
        }
    }

    fn equate(&self, id: SymbolId) -> String {
        let definition = self.assembly.program.symbols.definition(id).expect("it is defined here");
        // Pasmo cannot follow a constant to a label further down, so it gets the value.
        let value = match definition.term {
            Term::Number(_) => self.value(definition),
            _ => self.number(definition),
        };
        format!("{} equ {value}", self.name(id))
    }

    fn instruction(
        &self,
        instruction: &Instruction<Expression>,
        item: &Item,
        is_displaced: bool,
    ) -> String {
        let operands = instruction.operands.iter().map(|operand| {
            operand.map(|expression| match (operand, &expression.term) {
                // Pasmo reads an offset's sign apart from the rest of it.
                (Operand::Indexed(..), Term::Symbol(_)) if self.evaluate(expression) >= 0 => {
                    self.value(expression)
                }
                (Operand::Indexed(..), _) => self.evaluate(expression).to_string(),
                _ => self.value(expression),
            })
        });
        let written = Instruction { mnemonic: instruction.mnemonic, operands: operands.collect() };
        if is_displaced || self.for_pasmo && !pasmo_knows(instruction) {
            return format!("{} ; {written}", raw_bytes(self.assembly.bytes_of(item)));
        }
        format!("{INDENT}{written}")
    }

    fn value(&self, expression: &Expression) -> String {
        let symbolic = match &expression.term {
            Term::Unary(Unary::High, operand) => self.factor(operand).map(|f| format!("high {f}")),
            Term::Unary(Unary::Low, operand) => self.factor(operand).map(|f| format!("low {f}")),
            _ => self.sum(expression),
        };
        symbolic.unwrap_or_else(|| self.number(expression))
    }

    fn sum(&self, expression: &Expression) -> Option<String> {
        let (sign, operands) = match &expression.term {
            Term::Binary(Binary::Add, operands) => ('+', operands),
            Term::Binary(Binary::Subtract, operands) => ('-', operands),
            _ => return self.product(expression),
        };
        Some(format!("{}{sign}{}", self.sum(&operands[0])?, self.product(&operands[1])?))
    }

    fn product(&self, expression: &Expression) -> Option<String> {
        let Term::Binary(Binary::Multiply, operands) = &expression.term else {
            return self.factor(expression);
        };
        Some(format!("{}*{}", self.product(&operands[0])?, self.factor(&operands[1])?))
    }

    fn factor(&self, expression: &Expression) -> Option<String> {
        let fits = (-0x80..=0xFFFF).contains(&self.evaluate(expression));
        let symbols = &self.assembly.program.symbols;
        match expression.term {
            Term::Number(0..=0xFFFF) => Some(self.number(expression)),
            Term::Symbol(id) if fits => Some(symbols.resolve(id))
                .filter(|&id| symbols.definition(id).is_some())
                .map(|id| self.name(id)),
            _ => None,
        }
    }

    /// In hexadecimal if the author wrote it so, or if it looks like an address.
    fn number(&self, expression: &Expression) -> String {
        let was_hex = self.sources.slice(expression.span).starts_with(['$', '#', '%']);
        match self.evaluate(expression) {
            value @ 0..=0xFF if was_hex => format!("${value:02X}"),
            // A mask such as `~$80`, whose high bits are not meant.
            value @ -0x100..-0x80 => format!("~{}", !value),
            value @ -0x80..0 => value.to_string(),
            value @ -0x8000..0x4000 if !was_hex => value.to_string(),
            value => format!("${:04X}", value as u16),
        }
    }

    fn name(&self, id: SymbolId) -> String {
        let name = self.assembly.program.symbols.name(id);
        let reserved = name.parse::<Mnemonic>().is_ok()
            || name.parse::<Condition>().is_ok()
            || name.parse::<Register>().is_ok()
            || RESERVED_BY_PASMO.split(' ').any(|word| word.eq_ignore_ascii_case(name));
        match name.as_bytes() {
            [b'0'..=b'9', ..] => format!("label{name}"),
            _ if self.for_pasmo && reserved => format!("{name}@"),
            _ if self.for_pasmo => name.replace('!', "@21").replace('#', "@23"),
            _ => name.to_owned(),
        }
    }

    fn evaluate(&self, expression: &Expression) -> i32 {
        self.assembly.program.symbols.evaluate(expression).expect("it has been assembled")
    }
}

/// Pasmo lacks `in (c)`, `out (c),0` and the indexed shifts and bit changes that copy their result.
fn pasmo_knows<V>(instruction: &Instruction<V>) -> bool {
    match (instruction.mnemonic, &instruction.operands[..]) {
        (Mnemonic::In, [_])
        | (Mnemonic::Out, [Operand::Pointer(Register::C), Operand::Value(_)]) => false,
        (mnemonic, [.., Operand::Indexed(..), Operand::Register(_)]) => mnemonic == Mnemonic::Ld,
        _ => true,
    }
}

fn raw_bytes(bytes: &[u8]) -> String {
    data("db", &bytes.iter().map(|byte| format!("${byte:02X}")).collect::<Vec<_>>())
}

fn data(directive: &str, values: &[String]) -> String {
    let line = |values: &[String]| format!("{INDENT}{directive} {}", values.join(","));
    values.chunks(VALUES_A_LINE).map(line).collect::<Vec<_>>().join("\n")
}
