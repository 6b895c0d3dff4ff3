//! `savebin`, `savetap`, `savesna` and `emptytap`: the files that a source asks for.

use zxkit_source::{Diagnostic, Parsed, Span};

use super::error_at;
use super::expression::Expression;
use super::keywords::Directive;
use super::line::Line;
use super::symbols::Symbols;
use crate::{Memory, Save, Saved};

/// The kinds of file on a tape, in the order of their codes in a header.
const TAPE_FILES: [&str; 4] = ["basic", "numbers", "chars", "code"];
const UNUSED: u16 = 0x8000;

#[derive(Clone)]
pub struct SaveRequest {
    path: String,
    span: Span,
    form: SaveForm,
    numbers: Vec<Expression>,
}

#[derive(Clone)]
enum SaveForm {
    Bytes,
    EmptyTape,
    Block,
    File { kind: u8, name: String },
    Tape,
    Snapshot,
}

impl Line<'_> {
    pub fn save(&mut self, directive: Directive) -> Parsed<SaveRequest> {
        let (path, span) = self.file_name()?;
        let (form, counts) = match directive {
            Directive::Savebin => (SaveForm::Bytes, 1..=2),
            Directive::Savesna => (SaveForm::Snapshot, 0..=1),
            Directive::Emptytap => (SaveForm::EmptyTape, 0..=0),
            _ if self.text_at(2) != "," => (SaveForm::Tape, 0..=1),
            _ => match self.tape_form()? {
                SaveForm::Block => (SaveForm::Block, 2..=3),
                file => (file, 2..=4),
            },
        };
        let mut numbers = Vec::new();
        while numbers.len() < *counts.start()
            || numbers.len() < *counts.end() && self.text_at(0) == ","
        {
            self.expect(",")?;
            numbers.push(self.expression()?);
        }
        Ok(SaveRequest { path, span, form, numbers })
    }

    fn tape_form(&mut self) -> Parsed<SaveForm> {
        self.expect(",")?;
        if self.eat("headless") {
            return Ok(SaveForm::Block);
        }
        let kind = TAPE_FILES.iter().position(|kind| self.eat(kind));
        let kind =
            kind.ok_or_else(|| self.expected("`code`, `basic`, `numbers`, `chars` or `headless`"))?;
        self.expect(",")?;
        Ok(SaveForm::File { kind: kind as u8, name: self.raw_text()? })
    }
}

impl SaveRequest {
    /// Takes what is asked for from memory as it stands at this point of the program.
    pub fn fulfil(&self, memory: &Memory, entry: u16, symbols: &Symbols) -> Parsed<Save> {
        let number = |index: usize, most: u16| {
            let Some(expression) = self.numbers.get(index) else { return Ok(None) };
            let value = symbols.evaluate(expression)?;
            let misfit = || {
                error_at(expression.span, format!("this is {value}, but must be from 0 to {most}"))
            };
            u16::try_from(value).ok().filter(|&it| it <= most).map(Some).ok_or_else(misfit)
        };
        let word = |index| number(index, u16::MAX);
        let bytes = || -> Parsed<Vec<u8>> {
            let start = word(0)?.unwrap_or(0);
            let length = number(1, (u16::MAX - start).saturating_add(1))?;
            Ok(memory.read(start).take(length.map_or(usize::MAX, usize::from)).collect())
        };
        let content = match self.form {
            SaveForm::Bytes => Saved::Bytes(bytes()?),
            SaveForm::EmptyTape => Saved::Bytes(Vec::new()),
            SaveForm::Block => {
                Saved::Block { bytes: bytes()?, flag: number(2, 255)?.unwrap_or(255) as u8 }
            }
            SaveForm::File { kind, ref name } => {
                let bytes = bytes()?;
                let array =
                    |bits: u16| Parsed::Ok((number(2, 127)?.unwrap_or(1) & 0x1F | bits) << 8);
                let parameters = match TAPE_FILES[usize::from(kind)] {
                    "basic" => [word(2)?.unwrap_or(UNUSED), word(3)?.unwrap_or(bytes.len() as u16)],
                    "numbers" => [array(0x80)?, UNUSED],
                    "chars" => [array(0xC0)?, UNUSED],
                    _ => [word(2)?.or(word(0)?).unwrap_or(0), word(3)?.unwrap_or(UNUSED)],
                };
                Saved::File { kind, name: name.clone(), bytes, parameters }
            }
            SaveForm::Tape => {
                Saved::Tape { memory: memory.clone(), entry: word(0)?.unwrap_or(entry) }
            }
            SaveForm::Snapshot => {
                Saved::Snapshot { memory: memory.clone(), entry: word(0)?.unwrap_or(entry) }
            }
        };
        Ok(Save { path: self.path.clone(), span: self.span, content })
    }

    /// A warning if sjasmplus's Spectrum would give other bytes than `saved`.
    pub fn doubt(&self, saved: &Saved, memory: &Memory, symbols: &Symbols) -> Option<Diagnostic> {
        let (Saved::Bytes(bytes) | Saved::Block { bytes, .. } | Saved::File { bytes, .. }) = saved
        else {
            return None;
        };
        let start = symbols.evaluate(self.numbers.first()?).ok()? as usize;
        let warning = |cause: &str| {
            Diagnostic::warning(format!("sjasmplus saves other bytes: {cause}")).at(self.span)
        };
        if bytes.is_empty() && matches!(self.form, SaveForm::Bytes) {
            return Some(warning("it takes a length of 0 for the rest of memory"));
        }
        let address = memory.first_preset(start..start + bytes.len())?;
        let warning = warning(&format!("it has BASIC's memory at ${address:04X}"));
        Some(warning.hint("nothing was put there, so it is saved as zeros"))
    }
}
