//! The games that are measured. Each is ordinary source text, with a test that it is smooth.

use fastrand::Rng;

use super::art::{Look, outlined};

/// A game of a thief in a yard, with the word `GUARDS` where the guards are to be placed.
pub const YARD: &str = include_str!("yard.zx");

const SCENERY: &str = r##"tile grid "g" {
  art { "#-#-#-#-"; "--------"; "#---#---"; "--------"; "#-------"; "-----#--"; "#-------"; "--------" }
}"##;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Spread,
    Top,
    Bottom,
    Piled,
}

impl Layout {
    pub const ALL: [Self; 4] = [Self::Spread, Self::Top, Self::Bottom, Self::Piled];

    fn place(self, index: usize, count: usize) -> (usize, usize) {
        let (column, row) = (index % 13, index / 13);
        match self {
            Self::Spread => (16 + index % 7 * 35, 8 + index * 168 / count),
            Self::Top => (16 + 18 * column, 8 + 17 * row),
            Self::Bottom => (16 + 18 * column, 176 - 17 * row),
            Self::Piled => (120 + index * 5 % 16, 88 + index * 3 % 16),
        }
    }
}

/// Sprites that each go round a diamond, through every shift and every line of a cell.
pub fn crowd(rate: u8, look: Look, layout: Layout, count: usize) -> String {
    let sprites = look.sprites();
    let kind = |(kind, sprite)| format!("actor Drone{kind} {{ sprite {sprite}; play diamond }}\n");
    let place = |index| {
        let (x, y) = layout.place(index, count);
        format!("Drone{} at {x}, {y}\n", index % sprites.len())
    };
    format!(
        r#"game {{ rate {rate} }}
        {SCENERY}
        template diamond {{
          dx 1 1 1 1 -1 -1 -1 -1 -1 -1 -1 -1 1 1 1 1
          dy 1 1 1 1 1 1 1 1 -1 -1 -1 -1 -1 -1 -1 -1
        }}
        {}
        room sky {{ fill grid; {} }}
        test "smooth" {{ expect smooth; run 100 ticks }}"#,
        String::from_iter(sprites.iter().enumerate().map(kind)),
        String::from_iter((0..count).map(place)),
    )
}

/// Two players and five enemies who keep so many bullets in the air, on average.
pub fn firefight(bullets: usize, is_aimed: bool, has_sound: bool) -> String {
    const SAMPLES: usize = 48;
    let random = &mut Rng::with_seed(4);
    let [plane, enemy] = [(); 2].map(|()| outlined(random));
    let (zap, pop) = if has_sound { ("sound zap", "sound pop") } else { ("", "") };
    let aim = if is_aimed { "at Plane" } else { "left" };
    // Each side has one over its half, since those that go are not replaced at once.
    let (shots, flak) = (bullets.div_ceil(2) + 1, bullets / 2 + 1);
    let sky = "\"................................\"\n".repeat(23);
    let sortie = |sample: usize| {
        let [keys, others] = [["Q, 3", "A, 4"], ["A, 4", "Q, 3"]][sample / 6 % 2];
        format!(
            "release {others}; hold {keys}; run 10 ticks; seen = seen + count(Shot) + count(Flak)\n"
        )
    };
    format!(
        r#"var hits: number
        var seen: number
        {SCENERY}
        tile ground "X" {{ solid; paper green }}
        sound zap {{ tone 2400 to 900 for 5 fading }}
        sound pop {{ noise 1500 to 400 for 8 fading }}
        template weave {{ dx 1 1 1 1 -1 -1 -1 -1 -1 -1 -1 -1 1 1 1 1; dy 1 1 1 1 1 1 1 1 -1 -1 -1 -1 -1 -1 -1 -1 }}
        bullet Shot {{ speed 3; at most {shots} }}
        bullet Flak {{ speed 2; at most {flak} }}
        actor Plane {{
          sprite {plane}; radius 6; speed 2
          on hit Flak, Enemy {{ hits = hits + 1; {pop} }}
          procedure shoot {{ if pressed fire {{ fire Shot right every 4 {{ {zap} }} }} }}
          controls; shoot
        }}
        actor Wingman like Plane {{ controls 2; shoot }}
        actor Enemy {{
          sprite {enemy}; radius 6
          on hit Shot {{ hits = hits + 1; {pop} }}
          every 10 + random(6) {{ fire Flak {aim} }}
          play weave
        }}
        room sky {{
          fill grid
          map {{ {sky}"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX" }}
          Plane at 20, 140; Wingman at 44, 30
          Enemy at 150, 20; Enemy at 170, 50; Enemy at 190, 80; Enemy at 210, 110; Enemy at 230, 140
        }}
        test "smooth" {{
          expect smooth
          hold Space
          run 80 ticks
          {}
          expect seen >= {} and hits > 40
        }}"#,
        String::from_iter((0..SAMPLES).map(sortie)),
        bullets * SAMPLES,
    )
}

/// A yard of guards who all hear of the thief. `trackers` of them route, and the rest steer.
pub fn guards(count: usize, trackers: usize) -> String {
    const KEYS: [&str; 8] = ["Q", "A", "O", "P", "Q, O", "Q, P", "A, O", "A, P"];
    let guard = |index: usize| {
        let kind = if index < trackers { "Tracker" } else { "Sentry" };
        let across = 20 + index / 2 * 216 / (count.div_ceil(2) - 1).max(1);
        format!("{kind} at {across}, {}\n", [20, 172][index % 2])
    };
    let random = &mut Rng::with_seed(0);
    let dash = |_| format!("release; hold {}; run 40 ticks\n", KEYS[random.usize(..KEYS.len())]);
    let yard = YARD.replace("GUARDS", &String::from_iter((0..count).map(guard)));
    format!(
        r#"{yard}
        test "smooth" {{
          expect smooth
          {}
          expect shots > 30 and hits > 10
        }}"#,
        String::from_iter((0..25).map(dash))
    )
}
