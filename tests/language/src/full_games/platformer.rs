//! Platform games whose world is one map of Tiled's.

use fastrand::Rng;

use super::art::{creature, ink, picture, tile_sheet};
use super::{COLUMNS, Project, ROWS};

/// The classes of the tiles of one set. The last is only to look at.
const SET: [&str; 7] = ["solid", "solid", "platform", "platform", "deadly", "gem", ""];
/// Of the enemies of a room.
const HEIGHTS: [usize; 5] = [32, 64, 96, 128, 96];

pub const MINES: Platformer = Platformer {
    title: "Mines",
    settings: "rate 25",
    across: 5,
    down: 4,
    tile_sets: 20,
    kinds: 20,
    pictures: 1,
};

pub const REALM: Platformer = Platformer {
    title: "Realm",
    settings: "rate 25; machine 128k",
    across: 15,
    down: 10,
    tile_sets: 60,
    kinds: 60,
    pictures: 3,
};

#[derive(Clone, Copy, Debug)]
pub struct Platformer {
    pub title: &'static str,
    pub settings: &'static str,
    /// In rooms.
    pub across: usize,
    pub down: usize,
    pub tile_sets: usize,
    /// Of enemy.
    pub kinds: usize,
    pub pictures: usize,
}

/// Each cell's place in its room's set of tiles.
type Cells = [[Option<usize>; COLUMNS]; ROWS];

impl Platformer {
    pub fn project(self, seed: u64) -> Project {
        self.with_rooms(seed, |_| {})
    }

    /// The same after its author has put one more ledge in the first room.
    pub fn edited(self, seed: u64) -> Project {
        self.with_rooms(seed, |rooms| rooms[0][15][20..24].fill(Some(2)))
    }

    fn with_rooms(self, seed: u64, edit: impl FnOnce(&mut [Cells])) -> Project {
        let (random, name) = (&mut Rng::with_seed(seed), self.title.to_lowercase());
        let mut rooms: Vec<_> = (0..self.across * self.down).map(|_| cells(random)).collect();
        edit(&mut rooms);
        let mut files = vec![
            (format!("{name}.zx"), self.text(&name, random).into()),
            (format!("{name}.tmx"), self.map(&name, &rooms, random).into()),
            (format!("{name}.png"), tile_sheet(self.tile_sets * SET.len(), random)),
        ];
        files.extend((0..self.pictures).map(|it| (format!("{name}{it}.png"), picture(random))));
        Project(files)
    }

