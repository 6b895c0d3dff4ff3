//! The tests of a plain program: a tape or an assembly file, of which only the symbols are known.

use zxkit_formats::Address;
use zxkit_source::{Cursor, Diagnostic, FileId, Name, Parsed, Sources, Spanned, Token};

use super::formula::{Accessor, FormulaReader, Node};
use super::{Formula, Period, TestStep};
use crate::syntax::test::{self as syntax, Dialect, StepOf};

/// A test of a tape or of assembly, in which only memory and the screen can be asked about.
#[non_exhaustive]
pub struct PlainTest {
    /// As it is written, without the quotation marks.
    pub name: Spanned<String>,
    /// The address that the program passes once a tick, if the file names one.
    pub tick: Option<Address>,
    /// How many frames a tick may take without being late, from 1 to 50.
    pub frames_a_tick: u8,
    /// At least one of them can fail.
    pub steps: Vec<Spanned<TestStep<Formula, Poke>>>,
}

/// `byte(address) = value`, or the same with `word`.
#[non_exhaustive]
pub struct Poke {
    /// Of the low byte. It may come to one that is not in RAM.
    pub address: Formula,
    /// 1 or 2.
    pub bytes: usize,
    /// It may come to more than the bytes can hold.
    pub value: Formula,
}

struct TestFile<'s> {
    symbols: &'s [(&'s str, Address)],
    tick: Option<Address>,
    frames_a_tick: u8,
    tests: Vec<PlainTest>,
}

type Declaration<'s> = fn(&mut TestFile<'s>, &mut Cursor) -> Parsed<()>;

impl PlainTest {
    /// All the tests in a file, in which each of `symbols` stands for its address.
    pub fn parse(
        sources: &Sources,
        file: FileId,
        symbols: &[(&str, impl Into<Address> + Copy)],
    ) -> Result<Vec<Self>, Vec<Diagnostic>> {
        let mut cursor = Cursor::new(sources, file);
        let symbols = &Vec::from_iter(symbols.iter().map(|&(name, at)| (name, at.into())));
        let mut file = TestFile { symbols, tick: None, frames_a_tick: 1, tests: Vec::new() };
        let parts: [(_, Declaration); _] = [("test", TestFile::test), ("tick", TestFile::tick)];
        cursor.statements(|it| it.choice("`test` or `tick`", &parts)?(&mut file, it));
        let mut errors = cursor.into_errors();
        // A step that could not be read may have been the test's one check.
        if errors.is_empty() {
            errors.extend(file.tests.iter().filter_map(|test| test.check().err()));
        }
        if errors.is_empty() { Ok(file.tests) } else { Err(errors) }
    }

    fn check(&self) -> Parsed<()> {
        use TestStep::{ExpectSmooth, Run, RunUntil};
        syntax::can_fail(&self.name, &self.steps)?;
        let mut watched = self.steps.iter().skip_while(|it| !matches!(it.value, ExpectSmooth));
        match watched
            .find(|it| matches!(it.value, Run(Period::Frames(_)) | RunUntil(_, Period::Frames(_))))
        {
            None => Ok(()),
            Some(run) => {
                let error = Diagnostic::error("`expect smooth` judges ticks, but this runs frames");
                Err(error.at(run.span).hint(match self.tick {
                    Some(_) => "write `ticks`",
                    None => "write `ticks`, and start the file with `tick at LABEL`",
                }))
            }
        }
    }
}

impl TestFile<'_> {
    fn tick(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        if self.tick.is_some() || !self.tests.is_empty() {
            let error = Diagnostic::error("`tick at` comes once, before the tests");
            return Err(error.at(cursor.span()));
        }
        cursor.expect_word("at")?;
        self.tick = Some(self.routine(cursor)?);
        if cursor.eat_word("every") {
            self.frames_a_tick = cursor.whole_in("a number of frames", 1..=50)?.value as u8;
            cursor.choice("`frames`", &[("frames", ()), ("frame", ())])?;
        }
        Ok(())
    }

    fn test(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let name = syntax::name(cursor)?;
        let steps = self.steps(cursor)?;
        let written = Name { text: name.value.clone(), span: name.span };
        if let Some(first) = self.tests.iter().find(|test| written.is(&test.name.value)) {
            return Err(written.taken("test", first.name.span));
        }
        let Self { tick, frames_a_tick, .. } = *self;
        self.tests.push(PlainTest { name, tick, frames_a_tick, steps });
        Ok(())
    }

    fn steps(&self, cursor: &mut Cursor) -> Parsed<Vec<Spanned<StepOf<Self>>>> {
        let groups = cursor.block(|cursor| {
            if !cursor.eat_word("repeat") {
                return Ok(vec![syntax::step(cursor, self)?]);
            }
            let Spanned { value, span } = cursor.whole_in("a number of times", syntax::REPEATS)?;
            syntax::repeated(Spanned { value: value as u16, span }, self.steps(cursor)?)
        })?;
        Ok(groups.into_iter().flatten().collect())
    }
}

impl Dialect for TestFile<'_> {
    type Condition = Formula;
    type Action = Poke;

    fn condition(&self, cursor: &mut Cursor) -> Parsed<Formula> {
        let formula = FormulaReader::new(self.symbols).formula(cursor)?;
        if formula.readings().is_empty() {
            let error = Diagnostic::error("this reads nothing, and so never changes");
            return Err(error.at(formula.span).hint("a label is an address: write `byte(label)`"));
        }
        Ok(formula)
    }

    fn action(&self, cursor: &mut Cursor, keywords: &[&'static str]) -> Parsed<Poke> {
        let words = keywords.iter().copied().chain(["repeat", "byte", "word"]);
        let not_a_step = cursor.expected_one_of("a test's step", words);
        if cursor.peek_at(1) != Token::OpenParen {
            return Err(not_a_step);
        }
        let mut reader = FormulaReader::new(self.symbols);
        let (bytes, mut arguments) = match reader.term(cursor)?.term {
            Node::Read(Accessor::Byte, arguments) => (1, arguments),
            Node::Read(Accessor::Word, arguments) => (2, arguments),
            _ => return Err(not_a_step),
        };
        cursor.expect(Token::Equal, "`=`")?;
        Ok(Poke { address: arguments.remove(0), bytes, value: reader.formula(cursor)? })
    }

    fn period(&self, cursor: &mut Cursor, count: u32) -> Parsed<Period> {
        let span = cursor.span();
        let units = [("frames", false), ("frame", false), ("ticks", true), ("tick", true)];
        match (cursor.choice("`frames` or `ticks`", &units)?, self.tick) {
            (false, _) => Ok(Period::Frames(count)),
            (true, Some(_)) => Ok(Period::Ticks(count)),
            (true, None) => {
                let error = Diagnostic::error("nothing says what this program's tick is").at(span);
                Err(error.hint("write `frames`, or start the file with `tick at LABEL`"))
            }
        }
    }

    fn routine(&self, cursor: &mut Cursor) -> Parsed<Address> {
        match cursor.at_number() {
            true => Ok((cursor.whole_in("an address", 0..=0xFFFF)?.value as u16).into()),
            false => FormulaReader::new(self.symbols).symbol(cursor),
        }
    }
}
