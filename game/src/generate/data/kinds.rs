//! What the runtime knows of each kind, and of each actor that is placed.

use crate::generate::code::{Code, Label, Number, flags, high, low};
use crate::generate::parts::{Group, ROUTINES};
use crate::generate::{Generator, labels};
use crate::model::{Axis, Direction, Game, Kind, KindId, Placement, Referrer};
use crate::runtime::{Symbol, rt};

/// Values for bytes of a record.
#[derive(Default)]
struct Patches(Vec<[Number; 2]>);

impl Patches {
    fn byte(&mut self, field: impl Into<Number>, value: impl Into<Number>) {
        self.0.push([field.into(), value.into()]);
    }

    fn word(&mut self, field: Symbol, value: impl Into<Number>) {
        let value = value.into();
        self.byte(field, low(&value));
        self.byte(field + 1, high(&value));
    }

    fn bytes(&mut self, field: impl Into<Number>, bytes: &[u8], is_wanted: impl Fn(u8) -> bool) {
        let field = field.into();
        for (index, &byte) in bytes.iter().enumerate().filter(|(_, byte)| is_wanted(**byte)) {
            self.byte(field.clone() + index, byte);
        }
    }

    /// Takes out those that related kinds are least likely to have in common.
    fn take_peculiar(&mut self) -> Vec<[Number; 2]> {
        let fields = [rt::SPRITE, rt::LOOK, rt::INK, rt::SPEED].map(Number::from);
        self.0.extract_if(.., |[field, _]| fields.contains(&field.terms()[0])).collect()
    }

    fn write(self, code: &mut Code) {
        self.0.iter().for_each(|patch| code.named_bytes(patch));
        code.bytes(&[0xFF]);
    }
}

