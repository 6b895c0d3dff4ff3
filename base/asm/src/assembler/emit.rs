//! The pass over the items, which turns each into bytes.

use foldhash::HashSet;
use zxkit_source::{Diagnostic, Parsed};

use super::expression::Expression;
use super::program::{Item, ItemKind, Notation, Program, Shown, Width};
use super::symbols::Symbols;
use super::{MAX_ERRORS, banks, error_at};
use crate::isa::{Instruction, Register, Slot};
use crate::output::Products;
use crate::{Assembly, Memory, Save, Saved};

pub fn emit(mut program: Program) -> Result<Assembly, Vec<Diagnostic>> {
    let warnings = std::mem::take(&mut program.warnings);
    banks::place_items(&mut program.items);
    let mut emitter = Emitter {
        program: &program,
        symbols: &program.symbols,
        made: Products { warnings, ..Products::new(Memory::new(program.is_128k)) },
        output: None,
        tape_output: None,
        may_cut: false,
        has_overwritten: false,
        errors: Vec::new(),
    };
    emitter.settle_names();
    emitter.for_each_item(Emitter::item);
    let Emitter { made, mut errors, .. } = emitter;
    errors.sort_by_key(Diagnostic::span);
    if errors.is_empty() { Ok(Assembly::new(program, made)) } else { Err(errors) }
}

struct Emitter<'p> {
    program: &'p Program,
    symbols: &'p Symbols,
    made: Products,
    /// Which of the saves `output` has opened.
    output: Option<usize>,
    /// Which of them `tapout` has.
    tape_output: Option<usize>,
    /// The present item allows it.
    may_cut: bool,
    has_overwritten: bool,
    errors: Vec<Diagnostic>,
}

