//! The Z80's outlines against a model's.

mod layout;
mod model;

use zxkit_emulator::Model;
use zxkit_game::labels;
use zxkit_playtest::Session;

use crate::support::{Game, seeds};
use layout::Layout;
use model::{Outline, Point};

const LAYOUTS: u64 = 4000;
const TICKS_A_SECOND: u64 = 25;

/// All the seeds below 200,000 whose first walk leaves a node outside.
const SEEDS_WITH_STRAYS: [u64; 39] = [
    1175, 7047, 9793, 14099, 19668, 20356, 27349, 30199, 34653, 41969, 44096, 48655, 48675, 70677,
    83136, 84623, 85915, 93997, 103128, 110609, 115185, 130966, 132248, 143825, 147437, 150971,
    151177, 155907, 157506, 165258, 167027, 173165, 176125, 176299, 177317, 187192, 188246, 192176,
    198165,
];
/// The same for awkward layouts, below 30,000.
const AWKWARD_SEEDS_WITH_STRAYS: [u64; 11] =
    [203, 1673, 3296, 5965, 8663, 9153, 10223, 11485, 11897, 20101, 27008];

struct Survey {
    game: Game,
    session: Session,
    /// How many ticks an outline is given to end.
    patience: u64,
}

impl Survey {
    fn new() -> Self {
        let game = Game::new(include_str!("survey.zx"));
        Self { session: game.start(Model::Spectrum48), game, patience: 10 * TICKS_A_SECOND }
    }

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
        let give_up = self.session.ticks() + self.patience;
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
            labels::CELL_FLAGS,
            (0..768).map(|cell| rocks.contains(&(cell % 32, cell / 32)).into()),
        );
        self.poke("var.stage", [1]);
        self.run_while_at(1);
        let (start, late) = (self.session.ticks(), self.session.late_ticks());
        self.run_while_at(2);
        assert_eq!(self.session.late_ticks(), late, "outlining makes a tick late");

        let corners = 0..self.pair(labels::outline_corners, 0).0 as u16;
        let corners: Vec<_> =
            corners.map(|index| self.pair(labels::OUTLINE_CORNER, index)).collect();
        let (low, high) = self.pair(labels::outline_gap, 0);
        let end = |label| if corners.is_empty() { (0, 0) } else { self.pair(label, 0) };
        let weakest = (low + 256 * high, end(labels::outline_from), end(labels::outline_to));
        (Outline { corners, weakest }, self.session.ticks() - start + 1)
    }

    /// The same, of an outline that has to be the model's and to hold its base.
    #[track_caller]
    fn checked(&mut self, name: &str, layout: &Layout) -> (Outline, u64) {
        let (outline, ticks) = self.outline(layout);
        assert_eq!(outline, model::outline(layout), "{name}: {layout:?}");
        for node in model::base(layout) {
            assert!(
                model::holds(&outline.corners, node),
                "{name}: {node:?} is outside {outline:?}"
            );
        }
        (outline, ticks)
    }
}

fn ties(layout: &Layout) -> usize {
    model::enclose(&model::base(layout), &model::rocks(layout), layout.arm).unwrap().1
}

