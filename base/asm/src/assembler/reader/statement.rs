//! Divides a line into its label, its operation and its operands.

use zxkit_source::Span;

use super::Reader;
use super::fields::is_text_field;
use crate::assembler::Dialect;
use crate::assembler::expression::Binary;
use crate::assembler::keywords::{Directive, Keyword, stands_alone};
use crate::assembler::text::{Kind, Token, TokenLine};

#[derive(Clone, Copy)]
pub struct Statement<'l> {
    pub label: Option<&'l Token>,
    /// The digit or `*` of `label+1` or `label+*`.
    pub offset: Option<&'l Token>,
    pub operation: Option<&'l Token>,
    /// None if a macro has taken its name.
    pub keyword: Option<Keyword>,
    pub operands: &'l [Token],
    pub line: &'l TokenLine,
}

impl Statement<'_> {
    pub fn directive(&self) -> Option<Directive> {
        match self.keyword? {
            Keyword::Directive(directive) => Some(directive),
            Keyword::Instruction(_) => None,
        }
    }

    pub fn operation_span(&self) -> Span {
        self.operation.map_or(self.line.span, |token| token.span)
    }

    /// From the operation on.
    pub fn span(&self) -> Span {
        let (operation, line) = (self.operation_span(), self.line.span);
        let is_own =
            operation.file() == line.file() && line.range().contains(&operation.range().start);
        if is_own { operation.to(line) } else { line }
    }
}

impl Reader<'_> {
    pub(super) fn divide<'l>(&self, line: &'l TokenLine) -> Statement<'l> {
        if let [label, plus, offset, rest @ ..] = &line.tokens[..]
            && line.at_margin
            && line.dialect == Dialect::Sjasmplus
            && self.is_offset_label(label, plus, offset)
        {
            let has_colon = rest.first().is_some_and(|next| self.text(next) == ":");
            let statement = self.statement(Some(label), &rest[usize::from(has_colon)..], line);
            return Statement { offset: Some(offset), ..statement };
        }
        let label_length = match &line.tokens[..] {
            [first, ..] if !matches!(first.kind, Kind::Word | Kind::Number) => 0,
            [_, second, ..] if second.kind == Kind::Sign && self.text(second) == ":" => 2,
            [first, rest @ ..] => usize::from(self.is_label(first, rest, line)),
            [] => 0,
        };
        let label = line.tokens.first().filter(|_| label_length > 0);
        self.statement(label, &line.tokens[label_length..], line)
    }

    pub(super) fn statement<'l>(
        &self,
        label: Option<&'l Token>,
        tokens: &'l [Token],
        line: &'l TokenLine,
    ) -> Statement<'l> {
        let (operation, operands) = tokens.split_first().unzip();
        let keyword = operation.and_then(|it| match it.keyword {
            Some(_) if self.is_macro(it) => None,
            // `@djnz` is the instruction even if there is a macro `djnz`.
            None => Keyword::named(self.text(it).strip_prefix('@')?, line.dialect),
            keyword => keyword,
        });
        let operands = operands.unwrap_or_default();
        Statement { label, offset: None, operation, keyword, operands, line }
    }

    pub(super) fn text<'a>(&'a self, token: &'a Token) -> &'a str {
        token.text(self.sources)
    }

    pub(super) fn is_macro(&self, token: &Token) -> bool {
        !self.pass.macros.is_empty() && self.pass.macros.contains_key(self.text(token))
    }

    fn is_operation(&self, token: &Token) -> bool {
        token.keyword.is_some() || self.is_macro(token)
    }

    fn is_offset_label(&self, label: &Token, plus: &Token, offset: &Token) -> bool {
        plus.kind == Kind::Sign
            && self.text(plus) == "+"
            && matches!(self.text(offset).as_bytes(), [b'0'..=b'9' | b'*'])
            && matches!(label.kind, Kind::Word | Kind::Number)
            && (label.touches(plus) || !self.is_operation(label))
    }

    /// Is the first word, which has no colon, a label?
    fn is_label(&self, first: &Token, rest: &[Token], line: &TokenLine) -> bool {
        use Directive::{Defl, Equ, Macro};
        match rest.first().and_then(|next| next.keyword) {
            Some(Keyword::Directive(Equ | Defl | Macro)) if rest.len() > 1 => return true,
            Some(Keyword::Directive(Macro)) if first.keyword.is_none() => return true,
            _ => {}
        }
        match line.dialect {
            Dialect::Pasmo => {
                let may_be_label =
                    || line.at_margin || rest.first().is_none_or(|it| self.is_operation(it));
                !self.is_operation(first) && may_be_label()
            }
            Dialect::Sjasmplus if !line.at_margin => false,
            Dialect::Sjasmplus => {
                !self.is_operation(first) || self.is_label_despite_its_name(first, rest)
            }
        }
    }

    /// In the first column `end` and `page db 0` have labels, but `ret` and `jp end` have none.
    fn is_label_despite_its_name(&self, first: &Token, rest: &[Token]) -> bool {
        use Directive::{Db, Define, Ds, Dw, Ends, Macro};
        let is_whole_statement = |token| match self.pass.macros.get(self.text(token)) {
            Some(called) => called.parameters.is_empty(),
            None => stands_alone(self.text(token)),
        };
        if self.pass.structure.is_some() && first.keyword != Some(Keyword::Directive(Ends)) {
            return rest.first().is_some_and(|it| {
                it.keyword.is_some()
                    || is_text_field(self.text(it))
                    || self.structure_named(it).is_some()
            });
        }
        match rest {
            _ if matches!(first.keyword, Some(Keyword::Directive(Macro | Define))) => false,
            [] => !is_whole_statement(first),
            [second] => is_whole_statement(second),
            [second, ..] if !self.is_operation(second) => false,
            [second, third, ..] => match (third.kind, self.text(third)) {
                (Kind::Sign, "(" | "[") => true,
                (Kind::Sign, _) => {
                    matches!(second.keyword, Some(Keyword::Directive(Db | Dw | Ds)))
                        && self.text(second).starts_with(['d', 'D'])
                }
                (_, text) => Binary::from_text(text, Dialect::Sjasmplus).is_none(),
            },
        }
    }
}
