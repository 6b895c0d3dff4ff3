//! Games of full size fit and stay fast, whatever the seed of their art.

use zxkit_language_tests::full_games::{Crowd, MINES, Platformer, Project, REALM, longest_entry};

use crate::support::{Game, seeds};

const HALF_A_SECOND: u64 = 1_750_000;

/// Its test passes on each model where it runs, and no room takes long to enter.
#[track_caller]
fn plays_well(project: &Project, which: &str) -> Game {
    let mut game = project.build().unwrap_or_else(|errors| panic!("{which}: {errors:?}"));
    game.verdict_everywhere().unwrap_or_else(|failure| panic!("{which}, {failure}"));
    let t_states = longest_entry(&game.build);
    assert!(t_states <= HALF_A_SECOND, "{which}: a room takes {t_states} T-states to enter");
    game
}

#[track_caller]
fn crowd_holds(crowd: Crowd) {
    for seed in seeds(2) {
        plays_well(&crowd.project(seed), &format!("{crowd:?} of seed {seed}"));
    }
}

#[track_caller]
fn leaves_free(platformer: Platformer, usual_seeds: u64, kilobytes: usize) {
    for seed in seeds(usual_seeds) {
        let which = format!("{} of seed {seed}", platformer.title);
        let free = plays_well(&platformer.project(seed), &which).build.memory_use().free;
        assert!(free >= kilobytes * 1024, "{which} has {free} bytes free");
    }
}

#[test]
fn a_48k_moves_10_sprites_at_50_hz() {
    crowd_holds(Crowd { sprites: 10, rate: 50, is_for_128k: false });
}

#[test]
fn a_48k_moves_18_sprites_at_25_hz() {
    crowd_holds(Crowd { sprites: 18, rate: 25, is_for_128k: false });
}

#[test]
fn a_128k_moves_10_sprites_at_50_hz() {
    crowd_holds(Crowd { sprites: 10, rate: 50, is_for_128k: true });
}

#[test]
fn a_128k_moves_19_sprites_at_25_hz() {
    crowd_holds(Crowd { sprites: 19, rate: 25, is_for_128k: true });
}

#[test]
fn mines_fits_a_48k_with_9_kb_free() {
    leaves_free(MINES, 3, 9);
}

#[test]
fn realm_fits_a_128k_with_55_kb_free() {
    leaves_free(REALM, 2, 55);
}
