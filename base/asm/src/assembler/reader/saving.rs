//! The statements that ask for files.

use zxkit_source::Parsed;

use super::{Reader, Statement};
use crate::assembler::expression::Expression;
use crate::assembler::keywords::Directive;
use crate::assembler::program::ItemKind;

const MAX_SAVES: usize = 100;
const DATA_FLAG: i32 = 255;

impl Reader<'_> {
    pub(super) fn saving(&mut self, directive: Directive, statement: Statement) -> Parsed<()> {
        if self.pass.is_guest {
            return Ok(());
        } else if self.pass.saves == MAX_SAVES {
            return Err(self
                .fatal(statement.span(), format!("a program can save at most {MAX_SAVES} times")));
        }
        self.pass.saves += 1;
        self.pass.program.may_overwrite = true;
        let item = self.parse(statement, |line| match directive {
            Directive::Outend => Ok(ItemKind::Output(None)),
            Directive::Tapend => Ok(ItemKind::TapeOutput(None)),
            Directive::Tapout => {
                let (path, span) = line.file_name()?;
                let flag = line.optional(|line| line.expression())?;
                let flag = flag.unwrap_or(Expression::number(DATA_FLAG, span));
                Ok(ItemKind::TapeOutput(Some((path, flag))))
            }
            Directive::Output => {
                let (path, _) = line.file_name()?;
                line.optional(|line| line.expect("t"))?;
                Ok(ItemKind::Output(Some(path)))
            }
            _ => Ok(ItemKind::Save(Box::new(line.save(directive)?))),
        })?;
        self.add_line(item, statement)
    }
}
