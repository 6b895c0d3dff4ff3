//! `draw` and `erase`.

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_formats::screen::{BITMAP_BYTES, line_offset};
use zxkit_playtest::Session;

use crate::support::Game;

const GAME: &str = "
    var one: place
    var other_end: place
    var job
    room page {
      if job = 1 { draw one to other_end ink bright red }
      if job = 2 { erase other_end to one }
      job = 0
    }";
const BRIGHT_RED: u8 = 0x42;

/// The pixels of ink on the screen.
fn inked(session: &Session) -> Vec<[i32; 2]> {
    let screen = session.spectrum.screen();
    let is_ink = |&[x, y]: &[usize; 2]| screen[line_offset(y) + x / 8] & 128 >> (x % 8) != 0;
    let pixels = (0..192).flat_map(|y| (0..256).map(move |x| [x, y]));
    pixels.filter(is_ink).map(|at| at.map(|it| it as i32)).collect()
}

#[test]
fn a_line_is_the_nearest_pixels_in_its_ink_and_can_be_erased_from_either_end() {
    let (game, random) = (Game::new(GAME), &mut Rng::with_seed(0));
    let extremes = [[0, 0, 255, 191], [255, 0, 0, 0], [9, 191, 9, 0], [7, 7, 7, 7], [8, 7, 7, 8]];
    let others = [(); 40].map(|()| [256, 192, 256, 192].map(|size| random.i32(0..size)));
    for ends @ [x, y, other_x, other_y] in extremes.into_iter().chain(others) {
        let mut session = game.start(Model::Spectrum48);
        game.set(&mut session, "one", &[x as u8, y as u8]);
        game.set(&mut session, "other_end", &[other_x as u8, other_y as u8]);
        let run = |session: &mut Session, job| {
            game.set(session, "job", &[job]);
            session.run_tick().unwrap();
            inked(session)
        };
        let (line, [dx, dy]) = (run(&mut session, 1), [other_x - x, other_y - y]);
        let longer = dx.abs().max(dy.abs());
        assert_eq!(line.len() as i32, longer + 1, "{ends:?}");
        assert!(line.contains(&[x, y]) && line.contains(&[other_x, other_y]), "{ends:?}");
        let is_nearest = |[u, v]: &[i32; 2]| 2 * ((u - x) * dy - (v - y) * dx).abs() <= longer;
        assert!(line.iter().all(is_nearest), "{ends:?}");
        for (cell, &colours) in (0..).zip(&session.spectrum.screen()[BITMAP_BYTES..]) {
            let is_crossed = line.iter().any(|[x, y]| y / 8 * 32 + x / 8 == cell);
            assert_eq!(colours == BRIGHT_RED, is_crossed, "cell {cell} of {ends:?}");
        }
        assert!(run(&mut session, 2).is_empty(), "{ends:?}");
    }
}
