//! One scenario, played by a compiled game on the emulated Z80.

use zxkit_emulator::Model;
use zxkit_game::Build;
use zxkit_playtest::Session;
use zxkit_source::{MemoryFiles, Sources};

use crate::map::{Map, Scenario, centre};

/// An arrival is nearer than this.
const NEAR: i32 = 4;

pub struct Trip<'m> {
    map: &'m Map,
    size: i32,
    goal: [i32; 2],
    build: Build,
}

impl<'m> Trip<'m> {
    /// A game in which a square body runs `script`, for which `goal` is a place.
    pub fn new(map: &'m Map, scenario: &Scenario, size: i32, script: &str) -> Self {
        let ([x, y], goal @ [goal_x, goal_y]) = (centre(scenario.start), centre(scenario.goal));
        let text = format!(
            "const goal = ({goal_x}, {goal_y})
            tile wall \"#\" {{ solid; paper blue }}
            actor Seeker {{ sprite {{ \"#\" }}; body {size}, {size}; speed 1; {script} }}
            room field {{ {}; Seeker at {x}, {y} }}",
            map.source()
        );
        let mut sources = Sources::default();
        let file = sources.add("trip.zx", &text);
        let build = zxkit_game::build(&mut sources, file, &MemoryFiles::default());
        let build = build.unwrap_or_else(|errors| panic!("{}", errors[0].render(&sources)));
        Self { map, size, goal, build }
    }

    pub fn state_after(&self, ticks: u64) -> &str {
        let mut session = Session::start(&self.build, Model::Spectrum48).unwrap();
        (0..ticks).for_each(|_| session.run_tick().unwrap());
        self.build.actors()[0].read(|address| session.spectrum.peek(address)).unwrap().state
    }

    /// The ticks that it takes to arrive, if they are at most these.
    pub fn arrival(&self, most_ticks: u64) -> Option<u64> {
        let mut session = Session::start(&self.build, Model::Spectrum48).unwrap();
        let slots = self.build.actors();
        while session.ticks() <= most_ticks {
            let seeker = slots[0].read(|address| session.spectrum.peek(address)).unwrap();
            let (x, y) = (seeker.x, seeker.y);
            assert!(
                self.map.has_room([x, y], self.size),
                "in a wall of {}: {x}, {y}",
                self.map.name
            );
            if (x - self.goal[0]).pow(2) + (y - self.goal[1]).pow(2) < NEAR.pow(2) {
                return Some(session.ticks());
            }
            session.run_tick().unwrap();
        }
        None
    }
}