impl Generator<'_> {
    pub(super) fn kind_table(&mut self, id: KindId) {
        let (game, kind) = (self.game, &self.game.kinds[id]);
        let mut fields = self.first_fields(id);
        let mut variables = Patches::default();
        for (slot, initial) in &kind.variables {
            variables.bytes(&slot.location, initial, |byte| byte != 0);
        }
        let referrers = label!("referrers.{}", kind.name);
        if !kind.referrers.is_empty() {
            self.table_of(id, |code| {
                code.routine(&referrers, "Where one can be referred to.");
                kind.referrers.iter().for_each(|it| referrer(game, it, code));
                code.bytes(&[0]);
            });
        }
        let mut patches = Code::default();
        if self.optimises && game.relatives(id).next().is_some() {
            let common = label!("patches.{}", kind.name);
            let peculiar = [fields.take_peculiar(), self.variation_bytes(id)].concat();
            peculiar.iter().for_each(|patch| patches.named_bytes(patch));
            patches.named_bytes([rt::MORE_PATCHES]);
            patches.words([&common]);
            self.table_of(id, |code| {
                code.routine(common, "Those that its relatives may have too.");
                [fields, variables].into_iter().for_each(|it| it.write(code));
            });
        } else {
            [fields, variables].into_iter().for_each(|it| it.write(&mut patches));
        }
        self.table(Group::Scripts, &kind.name, |code| {
            kind_heading(game, id, referrers, code);
            code.append(patches);
        });
        if kind.has_look_tables() {
            self.part(Group::Sprites, &format!("{}, animation", kind.name), |it| {
                it.context.me = Some(id);
                looks(game, kind, &mut it.code)
            });
        }
    }

    /// Writes a table of a kind's that never changes, so that one copy can serve its relatives.
    fn table_of(&mut self, id: KindId, write: impl FnOnce(&mut Code)) {
        let outer = self.context.me.replace(id);
        self.table(Group::Scripts, &self.game.kinds[id].name, write);
        self.context.me = outer;
    }

    fn first_fields(&mut self, id: KindId) -> Patches {
        let (game, kind) = (self.game, &self.game.kinds[id]);
        let properties = kind.states[kind.first_state].properties;
        let mut patches = Patches::default();
        patches.byte(rt::STATE, kind.first_state + 1);
        let look = kind.looks.get(properties.look);
        let bits = [
            (rt::SHOWN, look.is_some()),
            (rt::IN_CELLS, properties.in_cells),
            (rt::NEWBORN, !kind.on_spawn.is_empty()),
        ];
        patches.byte(rt::FLAGS, flags(bits));
        match look {
            Some(look) => patches.word(rt::SPRITE, labels::frame(&game.frames[look.facings[0][0]])),
            None if game.is_hit_by_pixels(id) => patches.word(rt::SPRITE, self.stencil(kind.body)),
            None => {}
        }
        if kind.is_bullet() {
            kind.lasts.inspect(|ticks| patches.byte(rt::TICKS_LEFT, ticks.wrapping_add(1)));
            return patches;
        }
        patches.word(rt::TURN, labels::state(kind, kind.first_state));
        if let Some(look) = look.filter(|_| kind.has_look_tables()) {
            patches.word(rt::LOOK, labels::look(kind, properties.look));
            patches.byte(rt::FRAME_CLOCK, look.ticks_a_frame.wrapping_add(1));
        }
        if kind.animates() {
            patches.byte(rt::FRAME, 1);
        }
        // On a grid an actor goes on along its heading, so there it starts with none.
        if kind.needs.heading && kind.grid.is_none() {
            patches.byte(rt::HEADING, Direction::Right as u8);
        }
        if kind.needs.speed {
            patches.word(rt::SPEED, kind.properties.speed);
        }
        if kind.links > 0 {
            patches.byte(rt::SPARE_LINKS, kind.links);
        }
        if game.has_ink() {
            patches.byte(rt::INK, kind.properties.ink);
        }
        patches
    }

    /// Blank patches for each traveller, which are filled in as it enters a room.
    pub(super) fn entry_values(&mut self) {
        let travellers = self.game.travellers();
        if travellers.clone().all(|kind| kind.entry_values.is_empty()) {
            return;
        }
        self.part(Group::Runtime, ROUTINES, |it| {
            it.code.require(rt::note_entry_values);
            it.code.routine(rt::entry_values, "Each traveller's record, and its patches.");
            for (kind, index) in travellers.flat_map(|it| (0..it.pool).map(move |at| (it, at))) {
                let mut patches = Patches::default();
                for slot in &kind.entry_values {
                    patches.bytes(&slot.location, &vec![0; slot.of_type.bytes()], |_| true);
                }
                it.code.words([labels::record(kind, index)]);
                patches.write(&mut it.code);
            }
        });
    }

    pub(super) fn list_of_kinds(&mut self) {
        let game = self.game;
        // Travellers come into a room in this order, which is the one in which they were placed.
        let first = &game.rooms[game.settings.first_room];
        let placed = [first].into_iter().chain(&game.rooms).flat_map(|room| &room.placements);
        let mut all: Vec<_> =
            game.kinds_in_play().filter(|&id| game.kinds[id].has_own_pool).collect();
        all.sort_by_cached_key(|&id| placed.clone().take_while(|it| it.kind != id).count());
        let all = all.into_iter().map(|id| labels::kind(&game.kinds[id]));
        let all = all.map(Number::from).chain([0.into()]);
        self.part(Group::Runtime, ROUTINES, |it| {
            it.code.routine(rt::kinds, "Every kind that has a pool of its own.");
            it.code.words(all);
        });
    }

    pub(super) fn stamps(&mut self) {
        let game = self.game;
        let owners: Vec<_> = if game.shares_stamps() {
            let roster = self.roster_of_pools(game.stamped_kinds());
            self.part(Group::Sprites, "stamps", |it| {
                it.code.require(rt::deal_stamps);
                it.code.constant(rt::stamped_pools, roster);
            });
            // Any address but 0, which ends them, will do until they are dealt out.
            vec![rt::game_state.into(); game.stamps()]
        } else {
            let kinds = game.stamped_kinds().map(|id| &game.kinds[id]);
            kinds.flat_map(|kind| (0..kind.pool).map(move |it| labels::record(kind, it))).collect()
        };
        if !owners.is_empty() {
            self.part(Group::Sprites, "stamps", |it| {
                it.code.routine(rt::stamps, "One for each actor that can be drawn in cells.");
                for owner in owners.into_iter().chain([0.into()]) {
                    it.code.space(rt::STAMP_OWNER);
                    it.code.words([owner]);
                    it.code.space(rt::STAMP_BYTES_AFTER_OWNER);
                }
            });
        }
    }
}

