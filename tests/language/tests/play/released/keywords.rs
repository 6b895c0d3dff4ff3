//! Between them, the frozen files use every keyword of their formats.

use std::fs;

use zxkit_source::{Cursor, Sources, Token};

use super::frozen;

/// The tokens of every file of a format, with a space on either side of each. Comments are left
/// out and texts are emptied, as a word in either is no keyword.
fn tokens(extension: &str) -> String {
    let inside = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = inside(frozen("")).filter(|it| it.is_dir()).flat_map(inside);
    let (mut sources, mut tokens) = (Sources::default(), " ".to_owned());
    for path in files.filter(|it| it.extension().is_some_and(|it| it == extension)) {
        let file = sources.add(&path, &fs::read_to_string(&path).unwrap());
        let mut cursor = Cursor::new(&sources, file);
        while cursor.peek() != Token::End {
            let is_text = cursor.peek() == Token::Text;
            let written = sources.slice(cursor.advance());
            tokens += if is_text { "\"\"" } else { written };
            tokens += " ";
        }
    }
    tokens.to_lowercase()
}

#[test]
fn every_keyword_is_used() {
    for (extension, count) in [("zx", 295), ("pat", 42), ("keys", 23), ("test", 42)] {
        let list = fs::read_to_string(frozen(&format!("keywords/{extension}.txt"))).unwrap();
        let keywords: Vec<_> = list.split_whitespace().collect();
        let tokens = tokens(extension);
        let unused: Vec<_> =
            keywords.iter().filter(|word| !tokens.contains(&format!(" {word} "))).collect();
        assert!(unused.is_empty(), "no .{extension} file has {unused:?}");
        assert_eq!(keywords.len(), count, "keywords of .{extension} files");
    }
}
