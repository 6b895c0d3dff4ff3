//! Art and text as other programs save them, from the file to the screen.

mod maps;
mod screens;
mod sprites;
mod text;

use zxkit_formats::screen;

use crate::support::Folder;

/// A folder with the games and the art that are in `files`.
fn with_files() -> Folder {
    let folder = Folder::new();
    for entry in std::fs::read_dir("tests/cli/art/files").unwrap().map(Result::unwrap) {
        folder.write(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    folder
}

/// What `zxkit build` says of a game that it builds.
fn warnings(folder: &Folder, game: &str) -> String {
    let ran = folder.run(&format!("zxkit build {game}"));
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    ran.stderr
}

/// The screen of a game that builds without a warning.
fn shown(folder: &Folder, game: &str) -> Vec<u8> {
    assert_eq!(warnings(folder, game), "");
    folder.screen_of(game, 20)
}

fn lines(screen: &[u8], column: usize, row: usize) -> [u8; 8] {
    std::array::from_fn(|line| screen[screen::line_offset(8 * row + line) + column])
}

fn attribute(screen: &[u8], column: usize, row: usize) -> u8 {
    screen[screen::attribute_offset(8 * row) + column]
}
