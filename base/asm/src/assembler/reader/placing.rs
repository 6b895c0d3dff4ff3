//! The statements that say where code goes: in memory, and in a 128K's pages.

use zxkit_source::{Diagnostic, Parsed, Span};

use super::{Flow, Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::keywords::Directive;
use crate::assembler::line::Line;
use crate::assembler::program::ItemKind;

#[derive(Default)]
pub struct Place {
    /// Where the next byte goes.
    pub address: u32,
    /// Under `disp`: how far from there the code will run, and where that was said.
    displacement: Option<(i32, Span)>,
    /// Which quarter of memory `page` changes, if not the last.
    slot: Option<u8>,
    device: Option<&'static str>,
}

impl Place {
    /// The value of `$`.
    pub fn here(&self) -> u32 {
        self.address.wrapping_add_signed(self.displacement.map_or(0, |(distance, _)| distance))
    }

    fn displace(&mut self, runs_at: u32, span: Span) {
        self.displacement = Some((runs_at as i32 - self.address as i32, span));
    }
}

fn address(line: &mut Line) -> Parsed<u32> {
    line.known_value_in("an address", 0..=0xFFFF)
}

fn page(line: &mut Line) -> Parsed<u8> {
    Ok(line.known_value_in("a page", 0..=7)? as u8)
}

impl Reader<'_> {
    pub(super) fn placing(&mut self, directive: Directive, statement: Statement) -> Parsed<()> {
        match directive {
            Directive::Disp if self.pass.place.displacement.is_some() => {
                return Err(error_at(statement.span(), "the `disp` above has had no `ent`"));
            }
            Directive::Disp => {
                let runs_at = self.parse(statement, address)?;
                self.pass.place.displace(runs_at, statement.span());
            }
            Directive::Ent => {
                self.pass.place.displacement.take().ok_or_else(|| self.stray(statement))?;
                self.refuse_operands(statement)?;
            }
            Directive::Org => self.origin(statement)?,
            Directive::Device if self.pass.is_guest => {}
            _ if self.pass.is_guest => return Err(self.not_for_guests(statement)),
            Directive::Device => self.device(statement)?,
            Directive::Slot => {
                self.pass.place.slot =
                    Some(self.parse(statement, |line| line.known_value_in("a slot", 0..=3))? as u8);
            }
            Directive::Page => {
                let page = self.parse(statement, page)?;
                self.page_in(page, statement)?;
            }
            _ => self.end(statement)?,
        }
        Ok(())
    }

    /// `end`, and then perhaps where the program starts.
    fn end(&mut self, statement: Statement) -> Parsed<()> {
        if !statement.operands.is_empty() {
            self.pass.program.entry = Some(self.parse(statement, |line| line.expression())?);
        }
        self.pass.flow = Flow::Stop;
        Ok(())
    }

    fn origin(&mut self, statement: Statement) -> Parsed<()> {
        if self.pass.is_guest && self.pass.place.displacement.is_none() {
            return self.skip_ahead(statement);
        }
        let (origin, page) =
            self.parse(statement, |line| Ok((address(line)?, line.optional(page)?)))?;
        page.map_or(Ok(()), |page| self.page_in(page, statement))?;
        if let Some((_, span)) = self.pass.place.displacement {
            self.pass.place.displace(origin, span);
            return Ok(());
        }
        self.pass.place.address = origin;
        self.add_line(ItemKind::Origin, statement)
    }

    /// A guest's `org` may only skip ahead of `$`, which is how pasmo's users align a table.
    fn skip_ahead(&mut self, statement: Statement) -> Parsed<()> {
        let is_relative = self.parse(statement, |line| line.expression())?.mentions_here();
        let origin = is_relative.then(|| self.parse(statement, address)).transpose()?;
        let count = origin.and_then(|origin| origin.checked_sub(self.pass.place.address));
        let count = count.ok_or_else(|| self.not_for_guests(statement))?;
        self.add_line(ItemKind::Fill { count, value: None }, statement)
    }

    fn not_for_guests(&self, statement: Statement) -> Diagnostic {
        let span = statement.operation_span();
        error_at(span, format!("a game's assembly has no `{}`", self.sources.slice(span)))
            .hint("leave it out: the compiler finds room for this code")
    }

    fn device(&mut self, statement: Statement) -> Parsed<()> {
        let device = self.parse(statement, |line| {
            let device = ["zxspectrum128", "zxspectrum48", "noslot64k", "none"]
                .into_iter()
                .find(|it| line.eat(it));
            let device =
                device.ok_or_else(|| line.expected("`zxspectrum48`, `zxspectrum128` or `none`"))?;
            // Where BASIC's memory ends.
            line.optional(address)?;
            Ok(device)
        })?;
        let is_other = self.pass.place.device.replace(device).is_some_and(|it| it != device);
        let has_bytes = self.pass.program.items.last().is_some_and(|last| last.code.end > 0);
        if is_other && has_bytes && device != "none" {
            let message = "sjasmplus may save other bytes: each of its devices has its own memory";
            let warning = Diagnostic::warning(message).at(statement.span());
            self.pass.program.warnings.add(warning.hint("here all the code above stays in memory"));
        }
        self.pass.program.is_128k |= device == "zxspectrum128";
        self.pass.program.is_spectrum |= device.starts_with("zxspectrum");
        self.pass.program.may_overwrite = true;
        Ok(())
    }

    fn page_in(&mut self, page: u8, statement: Statement) -> Parsed<()> {
        if !self.pass.program.is_128k {
            return Err(error_at(statement.span(), "pages need `device zxspectrum128` above them"));
        }
        self.add_line(ItemKind::Page { slot: self.pass.place.slot.unwrap_or(3), page }, statement)
    }

    pub(super) fn refuse_open_displacement(&self) -> Parsed<()> {
        self.pass
            .place
            .displacement
            .map_or(Ok(()), |(_, span)| Err(error_at(span, "this has no `ent`")))
    }
}
