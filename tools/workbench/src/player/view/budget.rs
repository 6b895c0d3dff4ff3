//! What a game's last ticks cost, against the time that a tick has.

use kurbo::{Point, Rect};
use zxkit_emulator::Timing;

use super::page::Page;
use crate::Run;
use crate::canvas::{Colour, Mark};
use crate::look::{ALARM, DIM, FLYER, GRID, START, counted};
use crate::run::Cost;

const BAR_WIDTH: f64 = 3.0;
const LEAST_HEIGHT: f64 = 40.0;
/// The top of the graph, in budgets.
const GRAPH_TOP: f64 = 1.25;
const NEARLY_FULL: f64 = 0.85;

pub struct Budget {
    t_states: u32,
    /// From the latest. A tick that paints a room has none.
    costs: Vec<Option<Cost>>,
}

impl Budget {
    /// For as many ticks as the page has room to draw.
    pub fn new(run: &Run, page: &Page) -> Self {
        let frames = run.program.game().map_or(1, |game| game.frames_a_tick());
        let (step_ends, passed) = run.step_ends();
        let shown = step_ends.range(..passed).rev().take((page.row().width() / BAR_WIDTH) as usize);
        Self {
            t_states: Timing::of(run.spectrum.model()).frame * u32::from(frames),
            costs: shown.map(|step_end| step_end.cost).collect(),
        }
    }

    pub fn write_figures(&self, page: &mut Page) {
        page.write("budget ", DIM);
        if let Some(&Some(cost)) = self.costs.first() {
            page.write(&format!("{:3.0}% ", 100.0 * self.share(cost)), self.colour_of(cost));
            page.write(&format!("{:5} of {} T   ", cost.work, self.t_states), DIM);
        }
        if let Some(&worst) = self.costs.iter().flatten().max_by_key(|cost| cost.work) {
            page.write(&format!("worst {:.0}%   ", 100.0 * self.share(worst)), DIM);
        }
        match self.costs.iter().flatten().filter(|cost| cost.is_late).count() {
            0 => {}
            late => _ = page.write(&counted(late, "late tick"), ALARM),
        }
        page.end_line();
    }

    /// A bar for each tick, under a line at the time that a tick has. It takes the rest of the page.
    pub fn draw_graph(&self, page: &mut Page) {
        page.gap();
        let Some(graph) = page.strip(page.room().max(LEAST_HEIGHT)) else { return };
        let y_of = |share: f64| graph.y1 - graph.height() * (share / GRAPH_TOP).min(1.0);
        page.mark(Mark::Box(graph), GRID);
        for (age, &cost) in self.costs.iter().enumerate() {
            let (Some(cost), right) = (cost, graph.x1 - BAR_WIDTH * age as f64) else { continue };
            let top = y_of(self.share(cost)).min(graph.y1 - 1.0);
            let bar = Rect::new(right - BAR_WIDTH + 1.0, top, right, graph.y1);
            page.mark(Mark::Box(bar), self.colour_of(cost));
        }
        let limit = Point::new(graph.x0, y_of(1.0).round());
        page.mark(Mark::Box(Rect::from_origin_size(limit, (graph.width(), 1.0))), DIM);
    }

    fn share(&self, cost: Cost) -> f64 {
        cost.work as f64 / f64::from(self.t_states)
    }

    fn colour_of(&self, cost: Cost) -> Colour {
        match (cost.is_late, self.share(cost) > NEARLY_FULL) {
            (true, _) => ALARM,
            (_, true) => FLYER,
            _ => START,
        }
    }
}
