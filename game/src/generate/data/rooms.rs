//! Rooms, their tiles and their pictures.

use std::collections::HashMap;

use super::kinds::placement;
use super::packing::packed;
use crate::generate::code::Code;
use crate::generate::parts::{Group, ROUTINES};
use crate::generate::{Generator, labels};
use crate::model::{Game, Placement, Room};

const NONE: &str = "0";

impl Generator<'_> {
    pub(super) fn tiles(&mut self) {
        let game = self.game;
        self.table(Group::Rooms, "tiles", |code| {
            code.routine("tiles", "Each tile is an attribute and eight lines.");
            for tile in &game.tiles {
                code.comment(&tile.name);
                code.bytes(&[&[tile.attribute][..], &tile.lines].concat());
            }
            code.routine("tile_flags", "For each tile.");
            code.bytes(&game.tiles.iter().map(|tile| tile.flags).collect::<Vec<_>>());
        });
    }

    pub(super) fn rooms(&mut self, packs_in_haste: bool) {
        let game = self.game;
        self.table(Group::Rooms, "tiles", |code| {
            code.routine("rooms", "From room 1.");
            code.words(&game.rooms.iter().map(labels::room).collect::<Vec<_>>());
        });
        if game.settings.remembered_changes > 0 {
            self.part(Group::Runtime, ROUTINES, |it| {
                for line in ["ifdef LINKED_set_tile", "assert remember_changes", "endif"] {
                    it.code.directive(line);
                }
            });
        }
        let mut packer = Packer { in_haste: packs_in_haste, labels: HashMap::new() };
        for room in &game.rooms {
            let (name, label) = (&room.name, labels::room(room));
            let tiles =
                packer.pack(self, Group::Rooms, name, format!("{label}.tiles"), &room.cells);
            let picture = packer.picture(self, name, &label, room.picture.as_deref());
            self.table(Group::Rooms, name, |code| write_room(game, room, [tiles, picture], code));
        }
        let panel = packer.picture(self, "the panel", "panel", game.panel.picture.as_deref());
        self.part(Group::Pictures, "the panel", |it| it.code.constant("PANEL_PICTURE", &panel));
    }

    /// The label of a list of actors for `spawn_placements`.
    pub(in crate::generate) fn placement_list(&mut self, placements: &[Placement]) -> String {
        let (game, label) = (self.game, self.next_label("formation"));
        self.table(Group::Scripts, "formations", |code| {
            code.routine(&label, "Its leader, and then its members.");
            write_placements(game, placements, code);
        });
        label
    }
}

/// Writes packed scenery. Rooms that are alike share it.
struct Packer<'g> {
    in_haste: bool,
    labels: HashMap<&'g [u8], String>,
}

impl<'g> Packer<'g> {
    /// Gives the label that these bytes have, which is `label` if they are new.
    fn pack(
        &mut self,
        generator: &mut Generator,
        group: Group,
        name: &str,
        label: String,
        bytes: &'g [u8],
    ) -> String {
        let label = self.labels.entry(bytes).or_insert_with(|| {
            generator.table(group, name, |code| {
                code.routine(&label, &format!("{} bytes, packed", bytes.len()));
                code.bytes(&packed(bytes, self.in_haste));
            });
            label
        });
        label.clone()
    }

    fn picture(
        &mut self,
        generator: &mut Generator,
        name: &str,
        owner: &str,
        picture: Option<&'g [u8]>,
    ) -> String {
        let Some(picture) = picture else { return NONE.to_owned() };
        self.pack(generator, Group::Pictures, name, format!("{owner}.picture"), picture)
    }
}

fn write_room(game: &Game, room: &Room, scenery: [String; 2], code: &mut Code) {
    code.routine(
        &labels::room(room),
        "Whether it is a screen, its exits, its scenery and its script.",
    );
    code.bytes(&[room.is_screen.into()]);
    code.bytes(&room.exits.map(|exit| exit.map_or(0, |room| room as u8 + 1)));
    code.words(&scenery);
    code.words(&[room.script.map_or(NONE.to_owned(), |id| labels::kind(&game.kinds[id]))]);
    let (travellers, others): (Vec<_>, Vec<_>) =
        room.placements.iter().partition(|it| game.kinds[it.kind].travels);
    if game.has_travellers() {
        for (index, traveller) in travellers.iter().enumerate() {
            let before = travellers[..index].iter().filter(|it| it.kind == traveller.kind).count();
            code.words(&[labels::record(&game.kinds[traveller.kind], before)]);
            placement(game, traveller, code);
        }
        code.words(&[NONE.to_owned()]);
    }
    write_placements(game, others, code);
}

fn write_placements<'p>(
    game: &Game,
    list: impl IntoIterator<Item = &'p Placement>,
    code: &mut Code,
) {
    list.into_iter().for_each(|it| placement(game, it, code));
    code.words(&[NONE.to_owned()]);
}
