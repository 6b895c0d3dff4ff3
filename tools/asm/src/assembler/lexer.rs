//! Assembly text as lines of tokens.

use logos::Logos;
use zxkit_source::{FileId, Span};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\x0C\x1A\u{A0}]+")]
pub enum Kind {
    #[regex("[A-Za-z_.@?][A-Za-z0-9_.@?]*")]
    #[token("af'", ignore(case))]
    Word,
    #[regex("[0-9$#][0-9A-Za-z_]*")]
    Number,
    #[regex(r#""([^"\\\n]|\\[^\n])*""#)]
    #[regex(r"'([^'\n]|'')*'")]
    Text,
    #[regex(r"[-+*/%&|^~!<>=(),:]|<<|>>|<=|>=|==|!=|<>|&&|\|\|")]
    Sign,
    #[regex(r"(;|//)[^\r\n]*", allow_greedy = true)]
    Comment,
    #[token("\n")]
    LineEnd,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// For a label that is private to one expansion of a macro, that expansion's number, else 0.
    pub expansion: u32,
}

#[derive(Clone, Debug)]
pub struct TokenLine {
    pub tokens: Vec<Token>,
    pub comment: Option<Span>,
    pub indented: bool,
    /// The tokens, or the line's start if it has none.
    pub span: Span,
}

pub fn token_lines(text: &str, file: FileId) -> Vec<TokenLine> {
    let starting_at = |offset: usize| TokenLine {
        tokens: Vec::new(),
        comment: None,
        indented: text[offset..].starts_with(char::is_whitespace),
        span: Span::new(file, offset..offset),
    };
    let mut lines = Vec::new();
    let mut line = starting_at(0);
    for (kind, range) in Kind::lexer(text).spanned() {
        let span = Span::new(file, range.start..text.ceil_char_boundary(range.end));
        match kind.unwrap_or(Kind::Unknown) {
            Kind::LineEnd => lines.push(std::mem::replace(&mut line, starting_at(range.end))),
            Kind::Comment => line.comment = Some(span),
            kind => {
                line.tokens.push(Token { kind, span, expansion: 0 });
                line.span = line.tokens[0].span.to(span);
            }
        }
    }
    if !line.tokens.is_empty() || line.comment.is_some() {
        lines.push(line);
    }
    lines
}

/// The value of `$FF`, `#FF`, `&FF`, `0xFF`, `0FFh`, `%101`, `0b101`, `101b`, `17q` or `255`.
pub fn number_value(text: &str) -> Option<i32> {
    let text = text.to_ascii_lowercase().replace('_', "");
    let (digits, radix) = match text.as_bytes() {
        [b'$' | b'#' | b'&', ..] => (&text[1..], 16),
        [b'%', ..] => (&text[1..], 2),
        [b'0', b'x', ..] => (&text[2..], 16),
        [.., b'h'] => (&text[..text.len() - 1], 16),
        [.., b'b'] => (&text[..text.len() - 1], 2),
        [b'0', b'b', ..] => (&text[2..], 2),
        [.., b'q' | b'o'] => (&text[..text.len() - 1], 8),
        _ => (text.strip_suffix('d').unwrap_or(&text), 10),
    };
    u32::from_str_radix(digits, radix).ok().map(u32::cast_signed)
}

/// The bytes of a quoted text. Only double quotes have backslash escapes.
pub fn text_bytes(quoted: &str) -> Result<Vec<u8>, String> {
    let inside = &quoted[1..quoted.len() - 1];
    if let Some(foreign) = inside.chars().find(|character| !character.is_ascii()) {
        return Err(format!("`{foreign}` is not ASCII: give its Spectrum code as a number"));
    }
    if quoted.starts_with('\'') {
        return Ok(inside.replace("''", "'").into_bytes());
    }
    let mut bytes = Vec::new();
    let mut rest = inside.bytes();
    while let Some(byte) = rest.next() {
        bytes.push(if byte == b'\\' { escaped(rest.next().unwrap_or(byte))? } else { byte });
    }
    Ok(bytes)
}

fn escaped(letter: u8) -> Result<u8, String> {
    Ok(match letter.to_ascii_lowercase() {
        b'\\' | b'"' | b'\'' | b'?' => letter,
        b'0' => 0,
        b'a' => 7,
        b'b' => 8,
        b't' => 9,
        b'n' => 10,
        b'v' => 11,
        b'f' => 12,
        b'r' => 13,
        b'e' => 27,
        b'd' => 127,
        _ => return Err(format!("`\\{}` is not an escape", char::from(letter))),
    })
}
