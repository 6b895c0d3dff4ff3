//! Actors that are placed where the compiler can see: in rooms and in formations.

use zxkit_source::{Name, Parsed, Span};

use crate::check::script::Scope;
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{Axis, KindId, Placement};
use crate::syntax::expression::Expression;
use crate::syntax::statement::{Formation, Spawn};

const MOST_MEMBERS: usize = 128;

impl Checker<'_> {
    pub(super) fn placement(&mut self, written: &Spawn, span: Span) -> Parsed<Placement> {
        let kind = self.actor_kind(&written.kind)?;
        let (Some(at), None) = (&written.at, &written.along) else {
            let hint = "put `spawn` before it, in the room's `on enter { }`";
            return fail_with_hint("only a spawned actor can come `along` a path", span, hint);
        };
        let at = self.fixed_position(kind, at)?;
        let mut values = Vec::new();
        for (name, value) in &written.values {
            let mut scope = Scope::new(self, None, span);
            let slot = scope.starting_slot(kind, name)?;
            values.push((slot.clone(), scope.constant_bytes(value, &slot)?));
        }
        Ok(Placement { kind, at, values, post: None })
    }

    /// The leader, and then the rows, centred on it.
    pub(in crate::check) fn formation(&mut self, written: &Formation) -> Parsed<Vec<Placement>> {
        let leader = self.actor_kind(&written.leader)?;
        self.known.kind_info[leader].leads = Some(written.leader.span);
        let centre = self.fixed_position(leader, &written.at)?;
        let mut placements =
            vec![Placement { kind: leader, at: centre, values: vec![], post: None }];
        let from_middle = |index: usize, count: usize, spacing: i32| {
            (2 * index as i32 + 1 - count as i32) * spacing / 2
        };
        if written.rows.iter().flatten().map(|(_, count)| count).sum::<usize>() > MOST_MEMBERS {
            return fail(
                format!("a formation has at most {MOST_MEMBERS} members"),
                written.leader.span,
            );
        }
        for (y, row) in written.rows.iter().enumerate() {
            let count = row.iter().map(|(_, count)| count).sum();
            let members = row.iter().flat_map(|(name, count)| std::iter::repeat_n(name, *count));
            for (x, name) in members.enumerate() {
                let [across, down] = written.spacing;
                let post =
                    [from_middle(x, count, across), from_middle(y, written.rows.len(), down)];
                if post.iter().any(|offset| offset.abs() > 127) {
                    return fail(
                        "this is more than 127 pixels from the formation's middle",
                        name.span,
                    );
                }
                let (kind, at) =
                    (self.actor_kind(name)?, [centre[0] + post[0], centre[1] + post[1]]);
                self.known.kind_info[kind].is_member = true;
                for axis in Axis::BOTH {
                    self.fits_in_area(kind, axis, at[axis as usize], name.span)?;
                }
                placements.push(Placement { kind, at, values: vec![], post: Some((leader, post)) });
            }
        }
        Ok(placements)
    }

    pub(in crate::check) fn actor_kind(&self, name: &Name) -> Parsed<KindId> {
        self.refuse_bullet(self.known.kinds.find(name)?, name)
    }

    fn fixed_position(&mut self, kind: KindId, written: &Expression) -> Parsed<[i32; 2]> {
        let [x, y] = Scope::new(self, None, written.span).position(written)?;
        let (Some(x), Some(y)) = (x.constant(), y.constant()) else {
            return fail("this place must be two numbers that never change", written.span);
        };
        self.fits_in_area(kind, Axis::X, x, written.span)?;
        self.fits_in_area(kind, Axis::Y, y, written.span).map(|()| [x, y])
    }

    pub(in crate::check) fn fits_in_area(
        &self,
        kind: KindId,
        axis: Axis,
        at: i32,
        span: Span,
    ) -> Parsed<()> {
        let kind = &self.game.kinds[kind];
        let (least, most) = self.game.settings.area.limits(kind.body, axis).into_inner();
        if kind.roams() || (least..=most).contains(&at) {
            return Ok(());
        }
        let axis = axis.to_string().to_lowercase();
        fail_with_hint(
            format!("this puts `{}` over the edge of the play area", kind.name),
            span,
            format!("the {axis} of its centre is from {least} to {most}"),
        )
    }
}
