//! `sees`. The cheapest questions come first, and each leaves the carry clear if it says no.

use crate::generate::Generator;
use crate::generate::actors::POINT;
use crate::generate::code::Label;
use crate::model::{Actor, KindId, Place, Rule, SightTest, flag};
use crate::runtime::rt;

/// The length of the cone's edge as a vector. With any longer, a product could pass 16 bits.
const EDGE: f64 = 88.0;

impl Generator<'_> {
    /// Sets the carry if the target is seen.
    pub(super) fn sight_test(&mut self, SightTest { target, range, cone }: &SightTest) {
        let known = self.code.local("known");
        if self.me().1.roams() {
            z80!(self.code; Or A; Bit rt::OUTSIDE, own(rt::FLAGS); Jp Nz, known);
        }
        self.visible_place_or_jump(target, &known);
        if let Some(pixels) = range.constant() {
            z80!(self.code; Ld A, pixels);
        } else {
            z80!(self.code; Push De);
            self.byte(range);
            z80!(self.code; Pop De);
        }
        z80!(self.code; Call rt::is_in_range; Jp Nc, known);
        if self.game.has_tile_with(flag::COVER) {
            let is_cover = self.probe(Some(Rule::Flag(flag::COVER)), POINT);
            z80!(self.code; Call is_cover; Ccf; Jp Nc, known);
        }
        if let Some(degrees) = *cone {
            z80!(self.code; Push De; Call rt::bearings);
            self.is_in_cone(degrees);
            z80!(self.code; Pop De; Jp Nc, known);
        }
        if self.game.has_tile_with(flag::SOLID) {
            self.code.spend(300);
            z80!(self.code; Ld C, own(rt::X); Ld B, own(rt::Y));
            self.clear_line_or_jump(Rule::Flag(flag::SOLID), &known);
        }
        z80!(self.code; Ld own(rt::LAST_SEEN), E; Ld own(rt::LAST_SEEN + 1), D; Scf);
        self.code.label(&known);
    }

    /// Jumps with the carry clear if something blocks the line from BC to DE. It keeps DE.
    pub(in crate::generate) fn clear_line_or_jump(&mut self, rule: Rule, blocked: &Label) {
        let walker = match rule {
            Rule::Flag(flag) => {
                self.instance(rt::line_walker, &[&rt::CELL_FLAGS, &flag, &flag, &0])
            }
            Rule::Attribute { mask, value, ink_only } => self.instance(
                rt::line_walker,
                &[&rt::SCENERY_COLOURS, &mask, &value, &u8::from(ink_only)],
            ),
        };
        z80!(self.code; Push De; Call walker; Pop De; Jp Nc, blocked);
    }

    fn visible_place_or_jump(&mut self, target: &Place, unseen: &Label) {
        let Place::Actor(actor) = target else { return self.place_or_jump(target, unseen) };
        let game = self.game;
        let may_be = |&id: &KindId| actor.kind().is_none_or(|head| game.is_a(id, head));
        let kinds = || game.kinds_in_play().filter(may_be);
        let vanishing: Vec<_> = kinds().filter(|&id| game.kinds[id].needs.invisibility).collect();
        let roams = kinds().any(|id| game.kinds[id].roams());
        if vanishing.is_empty() && !roams {
            return self.place_or_jump(target, unseen);
        }
        self.pointer(actor);
        self.drop_if_invisible(actor, vanishing);
        if roams {
            z80!(self.code; Call rt::unless_outside);
        }
        z80!(self.code; Call rt::place_of_actor; Jp Z, unseen);
    }

    /// An actor of no known kind may be a bullet, whose record has no such field.
    fn drop_if_invisible(&mut self, actor: &Actor, vanishing: Vec<KindId>) {
        if actor.kind().is_some() && !vanishing.is_empty() {
            return z80!(self.code; Call rt::unless_invisible);
        }
        for kind in vanishing {
            z80!(self.code; Push Hl);
            let is_it = self.is_among(self.game.pool_of(kind));
            z80!(self.code; Pop Hl; Call is_it, rt::unless_invisible);
        }
    }

    /// Sets the carry if DE ahead and BC aside is on the inner side of the cone's edge, that is if
    /// DE times the sine of half its angle is no less than BC times the cosine.
    fn is_in_cone(&mut self, degrees: i32) {
        let (sine, cosine) = (f64::from(degrees) / 2.0).to_radians().sin_cos();
        let [mut sine, mut cosine] = [sine, cosine].map(|it| (EDGE * it).round() as i32);
        while sine % 2 == 0 && cosine % 2 == 0 {
            (sine, cosine) = (sine / 2, cosine / 2);
        }
        z80!(self.code; Ld Hl, 0);
        for bit in (0..=(sine | cosine.abs()).ilog2()).rev() {
            z80!(self.code; Add Hl, Hl);
            if sine >> bit & 1 == 1 {
                z80!(self.code; Add Hl, De);
            }
            match cosine.abs() >> bit & 1 {
                0 => {}
                _ if cosine < 0 => z80!(self.code; Add Hl, Bc),
                _ => z80!(self.code; Or A; Sbc Hl, Bc),
            }
        }
        z80!(self.code; Add Hl, Hl; Ccf);
    }
}
