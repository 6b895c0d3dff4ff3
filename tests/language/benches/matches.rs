//! Plays `outpost`'s strategies against each other, each seed from both sides.
//!
//! A number on the command line is how many matches a pairing plays, in place of 100.

use zxkit_emulator::Model;
use zxkit_game::{Build, labels};
use zxkit_playtest::Session;
use zxkit_source::{Disk, Sources};

const GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../game/examples/outpost/outpost.zx");
/// Ticks to a move, as when two commanders play in the game itself.
const PACE: u8 = 26;
/// A match that is not over after five minutes has hung.
const MOST_TICKS: u64 = 7500;
/// All earn moves at one rate, but a match is fair only if both use them. In hundredths.
const LEAST_SHARE_OF_MOVES: u64 = 75;

#[derive(Clone, Copy, Debug)]
enum Leader {
    Planner = 1,
    Raider = 2,
    Rambler = 3,
}

/// Each with how many of 100 the first must win.
const PAIRINGS: [([Leader; 2], u64); 3] = [
    ([Leader::Planner, Leader::Rambler], 90),
    ([Leader::Planner, Leader::Raider], 65),
    ([Leader::Raider, Leader::Rambler], 80),
];

#[derive(Default)]
struct Tally {
    wins: [u64; 2],
    moves: [u64; 2],
    ticks: u64,
    longest: u64,
    late_ticks: u64,
}

fn main() {
    let matches = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(100);
    let mut sources = Sources::default();
    let file = sources.load(&Disk, GAME.as_ref()).unwrap();
    let build = zxkit_game::build(&mut sources, file, &Disk);
    let build = build.unwrap_or_else(|errors| panic!("{}", errors[0].render(&sources)));

    let mut all_is_well = true;
    for (leaders, target) in PAIRINGS {
        let mut tally = Tally::default();
        (0..matches).for_each(|index| tally.play(&build, leaders, index / 2, index % 2 == 1));
        let Tally { wins, moves, ticks, longest, late_ticks } = tally;
        let hung = matches - wins[0] - wins[1];
        let [one, other] = moves.map(|moves| 100 * moves * u64::from(PACE) / ticks);
        println!(
            "{:?} {} - {} {:?}: they use {one}% and {other}% of their moves; {} ticks on average \
             and at most {longest}; {hung} hung; {late_ticks} late ticks",
            leaders[0],
            wins[0],
            wins[1],
            leaders[1],
            ticks / matches,
        );
        all_is_well &= one.min(other) >= LEAST_SHARE_OF_MOVES;
        all_is_well &= 100 * wins[0] >= target * matches && hung == 0 && late_ticks == 0;
    }
    assert!(all_is_well, "a pairing falls short");
}

impl Tally {
    fn play(&mut self, build: &Build, leaders: [Leader; 2], seed: u64, is_swapped: bool) {
        let address = |label: &str| build.assembly().symbol(label).unwrap();
        let sides = if is_swapped { [1, 0] } else { [0, 1] };
        let mut session = Session::start(build, Model::Spectrum48).unwrap();
        let [low, high] = fastrand::Rng::with_seed(seed).u16(1..).to_le_bytes();
        for (at, value) in [
            (address(labels::random_state), low),
            (address(labels::random_state) + 1, high),
            (address("var.pace"), PACE),
            (address("var.leaders") + sides[0], leaders[0] as u8),
            (address("var.leaders") + sides[1], leaders[1] as u8),
        ] {
            session.spectrum.poke(at, value);
        }
        let winner = address("var.winner");
        while session.spectrum.peek(winner) == 0 && session.ticks() < MOST_TICKS {
            session.run_tick().unwrap();
        }
        for (index, side) in sides.into_iter().enumerate() {
            let made = address("var.moves_made") + 2 * side;
            let made = u16::from_le_bytes([made, made + 1].map(|it| session.spectrum.peek(it)));
            self.moves[index] += u64::from(made);
            self.wins[index] += u64::from(u16::from(session.spectrum.peek(winner)) == side + 1);
        }
        self.ticks += session.ticks();
        self.longest = self.longest.max(session.ticks());
        self.late_ticks += session.late_ticks();
    }
}
