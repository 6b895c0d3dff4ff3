//! Writes the packed sheets, and each room's list of what to make of them in the cache.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::SpriteFrames;
use super::choice::Choice;
use super::costs::Source;
use super::forms::{self, Form, Forms, SHIFTS};
use super::shapes::FrameShape;
use super::sheets::{Keeping, Sheet, SheetId};
use crate::generate::code::{Label, Number};
use crate::generate::parts::Group;
use crate::generate::{Generator, labels};
use crate::runtime::rt;

const LISTS: &str = "what each room shows";
/// A frame's label is at the jump that ends its header.
const JUMP_BYTES: usize = 3;

/// Where the headers of each packed sheet are in the cache. A frame has the same address in every
/// room, which those that it never meets have too.
pub fn headers(frames: &SpriteFrames, choice: &Choice) -> BTreeMap<SheetId, Range<usize>> {
    let mut headers: BTreeMap<SheetId, Range<usize>> = BTreeMap::new();
    let packed = frames.sheets.iter().enumerate().filter(|it| !choice.on_tape.contains_key(&it.0));
    for (id, sheet) in packed {
        let met = sheet.rooms.iter().flat_map(|&room| choice.in_rooms[room].keys());
        let taken: BTreeSet<_> =
            met.filter_map(|it| headers.get(it)).map(|it| (it.start, it.end)).collect();
        let (mut start, bytes) = (0, frames.header_bytes() * sheet.frames.len());
        for (other_start, other_end) in taken {
            if other_start < start + bytes {
                start = start.max(other_end);
            }
        }
        headers.insert(id, start..start + bytes);
    }
    headers
}

