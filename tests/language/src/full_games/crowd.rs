//! Eight halls full of enemies that bounce.

use fastrand::Rng;

use super::art::{block, creature, ink};
use super::{COLUMNS, Project, ROWS};

const HALLS: usize = 8;
const KINDS_A_HALL: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Crowd {
    /// In each room, with the player. There are two at least.
    pub sprites: usize,
    pub rate: u8,
    pub is_for_128k: bool,
}

impl Crowd {
    pub fn project(self, seed: u64) -> Project {
        let random = &mut Rng::with_seed(seed);
        let machine = if self.is_for_128k { "; machine 128k" } else { "" };
        let mut text = format!(
            "game \"Crowd\" {{ rate {}{machine} }}
var score: digits 5
panel top 2 {{ print \"SCORE \", score at 0, 0 }}
tile wall \"#\" {{ solid; paper blue }}
actor You {{ sprite {}; travels; on hit Foe {{ score = score + 1 }}; controls }}
actor Foe {{ body 16, 16; edges bounce; on spawn {{ heading = left }}; move ahead }}\n",
            self.rate,
            creature(random),
        );
        text.extend((0..HALLS * KINDS_A_HALL).map(|kind| {
            let (frames, ink) = (creature(random), ink(kind));
            format!("actor Foe{kind} like Foe {{ sprite {frames}; ink {ink} }}\n")
        }));
        text.extend((0..HALLS).map(|hall| self.hall(hall)));
        text += "test \"every room is smooth\" {\n  hold P\n  expect smooth\n";
        text.extend((0..HALLS).map(|it| format!("  enter hall{it} at 40, 175; run 120 ticks\n")));
        Project(vec![("crowd.zx".into(), (text + "}\n").into())])
    }

    /// Builds it, and runs its test on every model where it runs.
    pub fn is_smooth(self, seed: u64) -> Result<(), String> {
        self.project(seed).build().map_err(|errors| format!("{errors:?}"))?.verdict_everywhere()
    }

    fn hall(self, hall: usize) -> String {
        let (wall, gap) = ("#".repeat(COLUMNS), format!("#{}#", ".".repeat(COLUMNS - 2)));
        let map = block((0..ROWS).map(|row| if row % (ROWS - 1) == 0 { &wall } else { &gap }));
        let foes = self.sprites - 1;
        let place = |foe: usize| {
            let kind = hall * KINDS_A_HALL + foe % KINDS_A_HALL;
            format!("; Foe{kind} at {}, {}", 30 + foe * 37 % 190, 33 + foe * 142 / foes)
        };
        let player = if hall == 0 { "; You at 40, 175" } else { "" };
        let foes: String = (0..foes).map(place).collect();
        format!("room hall{hall} {{ map {map}{player}{foes} }}\n")
    }
}
