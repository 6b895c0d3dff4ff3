//! The Z80's outlines against a model's.

mod layout;
mod model;

use zxkit_emulator::Model;
use zxkit_playtest::Session;

use crate::support::Game;
use layout::Layout;
use model::Outline;

const LAYOUTS: u64 = 500;
const TICKS_A_SECOND: u64 = 25;

struct Survey {
    game: Game,
    session: Session,
}

impl Survey {
    fn poke(&mut self, label: &str, values: impl IntoIterator<Item = i32>) {
        for (address, value) in (self.game.address(label)..=u16::MAX).zip(values) {
            self.session.spectrum.poke(address, value as u8);
        }
    }

    fn pair(&self, label: &str, index: u16) -> (i32, i32) {
        let byte =
            |offset| self.session.spectrum.peek(self.game.address(label) + 2 * index + offset);
        (byte(0).into(), byte(1).into())
    }

    fn run_while_at(&mut self, stage: i32) {
        let give_up = self.session.ticks() + 10 * TICKS_A_SECOND;
        while self.pair("var.stage", 0).0 == stage {
            assert!(self.session.ticks() < give_up, "the outline never ends");
            self.session.run_tick().unwrap();
        }
    }

    /// Gives how many ticks it took, too.
    fn outline(&mut self, Layout { arm, nodes, rocks }: &Layout) -> (Outline, u64) {
        self.poke("var.xs", nodes.iter().map(|it| it.at.0));
        self.poke("var.ys", nodes.iter().map(|it| it.at.1));
        self.poke("var.sides", nodes.iter().map(|it| it.is_ours.into()));
        self.poke("var.fulls", nodes.iter().map(|it| it.is_full.into()));
        self.poke("var.listed", [nodes.len() as i32]);
        self.poke("var.arm", [*arm]);
        self.poke(
            "CELL_FLAGS",
            (0..768).map(|cell| rocks.contains(&(cell % 32, cell / 32)).into()),
        );
        self.poke("var.stage", [1]);
        self.run_while_at(1);
        let (start, late) = (self.session.ticks(), self.session.late_ticks());
        self.run_while_at(2);
        assert_eq!(self.session.late_ticks(), late, "outlining makes a tick late");

        let corners = 0..self.pair("outline_corners", 0).0 as u16;
        let corners = corners.map(|index| self.pair("OUTLINE_CORNER", index)).collect();
        let (low, high) = self.pair("outline_gap", 0);
        let weakest = (low + 256 * high, self.pair("outline_from", 0), self.pair("outline_to", 0));
        (Outline { corners, weakest }, self.session.ticks() - start + 1)
    }
}

#[test]
fn outlines_are_the_models_hold_their_bases_and_take_at_most_a_second() {
    let game = Game::new(include_str!("survey.zx"));
    let mut survey = Survey { session: game.start(Model::Spectrum48), game };
    let (mut on_rocks, mut with_scouts, mut full_sized, mut times) = (0, 0, 0, Vec::new());
    for seed in 0..LAYOUTS {
        let layout = Layout::new(seed);
        let (outline, ticks) = survey.outline(&layout);
        assert_eq!(outline, model::outline(&layout), "seed {seed}: {layout:?}");
        let (base, rocks) = (model::base(&layout), model::rocks(&layout));
        assert!(base.iter().all(|&node| outline.holds(node)), "seed {seed}: {outline:?}");

        on_rocks += u64::from(outline.corners.iter().any(|it| rocks.contains(it)));
        with_scouts +=
            u64::from(layout.nodes.iter().any(|it| it.is_ours && !base.contains(&it.at)));
        full_sized += u64::from(base.len() == 24);
        times.push((ticks, seed));
    }
    times.sort_unstable();
    let (middle, (most, seed)) = (times[times.len() / 2].0, times[times.len() - 1]);
    println!("{on_rocks} on rocks, {with_scouts} with scouts, {full_sized} of 24 nodes");
    println!("the median is {middle} ticks, and the most {most}");
    assert!(on_rocks.min(with_scouts).min(full_sized) >= LAYOUTS / 5);
    assert!(most <= TICKS_A_SECOND, "seed {seed} takes {most} ticks");
}
