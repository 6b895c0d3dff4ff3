//! The pass over the items, which turns each into bytes.

use std::collections::BTreeMap;

use zxkit_source::{Diagnostic, Parsed};

use super::expression::Expression;
use super::reader::MAX_ERRORS;
use super::symbols::Symbols;
use super::{Item, ItemKind, Program};
use crate::Assembly;
use crate::isa::{Instruction, Slot};

pub fn emit(program: Program) -> Result<Assembly, Vec<Diagnostic>> {
    let mut memory = vec![None; 0x1_0000];
    let mut symbols = BTreeMap::new();
    let mut errors = Vec::new();
    for item in &program.items {
        let outcome = match item.kind {
            ItemKind::Label(id) | ItemKind::Equate(id) => {
                let name = program.symbols.name(id).to_owned();
                program.symbols.value(id).map(|value| _ = symbols.insert(name, value))
            }
            _ => bytes(item, &program.symbols).and_then(|bytes| store(&bytes, item, &mut memory)),
        };
        errors.extend(outcome.err().filter(|error| !errors.contains(error)));
        if errors.len() >= MAX_ERRORS {
            break;
        }
    }
    let entry = program.entry.as_ref().map(|entry| fit(entry, Slot::Word, &program.symbols));
    let entry = entry.and_then(|entry| entry.map_err(|error| errors.push(error)).ok());
    if !errors.is_empty() {
        return Err(errors);
    }
    let origin = memory.iter().position(Option::is_some).unwrap_or(0);
    let end = memory.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    Ok(Assembly {
        origin: origin as u16,
        bytes: memory[origin..end].iter().map(|byte| byte.unwrap_or(0)).collect(),
        entry: entry.map(|entry| entry as u16),
        symbols,
        program,
    })
}

fn bytes(item: &Item, symbols: &Symbols) -> Parsed<Vec<u8>> {
    let byte = |expression| Ok(fit(expression, Slot::Byte, symbols)? as u8);
    let word = |expression| Ok((fit(expression, Slot::Word, symbols)? as u16).to_le_bytes());
    match &item.kind {
        ItemKind::Instruction(instruction) => encode(instruction, item.address, symbols),
        ItemKind::Bytes(values) => values.iter().map(byte).collect(),
        ItemKind::Words(values) => {
            Ok(values.iter().map(word).collect::<Parsed<Vec<_>>>()?.concat())
        }
        ItemKind::Fill { count, value } => Ok(vec![byte(value)?; *count as usize]),
        ItemKind::Binary(bytes) => Ok(bytes.clone()),
        ItemKind::Assertion { condition, message } if symbols.evaluate(condition)? == 0 => {
            let message = message.as_deref().unwrap_or("this assertion does not hold");
            Err(Diagnostic::error(message).at(condition.span))
        }
        _ => Ok(Vec::new()),
    }
}

fn encode(
    instruction: &Instruction<Expression>,
    address: u32,
    symbols: &Symbols,
) -> Parsed<Vec<u8>> {
    let forms = instruction.forms();
    let next = address as i32 + i32::from(forms[0].cost.bytes);
    let expressions: Vec<_> = instruction.values().collect();
    let fitted = expressions.iter().zip(forms[0].pattern.values()).map(|(expression, slot)| {
        let value = symbols.evaluate(expression)?;
        slot.fit(value, next).map_err(|why| Diagnostic::error(why).at(expression.span))
    });
    let fitted = fitted.collect::<Parsed<Vec<i32>>>()?;
    let mut allowed = Vec::new();
    let mut culprit = 0;
    for form in forms {
        match form.built_in_number() {
            Some((index, number)) if fitted[index] != number => {
                allowed.push(number.to_string());
                culprit = index;
            }
            _ => return Ok(form.encode(&fitted).collect()),
        }
    }
    let (mnemonic, allowed) = (instruction.mnemonic, zxkit_source::list_of_choices(allowed));
    let message = format!("`{mnemonic}` takes {allowed}, but this is {}", fitted[culprit]);
    Err(Diagnostic::error(message).at(expressions[culprit].span))
}

fn fit(expression: &Expression, slot: Slot, symbols: &Symbols) -> Parsed<i32> {
    let value = symbols.evaluate(expression)?;
    slot.fit(value, 0).map_err(|why| Diagnostic::error(why).at(expression.span))
}

fn store(bytes: &[u8], item: &Item, memory: &mut [Option<u8>]) -> Parsed<()> {
    for (address, &byte) in (item.address as usize..).zip(bytes) {
        if memory[address].replace(byte).is_some() {
            let message = format!("this overwrites what is already at ${address:04X}");
            return Err(Diagnostic::error(message).at(item.span));
        }
    }
    Ok(())
}
