//! The tokens lose nothing of a text.

use std::path::{Path, PathBuf};

use zxkit_source::{Sources, Token, tokenise};

/// The games and templates in a folder, and in the folders inside it.
fn texts_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.flat_map(|path| if path.is_dir() { texts_in(&path) } else { vec![path] });
    texts.filter(|path| path.extension().is_some_and(|it| it == "zx" || it == "pat")).collect()
}

/// That takes in the examples, the libraries, and the tests' files with all their mistakes.
#[test]
fn the_tokens_give_back_every_game_and_template_byte_for_byte() {
    let mut comments = 0;
    for path in [".", "../patterns"].iter().flat_map(|it| texts_in(Path::new(it))) {
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).replace("\r\n", "\n");
        for text in [text.replace('\n', "\r\n"), text] {
            let mut sources = Sources::default();
            let file = sources.add(&path, &text);
            let tokens: Vec<_> = tokenise(&sources, file).collect();
            let again: String = tokens.iter().map(|it| sources.slice(it.span)).collect();
            assert!(again == text, "{}", path.display());
            comments += tokens.iter().filter(|it| it.value == Token::Comment).count();
        }
    }
    assert!(comments > 500, "only {comments} comments were found");
}
