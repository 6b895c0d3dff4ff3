//! Games with tests of their own, which must pass on both models, with the optimiser on and off.

use std::fs::read_dir;
use std::path::{Path, PathBuf};

use zxkit_source::Disk;

use crate::support::{Game, MODELS};

const HOME: &str = "tests/play/games";

fn path(folder: &str, name: &str) -> PathBuf {
    Path::new(HOME).join(folder).join(name).with_extension("zx")
}

/// The Fly with nothing added: its rules, and two small sprites in an empty room.
pub fn plain_fly() -> Game {
    Game::load(&path("plain", "fly"), &Disk, zxkit_game::build).unwrap()
}

fn passes_both_ways(path: &Path) {
    for build in [zxkit_game::build, zxkit_game::build_unoptimised] {
        let mut game = Game::load(path, &Disk, build).unwrap();
        MODELS.into_iter().for_each(|model| game.passes_on(model));
    }
}

macro_rules! games {
    ($($folder:ident: $($name:ident),+;)+) => {
        $(mod $folder {
            $(#[test]
            fn $name() {
                super::passes_both_ways(&super::path(stringify!($folder), stringify!($name)));
            })+
        })+
        const LISTED: &[(&str, &str)] = &[$($((stringify!($folder), stringify!($name))),+),+];
    };
}

games! {
    enemies: behaviours, fighting, guards, hound, routes, seeing, steering, three_rocks;
    moving: jumps, ladders, maze, moves, touches;
    numbers: belts, coordinates, digits, half_of_gold, mixtures, moves, velocity;
    plain: fly, swarm;
    rooms: changes, counted_tiles, exits, travellers, world;
    scripts: blocks, files, fills, flights, formations, guides, handlers, kinds, looks,
        repeated_steps, restarts, rooms, spawning, states, telling, values;
    strategy: goals, segments, turns;
    changes: changes_undone, digging, outcomes;
    edges: doors, ladder_tops, other_travellers, over_the_edge, own_ladder, round_a_corner, touches,
        wall_at_the_edge, with_stamps, written_exits;
    identity: for_each_sees_new, held, leaders, left_behind, left_firer, own_spawns, references,
        slot_reuse_hit, slot_reuse_self, slot_reuse_variable, spawned_after_wait, successors;
    life: along_skips_state_handler, bumped_up, falling, first_states, formation_ignores_wait,
        formation_old_leader, formations, gravity_bounce, guns, handlers, on_spawn_after_restart,
        one_gun_two_ways, panel_text, panel_text_lost, shots, stamped_text, steer_reads_off_screen,
        traveller_order, travellers, twin_guns, when_goto_starves;
    pools: counted, formation_pool, full, limits, restarts, wave_over_pool, while_spawn_hangs;
    presses: digit_key_moves_player, joystick, key_from_title, key_lost_on_state_change, once;
    requests: enter_from_title, game_over_asked_last, game_over_cancelled, ranks, spawned_player,
        stirred;
    tiles: large_tile_changed, large_tile_collected, nudges, off_screen, off_screen_tile, planted,
        tiled, touch_after_place, whole;
}

#[test]
fn every_game_is_listed() {
    let inside = |folder| read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = inside(PathBuf::from(HOME)).filter(|it| it.is_dir()).flat_map(inside);
    for game in files.filter(|it| it.extension().is_some_and(|it| it == "zx")) {
        assert!(LISTED.iter().any(|(folder, name)| path(folder, name) == game), "{game:?}");
    }
}
