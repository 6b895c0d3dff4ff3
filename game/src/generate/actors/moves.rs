//! Moving. A statement asks for a displacement, its wish. The speed limits that to a step, and the
//! kind's mover routine goes as far along the step as the scenery allows. Wishes and steps are in
//! DE.

use zxkit_asm::isa::Register;

use crate::generate::Generator;
use crate::generate::code::{Label, word_of};
use crate::generate::sharing::Varied;
use crate::model::{Arithmetic, Direction, Edges, Move, ONE, Place, Value, Variation, flag};
use crate::runtime::{Symbol, rt};

/// A wish to go as far as the speed allows.
pub(super) const FAR: i32 = 127;

/// The runtime counts fractions of a pixel in 256ths.
pub const FINE: i32 = 256 / ONE;

/// What a wish comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveSource {
    /// A way that the script gives, which bouncing turns round.
    Given,
    Heading,
    Controls,
    Target,
}

impl Generator<'_> {
    pub(in crate::generate) fn movement(&mut self, movement: &Move) {
        let nobody = self.code.local("nobody");
        match movement {
            Move::Controls { player, directions } => self.follow_controls(*player, *directions),
            Move::Mouse { directions } => self.follow_mouse(*directions),
            Move::Straight(direction) => self.go_straight(*direction),
            Move::Ahead => self.go_ahead(),
            Move::Zigzag { direction, ticks_a_swing } => self.zigzag(*direction, *ticks_a_swing),
            Move::Chase(target) | Move::Avoid(target) => {
                self.place_or_jump(target, &nobody);
                self.seek(matches!(movement, Move::Avoid(_)));
            }
            Move::Steer(target) => {
                self.place_or_jump(target, &nobody);
                self.steer();
            }
            Move::Route(route) => self.route(route, &nobody),
            Move::By(velocity) => self.glide(velocity, true),
            Move::KeepFormation => self.keep_formation(&nobody),
            Move::Play(flight) => self.play(*flight),
        }
        self.code.label(&nobody);
    }

    fn follow_mouse(&mut self, directions: u8) {
        z80!(self.code; Ld C, bits(directions); Call rt::mouse_step);
        if self.me().1.grid.is_some() {
            return self.follow_wish(MoveSource::Controls);
        }
        if self.properties().gravity != 0 {
            self.climb();
        }
        self.head();
        self.step(false);
    }

    fn zigzag(&mut self, direction: Direction, ticks: u8) {
        z80!(self.code; Ld B, i32::from(ticks); Call rt::swing);
        match direction.step() {
            [0, down] => z80!(self.code; Ld E, A; Ld D, down * FAR),
            [across, _] => z80!(self.code; Ld D, A; Ld E, across * FAR),
        }
        self.mirror();
        self.stride(true);
    }

    /// Goes towards the place in DE, or away from it.
    pub(super) fn seek(&mut self, avoids: bool) {
        if self.me().1.grid.is_some() {
            self.go_on_grid(if avoids { rt::grid_avoid } else { rt::grid_chase }, false);
            return self.after_step(false);
        }
        z80!(self.code; Call rt::chase_wish);
        if avoids {
            z80!(self.code; Call rt::avoid_wish);
        }
        self.follow_wish(MoveSource::Target);
    }

    pub(super) fn follow_wish(&mut self, aim: MoveSource) {
        if aim == MoveSource::Given {
            self.mirror();
        }
        let bounces = matches!(aim, MoveSource::Given | MoveSource::Heading);
        if self.me().1.grid.is_some() {
            self.go_on_grid(rt::grid_steer, self.takes_exits());
            return self.after_step(bounces);
        }
        if self.properties().gravity != 0 && !bounces {
            self.climb();
        }
        self.stride(bounces);
    }

    /// An actor that falls goes up and down only on ladders.
    fn climb(&mut self) {
        let body = self.me().1.body;
        if !self.game.has_tile_with(flag::LADDER) {
            return z80!(self.code; Ld D, 0);
        }
        z80!(self.code; Ld Bc, word_of([body.width, body.height]); Call rt::climb_wish);
    }

    fn stride(&mut self, bounces: bool) {
        self.code.spend(300);
        self.head();
        match self.whole_speed() {
            Some(speed) => z80!(self.code; Ld B, speed.byte(); Call rt::stride),
            None => {
                self.speed();
                z80!(self.code; Call rt::fine_stride);
            }
        }
        self.step(bounces);
    }

    /// In pixels, if it is always the same and has no fraction.
    pub(super) fn whole_speed(&mut self) -> Option<Varied> {
        let is_whole = self.properties().speed % ONE == 0 && !self.me().1.needs.speed;
        is_whole.then(|| self.varied(Variation::Speed(self.first_with_its_speed())))
    }

    fn first_with_its_speed(&self) -> usize {
        let speed = self.properties().speed;
        self.me().1.each_properties().take_while(|it| it.speed != speed).count()
    }

    /// Loads BC.
    pub(super) fn speed(&mut self) {
        match self.me().1.needs.speed {
            true => z80!(self.code; Call rt::own_speed),
            false => {
                self.load_varied(Register::Bc, Variation::FineSpeed(self.first_with_its_speed()))
            }
        }
    }

    pub(super) fn mirror(&mut self) {
        self.mirror_with(rt::mirror_wish, rt::MIRRORED);
    }

    fn mirror_with(&mut self, routine: Symbol, field: Symbol) {
        if self.me().1.edges == Edges::Bounce {
            z80!(self.code; Ld A, own(field); Call routine);
        }
    }

    pub(super) fn head(&mut self) {
        if self.me().1.needs.heading {
            z80!(self.code; Call rt::head);
        }
    }

    /// Moves at a velocity in fractions. A drift is no move of the actor's `own`.
    pub(super) fn glide(&mut self, velocity: &[Value; 2], is_own: bool) {
        let (kind, mover) = (self.me().1, self.mover());
        let mirrored = if is_own { rt::MIRRORED } else { rt::DRIFT_MIRRORED };
        let heads = is_own && kind.needs.heading;
        let whole = |part: &Value| part.constant().filter(|it| it % ONE == 0).map(|it| it / ONE);
        if let [Some(x), Some(y)] = velocity.each_ref().map(whole) {
            z80!(self.code; Ld De, word_of([x, y]));
            self.mirror_with(rt::mirror_wish, mirrored);
            if heads {
                self.head();
            }
        } else {
            let [x, y] = velocity.clone().map(|part| part.with(Arithmetic::Multiply, FINE));
            self.words(&x, &y);
            z80!(self.code; Ld B, D; Ld C, E);
            self.mirror_with(rt::mirror_velocity, mirrored);
            if heads {
                z80!(self.code; Push Bc; Call rt::wish_of_velocity; Call rt::head; Pop Bc);
            }
            z80!(self.code; Call rt::glide);
        }
        z80!(self.code; Call mover);
        match is_own {
            true => self.after_step(true),
            false => self.unless_leaving((kind.edges == Edges::Bounce).then_some(rt::bounce_drift)),
        }
    }

    fn keep_formation(&mut self, no_post: &Label) {
        let kind = self.me().1;
        let simply_goes = self.context.state.is_some()
            && self.properties().is_unobstructed()
            && !self.follows_steps();
        if simply_goes {
            self.code.expand(rt::jump_if_at_post, &[no_post]);
        }
        self.place_or_jump(&Place::Post, no_post);
        if !simply_goes {
            z80!(self.code; Call rt::chase_wish);
            self.head();
            return self.step(false);
        }
        z80!(self.code; Ld own(rt::X), E; Ld own(rt::Y), D);
        if kind.roams() {
            z80!(self.code; Res rt::OUTSIDE, own(rt::FLAGS));
        }
    }
}
