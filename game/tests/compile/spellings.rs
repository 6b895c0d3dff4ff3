//! However a game is saved or typed, it is the same game.

use std::io;
use std::path::Path;

use zxkit_game::examples;
use zxkit_source::{Disk, Files};

use crate::support::compile;

type Respelling = fn(&str) -> String;

const RESPELLINGS: [(&str, Respelling); 8] = [
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("BOM", |text| format!("\u{FEFF}{text}")),
    ("no last line end", |text| text.trim_end().to_owned()),
    ("spaces at line ends", |text| text.replace('\n', " \t\n")),
    ("tabs", |text| outside_quotes(text, |part| part.replace(' ', "\t"))),
    ("upper case", |text| outside_quotes(text, str::to_ascii_uppercase)),
    ("lower case", |text| outside_quotes(text, str::to_ascii_lowercase)),
];

fn outside_quotes(text: &str, change: Respelling) -> String {
    let part = |(index, part)| if index % 2 == 0 { change(part) } else { part.to_owned() };
    text.split_inclusive('"').enumerate().map(part).collect()
}

struct Respelt<'f>(&'f dyn Files, Respelling);

impl Files for Respelt<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.0.read(path)?;
        let is_ours = path.extension().is_some_and(|it| it == "zx" || it == "pat");
        Ok(if is_ours { self.1(str::from_utf8(&bytes).unwrap()).into() } else { bytes })
    }
}

#[test]
fn the_examples_compile_to_the_same_bytes() {
    let files = examples::files();
    for path in examples::names().filter_map(examples::path) {
        let plain = compile(&path, &files).clean();
        for (name, respelling) in RESPELLINGS {
            let respelt = compile(&path, &Respelt(&files, respelling)).clean();
            let is_same = respelt.assembly().bytes() == plain.assembly().bytes();
            assert!(is_same, "{} with {name}", path.display());
        }
    }
}

#[test]
fn mistakes_get_the_same_messages_on_the_same_lines() {
    insta::glob!("errors/*.zx", |path| {
        let plain = compile(path, &Disk).summary().to_lowercase();
        for (name, respelling) in RESPELLINGS {
            let respelt = compile(path, &Respelt(&Disk, respelling)).summary().to_lowercase();
            assert_eq!(respelt, plain, "{} with {name}", path.display());
        }
    });
}
