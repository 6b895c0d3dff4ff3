//! Choosing the routine that takes a kind's steps, and those that probe its way.

use crate::generate::Generator;
use crate::generate::code::Label;
use crate::model::{Axis, Edges, Kind, Properties, Rule};
use crate::runtime::{Macro, rt};

/// The `grain` of a rule by which only whole cells block.
const CELLS: u8 = 7;

/// The macros that probe some pixels: by their cells, and by their ink.
#[derive(Clone, Copy)]
pub struct ProbeShape {
    pub cells: Macro<4>,
    pub pixels: Macro<2>,
}

pub const POINT: ProbeShape = ProbeShape { cells: rt::cell_point, pixels: rt::pixel_point };
pub const ROW: ProbeShape = ProbeShape { cells: rt::cell_row, pixels: rt::pixel_row };
pub const COLUMN: ProbeShape = ProbeShape { cells: rt::cell_column, pixels: rt::pixel_column };

pub fn grain(rule: Option<Rule>) -> u8 {
    if rule.is_some_and(Rule::is_by_pixel) { 0 } else { CELLS }
}

impl Generator<'_> {
    /// The running actor's properties, as far as they are known at this point.
    pub(super) fn properties(&self) -> Properties {
        self.me().1.properties_in(self.context.state)
    }

    /// The routine that takes the running actor's steps.
    pub(in crate::generate) fn mover(&mut self) -> Label {
        let (id, kind) = self.me();
        if self.context.state.is_some() {
            return self.mover_for(kind, self.properties());
        }
        let movers: Vec<_> =
            kind.states.iter().map(|state| self.mover_for(kind, state.properties)).collect();
        if movers.iter().all(|mover| *mover == movers[0]) {
            return movers[0].clone();
        }
        let label = label!("mover.{}", kind.name);
        self.routine_of(id, label, "The mover of its present state.", |it| {
            z80!(it.code; Ld A, own(rt::STATE));
            for (state, mover) in (1..).zip(&movers).filter(|(_, mover)| **mover != movers[0]) {
                z80!(it.code; Cp state; Jp Z, mover);
            }
            z80!(it.code; Jp movers[0]);
        })
    }

    pub(super) fn mover_for(&mut self, kind: &Kind, properties: Properties) -> Label {
        let (width, height, grain) = (kind.body.width, kind.body.height, grain(properties.rule));
        let (across, up) = (self.probe(properties.rule, COLUMN), self.probe(properties.rule, ROW));
        let down = match self.game.stands_on_floors(properties) {
            true => self.instance(rt::floor_probe, &[&up]),
            false => up.clone(),
        };
        let inside = match properties.is_unobstructed() {
            true => self.instance(rt::slider, &[&width, &height]),
            false => self.instance(rt::sweeper, &[&width, &height, &grain, &across, &up, &down]),
        };
        if !kind.roams() {
            return inside;
        }
        let [wide, tall] = Axis::BOTH.map(|axis| self.game.extent(kind).size(axis));
        let wraps = u8::from(kind.edges == Edges::Wrap);
        let roamer = self.instance(
            rt::roamer,
            &[&width, &height, &wide, &tall, &wraps, &grain, &across, &up, &down, &inside],
        );
        if !kind.travels || properties.is_unobstructed() || !self.game.has_blockable_exits() {
            return roamer;
        }
        let open_sides = self.open_sides(kind);
        self.instance(rt::edge_guard, &[&roamer, &open_sides, &crate::generate::labels::kind(kind)])
    }

    /// The routine that says whether some shape of pixels is blocked.
    pub(in crate::generate) fn probe(
        &mut self,
        rule: Option<Rule>,
        ProbeShape { cells, pixels }: ProbeShape,
    ) -> Label {
        match rule {
            None => rt::never_blocked.into(),
            Some(Rule::Flag(flag)) => {
                self.instance(cells, &[&rt::CELL_FLAGS, &rt::read_byte, &flag, &flag])
            }
            Some(Rule::Attribute { mask, value, ink_only: true }) => {
                self.instance(pixels, &[&mask, &value])
            }
            Some(Rule::Attribute { mask, value, .. }) => {
                self.instance(cells, &[&rt::SCENERY_COLOURS, &rt::read_colour, &mask, &value])
            }
        }
    }
}
