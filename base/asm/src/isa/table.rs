//! Expands `instructions.txt` into one form for each instruction.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::form::CodeByte;
use super::{Cost, Form, Instruction, Mnemonic, Operand, Shape, Slot};

pub(super) static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| {
    let mut families = HashMap::default();
    let mut forms = Vec::new();
    let rows = include_str!("instructions.txt").lines();
    for row in rows.filter(|row| !row.is_empty() && !row.starts_with('#')) {
        if let Some(family) = row.strip_prefix("family ") {
            let members = family[1..].split_whitespace().map(|member| member.replace('_', " "));
            families.insert(&family[..1], members.collect());
        } else {
            let columns: Vec<&str> = row.split('|').map(str::trim).collect();
            expand(columns[0], columns[1], columns[2], &families, &mut forms);
        }
    }
    forms
});

pub(super) static FORMS_BY_SHAPE: LazyLock<HashMap<Shape, Vec<Form>>> = LazyLock::new(|| {
    let mut by_shape: HashMap<_, Vec<Form>> = HashMap::default();
    for form in FORMS.iter() {
        by_shape.entry(form.pattern.shape().expect("few operands")).or_default().push(form.clone());
    }
    by_shape
});

type Families<'a> = HashMap<&'a str, Vec<String>>;

fn expand(syntax: &str, encoding: &str, time: &str, families: &Families, forms: &mut Vec<Form>) {
    // Other families' members mention {x}, so it goes last.
    let braces = syntax.match_indices('{').map(|(brace, _)| brace);
    let Some(brace) = braces.min_by_key(|&brace| syntax[brace..].starts_with("{x}")) else {
        // An index prefix that the instruction makes no use of.
        if !encoding.contains('x') {
            forms.push(form(syntax, encoding, time));
        }
        return;
    };
    let (placeholder, letter) = (&syntax[brace..brace + 3], &syntax[brace + 1..brace + 2]);
    let width = encoding.matches(letter).count();
    for (number, member) in families[letter].iter().enumerate().filter(|(_, m)| *m != "-") {
        let encoding = encoding.replace(&letter.repeat(width), &format!("{number:0width$b}"));
        expand(&syntax.replace(placeholder, member), &encoding, time, families, forms);
    }
}

fn form(syntax: &str, encoding: &str, time: &str) -> Form {
    let (mnemonic, operands) = syntax.split_once(' ').unwrap_or((syntax, ""));
    let mnemonic: Mnemonic = mnemonic.parse().expect("a mnemonic");
    let branches = matches!(
        mnemonic,
        Mnemonic::Jp | Mnemonic::Jr | Mnemonic::Djnz | Mnemonic::Call | Mnemonic::Ret
    );
    let operands = operands.split_terminator(',').map(|text| operand(text, branches)).collect();
    let code: Vec<CodeByte> = encoding.split(' ').flat_map(code_bytes).collect();
    let (least, most) = time.split_once('/').unwrap_or((time, time));
    let [least_t_states, most_t_states] = [least, most].map(|t| t.parse().expect("T-states"));
    let cost = Cost { bytes: code.len() as u8, least_t_states, most_t_states };
    Form { pattern: Instruction { mnemonic, operands }, code, cost }
}

fn operand(text: &str, branches: bool) -> Operand<Slot> {
    let register = |name: &str| name.parse().expect("a register");
    match text {
        "n" => Operand::Value(Slot::Byte),
        "nn" => Operand::Value(Slot::Word),
        "e" if branches => Operand::Value(Slot::Relative),
        "(n)" => Operand::Memory(Slot::Byte),
        "(nn)" => Operand::Memory(Slot::Word),
        _ if text.starts_with('=') => Operand::Value(Slot::Exactly(text[1..].parse().expect("n"))),
        _ if text.ends_with("+d)") => Operand::Indexed(register(&text[1..3]), Slot::Offset),
        _ if text.starts_with('(') => Operand::Pointer(register(&text[1..text.len() - 1])),
        _ if branches => Operand::Condition(text.parse().expect("a condition")),
        _ => Operand::Register(register(text)),
    }
}

fn code_bytes(text: &str) -> Vec<CodeByte> {
    match text {
        "n" => vec![CodeByte::Low(Slot::Byte)],
        "d" => vec![CodeByte::Low(Slot::Offset)],
        "e" => vec![CodeByte::Low(Slot::Relative)],
        "nn" => vec![CodeByte::Low(Slot::Word), CodeByte::High],
        _ => {
            let radix = if text.len() == 8 { 2 } else { 16 };
            vec![CodeByte::Opcode(u8::from_str_radix(text, radix).expect("an opcode"))]
        }
    }
}
