//! Writes a game at random in which many kinds, a few to a room, hit, spawn and look for each other.
//! All that happens is stirred into the variable `story`, so a change of order shows there.

use fastrand::Rng;

const KINDS: usize = 14;
const ROOMS: usize = 7;
const BULLETS: usize = 4;
const VISITS: usize = 10;
const TICKS_A_VISIT: usize = 12;
pub const TICKS: usize = VISITS * TICKS_A_VISIT;

// `<K>` stands for any kind, `<B>` for any bullet, and `<@>` for a place.
const ANYONE: [&str; 8] = [
    "note(count(Foe))",
    "note(count(<K>))",
    "note(Foe.x)",
    "note(Item.y)",
    "for each Foe { note(x + v) }",
    "tell any Foe { v = v + 1; note(y) }",
    "if Foe is <K> { note(7) }",
    "x = x + 9",
];
const PLAYER: [&str; 3] = ["last = Foe", "if last { note(5) }", "fire Shot at Foe"];
const LOCAL: [&str; 3] = ["fire <B> at You", "fire <B> left", "spawn <K> at <@>"];
const FOE: [&str; 4] = [
    "mate = Foe",
    "if mate { note(mate.v) }",
    "choose mate with least mate.v; note(mate.x)",
    "if random(4) = 0 { remove }",
];
const IN_A_TURN: [&str; 1] = ["blast 12"];
const AFTER_HIT: [&str; 3] =
    ["note(other.x)", "if random(6) = 0 { remove other }", "tell other { note(x) }"];

struct Writer(Rng);

pub fn game(seed: u64, keeps_pools_apart: bool) -> String {
    let mut writer = Writer(Rng::with_seed(seed));
    let mut lines = vec![
        "var story: number; var last: Foe".to_owned(),
        "procedure note(k: number) { story = (story * 5 + k + 1) mod 3001 }".to_owned(),
    ];
    let visits = (0..VISITS)
        .map(|_| format!("wait {TICKS_A_VISIT}; enter r{} at <@>", writer.0.usize(..ROOMS)));
    let visits = Vec::from_iter(visits).join("; ");
    let pools = (0..KINDS)
        .map(|it| format!("pool.K{it}"))
        .chain((0..BULLETS).map(|it| format!("pool.B{it}")));
    let pools =
        pools.chain((0..ROOMS).map(|it| format!("pool.room.r{it}"))).filter(|_| keeps_pools_apart);
    lines.push(format!(
        "game {{ on spawn {{ asm {{\n if 0\n{} endif\n }} }}; {visits} }}",
        String::from_iter(pools.map(|it| format!(" ld hl,{it}\n")))
    ));
    let mut kinds = writer.kinds();
    // Of two kinds with as many records, the earlier looks for the later.
    kinds.insert(writer.0.usize(..=kinds.len()), writer.player());
    lines.extend(kinds.into_iter().chain(writer.rooms()));
    writer.fill_in(&lines.join("\n"))
}

impl Writer {
    fn pick(&mut self, lists: &[&[&'static str]]) -> &'static str {
        self.0.choice(lists.concat()).unwrap()
    }

    fn fill_in(&mut self, text: &str) -> String {
        let mut pieces = text.split('<');
        let mut filled = pieces.next().unwrap().to_owned();
        for (name, rest) in pieces.map(|it| it.split_once('>').unwrap()) {
            filled += &match name {
                "K" => format!("K{}", self.0.usize(..KINDS)),
                "B" => format!("B{}", self.0.usize(..BULLETS)),
                "@" => format!("{}, {}", self.0.u8(90..150), self.0.u8(70..120)),
                _ => {
                    let row = format!("\"{}\"", "#".repeat(self.0.choice([8, 8, 6]).unwrap()));
                    format!("sprite {{ {} }}", [&*row; 6].join("; "))
                }
            };
            filled += rest;
        }
        filled
    }

    fn player(&mut self) -> String {
        let [on_foe, on_kind] = [(); 2].map(|()| self.pick(&[&ANYONE, &PLAYER, &AFTER_HIT]));
        let often = self.pick(&[&ANYONE, &PLAYER, &IN_A_TURN]);
        format!(
            "actor You {{
              <SPRITE>; body 24, 24; travels; edges bounce
              on hit Foe {{ note(other.v + other.y); {on_foe} }}
              on hit Item {{ note(other.x) }}
              on hit <K> {{ {on_kind} }}
              every 3 {{ {often} }}
              every 4 {{ fire Shot left }}
              move ahead
            }}"
        )
    }

    fn kinds(&mut self) -> Vec<String> {
        let party = self.pick(&[&["Foe", "Shot", "You"]]);
        let mut kinds = vec![
            format!(
                "actor Foe {{
                  var v = 1; var mate: Foe; edges bounce
                  on hit {party} {{ note(x + v) }}
                  every 5 {{ v = v + 2 }}
                  move random(5) - 2, random(5) - 2
                }}"
            ),
            "actor Item { <SPRITE> }".to_owned(),
            format!(
                "bullet Shot {{ speed 5; {}; on hit Foe {{ note(other.x) }}; on hit Item {{ remove other }} }}",
                self.pick(&[&["at most 3", "at most 12"]])
            ),
        ];
        for id in 0..BULLETS {
            let (flight, target) =
                (self.pick(&[&["speed 2", "speed 7; <SPRITE>"]]), self.pick(&[&["You", "Foe"]]));
            kinds.push(format!(
                "bullet B{id} {{ {flight}; at most 4; on hit {target} {{ note({id}) }} }}"
            ));
        }
        let mut foes = vec!["Foe".to_owned()];
        for id in 0..KINDS {
            let (parent, own) = match self.0.u8(..8) {
                0 => (String::new(), &[][..]),
                1 => ("like Item".to_owned(), &[][..]),
                choice => {
                    let parent =
                        format!("like {}", foes[if choice == 2 { foes.len() - 1 } else { 0 }]);
                    foes.push(format!("K{id}"));
                    (parent, &FOE[..])
                }
            };
            let mut body = vec!["<SPRITE>; at most 4".to_owned()];
            if self.0.bool() {
                body.push(format!(
                    "every {} {{ {} }}",
                    self.0.u8(2..6),
                    self.pick(&[&ANYONE, &LOCAL, own, &IN_A_TURN])
                ));
            }
            if self.0.u8(..3) == 0 {
                let party = self.pick(&[&["You", "Foe", "Shot", "<K>"]]);
                body.push(format!(
                    "on hit {party} {{ {} }}",
                    self.pick(&[&ANYONE, &LOCAL, own, &AFTER_HIT])
                ));
            }
            body.extend((self.0.u8(..10) == 0).then(|| "drawn in cells".to_owned()));
            kinds.push(format!("actor K{id} {parent} {{ {} }}", body.join("; ")));
        }
        kinds
    }

    fn rooms(&mut self) -> Vec<String> {
        let mut kinds: Vec<_> = (0..KINDS).collect();
        self.0.shuffle(&mut kinds);
        let room = |(id, own): (usize, &[usize])| {
            let mut cast = vec!["<K> at <@>".to_owned()];
            for kind in own {
                cast.extend(vec![format!("K{kind} at <@>"); self.0.usize(2..4)]);
            }
            cast.extend((id == 0).then(|| "You at 120, 96".to_owned()));
            cast.extend(
                self.0.bool().then(|| "var t; every 3 { t = t + 1; note(t + Foe.x) }".to_owned()),
            );
            format!("room r{id} {{ {} }}", cast.join("; "))
        };
        kinds.chunks(KINDS / ROOMS).enumerate().map(room).collect()
    }
}
