//! One line of a module, cut into its label, its operation and its operands.

/// The words that the assembler itself gives a meaning in an operand.
const RESERVED: &[&str] = &[
    "a", "b", "c", "d", "e", "h", "l", "i", "r", "af", "af'", "bc", "de", "hl", "sp", "ix", "iy",
    "ixh", "ixl", "iyh", "iyl", "z", "nz", "nc", "p", "m", "pe", "po", "high", "low",
];

pub struct SplitLine {
    pub label: Option<&'static str>,
    /// Empty if there is none.
    pub operation: &'static str,
    /// Their tokens, without the commas.
    pub operands: Vec<&'static str>,
    /// The name that a `rept` counts in.
    pub counter: Option<&'static str>,
}

impl SplitLine {
    pub fn of(line: &'static str) -> Self {
        let mut tokens = tokens(line).filter(|&token| token != ":");
        let label = if line.starts_with(char::is_whitespace) { None } else { tokens.next() };
        let (operation, mut operands) = (tokens.next().unwrap_or_default(), Vec::from_iter(tokens));
        let counter = match (operation, &operands[..]) {
            ("rept", &[.., ",", counter]) => Some(counter),
            _ => None,
        };
        operands.retain(|&token| token != ",");
        Self { label, operation, operands, counter }
    }

    /// The names in its operands, but for local labels.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let is_name = |it: &&str| it.starts_with(char::is_alphabetic) && !RESERVED.contains(it);
        self.operands.iter().copied().filter(is_name)
    }
}

/// Words, numbers, quoted texts and single signs, up to any comment.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    let in_word = |it: char| it.is_ascii_alphanumeric() || matches!(it, '_' | '.' | '$' | '\'');
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let length = match rest.chars().next().filter(|&first| first != ';')? {
            quote @ ('"' | '\'') => rest[1..].find(quote).map_or(1, |end| end + 2),
            first if in_word(first) => rest.find(|it| !in_word(it)).unwrap_or(rest.len()),
            sign => sign.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(length);
        Some(token)
    })
}
