//! What happens to an actor after each of its turns: it drifts, falls, leaves, changes its frame
//! and touches tiles.

use super::moves::pair;
use crate::generate::Generator;
use crate::model::{Edges, Kind, Manner, Quality, Tile, flag};

fn is_moved(manner: &Manner) -> bool {
    manner.gravity != 0 || manner.drift != [0, 0]
}

fn has_common_upkeep(kind: &Kind) -> bool {
    kind.edges == Edges::Remove || kind.has_look_tables() || !kind.touches.is_empty()
}

impl Generator<'_> {
    /// The routine for the running actor in its present state. A kind has one for all or none.
    pub(in crate::generate) fn upkeep(&mut self) -> Option<String> {
        let ((id, kind), manner, state) = (self.me(), self.manner(), self.context.state);
        if !has_common_upkeep(kind) && !kind.manners().any(is_moved) {
            return None;
        }
        let common = self.routine_of(
            id,
            format!("upkeep.{}", kind.name),
            "After a turn.",
            Self::common_upkeep,
        );
        if !is_moved(&manner) {
            return Some(common);
        }
        let is_alike = |it: &Manner| {
            (it.gravity, it.drift, it.rule) == (manner.gravity, manner.drift, manner.rule)
        };
        let label = format!("{common}.{}", kind.manners().position(is_alike).unwrap_or(0) + 1);
        Some(self.routine_of(id, label, "After a turn in which it drifts or falls.", |it| {
            it.context.state = state;
            it.return_if_dead();
            if manner.drift != [0, 0] {
                it.glide(&manner.drift.map(Into::into), false);
            }
            if manner.gravity != 0 {
                it.fall(manner.gravity);
            }
            z80!(it.code; Jp common);
        }))
    }

    fn return_if_dead(&mut self) {
        z80!(self.code; Ld A, own("STATE"); Or A; Ret Z);
    }

    fn fall(&mut self, gravity: i32) {
        let mover = self.mover();
        if self.game.has_tile_with(flag::LADDER) {
            z80!(self.code; Ld B, self.me().1.body.height; Ld Hl, mover; Call "hold_ladder");
        }
        z80!(self.code; Ld Hl, mover; Ld Bc, gravity; Call "fall");
        self.unless_leaving(Some("land"));
    }

    fn common_upkeep(&mut self) {
        let kind = self.me().1;
        if kind.edges == Edges::Remove {
            let extent = self.game.extent(kind);
            let retirer = self.instance("retirer", &[&extent.width, &extent.height]);
            z80!(self.code; Bit "OUTSIDE", own("FLAGS"); Call Nz, retirer);
        }
        if kind.has_look_tables() {
            match kind.looks.iter().any(|look| look.only_when_moving) {
                true => z80!(self.code; Call "animate_if_moving"),
                false => z80!(self.code; Dec own("FRAME_CLOCK"); Call Z, "next_frame"),
            }
            if kind.needs.frame || kind.faces() {
                z80!(self.code; Call "dress");
            }
        }
        if !kind.touches.is_empty() {
            self.return_if_dead();
            z80!(self.code; Bit "OUTSIDE", own("FLAGS"); Ret Nz);
            let is_solid = |tile: &Tile| tile.is(Quality::Solid);
            let bears = |tile: &Tile| is_solid(tile) || tile.is(Quality::Platform);
            self.touch_cells(&["touch_under"], "any", &|_| true);
            self.touch_cells(&["touch_below"], "floor", &bears);
            self.touch_cells(&["touch_left", "touch_right", "touch_above"], "wall", &is_solid);
        }
        z80!(self.code; Ret);
    }

    fn touch_cells(&mut self, searches: &[&str], name: &str, is_meant: &dyn Fn(&Tile) -> bool) {
        let Some(toucher) = self.toucher(name, is_meant) else { return };
        let body = self.me().1.body;
        for search in searches {
            z80!(self.code;
                Ld Bc, pair([body.width, body.height]); Ld Hl, toucher; Call *search; Ret CARRY);
        }
    }

    /// The routine that runs the running kind's handler for the tile in A, if it has any for such
    /// tiles. It sets the carry if the handler ends the turn.
    pub(super) fn toucher(
        &mut self,
        name: &str,
        is_meant: &dyn Fn(&Tile) -> bool,
    ) -> Option<String> {
        let (game, (id, kind)) = (self.game, self.me());
        let mut cases = Vec::new();
        for (index, handler) in kind.touches.iter().enumerate() {
            let tiles =
                handler.of.iter().copied().filter(|&it| is_meant(&game.tiles[usize::from(it)]));
            let tiles: Vec<_> = tiles.collect();
            if !tiles.is_empty() {
                let label = self.routine_of(
                    id,
                    format!("touch.{}.{}", kind.name, index + 1),
                    "on touch",
                    |it| {
                        it.context.state = handler.state;
                        it.reporting_block(&handler.body);
                    },
                );
                cases.push((handler.state, tiles, label));
            }
        }
        let label = format!("touch.{}.{name}", kind.name);
        (!cases.is_empty()).then(|| {
            self.routine_of(id, label, "Picks the handler for a tile.", |it| {
                for (state, tiles, handler) in cases {
                    let other_state = it.code.local("other_state");
                    if let Some(state) = state {
                        z80!(it.code; Ld B, A; Ld A, own("STATE"); Cp state as i32 + 1; Ld A, B; Jp Nz, other_state);
                    }
                    for tile in tiles {
                        z80!(it.code; Cp i32::from(tile));
                        match game.tiles[usize::from(tile)].is(Quality::Collectable) {
                            true => z80!(it.code; Ld Hl, handler; Jp Z, "collect"),
                            false => z80!(it.code; Jp Z, handler),
                        }
                    }
                    it.code.label(&other_state);
                }
                z80!(it.code; Or A; Ret);
            })
        })
    }
}
