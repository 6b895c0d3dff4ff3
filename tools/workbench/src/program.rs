//! A program to run, and what is known of the places in it.

use std::path::Path;

use zxkit_asm::Assembly;
use zxkit_emulator::{Error, Loader, Model, Spectrum};
use zxkit_formats::{Address, Medium, screen};
use zxkit_game::{Build, ScriptOverlays};
use zxkit_playtest::profile::Profiler;
use zxkit_source::{Diagnostic, Sources, Span};

/// No routine or table that is worth naming an address after is longer.
const FURTHEST_FROM_LABEL: u16 = 255;
const IN_BANK: &str = " in bank ";

/// Something to run, and what is known of the places in it.
pub struct Program {
    title: String,
    medium: Medium,
    game: Option<Build>,
    /// Their labels and lines have the addresses where they are stored.
    pub(crate) overlays: ScriptOverlays,
    /// In the order of their values, and the best name for each last: a variable's, or the plainest.
    symbols: Vec<(String, Address)>,
    /// In the order of their addresses.
    lines: Vec<SourceLine>,
    main_file: String,
    /// Where each instruction of an assembly program was written.
    instructions: Vec<(Address, Span)>,
}

/// Where some of a line's code starts.
pub(crate) struct SourceLine {
    pub address: Address,
    pub file: String,
    pub number: usize,
    pub text: String,
}

impl Program {
    /// A tape or a snapshot, with any labels that are known of it.
    pub fn of_medium(
        title: String,
        medium: impl Into<Medium>,
        symbols: impl IntoIterator<Item = (impl Into<String>, impl Into<Address>)>,
    ) -> Self {
        let mut symbols: Vec<(String, Address)> =
            symbols.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        symbols.sort_by_key(|(name, value)| {
            (value.value, name.starts_with("var."), std::cmp::Reverse(name.matches('.').count()))
        });
        let (game, overlays, lines, main_file, instructions) = Default::default();
        Self {
            title,
            medium: medium.into(),
            game,
            overlays,
            symbols,
            lines,
            main_file,
            instructions,
        }
    }

    /// Code that was assembled from `sources`, and the tape or the snapshot that holds it.
    pub fn of_assembly(
        title: String,
        medium: impl Into<Medium>,
        assembly: &Assembly,
        sources: &Sources,
    ) -> Self {
        let program = Self::of_medium(title, medium, assembly.addresses());
        Self { instructions: assembly.lines().collect(), ..program }
            .with_lines(assembly.lines(), sources)
    }

    /// A game that was built from `sources`.
    pub fn of_game(game: Build, sources: &Sources) -> Self {
        let lines = game.statements().iter().map(|&(at, line)| (game.with_bank(at), line));
        let program = Self::of_medium(game.title().to_owned(), game.tape(), game.labels())
            .with_lines(lines, sources);
        Self { overlays: game.overlays().clone(), game: Some(game), ..program }
    }

    /// What a window or a chart calls it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The tape or the snapshot that it is loaded from.
    pub fn medium(&self) -> &Medium {
        &self.medium
    }

    /// The game, if it was made from one's source.
    pub fn game(&self) -> Option<&Build> {
        self.game.as_ref()
    }

    /// A Spectrum that has just loaded it.
    pub fn load(&self, model: Model) -> Result<Spectrum, Error> {
        Loader::instant(model, self.medium.clone())
    }

    /// Its labels and constants, in the order of their values.
    pub fn symbols(&self) -> Vec<(&str, Address)> {
        self.symbols.iter().map(|(name, value)| (name.as_str(), *value)).collect()
    }

    /// One that knows its labels and lines. It was made from `sources`.
    pub fn profiler<'p>(&'p self, sources: &'p Sources) -> Profiler<'p> {
        match &self.game {
            Some(game) => Profiler::of_game(game, sources),
            None => Profiler::of_code(self.symbols(), &self.instructions, sources),
        }
    }

    /// The addresses that `place` means: `line 12`, `maze.asm:12`, a number, a label, or one of
    /// those two with a number added. `in bank 3` may follow any but a line.
    pub fn locate(&self, place: &str) -> Result<Vec<Address>, Diagnostic> {
        let place = place.trim();
        let in_main_file = || {
            let (word, number) = place.split_once(' ')?;
            word.eq_ignore_ascii_case("line").then_some((self.main_file.as_str(), number))
        };
        if let Some((file, number)) = place.rsplit_once(':').or_else(in_main_file) {
            return self.line(file, number.trim());
        }
        let (sum, bank) = match place.to_ascii_lowercase().rfind(IN_BANK) {
            Some(at) => (&place[..at], Some(bank_called(place[at + IN_BANK.len()..].trim())?)),
            None => (place, None),
        };
        let terms = sum.split('+').map(|term| self.value(term.trim()));
        let terms = terms.collect::<Result<Vec<_>, _>>()?;
        let value = terms.iter().fold(0_u16, |sum, term| sum.wrapping_add(term.value));
        let bank = bank.or_else(|| terms.iter().find_map(|term| term.moved_to(value).bank()));
        Ok(vec![Address::new(value, bank)])
    }

    /// The same, where a game's variable is all of its bytes.
    pub fn locate_data(&self, place: &str) -> Result<Vec<Address>, Diagnostic> {
        let bytes_in = |game: &Build| {
            let bytes = game.inspector().bytes_of(place.trim()).into_iter();
            bytes.map(|it| game.with_bank(it.into())).collect::<Vec<_>>()
        };
        let bytes = self.game.as_ref().map(bytes_in).unwrap_or_default();
        if bytes.is_empty() { self.locate(place) } else { Ok(bytes) }
    }

