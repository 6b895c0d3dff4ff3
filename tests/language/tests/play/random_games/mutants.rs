//! An example with a slip in it compiles or is refused, and never upsets the compiler.

use fastrand::Rng;
use zxkit_game::examples;
use zxkit_source::Sources;

use super::mend::{Rejection, compile};
use crate::support::seeds;

#[test]
fn mutated_examples_compile_or_are_refused() {
    let mut compiled = 0;
    for seed in seeds(90) {
        let mut random = Rng::with_seed(seed);
        let path =
            examples::path(random.choice(Vec::from_iter(examples::names())).unwrap()).unwrap();
        let mut sources = Sources::default();
        let file = sources.load(&examples::files(), &path).unwrap();
        let separator = random.choice(["\n", "\n", " ", ";"]).unwrap();
        let mut pieces: Vec<_> = sources.text(file).split_inclusive(separator).collect();
        let [one, other] = [(); 2].map(|()| random.usize(..pieces.len()));
        match random.u8(..4) {
            0 => _ = pieces.remove(one),
            1 => pieces.swap(one, other),
            2 => pieces.insert(one, pieces[other]),
            _ => {
                let is_number = |at: &usize| pieces[*at].trim().parse::<f64>().is_ok();
                let at = (one..pieces.len()).find(is_number).unwrap_or(one);
                pieces[at] =
                    random.choice(["0 ", "1 ", "-1 ", "64 ", "255 ", "256 ", "32767 "]).unwrap();
            }
        }
        let text = pieces.concat();
        compiled += u64::from(match compile(&path, &text, zxkit_game::build) {
            Ok(_) => true,
            Err(Rejection::Fault(fault)) => panic!("{fault}\nin\n{text}"),
            Err(_) => false,
        });
    }
    assert!(compiled > seeds(90).end / 10, "only {compiled} compiled");
}