impl Generator<'_> {
    pub(super) fn sheets_in_cache(&mut self, frames: &SpriteFrames, choice: &Choice) {
        let headers = headers(frames, choice);
        if headers.is_empty() {
            return;
        }
        // Sheets of one shape share its record, which has the routines of any form that they take.
        let mut forms_of: BTreeMap<String, BTreeSet<(usize, Form)>> = BTreeMap::new();
        let shapes: Vec<_> = frames.sheets.iter().map(Sheet::shape).collect();
        for (&sheet, forms) in choice.in_rooms.iter().flatten() {
            let taken = (0..SHIFTS).map(|shift| (shapes[sheet].columns(shift), forms[shift]));
            let faster = taken.filter(|&(_, form)| form != Form::Unshifted);
            forms_of.entry(shapes[sheet].name()).or_default().extend(faster);
        }
        for (&id, headers) in &headers {
            let sheet = &frames.sheets[id];
            self.name_frames(sheet, headers.start, frames.header_bytes());
            if !sheet.rooms.is_empty() {
                let shape = self.shape_record(sheet, &forms_of[&shapes[id].name()]);
                self.packed_sheet(id, sheet, &frames.packed[&id], headers.start, shape);
            }
        }
        self.room_lists(frames, choice);
        let is_taken = |form| forms_of.values().flatten().any(|it| it.1 == form);
        self.require(rt::make_room_sprites, true);
        self.require(rt::make_preshifted, is_taken(Form::Preshifted));
        self.require(rt::make_compiled, is_taken(Form::Compiled));
    }

    fn name_frames(&mut self, sheet: &Sheet, headers: usize, header_bytes: usize) {
        self.part(Group::Sprites, LISTS, |it| {
            for (index, &(frame, _)) in sheet.frames.iter().enumerate() {
                let address =
                    rt::sprite_cache + (headers + (index + 1) * header_bytes - JUMP_BYTES);
                it.code.constant(labels::frame(&it.game.frames[frame]), address);
            }
        });
    }

    fn packed_sheet(
        &mut self,
        id: SheetId,
        sheet: &Sheet,
        packed: &[u8],
        headers: usize,
        shape: Label,
    ) {
        let (label, name) = (sheet_label(id), format!("{}, packed", sheet.owner));
        let art = label!("{label}.frames");
        let summary = format!("{} frames of {}, packed", sheet.frames.len(), sheet.owner);
        self.far_table(Group::Sprites, &name, &art, &summary, |code| code.bytes(packed));
        self.table(Group::Sprites, &name, |code| {
            code.routine(label, "Its frames, its first header and its shape.");
            code.words([art.into(), rt::sprite_cache + headers, shape.into()]);
        });
        let has = |keeping| sheet.frames.iter().any(|it| it.1 == keeping);
        self.require(rt::outline_pixels, has(Keeping::Outlined));
        self.require(rt::mirror_pixels, has(Keeping::Mirrored));
        self.require(rt::flip_pixels, has(Keeping::Flipped));
    }

    /// `taken` has the columns and the form of each shift that has a faster one in any room.
    fn shape_record(&mut self, sheet: &Sheet, taken: &BTreeSet<(usize, Form)>) -> Label {
        let (shape, keeps_pixels) = (sheet.shape(), u8::from(sheet.keeps_pixels()));
        let label = label!("frame_shape.{}_{keeps_pixels}", shape.name());
        if !self.is_new(&label) {
            return label;
        }
        let columns = shape.columns(0);
        let faster = (!taken.is_empty()).then(|| {
            let spans = [columns, columns + 1].map(|it| (it, self.span(&shape, it, taken)));
            (self.planner(&shape), spans)
        });
        self.table(Group::Sprites, LISTS, |code| {
            code.routine(&label, "A shape of frame.");
            code.named_bytes([shape.width, shape.height, columns, 2 * columns]);
            code.words([sheet.plane_bytes()]);
            code.bytes(&[keeps_pixels]);
            let Some((planner, spans)) = faster else { return };
            code.words([rt::PRESENT_PIXELS + 2 * columns * shape.rows.start]);
            code.named_bytes([shape.lines(), shape.is_inked().into()]);
            code.words([planner]);
            code.named_bytes([2 * (columns + 1)]);
            code.words([shape.lines() * (columns + 1)]);
            for (columns, routines) in spans {
                code.named_bytes([columns, 2 * columns]);
                code.words(routines);
            }
        });
        label
    }

    /// The eraser, the layer and the inker for so many columns. One that is not used is 0.
    fn span(
        &mut self,
        shape: &FrameShape,
        columns: usize,
        taken: &BTreeSet<(usize, Form)>,
    ) -> [Number; 3] {
        let [is_preshifted, is_compiled] =
            [Form::Preshifted, Form::Compiled].map(|form| taken.contains(&(columns, form)));
        let eraser = (is_preshifted || is_compiled).then(|| self.eraser(shape, columns, true));
        let layer = is_preshifted.then(|| self.layer(shape, columns));
        let [eraser, layer] = [eraser, layer].map(|it| it.map_or(0.into(), Number::from));
        [eraser, layer, self.inker(is_compiled && shape.is_inked(), columns)]
    }

    /// Rooms that are alike share a list, and so keep the cache as it is.
    fn room_lists(&mut self, frames: &SpriteFrames, choice: &Choice) {
        let mut lists: BTreeMap<&BTreeMap<SheetId, Forms>, Label> = BTreeMap::new();
        let mut of_rooms = Vec::new();
        for (room, sheets) in self.game.rooms.iter().zip(&choice.in_rooms) {
            of_rooms.push(match sheets.is_empty() {
                true => Number::from(0),
                false => {
                    let label = || label!("{}.sprites", labels::room(room));
                    Number::from(&*lists.entry(sheets).or_insert_with(label))
                }
            });
        }
        self.table(Group::Sprites, LISTS, |code| {
            code.routine(rt::room_sprites, "From room 1.");
            code.words(of_rooms);
            for (sheets, label) in lists {
                code.routine(label, "Each sheet, its faster shifts, and which are compiled.");
                for (&sheet, forms) in sheets {
                    code.words([sheet_label(sheet)]);
                    let faster = [Form::Preshifted, Form::Compiled];
                    code.bytes(&faster.map(|slowest| forms::shifts_from(forms, slowest)));
                    code.bytes(&frames.times(sheet, Source::Cache, forms, choice.has_shift_tables));
                }
                code.words([0]);
            }
        });
    }
}

fn sheet_label(id: SheetId) -> Label {
    label!("sprite_sheet.{}", id + 1)
}
