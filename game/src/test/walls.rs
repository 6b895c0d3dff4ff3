//! Whether an actor is where no move could have taken it.

use zxkit_formats::screen::{self, COLUMNS};

use crate::model::{Axis, Kind, Rule};
use crate::{ActorSlot, MemoryMap, Section};

impl ActorSlot<'_> {
    /// Is its body over something that blocks it? Bullets, and kinds that never move, may be.
    pub fn is_in_a_wall(&self, map: &MemoryMap, peek: impl Fn(u16) -> u8 + Copy) -> bool {
        let kind = self.of_kind;
        let Some(view) = self.read(peek).filter(|_| self.takes_turns(peek)) else { return false };
        let state = kind.states.iter().find(|state| state.name == view.state);
        let properties = state.map_or(kind.properties, |state| state.properties);
        let moves = kind.needs.moves || properties.drifts_or_falls();
        let Some(rule) = properties.rule.filter(|_| moves) else { return false };
        let [across, down] = [(Axis::X, view.x), (Axis::Y, view.y)].map(|(axis, centre)| {
            let body = centre - kind.body.before(axis)..=centre + kind.body.after(axis);
            let area = self.game.settings.area.pixels(axis);
            *body.start().max(area.start())..=*body.end().min(area.end())
        });
        let mut pixels = down.flat_map(|y| across.clone().map(move |x| [x as usize, y as usize]));
        let has_stamps = self.game.kinds.iter().any(Kind::is_ever_in_cells);
        let byte = |section, offset| peek((map.start(section) + offset) as u16);
        pixels.any(|[x, y]| match rule {
            Rule::Flag(flag) => byte(Section::CellFlags, y / 8 * COLUMNS + x / 8) & flag != 0,
            // A stamp lies on the scenery, yet blocks nothing.
            Rule::Attribute { .. } if has_stamps => false,
            Rule::Attribute { mask, value, ink_only } => {
                let is_ink =
                    byte(Section::Scenery, screen::line_offset(y) + x / 8) << (x % 8) >= 0x80;
                let colours = byte(Section::Scenery, screen::attribute_offset(y) + x / 8);
                colours & mask == value && (is_ink || !ink_only)
            }
        })
    }
}