#[test]
fn outlines_are_the_models_hold_their_bases_and_take_at_most_a_second() {
    let mut survey = Survey::new();
    let (mut on_rocks, mut with_scouts, mut full_sized, mut times) = (0, 0, 0, Vec::new());
    for seed in 0..LAYOUTS {
        let layout = Layout::new(seed);
        let (outline, ticks) = survey.checked(&format!("seed {seed}"), &layout);
        let (base, rocks) = (model::base(&layout), model::rocks(&layout));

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

#[test]
fn awkward_layouts_are_outlined() {
    let mut survey = Survey::new();
    for seed in seeds(500) {
        survey.checked(&format!("seed {seed}"), &Layout::awkward(seed));
    }
}

#[test]
fn seeded_strays_are_tied_in_at_most_a_second_a_walk() {
    let mut survey = Survey::new();
    let plain = SEEDS_WITH_STRAYS.map(|seed| (format!("seed {seed}"), Layout::new(seed)));
    let awkward = AWKWARD_SEEDS_WITH_STRAYS
        .map(|seed| (format!("awkward seed {seed}"), Layout::awkward(seed)));
    for (name, layout) in plain.iter().chain(&awkward) {
        assert_eq!(ties(layout), 1, "{name}");
        let (_, ticks) = survey.checked(name, layout);
        assert!(ticks <= 2 * TICKS_A_SECOND, "{name} takes {ticks} ticks");
    }
}

#[test]
fn a_step_does_not_cut_off_a_node_that_neither_end_can_reach() {
    let mut survey = Survey::new();
    // Only `hub` reaches `stray`, and the step from `right` to `left` passes between them.
    let [left, right, hub, stray] = [(100, 100), (120, 100), (110, 101), (110, 82)];
    let (outline, _) = survey.checked("four nodes", &Layout::of(20, [left, right, hub, stray], []));
    assert_eq!(outline.corners, [left, hub, right, hub, stray, hub]);

    let mut check = |name, arm, nodes: &[Point], rocks: &[Point], expected| {
        assert_eq!(ties(&Layout::of(arm, nodes.to_vec(), rocks.to_vec())), expected, "{name}");
        for turns in 0..4 {
            // About the centre of cell (12, 12).
            let turn = |centre: i32| {
                move |&at: &Point| (0..turns).fold(at, |(x, y), _| (y, 2 * centre - x))
            };
            let layout = Layout::of(arm, nodes.iter().map(turn(100)), rocks.iter().map(turn(12)));
            survey.checked(name, &layout);
        }
    };
    check("the stray is home", 20, &[stray, left, right, hub], &[], 1);
    check("exactly an arm away", 20, &[left, right, hub, (110, 81)], &[], 1);
    check("two in each place", 20, &[left, right, hub, stray].repeat(2), &[], 1);
    check("the hub is in line", 20, &[left, right, (110, 100), stray], &[], 0);
    check("more beyond the stray", 20, &[left, right, hub, stray, (110, 62), (110, 42)], &[], 1);
    check("two ties as short", 20, &[left, right, (109, 101), (111, 101), stray], &[], 1);
    check(
        "a stray's stray",
        20,
        &[left, right, hub, stray, (110, 62), (109, 72), (128, 72)],
        &[],
        2,
    );
    check("a step between rocks", 24, &[(112, 101), (112, 78)], &[(12, 12), (15, 12)], 1);
    check("a tie to a rock", 20, &[(101, 90), (101, 110), (100, 101), (119, 100)], &[(12, 12)], 1);
}

#[test]
fn a_base_can_need_many_ties() {
    let cut_off = |step: i32| {
        let (x, side) = (20 + 10 * step, 1 - step % 2 * 2);
        [(x + 10, 100), (x + 5, 100 + side), (x + 5, 100 - 9 * side)]
    };
    let layout = Layout::of(10, (0..21).flat_map(cut_off).chain([(20, 100)]), []);
    assert_eq!(ties(&layout), 21);
    let mut survey = Survey { patience: 60 * TICKS_A_SECOND, ..Survey::new() };
    let (_, ticks) = survey.checked("a row of strays", &layout);
    println!("21 ties take {ticks} ticks");
}

#[test]
fn past_128_corners_the_rocks_are_left_out_and_then_there_is_no_outline() {
    let mut survey = Survey::new();
    // Every point of a comb or a row is passed on the way out and on the way back.
    let comb = |extra| {
        let nodes = (0..32).map(|it| (8 * it + 4, 84)).chain((0..extra).map(|it| (8 * it + 8, 84)));
        Layout::of(8, nodes, (0..16).flat_map(|it| [(2 * it + 1, 9), (2 * it + 1, 11)]))
    };
    let row = |nodes| Layout::of(3, (0..nodes).map(|it| (3 * it, 100)), []);
    for (layout, corners) in [(comb(0), 126), (comb(1), 128), (comb(2), 66), (row(65), 128)] {
        assert_eq!(survey.checked("a long outline", &layout).0.corners.len(), corners);
    }
    assert_eq!(survey.outline(&row(66)).0, Outline::default());
    assert_eq!(model::outline(&row(66)), Outline::default());
}

#[test]
fn rocks_past_255_points_are_left_out() {
    let nodes = (0..12).map(|it| (32 + 64 * (it % 4), 32 + 64 * (it / 4)));
    let cells = (0..768).map(|it| (it % 32, it / 32));
    let layout = Layout::of(64, nodes, cells.filter(|(x, y)| (x + y) % 2 == 0));
    assert_eq!(model::rocks(&layout).len(), 255 - 13);
    let (_, ticks) = Survey::new().checked("a chequerboard", &layout);
    println!("255 points take {ticks} ticks");
}
