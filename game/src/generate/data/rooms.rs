//! Rooms, their tiles and their pictures.

use std::collections::HashMap;

use super::kinds::placement;
use super::packing::PackedScenery;
use super::pictures::{are_better_by_columns, columns_and_colours};
use super::tiles::tile_set;
use crate::generate::code::{Code, Label, Number};
use crate::generate::parts::{Group, ROUTINES};
use crate::generate::{Generator, labels};
use crate::model::{Game, Placement, Room};
use crate::runtime::rt;

const NONE: Number = Number::Decimal(0);

impl Generator<'_> {
    pub(super) fn rooms(&mut self, scenery: &PackedScenery) {
        let game = self.game;
        self.table(Group::Rooms, "tiles", |code| {
            code.routine(rt::rooms, "From room 1.");
            code.words(game.rooms.iter().map(labels::room));
        });
        self.first_players();
        let mut packer = Packer { scenery, labels: HashMap::new() };
        let (mut largest, by_columns) = (0, are_better_by_columns(game));
        self.require(rt::unpack_columns, by_columns);
        for room in &game.rooms {
            let (name, label) = (&room.name, labels::room(room));
            let tiles = packer.pack(self, Group::Rooms, name, label!("{label}.tiles"), &room.cells);
            let picture = match room.picture.as_deref() {
                Some(picture) if by_columns => packer.columns(self, room, picture).into(),
                picture => packer.picture(self, name, label!("{label}.picture"), picture),
            };
            let set = game.has_tile_sets().then(|| {
                let bytes = tile_set(game, room);
                packer.pack(self, Group::Rooms, "tiles", label!("{label}.tile_set"), &bytes)
            });
            let summary = "Whether it is a screen, its exits, its scenery and its script.";
            let bytes = self.table_to_copy(Group::Rooms, name, &label, summary, |code| {
                write_room(game, room, [tiles.into(), picture], set, code)
            });
            largest = largest.max(bytes);
        }
        self.room_buffer(largest);
        let panel = packer.picture(
            self,
            "the panel",
            label!("panel.picture"),
            game.panel.picture.as_deref(),
        );
        self.part(Group::Pictures, "the panel", |it| it.code.constant(rt::PANEL_PICTURE, &panel));
    }

    fn first_players(&mut self) {
        let game = self.game;
        let placed = game.rooms[game.settings.first_room].placements.iter();
        let travellers = placed.filter(|it| game.kinds[it.kind].travels);
        let player = travellers.clone().min_by_key(|it| !game.is_player(it.kind));
        let Some(player) = player.filter(|_| !game.rooms_without_player.is_empty()) else { return };
        self.require(rt::bring_first_players, true);
        self.part(Group::Runtime, ROUTINES, |it| {
            let kind = &game.kinds[player.kind];
            it.code.routine(rt::find_first_player, "Clears Z if there is one.");
            z80!(it.code; Ld Iy, labels::kind(kind); Call rt::first_record; Jp rt::first_alive);
            it.code.routine(rt::rooms_without_player, "Those that `enter` leads to.");
            it.code.bytes(
                &game.rooms_without_player.iter().map(|&id| id as u8 + 1).collect::<Vec<_>>(),
            );
            it.code.routine(rt::first_players, "The first room's travellers.");
            write_cast(game, travellers, &mut it.code);
        });
    }

    /// The label of a list of actors for `start_formation`.
    pub(in crate::generate) fn placement_list(&mut self, placements: &[Placement]) -> Label {
        let (game, label) = (self.game, self.next_label("formation"));
        self.table(Group::Scripts, "formations", |code| {
            code.routine(&label, "Its leader, and then its members.");
            placements.iter().for_each(|it| placement(game, it, None, code));
            code.words([NONE]);
        });
        label
    }
}

/// Writes packed scenery. Rooms that are alike share it.
struct Packer<'g> {
    scenery: &'g PackedScenery,
    labels: HashMap<Vec<u8>, Label>,
}

impl Packer<'_> {
    /// Gives the label that these bytes have, which is `label` if they are new.
    fn pack(
        &mut self,
        generator: &mut Generator,
        group: Group,
        name: &str,
        label: Label,
        bytes: &[u8],
    ) -> Label {
        let label = self.labels.entry(bytes.to_vec()).or_insert_with(|| {
            let summary = format!("{} bytes, packed", bytes.len());
            generator.far_table(group, name, &label, &summary, |code| {
                code.bytes(&self.scenery.get(bytes));
            });
            label
        });
        label.clone()
    }

    /// Gives the label of what `unpack_columns` takes.
    fn columns(&mut self, generator: &mut Generator, room: &Room, picture: &[u8]) -> Label {
        let label = label!("{}.picture", labels::room(room));
        let mut words = Vec::new();
        for (part, bytes) in ["columns", "colours"].into_iter().zip(columns_and_colours(picture)) {
            let label = label!("{label}_{part}");
            words.push(self.pack(generator, Group::Pictures, &room.name, label, &bytes));
        }
        generator.table(Group::Pictures, &room.name, |code| {
            code.routine(&label, "Its columns and its colours.");
            code.words(words);
        });
        label
    }

    fn picture(
        &mut self,
        generator: &mut Generator,
        name: &str,
        label: Label,
        picture: Option<&[u8]>,
    ) -> Number {
        let Some(picture) = picture else { return NONE };
        self.pack(generator, Group::Pictures, name, label, picture).into()
    }
}

fn write_room(game: &Game, room: &Room, scenery: [Number; 2], set: Option<Label>, code: &mut Code) {
    code.bytes(&[room.is_screen.into()]);
    code.bytes(&room.exits.map(|exit| exit.map_or(0, |room| room as u8 + 1)));
    code.words(&scenery);
    code.words([room.script.map_or(NONE, |id| labels::kind(&game.kinds[id]).into())]);
    set.into_iter().for_each(|set| code.words([set]));
    if game.has_room_colours() {
        let border = room.colours.map_or(rt::NO_BORDER.into(), |it| (it.border as u8).into());
        code.named_bytes([Number::from(game.colours_of(room).attribute()), border]);
    }
    write_cast(game, &room.placements, code);
}

/// Each traveller has a record of its own, so that it is known again in another room.
fn write_cast<'p>(game: &Game, list: impl IntoIterator<Item = &'p Placement>, code: &mut Code) {
    let mut earlier = Vec::new();
    for it in list {
        let (kind, index) =
            (&game.kinds[it.kind], earlier.iter().filter(|&&id| id == it.kind).count());
        placement(game, it, kind.travels.then(|| labels::record(kind, index)), code);
        earlier.push(it.kind);
    }
    code.words([NONE]);
}
