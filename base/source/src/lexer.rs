//! The tokens of games and templates.

use logos::Logos;

use crate::{FileId, Sources, Span, Spanned};

/// The kind of a token. Keywords are contextual, so they are plain words here.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token {
    /// A run of spaces, tabs and the like. A parser is never given one.
    #[regex(r"[ \t\r\x0C\u{A0}\u{FEFF}]+")]
    Space,
    /// From `//` to just before the line's end. A parser is never given one.
    #[regex(r"//[^\r\n]*", allow_greedy = true)]
    Comment,
    /// A name or a keyword: ASCII letters, digits and `_`.
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Word,
    /// `12`, `0.75`, `$FF`, `0xFF` or `%101`, with no sign.
    #[regex(r"[0-9]+(\.[0-9]+)?|\.[0-9]+|(\$|0[xX])[0-9A-Fa-f]+|%[01]+")]
    Number,
    /// As in BASIC, a quotation mark inside a text is written twice.
    #[regex(r#""([^"\n]|"")*""#)]
    Text,
    /// A parser is given one for a run of lines, and none after a comma or before a `{`.
    #[token("\n")]
    LineEnd,
    /// `;`
    #[token(";")]
    Semicolon,
    /// `,`
    #[token(",")]
    Comma,
    /// `.`
    #[token(".")]
    Dot,
    /// `:`
    #[token(":")]
    Colon,
    /// `{`
    #[token("{")]
    OpenBrace,
    /// `}`
    #[token("}")]
    CloseBrace,
    /// `(`
    #[token("(")]
    OpenParen,
    /// `)`
    #[token(")")]
    CloseParen,
    /// `[`
    #[token("[")]
    OpenBracket,
    /// `]`
    #[token("]")]
    CloseBracket,
    /// `+`
    #[token("+")]
    Plus,
    /// `-`
    #[token("-")]
    Minus,
    /// `*`
    #[token("*")]
    Star,
    /// `/`
    #[token("/")]
    Slash,
    /// `=` or `==`
    #[token("=")]
    #[token("==")]
    Equal,
    /// `<>` or `!=`
    #[token("<>")]
    #[token("!=")]
    NotEqual,
    /// `<`
    #[token("<")]
    Less,
    /// `<=`
    #[token("<=")]
    LessOrEqual,
    /// `>`
    #[token(">")]
    Greater,
    /// `>=`
    #[token(">=")]
    GreaterOrEqual,
    /// Characters that no token starts with.
    Unknown,
    /// The end of the file.
    End,
}

/// Every token of a file, with its comments, its spaces and each line's end. Their spans follow one
/// another from the first byte to the last, whatever mistakes the text has.
pub fn tokenise(sources: &Sources, file: FileId) -> impl Iterator<Item = Spanned<Token>> {
    Token::lexer(sources.text(file)).spanned().map(move |(token, range)| Spanned {
        value: token.unwrap_or(Token::Unknown),
        span: Span::new(file, range),
    })
}

/// The tokens that have a meaning, ending with [`Token::End`].
pub(crate) fn tokens_to_parse(sources: &Sources, file: FileId) -> Vec<Spanned<Token>> {
    let (text, mut tokens) = (sources.text(file), Vec::<Spanned<Token>>::new());
    for Spanned { value, mut span } in tokenise(sources, file) {
        match (tokens.last().map(|last| last.value), value) {
            (_, Token::Space | Token::Comment) => continue,
            // A comma at the end of a line continues a list.
            (Some(Token::Comma | Token::LineEnd), Token::LineEnd) => continue,
            (_, Token::LineEnd) => span = Span::new(file, line_end(text, span.range().start)),
            // A block may open on the line after its heading.
            (Some(Token::LineEnd), Token::OpenBrace) => _ = tokens.pop(),
            _ => {}
        }
        tokens.push(Spanned { value, span });
    }
    let end = text.trim_end().len();
    tokens.push(Spanned { value: Token::End, span: Span::new(file, end..end) });
    tokens
}

/// An empty span after the line's last character, so that a mark there stays on that line.
fn line_end(text: &str, line_feed: usize) -> std::ops::Range<usize> {
    let end = text[..line_feed].trim_end_matches('\r').len();
    end..end
}

/// The value of a [`Token::Number`].
pub(crate) fn number_value(text: &str) -> f64 {
    let whole = |digits: &str, radix: u32| {
        let digits = digits.chars().filter_map(|digit| digit.to_digit(radix));
        digits.fold(0.0, |value, digit| value * f64::from(radix) + f64::from(digit))
    };
    match text.as_bytes() {
        [b'$', ..] => whole(&text[1..], 16),
        [b'0', b'x' | b'X', ..] => whole(&text[2..], 16),
        [b'%', ..] => whole(&text[1..], 2),
        _ => text.parse().expect("the lexer matched a decimal number"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds(text: &str) -> Vec<Token> {
        let mut sources = Sources::default();
        let file = sources.add("", text);
        tokens_to_parse(&sources, file).iter().map(|token| token.value).collect()
    }

    #[test]
    fn numbers_come_in_three_bases() {
        let values = ["12", "0.75", ".5", "$FF", "0xff", "%1010"].map(number_value);
        assert_eq!(values, [12.0, 0.75, 0.5, 255.0, 255.0, 10.0]);
    }

    #[test]
    fn comments_spaces_and_mistakes_are_tokens_too() {
        use Token::*;
        let mut sources = Sources::default();
        let file = sources.add("", "\u{FEFF}a, // “b”\r\n\n\t£¡€ \"é");
        let tokens = tokenise(&sources, file).map(|it| (it.value, sources.slice(it.span)));
        #[rustfmt::skip]
        let expected = [
            (Space, "\u{FEFF}"), (Word, "a"), (Comma, ","), (Space, " "), (Comment, "// “b”"),
            (Space, "\r"), (LineEnd, "\n"), (LineEnd, "\n"), (Space, "\t"), (Unknown, "£"),
            (Unknown, "¡"), (Unknown, "€"), (Space, " "), (Unknown, "\"é"),
        ];
        assert_eq!(tokens.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_comma_or_an_opening_brace_joins_two_lines() {
        use Token::*;
        assert_eq!(kinds("1, // on\r\n\r\n2"), [Number, Comma, Number, End]);
        assert_eq!(kinds("art\n\n{\n}"), [Word, OpenBrace, LineEnd, CloseBrace, End]);
    }
}
