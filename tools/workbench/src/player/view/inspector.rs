//! The inspector: a game's variables and actors, and what its ticks cost.

use kurbo::{Point, Rect};
use zxkit_emulator::Timing;
use zxkit_game::inspect::Actor;

use super::overlays::Layer;
use super::page::{LINE, MARGIN, Page};
use super::{Sheet, Target, View};
use crate::Run;
use crate::canvas::{Colour, Mark, Marks};
use crate::look::{ALARM, BRIGHT, DIM, FLYER, PANEL, START, TRAIL, counted};
use crate::run::Cost;

pub const LINES_A_PAGE: isize = 20;
const BAR_WIDTH: f64 = 3.0;
/// The top of the graph, in budgets.
const GRAPH_TOP: f64 = 1.25;
const NEARLY_FULL: f64 = 0.85;

impl View {
    pub(super) fn draw_inspector(&mut self, run: &Run, side: Rect, below: Rect, sheet: &mut Sheet) {
        let mut page = Page::new(&mut sheet.marks, below);
        for layer in Layer::ALL {
            let is_shown = !self.hidden.contains(&layer);
            let text = format!("[{}]{} ", if is_shown { 'x' } else { ' ' }, layer.name());
            let gap = if page.columns() > 80 { "  " } else { "" };
            let switch = page.write(&(text + gap), if is_shown { layer.colour() } else { TRAIL });
            sheet.targets.push((switch, Target::Switch(layer)));
        }
        draw_budget(run, Rect { y0: below.y0 + LINE + MARGIN / 2.0, ..below }, &mut sheet.marks);

        let Some(lookout) = &run.lookout else { return };
        let mut page = Page::new(&mut sheet.marks, side).scrolled(self.lines_scrolled);
        let (inspector, Some(still)) = (&lookout.inspector, &lookout.still) else {
            return page.line(&[("The game has not reached its first tick.", DIM)]);
        };
        page.heading("Room", inspector.room(&still.memory).unwrap_or_default());
        for (script, state) in inspector.scripts(&still.memory) {
            page.line(&[(&format!("{:16}", script.replace('.', " ")), BRIGHT), (state, FLYER)]);
        }
        page.values("", &inspector.variables(&still.memory));
        page.gap();
        let actors = inspector.actors(&still.memory);
        page.heading("Actors", &format!("{} alive", actors.len()));
        actors.iter().for_each(|actor| list(actor, &mut page));
        self.lines_scrolled =
            self.lines_scrolled.saturating_sub(page.lines_left().max(0).unsigned_abs());
    }
}

fn list(actor: &Actor, page: &mut Page) {
    let name = format!("{} {}", actor.kind, actor.index);
    page.write(&format!("{name:13} "), BRIGHT);
    page.write(&format!("{:>3},{:<4}", actor.view.x, actor.view.y), DIM);
    page.write(&format!("{:9} ", actor.view.state), FLYER);
    page.values("  ", &actor.variables);
    if let Some(playing) = &actor.template {
        let progress = format!(", step {} of {}", playing.steps_taken, playing.path.len() - 1);
        page.line(&[
            ("  plays ", DIM),
            (playing.name, Layer::Templates.colour()),
            (&progress, DIM),
        ]);
    }
}

/// A bar for each of the last ticks, under a line at the time that a tick has.
fn draw_budget(run: &Run, area: Rect, marks: &mut Marks) {
    let frames = run.program.game().map_or(1, |game| game.frames_a_tick());
    let budget = Timing::of(run.spectrum.model()).frame * u32::from(frames);
    let share = |cost: Cost| cost.work as f64 / f64::from(budget);
    let graph = Rect { y0: area.y0 + LINE + MARGIN / 2.0, ..area }.inset(-MARGIN);
    let (beats, passed) = run.beats();
    let shown = beats.range(..passed).rev().take((graph.width() / BAR_WIDTH) as usize);
    let costs: Vec<_> = shown.map(|beat| beat.cost).collect();

    let y_of = |share: f64| graph.y1 - graph.height() * (share / GRAPH_TOP).min(1.0);
    marks.push((Mark::Box(graph), PANEL));
    for (age, cost) in costs.iter().enumerate().filter_map(|(age, cost)| Some((age, (*cost)?))) {
        let right = graph.x1 - BAR_WIDTH * age as f64;
        let bar = Rect::new(
            right - BAR_WIDTH + 1.0,
            y_of(share(cost)).min(graph.y1 - 1.0),
            right,
            graph.y1,
        );
        marks.push((Mark::Box(bar), colour_of(cost, share(cost))));
    }
    let limit = Point::new(graph.x0, y_of(1.0).round());
    marks.push((Mark::Box(Rect::from_origin_size(limit, (graph.width(), 1.0))), DIM));

    let mut page = Page::new(marks, area);
    page.write("budget ", DIM);
    if let Some(&Some(cost)) = costs.first() {
        page.write(&format!("{:3.0}% ", 100.0 * share(cost)), colour_of(cost, share(cost)));
        page.write(&format!("{:5} of {budget} T   ", cost.work), DIM);
    }
    if let Some(worst) = costs.iter().flatten().max_by_key(|cost| cost.work) {
        page.write(&format!("worst {:.0}%   ", 100.0 * share(*worst)), DIM);
    }
    match costs.iter().flatten().filter(|cost| cost.is_late).count() {
        0 => {}
        late => _ = page.write(&counted(late, "late tick"), ALARM),
    }
}

fn colour_of(cost: Cost, share: f64) -> Colour {
    match (cost.is_late, share > NEARLY_FULL) {
        (true, _) => ALARM,
        (_, true) => FLYER,
        _ => START,
    }
}
