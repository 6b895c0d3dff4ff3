//! Reads a module. Its own directives are taken out, and the other lines are kept for the assembler.

use std::iter::Enumerate;
use std::str::Lines;

use super::module::{
    Fields, Hook, LAST, Macro, Mention, Module, Piece, Records, SourceLine, SymbolKind,
};
use super::split_line::SplitLine;
use super::{Error, File};

type Read<T> = Result<T, String>;

/// The directives that are not inside any other.
const DECLARATIONS: &[&str] =
    &["order", "stack", "export", "import", "sections", "fields", "on", "macro"];
const ENDS: &[&str] = &["else", "endif", "endm", "endon", "enddefault", "endfields"];

pub fn read((path, text): File) -> Result<Module, Error> {
    let mut reader = ModuleReader {
        lines: text.lines().enumerate(),
        number: 0,
        module: Module { path, order: LAST, ..Module::default() },
        locals: Vec::new(),
        is_in_macro: false,
        routine: "",
        unsorted_labels: 0,
    };
    match reader.block(&[]) {
        Ok((code, _)) => Ok(Module { code, ..reader.module }),
        Err(message) => Err(Error { path, line: reader.number, message }),
    }
}

struct ModuleReader {
    lines: Enumerate<Lines<'static>>,
    /// Of the line that was last read.
    number: usize,
    module: Module,
    /// The parameters of the macro that the line is in, and the counters of repeats.
    locals: Vec<&'static str>,
    is_in_macro: bool,
    /// The last label that is not local.
    routine: &'static str,
    /// How many of the last labels have had nothing after them, to show whether they are of data.
    unsorted_labels: usize,
}

impl ModuleReader {
    fn next(&mut self) -> Option<(&'static str, SplitLine)> {
        let (index, text) = self.lines.next()?;
        self.number = index + 1;
        Some((text, SplitLine::of(text)))
    }

    /// Reads up to one of `ends`, and tells which. With none, it reads the whole file.
    fn block(&mut self, ends: &[&str]) -> Read<(Vec<Piece>, &'static str)> {
        let (mut code, mut open_ifs) = (Vec::new(), 0);
        while let Some((text, split)) = self.next() {
            let (operation, operands) = (split.operation, &split.operands[..]);
            let is_ours = ["hook", "default", "iflinked", "require"].contains(&operation)
                || DECLARATIONS.contains(&operation) && operation != "macro";
            match operation {
                _ if is_ours && split.label.is_some() => {
                    return Err(format!("`{operation}` cannot have a label"));
                }
                "else" | "endif" if open_ifs > 0 => {
                    open_ifs -= usize::from(operation == "endif");
                    code.push(self.line(text, &split));
                }
                _ if ends.contains(&operation) => return Ok((code, operation)),
                _ if ENDS.contains(&operation) => {
                    return Err(format!("this `{operation}` ends nothing"));
                }
                _ if DECLARATIONS.contains(&operation) && !ends.is_empty() => {
                    return Err(format!("`{operation}` cannot be inside another directive"));
                }
                "macro" => self.macro_(text, &split, take_comment(&mut code))?,
                _ if DECLARATIONS.contains(&operation) => {
                    take_comment(&mut code);
                    self.declaration(operation, operands)?;
                }
                "hook" => code.push(Piece::Point { name: self.name(operands)?, default: None }),
                "default" => {
                    let (name, default) = (self.name(operands)?, self.block(&["enddefault"])?.0);
                    code.push(Piece::Point { name, default: Some(default) });
                }
                "iflinked" => code.push(self.variant(operands)?),
                "require" => {
                    let (number, names) = (self.number, operands.to_vec());
                    code.push(Piece::Line(SourceLine { number, names, ..SourceLine::default() }));
                }
                _ => {
                    open_ifs += usize::from(operation.starts_with("if"));
                    code.push(self.line(text, &split));
                }
            }
        }
        match ends.last() {
            Some(end) => Err(format!("an `{end}` is missing")),
            None => Ok((code, "")),
        }
    }