    fn text(self, name: &str, random: &mut Rng) -> String {
        let Self { title, settings, .. } = self;
        let mut text = format!(
            "game \"{title}\" {{ {settings} }}
var lives = 3
var score: digits 6
panel bottom 2 {{ print \"SCORE \", score at 0, 23; print \"*\" times lives at 26, 23 ink cyan }}
world land \"{name}.tmx\"
tile gem {{ collectable }}
sound chime {{ tone 1320 for 3; tone 1760 for 8 fading }}
sound ouch {{ tone 800 to 90 for 24 fading }}
actor You {{
  sprite right {} moving
  body 8, 16; speed 2; gravity 0.5; travels
  procedure die {{ sound ouch; lives = lives - 1; if lives = 0 {{ restart game }} else {{ restart room }} }}
  on touch gem {{ score = score + 100; sound chime }}
  on touch deadly {{ die }}
  on hit Foe {{ die }}
  controls left, right
  if standing and pressed fire {{ jump 5.5 }}
}}
actor Foe {{ body 12, 16; speed 2; edges bounce; on spawn {{ heading = left }}; move ahead }}\n",
            creature(random),
        );
        text.extend((0..self.kinds).map(|kind| {
            let (frames, ink) = (creature(random), ink(kind));
            format!("actor Foe{kind} like Foe {{ sprite right {frames}; ink {ink} }}\n")
        }));
        text.extend((0..self.pictures).map(|page| {
            let screen = if page == 0 { "title".to_owned() } else { format!("story{page}") };
            let next = match page + 1 {
                next if next < self.pictures => format!("enter story{next}"),
                _ => "start game".to_owned(),
            };
            let picture = format!("picture \"{name}{page}.png\"");
            format!("screen {screen} {{ {picture}; on key Space {{ {next} }} }}\n")
        }));
        text += "test \"every room is smooth\" {\n  expect smooth\n";
        text.extend((0..self.across * self.down).map(|room| {
            let (x, y) = (room % self.across + 1, room / self.across + 1);
            format!("  enter land_{x}_{y} at 24, 160; run 30 ticks; expect count(Foe) = 5\n")
        }));
        text + "}\n"
    }

    fn map(self, name: &str, rooms: &[Cells], random: &mut Rng) -> String {
        let (tiles, width) = (self.tile_sets * SET.len(), self.across * COLUMNS);
        let classes = SET.iter().cycle().zip(0..tiles).filter(|it| !it.0.is_empty());
        let classes: String =
            classes.map(|(class, id)| format!(r#"<tile id="{id}" class="{class}"/>"#)).collect();
        let number = |at: usize| {
            let (x, y) = (at % width, at / width);
            let room = y / ROWS * self.across + x / COLUMNS;
            let first = 1 + room * self.tile_sets / rooms.len() * SET.len();
            rooms[room][y % ROWS][x % COLUMNS].map_or(0, |tile| first + tile).to_string()
        };
        let data = Vec::from_iter((0..rooms.len() * COLUMNS * ROWS).map(number)).join(",");
        let size = format!(r#"width="{width}" height="{}""#, self.down * ROWS);
        format!(
            r#"<map version="1.9" orientation="orthogonal" {size} tilewidth="8" tileheight="8">
<tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="{tiles}" columns="{tiles}">
<image source="{name}.png" width="{}" height="8"/>{classes}</tileset>
<layer id="1" name="tiles" {size}><data encoding="csv">{data}</data></layer>
<objectgroup id="2" name="actors">
{}</objectgroup>
</map>
"#,
            8 * tiles,
            self.objects(random),
        )
    }

    /// The player, and five enemies of two kinds in each room.
    fn objects(self, random: &mut Rng) -> String {
        let (rooms, mut objects) = (self.across * self.down, vec![("You".to_owned(), 24, 160)]);
        for room in 0..rooms {
            let (left, top) = (room % self.across * 8 * COLUMNS, room / self.across * 8 * ROWS);
            objects.extend(HEIGHTS.iter().enumerate().map(|(foe, y)| {
                let kind = (room * self.kinds / rooms + foe % 2) % self.kinds;
                (format!("Foe{kind}"), left + usize::from(random.u8(40..216)), top + y)
            }));
        }
        let element = |((class, x, y), id)| {
            format!("<object id=\"{id}\" class=\"{class}\" x=\"{x}\" y=\"{y}\"><point/></object>\n")
        };
        objects.into_iter().zip(1_u32..).map(element).collect()
    }
}

/// Walls with a door at each side, four storeys of ledges, and a few odd tiles.
fn cells(random: &mut Rng) -> Cells {
    let mut cells: Cells = std::array::from_fn(|y| {
        let is_wall = |x| y % (ROWS - 1) == 0 || x % (COLUMNS - 1) == 0 && y < ROWS - 4;
        std::array::from_fn(|x| is_wall(x).then_some((x + y) % 2))
    });
    let mut pick = |range: std::ops::Range<u8>| usize::from(random.u8(range));
    for y in (5..ROWS - 2).step_by(4).flat_map(|y| [y, y]) {
        let (left, length, ledge) = (pick(1..20), pick(4..12), pick(2..4));
        cells[y][left..][..length].fill(Some(ledge));
    }
    for tile in [4, 4, 5, 5, 5, 5, 6, 6, 6] {
        cells[[2, 4, 8, 12][pick(0..4)]][pick(1..COLUMNS as u8 - 1)] = Some(tile);
    }
    cells
}
