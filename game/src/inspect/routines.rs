//! What a game looks at in its scenery during a tick, read from the calls to its runtime.

use zxkit_formats::Registers;

use super::{Inspector, Place};
use crate::model::Direction;
use crate::runtime::{Name, Symbol, rt};

const CARRY: u16 = 1;
const CELL: i32 = 8;

/// A shape in the screen's pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// Its top left pixel and its bottom right one.
    Box(Place, Place),
    /// A ring round an actor that has a `radius`.
    Circle {
        /// In the middle of the actor.
        centre: Place,
        /// In pixels.
        radius: i32,
    },
    /// Straight lines from each place to the next.
    Path(Vec<Place>),
}

/// Why the game looked at something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// To learn if a line is clear, for `sees` or for a shot.
    Sight,
    /// To learn if scenery is in the way.
    Probes,
    /// To follow a `route`.
    Routes,
}

/// Something that the game looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// Why it looked.
    pub overlay: Overlay,
    /// Where it looked.
    pub figure: Figure,
    /// Whether it found what it looked for, such as a wall or its quarry.
    pub found: bool,
}

/// A routine whose calls are worth watching.
#[derive(Clone, Copy)]
pub struct WatchedRoutine(Query);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Query {
    /// It tests a run of pixels that goes this way.
    Probe(Place),
    /// It sends a body along a line, as far as it will go.
    Feeler,
    LineOfSight,
    /// It picks the next place on the way to a goal.
    Route,
}

/// The macros whose routines are worth watching.
fn queries() -> [(Name, Query); 8] {
    [
        (rt::feeler.into(), Query::Feeler),
        (rt::line_walker.into(), Query::LineOfSight),
        (rt::cell_point.into(), Query::Probe([0, 0])),
        (rt::cell_row.into(), Query::Probe([1, 0])),
        (rt::cell_column.into(), Query::Probe([0, 1])),
        (rt::pixel_point.into(), Query::Probe([0, 0])),
        (rt::pixel_row.into(), Query::Probe([1, 0])),
        (rt::pixel_column.into(), Query::Probe([0, 1])),
    ]
}

impl Inspector<'_> {
    /// The address of the last instruction of the interrupt's handler.
    pub fn interrupt_ends(&self) -> u16 {
        self.address(rt::on_interrupt_return) as u16
    }

    /// Each [`WatchedRoutine`] that this game has, with its address.
    pub fn routines(&self) -> Vec<(u16, WatchedRoutine)> {
        let queries = queries();
        let fitted = |(label, address): (&str, u16)| {
            // A routine that is fitted to the game has its macro's arguments after one dot.
            let is_fitted = |&(name, rest): &(&str, &str)| {
                !rest.contains('.') && self.symbols.symbol(name).is_none()
            };
            let (name, _) = label.split_once('.').filter(is_fitted)?;
            let &(_, query) = queries.iter().find(|it| it.0.text() == name)?;
            Some((address, WatchedRoutine(query)))
        };
        let route =
            self.value(rt::route_aim).map(|address| (address, WatchedRoutine(Query::Route)));
        self.symbols.symbols().filter_map(fitted).chain(route).collect()
    }

    /// What a call looked at, given its registers as it was called and as it returns, and the
    /// memory as it returns. A route that finds no way looks at nothing.
    pub fn sighting(
        &self,
        routine: WatchedRoutine,
        [called, returned]: [Registers; 2],
        peek: impl Fn(u16) -> u8,
    ) -> Option<Sighting> {
        let (carry, [x, y]) = (returned.af & CARRY != 0, place(called.de));
        let (overlay, figure, found) = match routine.0 {
            Query::Probe([across, down]) => {
                let last = i32::from(called.bc >> 8) - 1;
                (Overlay::Probes, Figure::Box([x, y], [x + across * last, y + down * last]), carry)
            }
            Query::Feeler => {
                (Overlay::Probes, Figure::Path(vec![[x, y], place(returned.de)]), carry)
            }
            Query::LineOfSight => {
                (Overlay::Sight, Figure::Path(vec![place(called.bc), [x, y]]), carry)
            }
            Query::Route if carry => return None,
            Query::Route => {
                (Overlay::Routes, Figure::Path(self.route([x, y], returned, peek)?), false)
            }
        };
        Some(Sighting { overlay, figure, found })
    }

    /// From the actor, down the ways of the field that it has just asked, to its goal.
    fn route(
        &self,
        goal: Place,
        returned: Registers,
        peek: impl Fn(u16) -> u8,
    ) -> Option<Vec<Place>> {
        let symbol = |name: Symbol| self.value(name);
        let place_at =
            |address: u16| [address, address.wrapping_add(1)].map(|it| i32::from(peek(it)));
        let (mut path, aim) =
            (vec![place_at(returned.ix.wrapping_add(symbol(rt::X)?))], place(returned.de));
        let ([mut x, mut y], [column, row]) =
            (place_at(symbol(rt::node_centre)?), place_at(symbol(rt::own_node)?));
        // An actor that makes straight for its goal may have had no field.
        if aim != goal {
            let (field, nodes_a_row) = (returned.iy, i32::from(symbol(rt::NODES_A_ROW)?));
            let (nodes, trusted) = (
                field.wrapping_add(symbol(rt::FIELD_NODES)?),
                peek(field.wrapping_add(symbol(rt::FIELD_VALID)?)),
            );
            let mut visited = vec![row * nodes_a_row + column];
            while let Some(&at) = visited.last()
                && let node = peek(nodes.wrapping_add(at as u16))
                && let Some((_, way)) =
                    Direction::NAMES.into_iter().find(|it| node & it.1 as u8 != 0)
                && let [dx, dy] = way.step()
                && node & trusted != 0
                && !visited.contains(&(at + dy * nodes_a_row + dx))
            {
                visited.push(at + dy * nodes_a_row + dx);
                (x, y) = (x + CELL * dx, y + CELL * dy);
                path.push([x, y]);
            }
        }
        path.extend((path.len() == 1).then_some(aim));
        Some(path)
    }
}

/// The runtime keeps y in the high byte of a pair, and x in the low.
fn place(pair: u16) -> Place {
    pair.to_le_bytes().map(i32::from)
}