    fn declaration(&mut self, directive: &str, operands: &[&'static str]) -> Read<()> {
        let line = self.number;
        match (directive, operands) {
            ("order", [place]) => self.module.order = number(place)?,
            ("stack", [bytes]) => self.module.stack_bytes = number(bytes)?,
            ("export", names) => self.module.exports.extend(names.iter().map(|&it| (it, line))),
            ("sections", names) => self.module.sections.extend(names),
            ("import", [kind, names @ ..]) => {
                let kinds = [
                    ("routine", SymbolKind::Routine),
                    ("memory", SymbolKind::Memory),
                    ("constant", SymbolKind::Constant),
                ];
                let kind = choice(kind, &kinds)?;
                self.module.imports.extend(names.iter().map(|&it| ((it, line), kind)));
            }
            ("fields", [records, place @ ..]) => self.fields(records, order(place)?)?,
            ("on", &[point, ref place @ ..]) => {
                let (order, (code, _)) = (order(place)?, self.block(&["endon"])?);
                self.module.hooks.push(Hook { point: (point, line), order, code });
            }
            _ => return Err(format!("`{directive}` has too many operands, or too few")),
        }
        Ok(())
    }

    fn fields(&mut self, records: &str, order: usize) -> Read<()> {
        let choices = [
            ("all", Records::All),
            ("bullets", Records::Bullets),
            ("actors", Records::Actors),
            ("optional", Records::Optional),
        ];
        let mut fields = Fields { records: choice(records, &choices)?, order, sizes: Vec::new() };
        while let Some((_, SplitLine { label, operation, operands, .. })) = self.next() {
            match (label, operation, &operands[..]) {
                (_, "ds", [bytes]) => {
                    fields.sizes.push((label.map(|name| (name, self.number)), number(bytes)?));
                }
                (None, "", _) => {}
                (None, "endfields", _) => {
                    self.module.fields.push(fields);
                    return Ok(());
                }
                _ => return Err("a field is written as `NAME ds BYTES`".to_owned()),
            }
        }
        Err("an `endfields` is missing".to_owned())
    }

    fn macro_(&mut self, text: &'static str, head: &SplitLine, mut code: Vec<Piece>) -> Read<()> {
        let name = (head.label.ok_or("a macro is written as `NAME macro`")?, self.number);
        let plain = |text| Piece::Line(SourceLine { text: Some(text), ..SourceLine::default() });
        (self.locals, self.is_in_macro) = (head.operands.clone(), true);
        code.push(plain(text));
        code.extend(self.block(&["endm"])?.0);
        code.extend(["        endm", ""].map(plain));
        (self.locals, self.is_in_macro) = (Vec::new(), false);
        self.module.macros.push(Macro { name, parameters: head.operands.clone(), code });
        Ok(())
    }

    fn variant(&mut self, operands: &[&'static str]) -> Read<Piece> {
        let (module, (with, end)) = (self.name(operands)?, self.block(&["else", "endif"])?);
        let without = if end == "else" { self.block(&["endif"])?.0 } else { Vec::new() };
        Ok(Piece::Variant { module, with, without })
    }

    fn line(&mut self, text: &'static str, split: &SplitLine) -> Piece {
        self.locals.extend(split.counter);
        if !self.is_in_macro {
            self.define(split);
        }
        let names = split.names().filter(|name| !self.locals.contains(name)).collect();
        let is_parameter = self.locals.contains(&split.operation);
        let operation = if is_parameter { "" } else { split.operation };
        Piece::Line(SourceLine { text: Some(text), number: self.number, operation, names })
    }

    /// Notes any name that a line defines, and what sort of thing it is.
    fn define(&mut self, SplitLine { label, operation, operands, .. }: &SplitLine) {
        let (labels, line) = (&mut self.module.labels, self.number);
        match (*label, *operation, &operands[..]) {
            (None, "reserve" | "reserve_pages", &[name, ..]) => {
                self.module.has_state = true;
                return labels.push(((name, line), SymbolKind::Memory));
            }
            (Some(name), "equ" | "=", _) => {
                let is_address = name.contains(char::is_lowercase);
                let kind = if is_address { SymbolKind::Memory } else { SymbolKind::Constant };
                return labels.push(((name, line), kind));
            }
            (Some(local), ..) if local.starts_with('.') => {
                self.module.local_labels.push((self.routine, local));
                let is_it = |it: &&Mention| it.0.strip_prefix(self.routine) == Some(local);
                let exported = self.module.exports.iter().find(is_it);
                labels.extend(exported.map(|it| ((it.0, line), SymbolKind::Routine)));
            }
            (Some(name), ..) => {
                self.routine = name;
                self.unsorted_labels += 1;
                labels.push(((name, line), SymbolKind::Routine));
            }
            (None, ..) => {}
        }
        if !operation.is_empty() {
            let count = std::mem::take(&mut self.unsorted_labels);
            let latest =
                labels.iter_mut().rev().filter(|it| it.1 == SymbolKind::Routine).take(count);
            if ["db", "dw", "ds"].contains(operation) {
                latest.for_each(|it| it.1 = SymbolKind::Memory);
            }
        }
    }

    fn name(&self, operands: &[&'static str]) -> Read<Mention> {
        match operands {
            [name] => Ok((name, self.number)),
            _ => Err("this takes one name".to_owned()),
        }
    }
}

/// Takes the comment that stands right above a declaration, and so belongs to it.
fn take_comment(code: &mut Vec<Piece>) -> Vec<Piece> {
    let is_comment = |piece: &&Piece| match piece {
        Piece::Line(line) => line.text.is_some_and(|text| text.starts_with(';')),
        _ => false,
    };
    code.split_off(code.len() - code.iter().rev().take_while(is_comment).count())
}

fn number(text: &str) -> Read<usize> {
    text.parse().map_err(|_| format!("`{text}` is not a decimal number"))
}

fn order(operands: &[&str]) -> Read<usize> {
    match operands {
        [] => Ok(LAST),
        [place] => number(place),
        _ => Err("an order is one number".to_owned()),
    }
}

fn choice<T: Copy>(word: &str, choices: &[(&str, T)]) -> Read<T> {
    choices.iter().find(|it| it.0 == word).map(|it| it.1).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|it| it.0).collect();
        format!("`{word}` is not one of {}", words.join(", "))
    })
}
