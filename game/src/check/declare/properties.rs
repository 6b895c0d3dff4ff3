//! The properties of a kind and of its states.

use zxkit_source::{Parsed, Span, Spanned};

use crate::check::{Checker, fail};
use crate::model::{KindId, Properties, Role, Shape};
use crate::syntax::body::Body;
use crate::syntax::property::{Obstacle, Property};

impl Checker<'_> {
    pub(super) fn apply(
        &mut self,
        id: KindId,
        body: &Body,
        properties: &mut Properties,
        in_state: bool,
    ) {
        let is_single = |it: &&Spanned<Property>| !matches!(it.value, Property::Sprite(_));
        self.refuse_repeats(body.properties.iter().filter(is_single));
        let is_shape = |it: &&Spanned<Property>| {
            matches!(it.value, Property::Radius(_) | Property::HitsByPixels)
        };
        let shapes = body.properties.iter().filter(is_shape);
        if shapes.clone().any(|it| matches!(it.value, Property::HitsByPixels)) {
            self.refuse_same(
                "hits go by a `radius` or by pixels, not both",
                shapes.map(|it| ((), it.span)),
            );
        }
        for property in &body.properties {
            let role = self.game.kinds[id].role;
            let outcome =
                suits(property, role, in_state).and_then(|()| self.set(id, property, properties));
            self.report(outcome);
        }
    }

    /// Reports the properties that cannot work with the rest of the kind.
    pub(super) fn refuse_clashes(&mut self, id: KindId) {
        let (kind, info) = (&self.game.kinds[id], &self.known.kind_info[id]);
        let bodies = info.lineage.iter().copied().chain(info.states.iter().map(|it| it.0));
        let properties: Vec<_> = bodies.flat_map(|body| &body.properties).collect();
        // A kind that others are built on may leave its sprite to them.
        let name = &info.name;
        let is_parent =
            self.program.actors.iter().flat_map(|it| &it.parent).any(|it| it.is(&name.text));
        let is_unseen =
            !is_parent && !properties.iter().any(|it| matches!(it.value, Property::Sprite(_)));
        let clash = |property: &Spanned<Property>| match property.value {
            _ if kind.role == Role::Script => None,
            Property::InCells | Property::HitsByPixels if is_unseen => {
                Some((format!("this needs a sprite, and `{}` has none", name.text), property.span))
            }
            Property::Links(_) if kind.travels => {
                Some(("a node cannot be one that `travels`".to_owned(), property.span))
            }
            Property::Gravity(gravity) if gravity > 0.0 && kind.grid.is_some() => {
                Some(("an actor on a `grid` cannot have gravity".to_owned(), property.span))
            }
            _ => None,
        };
        for (message, span) in properties.into_iter().filter_map(clash).collect::<Vec<_>>() {
            self.error(message, span);
        }
    }

    fn parts(&mut self, written: f64, span: Span) -> i32 {
        let parts = crate::syntax::parts(written);
        // The sign may come from a word, as in `drift left 0.01`.
        self.lint_rounding(written.abs(), parts.abs(), span);
        parts
    }

    fn set(
        &mut self,
        id: KindId,
        property: &Spanned<Property>,
        properties: &mut Properties,
    ) -> Parsed<()> {
        let (kind, info) = (&mut self.game.kinds[id], &mut self.known.kind_info[id]);
        match &property.value {
            Property::Sprite(_) | Property::Sight(_) => {}
            Property::Ink(ink) => properties.ink = *ink,
            Property::InCells => properties.in_cells = true,
            Property::Speed(speed) => properties.speed = self.parts(*speed, property.span),
            Property::Gravity(gravity) => properties.gravity = self.parts(*gravity, property.span),
            Property::Drift(drift) => {
                properties.drift = drift.map(|it| self.parts(it, property.span))
            }
            Property::BlockedBy(Obstacle::Nothing) => properties.rule = None,
            Property::BlockedBy(Obstacle::Scenery(rule)) => properties.rule = Some(*rule),
            Property::BlockedBy(Obstacle::TilesExcept(names)) => {
                properties.rule = self.tile_rule(names)?
            }
            Property::NeverReverse => properties.never_reverses = true,
            Property::Harmless => properties.harmless = true,
            Property::Body(body) => kind.body = *body,
            Property::Radius(radius) => kind.shape = Shape::Circle(*radius),
            Property::HitsByPixels => kind.shape = Shape::Pixels,
            Property::Edges(edges) => kind.edges = *edges,
            Property::Grid(grid) => kind.grid = Some(*grid),
            Property::Travels => kind.travels = true,
            Property::Links(links) => kind.links = *links,
            Property::AtMost(most) => info.at_most = Some((*most, property.span)),
            Property::Lasts(ticks) => kind.lasts = Some(*ticks),
            Property::StartsIn(state) => kind.first_state = info.state_names.find(state)?,
        }
        Ok(())
    }
}

fn suits(property: &Spanned<Property>, role: Role, in_state: bool) -> Parsed<()> {
    let complaint = match (role, &property.value) {
        (Role::Script, Property::StartsIn(_)) if !in_state => return Ok(()),
        (Role::Script, _) => "only an actor can have this property",
        (Role::Bullet, other) if !other.suits_a_bullet() => "a bullet cannot have this property",
        (Role::Actor, Property::Lasts(_)) => "only a bullet can have this property",
        (_, other) if in_state && !other.suits_a_state() => "this belongs outside the state",
        _ => return Ok(()),
    };
    fail(complaint, property.span)
}