impl Emitter<'_> {
    /// A faulty line in a macro or a repeat is reported once.
    fn for_each_item(&mut self, act: fn(&mut Self, &Item) -> Parsed<()>) {
        let mut faulty = HashSet::default();
        for item in &self.program.items {
            if faulty.len().max(self.errors.len()) >= MAX_ERRORS {
                break;
            } else if !faulty.contains(&item.span)
                && let Err(error) = act(self, item)
            {
                faulty.insert(item.span);
                self.errors.extend(Some(error).filter(|error| !self.errors.contains(error)));
            }
        }
    }

    fn settle_names(&mut self) {
        self.for_each_item(|this, item| {
            let (ItemKind::Label(id) | ItemKind::Equate(id)) = item.kind else { return Ok(()) };
            let (name, value) = (this.symbols.name(id), this.symbols.value(id, item.span)?);
            if !name.starts_with(|first: char| first.is_ascii_digit()) {
                this.made.symbols.insert(name.to_owned(), value);
            }
            Ok(())
        });
        self.made.banked = banks::of_symbols(self.program, &self.made.symbols);
        let variables =
            self.symbols.variables_set_once().filter(|(name, _)| name.parse::<Register>().is_err());
        self.made.symbols.extend(variables.map(|(name, value)| (name.to_owned(), value)));
        let entry = self.program.entry.as_ref().map(|entry| self.cut(entry, Width::Word));
        let entry = entry.and_then(|entry| entry.map_err(|error| self.errors.push(error)).ok());
        self.made.entry = entry.map(|entry| entry as u16);
    }

    fn item(&mut self, item: &Item) -> Parsed<()> {
        self.may_cut = item.may_be_cut;
        let mut code = std::mem::take(&mut self.made.code);
        let start = code.len();
        let outcome = self.encode(item, &mut code).and_then(|()| self.store(&code[start..], item));
        self.made.code = code;
        outcome?;
        match &item.kind {
            ItemKind::Assertion { condition, message }
                if self.symbols.evaluate(condition)? == 0 =>
            {
                let message = message.as_deref().unwrap_or("this assertion does not hold");
                return Err(error_at(condition.span, message));
            }
            ItemKind::Display(parts) => {
                let text = parts.iter().map(|part| self.shown(part)).collect::<Parsed<_>>()?;
                self.made.messages.push(text);
            }
            ItemKind::Warning(text) => {
                self.made.warnings.add(Diagnostic::warning(text).at(item.span))
            }
            &ItemKind::Page { slot, page } => self.made.memory.page_in(slot, page),
            ItemKind::Save(request) => {
                let save = request.fulfil(&self.made.memory, self.made.entry(), self.symbols)?;
                if self.program.is_spectrum
                    && let Some(doubt) =
                        request.doubt(&save.content, &self.made.memory, self.symbols)
                {
                    self.made.warnings.add(doubt);
                }
                self.made.saves.push(save);
            }
            ItemKind::Output(path) => {
                self.output = path.as_ref().map(|it| self.open(it, Saved::Bytes(Vec::new()), item));
            }
            ItemKind::TapeOutput(None) => self.tape_output = None,
            ItemKind::TapeOutput(Some((path, flag))) => {
                let flag = self.cut(flag, Width::Byte)? as u8;
                self.tape_output =
                    Some(self.open(path, Saved::Block { flag, bytes: vec![] }, item));
            }
            _ => {}
        }
        Ok(())
    }

    fn encode(&mut self, item: &Item, code: &mut Vec<u8>) -> Parsed<()> {
        match &item.kind {
            ItemKind::Instruction(instruction) => return self.instruction(instruction, item, code),
            ItemKind::Data(width, values) => {
                for value in values {
                    code.extend(&self.cut(value, *width)?.to_le_bytes()[..*width as usize]);
                }
            }
            ItemKind::Fill { count, value } => {
                let value = value.as_ref().map_or(Ok(0), |it| self.cut(it, Width::Byte))?;
                code.resize(code.len() + *count as usize, value as u8);
            }
            ItemKind::Binary(bytes) => code.extend(bytes),
            _ => {}
        }
        Ok(())
    }

    fn instruction(
        &mut self,
        instruction: &Instruction<Expression>,
        item: &Item,
        code: &mut Vec<u8>,
    ) -> Parsed<()> {
        let forms = instruction.forms();
        let next = (item.runs_at as usize + item.code.len()) as i32;
        let mut fitted = [0; 2];
        for (index, (value, &slot)) in
            instruction.values().zip(forms[0].pattern.values()).enumerate()
        {
            fitted[index] = self.fit(value, slot, next)?;
        }
        let mut allowed = Vec::new();
        let mut culprit = 0;
        for form in forms {
            match form.built_in_number() {
                Some((index, number)) if fitted[index] != number => {
                    allowed.push(number);
                    culprit = index;
                }
                _ => {
                    code.extend(form.encode(&fitted));
                    return Ok(());
                }
            }
        }
        let allowed = zxkit_source::list_of_choices(allowed.iter().map(i32::to_string));
        let message =
            format!("`{}` takes {allowed}, but this is {}", instruction.mnemonic, fitted[culprit]);
        Err(error_at(instruction.values().nth(culprit).map_or(item.span, |it| it.span), message))
    }

    /// What to store for `expression` in an instruction that ends at `next`.
    fn fit(&mut self, expression: &Expression, slot: Slot, next: i32) -> Parsed<i32> {
        match slot {
            Slot::Byte => self.cut(expression, Width::Byte),
            Slot::Word => self.cut(expression, Width::Word),
            _ => {
                let value = self.symbols.evaluate(expression)?;
                slot.fit(value, next).map_err(|why| error_at(expression.span, why))
            }
        }
    }

    /// The value of `expression`, of which only this many bytes will be stored.
    fn cut(&mut self, expression: &Expression, width: Width) -> Parsed<i32> {
        /// How far into a value to look for the `~` that makes it a mask.
        const MASK_DEPTH: usize = 6;
        let (value, size) = (self.symbols.evaluate(expression)?, 1_i64 << (8 * width as u32));
        let is_mask =
            || (-size..0).contains(&value.into()) && self.symbols.is_mask(expression, MASK_DEPTH);
        if (-size / 2..size).contains(&value.into()) || is_mask() {
            return Ok(value);
        }
        let (place, hint) = match width {
            Width::Byte => ("a byte", "write `low (…)` if only the low byte is meant"),
            Width::Word => ("a word", "write `(…) & $FFFF` if only the low word is meant"),
            _ => ("three bytes", "write `(…) & $FFFFFF` if only those are meant"),
        };
        let misfit = format!("{value} does not fit in {place}");
        if !self.may_cut {
            return Err(error_at(expression.span, misfit).hint(hint));
        }
        let message = format!("{misfit}, and is cut to {}", i64::from(value).rem_euclid(size));
        self.made.warnings.add(Diagnostic::warning(message).at(expression.span).hint(hint));
        Ok(value)
    }

    fn store(&mut self, bytes: &[u8], item: &Item) -> Parsed<()> {
        for open in [self.output, self.tape_output].into_iter().flatten() {
            if let Saved::Bytes(file) | Saved::Block { bytes: file, .. } =
                &mut self.made.saves[open].content
            {
                file.extend(bytes);
            }
        }
        if self.program.may_overwrite && matches!(item.kind, ItemKind::Fill { value: None, .. }) {
            self.made.memory.reserve(item.address, bytes.len());
            return Ok(());
        }
        let Some(address) = self.made.memory.write(item.address, bytes) else { return Ok(()) };
        let message = || format!("this overwrites what is already at ${address:04X}");
        if !self.program.may_overwrite {
            return Err(error_at(item.span, message()));
        } else if self.made.saves.is_empty() && !std::mem::replace(&mut self.has_overwritten, true)
        {
            self.made.warnings.add(Diagnostic::warning(message()).at(item.span));
        }
        Ok(())
    }

    /// Starts a file that the bytes from here on go to, and tells which of the saves it is.
    fn open(&mut self, path: &str, content: Saved, item: &Item) -> usize {
        self.made.saves.push(Save { path: path.to_owned(), span: item.span, content });
        self.made.saves.len() - 1
    }

    fn shown(&self, part: &Shown) -> Parsed<String> {
        let (notation, value) = match part {
            Shown::Text(text) => return Ok(text.clone()),
            Shown::Number(notation, expression) => (notation, self.symbols.evaluate(expression)?),
        };
        Ok(match notation {
            Notation::Hexadecimal => format!("0x{value:04X}"),
            Notation::Decimal => value.to_string(),
            Notation::Both => format!("0x{value:04X}, {value}"),
        })
    }
}
