//! Compares what a frozen file does now with what it did when it was released.

use std::fs;
use std::path::Path;

use super::frozen;

/// If they differ, `actual` is left in the build folder for a `diff`.
#[track_caller]
pub fn assert_unchanged(name: &str, occasion: &str, actual: &str) {
    let stored = fs::read_to_string(frozen(name)).unwrap_or_default();
    if stored == actual {
        return;
    }
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name.replace('/', "-"));
    fs::write(&copy, actual).unwrap();
    let same = stored.lines().zip(actual.lines()).take_while(|(was, is)| was == is).count();
    let [was, is] = [&*stored, actual].map(|text| text.lines().nth(same).unwrap_or("(the end)"));
    panic!(
        "{name}:{} has changed {occasion}\nwas: {was}\n is: {is}\nall of it is in {}",
        same + 1,
        copy.display()
    );
}
