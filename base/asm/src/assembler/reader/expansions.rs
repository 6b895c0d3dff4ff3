//! Defining macros, and reading what they and repeats expand to.

use std::collections::VecDeque;
use std::rc::Rc;

use zxkit_source::{Parsed, Span};

use super::{Flow, Passage, Reader, Statement};
use crate::assembler::keywords::Directive;
use crate::assembler::macros::{self, Call, Macro};
use crate::assembler::reading::Difference;
use crate::assembler::symbols::Name;
use crate::assembler::text::{Token, TokenLine};
use crate::assembler::{Dialect, error_at};

/// A use of a macro whose arguments move along, and so are put in line by line.
pub struct Shifting {
    called: Rc<Macro>,
    arguments: VecDeque<Vec<Token>>,
}

impl Reader<'_> {
    /// `name macro a,b` or `macro name a,b`.
    pub(super) fn define_macro(
        &mut self,
        statement: Statement,
        passage: &mut Passage,
    ) -> Parsed<()> {
        let body = self.take_body(statement, passage)?;
        let (name, parameters) = self.parse(statement, |line| {
            let name = match statement.label {
                Some(label) => label.text(line.sources),
                None => line.word().inspect(|_| _ = line.eat(","))?,
            };
            let parameters = match line.tokens {
                [] => Vec::new(),
                _ => line.list(|line| line.word().map(str::to_owned))?,
            };
            Ok((name.to_owned(), parameters))
        })?;
        let defined = Rc::new(self.new_macro(&parameters, &body, statement));
        // Pasmo's macros may be defined again, even by themselves.
        if self.pass.macros.insert(name.clone(), defined).is_some()
            && statement.line.dialect != Dialect::Pasmo
        {
            return Err(error_at(
                statement.line.span,
                format!("the macro `{name}` is defined twice"),
            ));
        }
        Ok(())
    }

    pub(super) fn call_macro(&mut self, called: &Rc<Macro>, statement: Statement) -> Parsed<()> {
        let written = macros::arguments(statement.operands, self.sources);
        let mut unescaped: Vec<_> = written.iter().map(|it| it.unescaped(self.sources)).collect();
        if unescaped.iter().any(Option::is_some)
            && !self.reading().is_exact_at(Difference::AngleEscape, statement.span())
        {
            unescaped.fill(None);
        }
        let arguments: Vec<_> = (written.iter().zip(&unescaped))
            .map(|(written, unescaped)| unescaped.as_deref().unwrap_or(written.tokens))
            .collect();
        let (wanted, given) = (called.parameters.len(), arguments.len());
        if wanted != given && called.dialect != Dialect::Pasmo {
            let message = format!("this macro has {wanted} parameters, but is given {given}");
            return Err(error_at(statement.span(), message));
        }
        let copied = || arguments.iter().map(|argument| argument.to_vec()).collect();
        let shifting =
            called.shifts.then(|| Shifting { called: called.clone(), arguments: copied() });
        let outer = std::mem::replace(&mut self.pass.shifting, shifting);
        let is_bound = self.reading().applies && called.dialect == Dialect::Sjasmplus;
        let bound = if is_bound { &called.parameters[..] } else { &[] };
        self.pass.arguments.bind(bound, &arguments);
        let outcome = self.expand(called, &arguments, statement.span());
        self.pass.arguments.unbind(bound);
        self.pass.shifting = outer;
        outcome.map(|_| ())
    }

    /// Reads one expansion. Tells whether it came to its last line.
    pub(super) fn expand(
        &mut self,
        body: &Macro,
        arguments: &[&[Token]],
        span: Span,
    ) -> Parsed<bool> {
        let call = Call { arguments, number: self.pass.program.symbols.scope.fresh_number(), span };
        self.pass.expansions += 1;
        let outcome =
            self.nested(span, |this| this.in_block(|this| this.read_expansion(body, call)));
        self.pass.expansions -= 1;
        let is_whole = self.pass.flow == Flow::Onward;
        if self.pass.flow == Flow::Exit {
            self.pass.flow = Flow::Onward;
        }
        outcome.map(|()| is_whole)
    }

    fn read_expansion(&mut self, body: &Macro, call: Call) -> Parsed<()> {
        let lines = body.expand(call, &mut self.budget, self.sources)?;
        let mut passage = Passage::new(&lines);
        if let Some(labels) = &body.labels {
            self.pass.program.symbols.scope.enter_macro(call.number, labels.clone());
        }
        self.read_passage(&mut passage);
        if body.labels.is_some() {
            self.pass.program.symbols.scope.leave_macro();
        }
        // Pasmo's `endm` closes every `if`.
        if body.dialect != Dialect::Pasmo {
            self.refuse_open_condition(&passage.conditions);
        }
        Ok(())
    }

    /// In a macro that uses `.shift`: the line with the arguments as they now stand.
    pub(super) fn replace_parameters(&mut self, line: &TokenLine) -> Parsed<Option<TokenLine>> {
        let Some(Shifting { called, arguments }) = &self.pass.shifting else { return Ok(None) };
        let (parameters, span) = (&called.parameters, line.span);
        self.budget.spend(parameters.len(), span)?;
        let arguments: Vec<_> =
            arguments.iter().take(parameters.len()).map(Vec::as_slice).collect();
        let line =
            Macro::new(parameters, &[], std::slice::from_ref(line), line.dialect, self.sources);
        let call = Call { arguments: &arguments, number: 0, span };
        Ok(line.expand(call, &mut self.budget, self.sources)?.pop())
    }

    pub(super) fn shift(&mut self, statement: Statement) -> Parsed<()> {
        self.refuse_operands(statement)?;
        let shifted = self.pass.shifting.as_mut().map(|it| _ = it.arguments.pop_front());
        shifted.ok_or_else(|| self.stray(statement))
    }

    /// Gives `local` names a place to end.
    pub(super) fn in_block(&mut self, read: impl FnOnce(&mut Self) -> Parsed<()>) -> Parsed<()> {
        self.pass.program.symbols.scope.open_block();
        let outcome = read(self);
        self.pass.program.symbols.scope.close_block();
        outcome
    }

    pub(super) fn new_macro(
        &self,
        parameters: &[String],
        body: &[TokenLine],
        opening: Statement,
    ) -> Macro {
        let dialect = opening.line.dialect;
        let private_label = |line| {
            let statement = self.divide(line);
            let name = Name::of(statement.label?, dialect, self.sources);
            // A variable must last from one repeat to the next.
            match (statement.directive(), opening.directive()) {
                (Some(Directive::Defl), Some(Directive::Macro)) => name.is_dotted(),
                (Some(Directive::Defl), _) => false,
                _ => name.is_dotted() || name.text.starts_with('_'),
            }
            .then_some(name.text)
        };
        let private_labels: Vec<_> = body.iter().filter_map(private_label).collect();
        let shifts = |line| self.divide(line).directive() == Some(Directive::Shift);
        let new = |parameters| Macro::new(parameters, &private_labels, body, dialect, self.sources);
        match opening.directive() {
            Some(Directive::Macro) if body.iter().any(shifts) => {
                new(&[]).shifting(parameters).owning(&private_labels)
            }
            Some(Directive::Macro) => new(parameters).owning(&private_labels),
            _ => new(parameters),
        }
    }

    /// The lines up to the matching `endm`, and any label on that.
    pub(super) fn take_body(
        &mut self,
        opening: Statement,
        passage: &mut Passage,
    ) -> Parsed<Vec<TokenLine>> {
        let mut depth = 0;
        for (index, line) in passage.lines.iter().enumerate() {
            let statement = self.divide(line);
            match statement.directive() {
                Some(Directive::Endm) if depth == 0 => {
                    let mut body = passage.lines[..index].to_vec();
                    let label = line.tokens.len() - statement.operands.len() - 1;
                    body.extend(
                        (label > 0).then(|| line.with_tokens(line.tokens[..label].to_vec())),
                    );
                    passage.lines = &passage.lines[index + 1..];
                    return self.parse(statement, |_| Ok(body));
                }
                Some(Directive::Endm) => depth -= 1,
                Some(directive) if directive.opens_body() => depth += 1,
                _ => {}
            }
        }
        Err(self.fatal(opening.line.span, "this has no `endm`"))
    }
}

impl Directive {
    pub(super) fn opens_body(self) -> bool {
        matches!(self, Self::Macro | Self::Rept | Self::Irp)
    }
}