/// A kind's table as far as its patches, with as much as it needs of what comes before it.
fn kind_heading(game: &Game, id: KindId, referrers: Label, code: &mut Code) {
    let kind = &game.kinds[id];
    let has_referrers = !kind.referrers.is_empty();
    if kind.travels {
        let limits = Axis::BOTH.map(|axis| game.settings.area.limits(kind.body, axis).into_inner());
        code.routine(label!("limits.{}", kind.name), "Of its centre.");
        code.bytes(limits.map(|(least, most)| [least as u8, most as u8]).as_flattened());
    }
    if kind.travels || has_referrers {
        code.words([if has_referrers { referrers.into() } else { Number::from(0) }]);
    }
    if kind.travels || has_referrers || kind.has_spares() {
        code.bytes(&[kind.most_alive as u8]);
    }
    code.routine(labels::kind(kind), "Its pool, its traits and its patches.");
    let traits = flags([
        (rt::OUTLIVES_ROOM, game.outlives_rooms(id)),
        (rt::TRAVELS, kind.travels),
        (rt::HAS_SPARES, kind.has_spares()),
        (rt::HAS_REFERRERS, has_referrers),
        (rt::SHARES_POOL, !kind.has_own_pool),
    ]);
    let (pool, records) = if kind.has_own_pool {
        (labels::pool(kind).into(), kind.pool)
    } else {
        (Number::from(0), 0)
    };
    code.words([pool]);
    code.named_bytes([records.into(), labels::stride(kind).into(), traits, 0.into()]);
}

/// As runs of words: how many, how far apart, and the first.
pub(super) fn referrer(
    game: &Game,
    Referrer { location, owner, length }: &Referrer,
    code: &mut Code,
) {
    const LONGEST_RUN: usize = 255;
    let mut run = |count: Number, stride: Number, first: Number| {
        code.named_bytes([count, stride]);
        code.words([first]);
    };
    match owner.map(|id| &game.kinds[id]) {
        Some(kind) if !kind.has_own_pool => (0..*length).for_each(|index| {
            run(Number::from(location) + 2 * index, 0.into(), labels::kind(kind).into());
        }),
        Some(kind) => (0..*length).for_each(|index| {
            run(
                kind.pool.into(),
                labels::stride(kind).into(),
                labels::pool(kind) + location + 2 * index,
            );
        }),
        None => (0..*length).step_by(LONGEST_RUN).for_each(|index| {
            run(
                LONGEST_RUN.min(length - index).into(),
                2.into(),
                Number::from(location) + 2 * index,
            );
        }),
    }
}

fn looks(game: &Game, kind: &Kind, code: &mut Code) {
    for (index, look) in kind.looks.iter().enumerate() {
        code.routine(labels::look(kind, index), "Its pace, its length, its traits and its frames.");
        code.bytes(&[look.ticks_a_frame, look.facings[0].len() as u8]);
        code.flags([
            (rt::PLAYS_ONCE, look.plays_once),
            (rt::ONLY_WHEN_MOVING, look.only_when_moving),
            (rt::FACES_SIDEWAYS, look.facings.len() == 2),
            (rt::FACES_UP_AND_DOWN, look.facings.len() == 4),
        ]);
        for frames in &look.facings {
            code.words(frames.iter().map(|&it| labels::frame(&game.frames[it])));
        }
    }
}

/// An actor's kind, any record that is its own, its place, and how it differs from its kind.
pub fn placement(game: &Game, placement: &Placement, record: Option<Number>, code: &mut Code) {
    let (kind, mut patches) = (&game.kinds[placement.kind], Patches::default());
    let inside = Axis::BOTH.map(|axis| {
        let (at, pixels) = (placement.at[axis as usize], game.settings.area.pixels(axis));
        let inside = at.clamp(*pixels.start(), *pixels.end());
        if inside != at {
            patches.byte(rt::FLAGS, flags([(rt::OUTSIDE, true)]));
            patches.bytes(axis.beyond_field(), &((at - inside) as i16).to_le_bytes(), |_| true);
        }
        inside as u8
    });
    for (slot, bytes) in &placement.values {
        patches.bytes(&slot.location, bytes, |_| true);
    }
    if let Some((leader, [across, down])) = placement.post {
        patches.word(rt::LEADER, labels::pool(&game.kinds[leader]) + rt::X);
        patches.byte(rt::POST_X, across);
        patches.byte(rt::POST_Y, down);
    }
    code.words([labels::kind(kind).into()].into_iter().chain(record));
    code.bytes(&inside);
    patches.write(code);
}
