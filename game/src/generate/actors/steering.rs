//! What the runtime needs to know of an actor that steers.

use super::movers::{COLUMN, ProbeShape, ROW, grain};
use crate::generate::Generator;
use crate::generate::code::Label;
use crate::model::{Axis, Kind, Properties, Rule};
use crate::runtime::rt;

impl Generator<'_> {
    /// Steers to the place in DE.
    pub(super) fn steer(&mut self) {
        if self.me().1.needs.heading {
            // The runtime keeps headings only if this routine is linked.
            self.code.require(rt::head);
        }
        self.speed();
        self.steering_table();
        z80!(self.code; Call rt::steer);
        self.after_step(false);
    }

    /// Loads IY.
    fn steering_table(&mut self) {
        let (id, kind) = self.me();
        if self.context.state.is_some() {
            let table = self.steering_table_for(self.properties());
            return z80!(self.code; Ld Iy, table);
        }
        let label = label!("choose_steering.{}", kind.name);
        let chooser = self.routine_of(id, label, "How it steers in its present state.", |it| {
            let tables: Vec<_> =
                kind.states.iter().map(|state| it.steering_table_for(state.properties)).collect();
            z80!(it.code; Ld A, own(rt::STATE));
            for (state, table) in (1..).zip(&tables).filter(|(_, table)| **table != tables[0]) {
                z80!(it.code; Ld Iy, table; Cp state; Ret Z);
            }
            z80!(it.code; Ld Iy, tables[0]; Ret);
        });
        z80!(self.code; Call chooser);
    }

    fn steering_table_for(&mut self, properties: Properties) -> Label {
        let (id, kind) = self.me();
        let routines = [self.mover_for(kind, properties), self.feeler(kind, properties.rule)];
        let [x, y] = Axis::BOTH.map(|axis| self.game.settings.area.limits(kind.body, axis));
        let [reach_x, reach_y] = Axis::BOTH.map(|axis| kind.body.before(axis));
        let reach = reach_x.min(reach_y);
        let numbers = [reach_x, reach_y, reach, *x.end(), *y.end(), *x.start(), *y.start()];
        let is_alike =
            |it: &Properties| it.rule == properties.rule && it.gravity == properties.gravity;
        let first_alike =
            kind.each_properties().position(is_alike).expect("it is one of the kind's");
        let label = label!("steering.{}.{}", kind.name, first_alike + 1);
        self.routine_of(id, label, "Its mover and feeler, its reach and its limits.", |it| {
            it.code.words(&routines);
            it.code.bytes(&numbers.map(|number| number as u8));
        })
    }

    fn feeler(&mut self, kind: &Kind, rule: Option<Rule>) -> Label {
        let [across, down] = [COLUMN, ROW]
            .map(|shape| self.probe(rule, ProbeShape { pixels: rt::pixel_box, ..shape }));
        let body = kind.body;
        self.instance(rt::feeler, &[&body.width, &body.height, &grain(rule), &across, &down])
    }
}