    /// Where the byte that a Spectrum has at `address` just now is stored, with its bank.
    pub(crate) fn stored(&self, address: impl Into<Address>, spectrum: &Spectrum) -> Address {
        self.overlays.stored(spectrum.resolve(address), |at| spectrum.peek(at))
    }

    /// Is a `place` that was [located](Self::locate) what the Spectrum has at `address` just now?
    pub(crate) fn is_at(&self, place: Address, address: Address, spectrum: &Spectrum) -> bool {
        let address = spectrum.resolve(address);
        // No code runs where an overlay is stored, so only its own labels and lines mean that.
        place == self.stored(address, spectrum)
            || place.matches(address) && self.overlays.holding(address).is_none()
    }

    /// The label at `address`. A symbol with a value in the ROM is more likely a constant.
    pub(crate) fn label_at(&self, address: Address) -> Option<&str> {
        self.label_before(address).filter(|it| it.1 == 0).map(|it| it.0)
    }

    /// Such as `loop+3`, or else `$8003` or `$C003 in bank 1`.
    pub(crate) fn describe(&self, address: Address) -> String {
        match self.label_before(address) {
            Some((label, 0)) => label.to_owned(),
            Some((label, offset @ ..=FURTHEST_FROM_LABEL)) => format!("{label}+{offset}"),
            _ => address.to_string(),
        }
    }

    fn label_before(&self, address: Address) -> Option<(&str, u16)> {
        let below = &self.symbols[..self.symbols.partition_point(|it| it.1.value <= address.value)];
        let (name, label) = below.iter().rfind(|it| it.1.may_share_bank(address))?;
        (label.value >= screen::ADDRESS).then_some((name, address.value - label.value))
    }

    pub(crate) fn line_at(&self, address: Address) -> Option<&SourceLine> {
        let last_at = |address| {
            let below = &self.lines[..self.lines.partition_point(|it| it.address <= address)];
            below.last().filter(|it| it.address == address)
        };
        last_at(address).or_else(|| last_at(address.value.into()))
    }

    fn with_lines(
        mut self,
        lines: impl IntoIterator<Item = (Address, Span)>,
        sources: &Sources,
    ) -> Self {
        let line = |(address, span): (Address, Span)| SourceLine {
            address,
            file: sources.path(span.file()).to_string_lossy().into_owned(),
            number: sources.line_number(span),
            text: sources.line(span).split_whitespace().collect::<Vec<_>>().join(" "),
        };
        self.lines = lines.into_iter().map(line).collect();
        self.lines.sort_by_key(|line| (line.address.bank(), line.address.value));
        // One stop is enough for the statements that follow each other on a line.
        self.lines.dedup_by(|later, first| {
            (later.number, &later.file, later.address.bank())
                == (first.number, &first.file, first.address.bank())
        });
        self.lines.sort_by_key(|line| line.address);
        self.main_file =
            sources.paths().next().unwrap_or(Path::new("")).to_string_lossy().into_owned();
        self
    }

    fn line(&self, file: &str, number: &str) -> Result<Vec<Address>, Diagnostic> {
        let fail = |message: String| Err(Diagnostic::error(message));
        if self.lines.is_empty() {
            return fail("a tape has no source lines".to_owned());
        }
        let Ok(number) = number.parse() else {
            return fail(format!("`{number}` is not a line's number"));
        };
        let in_file: Vec<_> = self
            .lines
            .iter()
            .filter(|it| Path::new(&it.file).ends_with(file.trim_start_matches("./")))
            .collect();
        let addresses: Vec<_> =
            in_file.iter().filter(|it| it.number == number).map(|it| it.address).collect();
        match in_file
            .iter()
            .map(|it| it.number)
            .min_by_key(|it| (it.abs_diff(number), *it < number))
        {
            None => fail(format!("no code comes from `{file}`")),
            Some(nearest) if addresses.is_empty() => fail(format!(
                "line {number} of `{file}` makes no code; the nearest that does is {nearest}"
            )),
            Some(_) => Ok(addresses),
        }
    }

    fn value(&self, term: &str) -> Result<Address, Diagnostic> {
        let digits = ["$", "#", "0x", "0X"].iter().find_map(|prefix| term.strip_prefix(prefix));
        if digits.is_some() || !term.starts_with(|first: char| !first.is_ascii_digit()) {
            let number =
                digits.map_or_else(|| term.parse(), |digits| u16::from_str_radix(digits, 16));
            return number.map(Address::from).map_err(|_| {
                Diagnostic::error(format!("`{term}` is not an address from 0 to $FFFF"))
            });
        }
        let named =
            |is_same: fn(&str, &str) -> bool| self.symbols.iter().find(|it| is_same(&it.0, term));
        let found = named(|one, other| one == other).or_else(|| named(str::eq_ignore_ascii_case));
        found.map(|it| it.1).ok_or_else(|| {
            let error = Diagnostic::error(format!("no label is called `{term}`"));
            match self.symbols.is_empty() {
                true => error.hint("a tape's labels come from `--sym FILE`"),
                false => error.suggest(term, self.symbols.iter().map(|it| it.0.as_str())),
            }
        })
    }
}

fn bank_called(number: &str) -> Result<u8, Diagnostic> {
    let bank = number.parse().ok().filter(|&bank| usize::from(bank) < Address::BANKS);
    bank.ok_or_else(|| Diagnostic::error(format!("`{number}` is not a bank from 0 to 7")))
}
