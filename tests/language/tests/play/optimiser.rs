//! Random state machines, of the idioms that the optimiser looks for, must not be changed by it.

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_playtest::Session;

use crate::support::{Game, seeds};

const VARIABLES: &str = "var a = 254; var b = 1; var n: number = -3; var list = 0, 255, 2, 1";
const OWN_VARIABLES: &str = "var c = 2; var m: number = 250; var mine = 1, 0, 254, 3";
const PLAIN: [&str; 9] = ["a", "b", "c", "n", "m", "list[2]", "mine[3]", "Pawn[1].c", "list[b]"];
const ELEMENTS: [&str; 2] = ["list[i]", "mine[i]"];
const NUMBERS: [&str; 12] =
    ["0", "0", "1", "1", "2", "3", "10", "255", "256", "-300", "x", "You.y"];

struct Writer {
    random: Rng,
    is_in_loop: bool,
}

impl Writer {
    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        words[self.random.usize(..words.len())]
    }

    fn variable(&mut self) -> &'static str {
        if self.is_in_loop && self.random.bool() { self.pick(&ELEMENTS) } else { self.pick(&PLAIN) }
    }

    fn operand(&mut self) -> &'static str {
        if self.random.bool() { self.variable() } else { self.pick(&NUMBERS) }
    }

    fn value(&mut self) -> String {
        let (left, right) = (self.variable(), self.operand());
        match self.pick(&["", "", "", "+", "-", "*", "/", "mod", "min", "max", "abs"]) {
            "" => right.to_owned(),
            "abs" => format!("abs({left} - {right})"),
            function @ ("min" | "max") => format!("{function}({left}, {right})"),
            operator => format!("{left} {operator} {right}"),
        }
    }

    fn condition(&mut self) -> String {
        let comparison = self.pick(&["=", "<>", "<", "<=", ">", ">="]);
        format!("{} {comparison} {}", self.value(), self.operand())
    }

    fn block(&mut self, depth: u32, may_wait: bool) -> String {
        (0..self.random.u32(1..=2 + depth))
            .map(|_| self.statement(depth, may_wait) + "\n")
            .collect()
    }

    fn statement(&mut self, depth: u32, may_wait: bool) -> String {
        let (variable, state) = (self.variable(), self.random.u8(..3));
        match self.random.u32(..if depth == 0 { 12 } else { 18 }) {
            0..3 => format!("{variable} = {variable} {} 1", self.pick(&["+", "-"])),
            3 => format!("{variable} = {variable} - 1; if {variable} = 0 {{ {variable} = 5 }}"),
            4 => format!("{variable} = {}", self.condition()),
            5 => format!("if {} {{ goto s{state} }}", self.condition()),
            6 | 7 if may_wait => format!("wait {}", self.pick(&["1", "2", "3", "a mod 3 + 1"])),
            12..15 => {
                let [then, otherwise] = [(); 2].map(|()| self.block(depth - 1, may_wait));
                format!("if {} {{ {then} }} else {{ {otherwise} }}", self.condition())
            }
            15 | 16 if !self.is_in_loop => {
                self.is_in_loop = true;
                let body = self.block(depth - 1, may_wait);
                self.is_in_loop = false;
                format!("for i = 1 to 4 {{ {body} }}")
            }
            17 if self.random.bool() => format!("tell Pawn[1] {{ goto s{state} }}"),
            _ => format!("{variable} = {}", self.value()),
        }
    }

    fn game(&mut self, pawns: usize) -> String {
        let state = |index| {
            let handler = match self.pick(&["", "", "", "on enter", "after 4", "every 3"]) {
                "" => String::new(),
                event => format!("{event} {{ {} }}", self.block(0, false)),
            };
            let (drift, body) = (self.pick(&["", "", "", "drift 1, 0"]), self.block(2, true));
            let last = self.pick(&["", "goto s0", "goto s1", "goto s2"]);
            format!("state s{index} {{ {drift}\n{handler}\n{body}{last} }}\n")
        };
        let states: String = (0..3).map(state).collect();
        format!(
            "{VARIABLES}\nactor You {{ move down }}\nactor Pawn {{ {OWN_VARIABLES}\n{states} }}
             room only {{ {}You at 9, 0 }}",
            "Pawn at 3, 9; ".repeat(pawns)
        )
    }
}

/// Every variable of the author's, and each actor's state and place.
fn outcome(game: &Game, session: &Session) -> String {
    let (memory, inspector) = (session.spectrum.scratch().memory, game.build.inspector());
    let actors = inspector.actors(&memory).into_iter().map(|it| (it.view, it.variables));
    format!("{:?} {:?}", inspector.variables(&memory), Vec::from_iter(actors))
}

#[test]
fn state_machines_do_the_same_with_the_optimiser_on_and_off() {
    for seed in seeds(40) {
        let mut writer = Writer { random: Rng::with_seed(seed), is_in_loop: false };
        let text = writer.game(1 + seed as usize % 2);
        let games = Game::both_ways(&text);
        let mut sessions = games.each_ref().map(|game| game.start(Model::Spectrum48));
        for tick in 1..=30 {
            sessions.iter_mut().for_each(|session| session.run_tick().unwrap());
            let [on, off] = [0, 1].map(|which| outcome(&games[which], &sessions[which]));
            assert_eq!(on, off, "tick {tick} of seed {seed}:\n{text}");
        }
    }
}
