//! A small game whose pictures reach into all five banks, to try its tape.

use fastrand::Rng;
use zxkit_formats::screen;

use crate::full_games::Project;

/// Two fill most of a bank.
const PICTURES: usize = 10;

/// It has a loading screen too.
pub fn project() -> Project {
    let mut random = Rng::with_seed(128);
    let mut text = r##"game "Album" { machine 128k; loading screen "0.scr"; border blue }
actor Dot { sprite { "#-"; "-#" }; edges bounce; on spawn { heading = left }; move ahead }
room hall { Dot at 128, 96 }
"##
    .to_owned();
    text.extend(
        (0..PICTURES).map(|it| format!("room page{it} {{ picture \"{it}.scr\"; Dot at 9, 9 }}\n")),
    );
    let picture = |page| {
        let noise = std::iter::repeat_with(|| random.u8(..)).take(screen::BITMAP_BYTES);
        let attributes = (0..screen::COLUMNS * screen::ROWS).map(|cell| 8 + (cell % 6) as u8 + 2);
        (format!("{page}.scr"), noise.chain(attributes).collect())
    };
    let text = ("album.zx".to_owned(), text.into_bytes());
    Project([text].into_iter().chain((0..PICTURES).map(picture)).collect())
}
