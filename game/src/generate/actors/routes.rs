//! Following and consulting the flow fields that lead to targets.

use crate::generate::Generator;
use crate::generate::code::{Arguments, Label, suffix, word_of};
use crate::generate::parts::{FITTED_ROUTINES, Group};
use crate::model::{Place, Route, Rule, Terrain};
use crate::runtime::rt;

impl Generator<'_> {
    pub(super) fn route(&mut self, route: &Route, nobody: &Label) {
        self.route_query_or_jump(&route.target, nobody);
        z80!(self.code; Call if route.flees { rt::flee_aim } else { rt::route_aim });
        if route.keeps_apart {
            z80!(self.code; Call rt::before_step_apart);
        }
        z80!(self.code; Jp CARRY, nobody);
        self.seek(false);
        if route.keeps_apart {
            let (body, mover) = (self.me().1.body, self.mover());
            let size = word_of([body.width, body.height]);
            z80!(self.code; Ld Bc, size; Ld Hl, mover; Call rt::after_step_apart);
        }
    }

    /// Clears Z if the target is known to be reachable or, without `is_there`, known not to be. Z
    /// is set if the target is nobody.
    pub(in crate::generate) fn has_way(&mut self, target: &Place, is_there: bool) {
        let nobody = self.code.local("nobody");
        self.route_query_or_jump(target, &nobody);
        z80!(self.code; Call if is_there { rt::is_reachable } else { rt::is_unreachable });
        self.code.label(&nobody);
    }

    /// A field outlasts the test that asked for it, so the terrains that only tests use are the
    /// game's too.
    pub(in crate::generate) fn terrains(&mut self) {
        for query in &self.game.route_queries {
            let kind = &self.game.kinds[query.traveller];
            for properties in kind.each_properties_in(query.state).filter(|_| kind.pool > 0) {
                self.terrain(Terrain::new(kind.body, properties));
            }
        }
    }

    /// Loads what `locate_node` takes, or jumps with Z set if the target is nobody.
    fn route_query_or_jump(&mut self, target: &Place, nobody: &Label) {
        if let Place::Actor(actor) = target {
            self.pointer(actor);
            z80!(self.code; Push Hl; Call rt::place_of_actor; Pop Hl; Jp Z, nobody);
        } else {
            self.place_or_jump(target, nobody);
            z80!(self.code; Ld Hl, 0);
        }
        let (kind, known) = (self.me().1, self.code.local("terrain_known"));
        let each = kind.each_properties_in(self.context.state);
        let terrains: Vec<_> = each.map(|it| self.terrain(Terrain::new(kind.body, it))).collect();
        for (state, terrain) in (1..).zip(&terrains).filter(|(_, it)| **it != terrains[0]) {
            z80!(self.code; Ld Bc, terrain; Ld A, own(rt::STATE); Cp state; Jp Z, known);
        }
        z80!(self.code; Ld Bc, terrains[0]);
        self.code.label(&known);
    }

    fn terrain(&mut self, Terrain { cells: [columns, rows], rule }: Terrain) -> Label {
        let (table, read, mask, value) = match rule {
            None => (rt::CELL_FLAGS, rt::read_byte, 0, 1),
            Some(Rule::Flag(flag)) => (rt::CELL_FLAGS, rt::read_byte, flag, flag),
            Some(Rule::Attribute { mask, value, .. }) => {
                (rt::SCENERY_COLOURS, rt::read_colour, mask, value)
            }
        };
        let arguments: Arguments<6> = &[&columns, &rows, &table, &read, &mask, &value];
        let surveyor = self.instance(rt::surveyor, arguments);
        let label = label!("terrain.{}", suffix(arguments));
        if self.is_new(&label) {
            self.part(Group::Runtime, FITTED_ROUTINES, |it| {
                it.code.routine(&label, "A size of body, and the routine that finds its walls.");
                it.code.bytes(&[columns as u8, rows as u8]);
                it.code.words([surveyor]);
            });
        }
        label
    }
}
