//! The inspector: a game's variables and actors, and what its ticks cost.

use zxkit_game::inspect::Actor;

use super::budget::Budget;
use super::overlays::Layer;
use super::page::Page;
use super::{DisplayList, Layout, Part, Target, View, timeline};
use crate::Run;
use crate::look::{BRIGHT, DIM, FLYER, TRAIL};

/// An array with more characters than this goes below the actors, so as not to push them away.
const LONG_VALUE: usize = 100;

impl View {
    pub(super) fn draw_inspector(&mut self, run: &Run, layout: &Layout, display: &mut DisplayList) {
        let Some(below) = layout.below else {
            return self.scrolls.draw(Part::Side, layout.side, display, |page| {
                let budget = Budget::new(run, page);
                timeline::draw(run, page);
                budget.write_figures(page);
                page.gap();
                list_game(run, page);
                page.gap();
                list_switches(&self.hidden, page);
                budget.draw_graph(page);
            });
        };
        self.scrolls.draw(Part::Side, layout.side, display, |page| list_game(run, page));
        self.scrolls.draw(Part::Below, below, display, |page| {
            let budget = Budget::new(run, page);
            timeline::draw(run, page);
            list_switches(&self.hidden, page);
            page.gap();
            budget.write_figures(page);
            budget.draw_graph(page);
        });
    }
}

fn list_switches(hidden: &[Layer], page: &mut Page) {
    for layer in Layer::ALL {
        let is_shown = !hidden.contains(&layer);
        let text = format!("[{}]{} ", if is_shown { 'x' } else { ' ' }, layer.name());
        let gap = if page.columns() > 80 { "  " } else { "" };
        let switch = page.write(&(text + gap), if is_shown { layer.colour() } else { TRAIL });
        page.target(switch, Target::Switch(layer));
    }
    page.end_line();
}

fn list_game(run: &Run, page: &mut Page) {
    let Some(monitor) = &run.monitor else { return };
    let (inspector, Some(tick_end)) = (&monitor.inspector, &monitor.tick_end) else {
        return page.line(&[("The game has not reached its first tick.", DIM)]);
    };
    page.heading("Room", inspector.room(&tick_end.memory).unwrap_or_default());
    for (script, state) in inspector.scripts(&tick_end.memory) {
        page.line(&[(&format!("{:15} ", script.replace('.', " ")), BRIGHT), (state, FLYER)]);
    }
    let variables = inspector.variables(&tick_end.memory).into_iter();
    let variables = variables.chain(inspector.script_variables(&tick_end.memory));
    let (long, short): (Vec<_>, Vec<_>) = variables.partition(|it| it.1.len() > LONG_VALUE);
    page.values("", &short);
    page.gap();
    let actors = inspector.actors(&tick_end.memory);
    page.heading("Actors", &format!("{} alive", actors.len()));
    actors.iter().for_each(|actor| list(actor, page));
    if !long.is_empty() {
        page.gap();
        page.heading("Arrays", "");
        page.values("", &long);
    }
}

fn list(actor: &Actor, page: &mut Page) {
    let name = format!("{} {}", actor.kind, actor.index);
    page.write(&format!("{name:13} "), BRIGHT);
    page.write(&format!("{:>3},{:<3} ", actor.view.x, actor.view.y), DIM);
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
