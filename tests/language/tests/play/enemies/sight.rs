//! `sees` and `if clear` in random rooms, beside plain geometry.

use fastrand::Rng;
use zxkit_emulator::Model;

use super::set;
use crate::support::{Game, seeds};

type Pixel = [i32; 2];

const LOOKS: usize = 400;
/// Each heading's bits, and the way that it points.
const HEADINGS: [(i32, Pixel); 9] = [
    (0, [1, 0]),
    (1, [1, 0]),
    (2, [-1, 0]),
    (4, [0, 1]),
    (8, [0, -1]),
    (5, [1, 1]),
    (6, [-1, 1]),
    (9, [1, -1]),
    (10, [-1, -1]),
];

struct Room(Vec<Vec<char>>);

impl Room {
    fn random(random: &mut Rng) -> Self {
        let sparseness = random.usize(12..80);
        let mut cell = || *['#', '~', ':'].get(random.usize(..sparseness)).unwrap_or(&'.');
        Self((0..24).map(|_| (0..32).map(|_| cell()).collect()).collect())
    }

    fn tile(&self, [x, y]: Pixel) -> char {
        self.0[y as usize / 8][x as usize / 8]
    }

    /// In half pixels, a line touches a square if their boxes overlap and the square's corners
    /// are not all to one side.
    fn is_clear(&self, ends: [Pixel; 2], blocking: &str) -> bool {
        let [from, to] = ends.map(|end| end.map(|it| 2 * it + 1));
        let side = |[x, y]: Pixel| {
            ((x - from[0]) * (to[1] - from[1]) - (y - from[1]) * (to[0] - from[0])).signum()
        };
        let between = |axis: usize| from[axis].min(to[axis]) / 16..=from[axis].max(to[axis]) / 16;
        let cells = between(0).flat_map(|column| between(1).map(move |row| [column, row]));
        cells.filter(|cell| ends.iter().all(|end| end.map(|it| it / 8) != *cell)).all(
            |[column, row]| {
                let corners = [[0, 0], [0, 1], [1, 0], [1, 1]];
                let sides: i32 =
                    corners.map(|[x, y]| side([16 * (column + x), 16 * (row + y)])).iter().sum();
                sides.abs() == 4 || !blocking.contains(self.tile([8 * column, 8 * row]))
            },
        )
    }

    fn game(&self, cone: i32) -> String {
        let rows: String =
            self.0.iter().map(|row| format!("\"{}\"\n", String::from_iter(row))).collect();
        let speck = "\"--------\"\n".repeat(7) + "\"-------#\"";
        format!(
            "tile wall \"#\" {{ solid; paper red }}
             tile cloud \"~\" {{ cover; paper red }}
             tile speck \":\" {{ art {{ {speck} }} }}
             var x1; var y1; var x2; var y2; var range; var facing; var answers
             bullet Shot {{ lasts 1 }}
             bullet Paint {{ lasts 1; blocked by paper red }}
             bullet Dust {{ lasts 1; blocked by pixels }}
             actor Mark {{ place at x2, y2; answers = 0 }}
             actor Owl {{
               sight range
               place at x1, y1
               if sees Mark {{ answers = answers + 1 }}
               fire Shot at Mark if clear {{ answers = answers + 2 }}
               fire Paint at Mark if clear {{ answers = answers + 4 }}
               fire Dust at Mark if clear {{ answers = answers + 8 }}
             }}
             actor Hawk {{
               sight range cone {cone}
               place at x1, y1; heading = facing
               if sees Mark {{ answers = answers + 16 }}
             }}
             room field {{ map {{\n{rows}}}; Mark at 9, 9; Owl at 9, 9; Hawk at 9, 9 }}"
        )
    }
}

/// Many are near each other, in line with an axis, or on a diagonal through cells' corners.
fn random_ends(random: &mut Rng) -> [Pixel; 2] {
    let mut from = [random.i32(0..256), random.i32(0..192)];
    let reach = [12, 60, 255][random.usize(..3)];
    let [dx, dy] = [(); 2].map(|()| random.i32(-reach..=reach));
    let way =
        [[dx, dy], [dx, dy], [dx, dy], [dx, 0], [0, dy], [dx, dx], [dx, -dx]][random.usize(..7)];
    if way[0] == way[1] {
        from[1] = from[1] & !7 | from[0] & 7;
    }
    [from, [(from[0] + way[0]).clamp(0, 255), (from[1] + way[1]).clamp(0, 191)]]
}

#[test]
fn sight_and_clear_lines_agree_with_geometry() {
    let mut outcomes = [[0; 2]; 5];
    for seed in seeds(6) {
        let mut random = Rng::with_seed(seed);
        let (room, cone) = (Room::random(&mut random), random.i32(10..=350));
        let text = room.game(cone);
        let game = if seed % 3 == 2 { Game::unoptimised(&text) } else { Game::new(&text) };
        let mut session = game.start(Model::Spectrum48);
        for _ in 0..LOOKS {
            let ends @ [[x1, y1], [x2, y2]] = random_ends(&mut random);
            let (dx, dy, (facing, ahead)) = (x2 - x1, y2 - y1, HEADINGS[random.usize(..9)]);
            let square = dx * dx + dy * dy;
            let range = [square.isqrt(), square.isqrt() + 1, 255, random.i32(0..256)]
                [random.usize(..4)]
            .min(255);
            let values = [
                ("x1", x1),
                ("y1", y1),
                ("x2", x2),
                ("y2", y2),
                ("range", range),
                ("facing", facing),
            ];
            set(&game, &mut session, values);
            session.run_tick().unwrap();

            let sees =
                square <= range * range && room.tile(ends[1]) != '~' && room.is_clear(ends, "#");
            let (along, across) = (dx * ahead[0] + dy * ahead[1], dx * ahead[1] - dy * ahead[0]);
            let past_edge =
                f64::from(across.abs()).atan2(along.into()).to_degrees() - f64::from(cone) / 2.0;
            let [shot, paint, dust] =
                ["#", "#~", ":"].map(|blocking| room.is_clear(ends, blocking));
            let expected = [sees, shot, paint, dust, sees && past_edge <= 0.0];
            let answers = session.spectrum.peek(game.address("var.answers"));
            // The cone's edge is true to half a degree.
            let certain = if past_edge.abs() > 0.5 { 5 } else { 4 };
            for (bit, expected) in expected.into_iter().enumerate().take(certain) {
                assert_eq!(
                    answers >> bit & 1 == 1,
                    expected,
                    "seed {seed}, answer {bit}, {values:?}\n{text}"
                );
                outcomes[bit][usize::from(expected)] += 1;
            }
        }
    }
    assert!(outcomes.as_flattened().iter().all(|&count| count > 100), "{outcomes:?}");
}
