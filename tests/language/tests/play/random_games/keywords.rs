//! Which of the language's keywords some games leave out. They are read from the compiler's source
//! and the library's.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use zxkit_language_tests::library_words::library_words;
use zxkit_source::{Cursor, Sources, Token};

const COMPILER: &str = "../../game/src";
/// Values are names to the parsers. Each list of them is in a file, after this text.
const VALUES: [(&str, &str); 2] =
    [("check/script/lookup.rs", ": [&str; "), ("check/script/fields.rs", ": [&str; ")];
/// The first is only part of a message, and the second is known only to be advised against.
const NOT_KEYWORDS: [&str; 2] = ["statement", "then"];

/// A word can be in several of the compiler's tables, so each has a pattern that tells its use
/// from the others. `^` is the start of a statement in a block, and `@` one in the game's heading.
const TABLES: [(&str, &str, &str); 7] = [
    ("syntax/statement", "STATEMENTS", "^ _"),
    ("syntax/property.rs", "PROPERTIES", "^ _"),
    ("syntax/room.rs", "PARTS", "^ _"),
    ("syntax/body.rs", "EVENTS", "^ _"),
    ("syntax/body.rs", "ON", "on _"),
    ("syntax/heading.rs", "SETTINGS", "@ _"),
    ("check/script/functions.rs", "FUNCTIONS", "_ ("),
];

/// The text of a file, or of all in a folder.
fn source(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn is_word(text: &&str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_ascii_lowercase() || it == '_')
}

/// Each keyword alone, and each entry of a table in its pattern.
pub fn known() -> BTreeSet<String> {
    let read = |path| source(&Path::new(COMPILER).join(path));
    let mut all = read("syntax");
    for (path, start) in VALUES {
        all += read(path).split_once(start).unwrap().1.split_once("];").unwrap().0;
    }
    let mut known: BTreeSet<_> = all.split('"').filter(is_word).map(String::from).collect();
    NOT_KEYWORDS.iter().for_each(|word| assert!(known.remove(*word), "{word}"));
    for (path, table, pattern) in TABLES {
        let (text, start) = (read(path), format!("const {table}:"));
        let bodies = text.split(&start).skip(1).map(|it| it.split_once("\n];").unwrap().0);
        let entries = bodies.flat_map(str::lines).filter_map(|it| it.strip_prefix("    (\""));
        let words: Vec<_> = entries.map(|it| it.split_once('"').unwrap().0).collect();
        assert!(!words.is_empty(), "{path} has no table called {table}");
        known.extend(words.iter().map(|word| pattern.replace('_', word)));
    }
    known.extend(library_words());
    known
}

/// Each token of a game and each pair of them, in the notation of [`TABLES`].
pub fn used(text: &str) -> BTreeSet<String> {
    let mut sources = Sources::default();
    let file = sources.add("game.zx", text);
    let (mut cursor, mut used) = (Cursor::new(&sources, file), BTreeSet::new());
    let (mut before, mut part, mut depth) = (String::new(), String::new(), 0);
    while cursor.peek() != Token::End {
        let token = cursor.peek();
        let word = sources.slice(cursor.advance()).to_lowercase();
        depth += i32::from(token == Token::OpenBrace) - i32::from(token == Token::CloseBrace);
        if depth == 0 && before.is_empty() {
            part.clone_from(&word);
        }
        // A variable may have a keyword's name, as in `speed = 2`.
        if before != "^" || cursor.peek() != Token::Equal {
            used.insert(format!("{before} {word}"));
        }
        before = match token {
            Token::LineEnd | Token::Semicolon | Token::OpenBrace => match depth {
                0 => "",
                1 if part == "game" => "@",
                _ => "^",
            },
            _ => &word,
        }
        .to_owned();
        used.insert(word);
    }
    used
}

#[test]
fn a_keyword_counts_only_where_it_is_one() {
    let known = known();
    let used =
        used("game { seed 1 }\nsound zap { }\nroom a { border links(A); speed = 1 } // jump");
    for (phrase, is_used) in [
        ("@ seed", true),
        ("^ border", true),
        ("@ border", false),
        ("links (", true),
        ("^ links", false),
        ("^ sound", false),
        ("^ speed", false),
        ("jump", false),
    ] {
        assert!(known.contains(phrase), "{phrase}");
        assert_eq!(used.contains(phrase), is_used, "{phrase}");
    }
}
