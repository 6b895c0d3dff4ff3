//! Runs a guard's turn, from either compiler, while the player crosses the screen.

use std::collections::HashMap;
use std::fs;
use std::process::Command;

use zxkit_emulator::{Model, Scratch, Spectrum};
use zxkit_formats::Registers;
use zxkit_game::{Build, labels};
use zxkit_playtest::Session;
use zxkit_source::{MemoryFiles, Sources};

const TICKS: u64 = 4000;
const GUARD: [u8; 2] = [100, 80];
const MOST_T_STATES: u64 = 100_000;
/// In memory that neither compiler uses here.
const STACK: u16 = 0x7F00;
const TWIN_ORIGIN: usize = 0x8000;

pub struct Script {
    pub name: &'static str,
    text: &'static str,
    twin: &'static str,
    /// The variables that must agree after every turn, and their sizes.
    results: &'static [(&'static str, u16)],
}

macro_rules! script {
    ($name:literal, $results:expr) => {
        Script {
            name: $name,
            text: include_str!(concat!($name, ".zx")),
            twin: include_str!(concat!($name, ".bas")),
            results: &$results,
        }
    };
}

pub const SCRIPTS: [Script; 5] = [
    script!("counters", [("ticks", 1), ("seconds", 1), ("minutes", 1), ("bonus", 1), ("score", 2)]),
    script!("comparisons", [("zone", 1), ("danger", 1), ("energy", 2), ("best", 2)]),
    script!("distance", [("noise", 1)]),
    script!("array", [("longest", 1), ("sum", 2)]),
    script!("states", [("shots", 1)]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// Of the average turn, from its first instruction to its return.
    pub t_states: u64,
    /// The code, variables, library routines and tables that an empty script does not have.
    pub bytes: u64,
}

pub struct Run {
    pub cost: Cost,
    pub results: Vec<u8>,
}

/// The script of the first of so many guards.
pub fn of_zxkit(script: &Script, guards: usize) -> Run {
    let [build, empty] = [script.text, "actor Guard { }"].map(|text| game(text, guards));
    let symbol = |name: &str| build.assembly().symbol(name).unwrap();
    let (you, guard) = (symbol("pool.You"), symbol("pool.Guard"));
    let stage = Stage {
        scratch: Session::start(&build, Model::Spectrum48).unwrap().spectrum.scratch(),
        places: [you, guard].map(|record| [record + symbol(labels::X), record + symbol(labels::Y)]),
        bytes: size(&build) - size(&empty),
    };
    let turn = |memory: &[u8]| {
        let start = usize::from(guard + symbol(labels::TURN));
        let pc = u16::from_le_bytes([memory[start], memory[start + 1]]);
        Registers { pc, ix: guard, ..Registers::default() }
    };
    stage.run(script, |name| symbol(&format!("var.{name}")), turn).expect("every turn ends")
}

fn game(script: &str, guards: usize) -> Build {
    let guards = "Guard at 0, 0; ".repeat(guards);
    let text = format!("{script}\nactor You {{ }}\nroom yard {{ {guards}You at 0, 0 }}");
    let mut sources = Sources::default();
    let file = sources.add("script.zx", &text);
    zxkit_game::build(&mut sources, file, &MemoryFiles::default())
        .unwrap_or_else(|errors| panic!("{}", errors[0].render(&sources)))
}

/// Neither compiler's stack is counted.
fn size(build: &Build) -> u64 {
    let items = build.memory_use().items.iter().filter(|item| item.name != "stack and lists");
    items.map(|item| item.bytes as u64).sum()
}

/// A script's twin, as zxbc has compiled it.
pub struct Twin<'s> {
    script: &'s Script,
    code: Vec<u8>,
    labels: HashMap<String, u16>,
}

impl<'s> Twin<'s> {
    pub fn compile(script: &'s Script, options: &[&str]) -> Self {
        // zxbc leaves out what the main program does not use.
        let names = script.results.iter().map(|it| it.0).chain(["youX", "youY", "x", "y"]);
        let uses: String = names.map(|name| format!("POKE UINTEGER 0, @{name}\n")).collect();
        let text = format!("DIM youX, youY, x, y AS UBYTE\n{}turn\n{uses}", script.twin);
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("twin.bas"), text).unwrap();
        let mut zxbc = Command::new("zxbc");
        zxbc.current_dir(&folder).args(options).args(["twin.bas", "-M", "twin.map"]);
        let output = zxbc.output().expect("zxbc is on the path: pip install zxbasic");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let label = |line: &str| {
            let (address, name) = line.split_once(": .")?;
            Some((name.to_owned(), u16::from_str_radix(address, 16).ok()?))
        };
        let labels =
            fs::read_to_string(path("twin.map")).unwrap().lines().filter_map(label).collect();
        Self { script, code: fs::read(path("twin.bin")).unwrap(), labels }
    }

    /// Gives nothing if a turn does not return.
    pub fn run(&self) -> Option<Run> {
        let address = |name: &str| self.labels[&format!("_{name}")];
        let mut scratch = Spectrum::new(Model::Spectrum48).scratch();
        scratch.memory[TWIN_ORIGIN..][..self.code.len()].copy_from_slice(&self.code);
        // Its variables follow the stage's, and its library follows `turn`, whose `ret` is free.
        let variables = self.labels["core.ZXBASIC_USER_DATA_END"] - address("y") - 1;
        let code = TWIN_ORIGIN + self.code.len() - usize::from(address("turn")) - 1;
        let places = [["youX", "youY"], ["x", "y"]].map(|names| names.map(address));
        let stage = Stage { scratch, places, bytes: u64::from(variables) + code as u64 };
        stage.run(self.script, address, |_| Registers {
            pc: address("turn"),
            ..Registers::default()
        })
    }
}

struct Stage {
    scratch: Scratch,
    /// The addresses of the player's x and y, and of the guard's.
    places: [[u16; 2]; 2],
    bytes: u64,
}

impl Stage {
    fn run(
        mut self,
        script: &Script,
        address: impl Fn(&str) -> u16,
        turn: impl Fn(&[u8]) -> Registers,
    ) -> Option<Run> {
        let (mut t_states, mut results) = (0, Vec::new());
        for tick in 0..TICKS {
            let places = [[bounce(2 * tick, 255), bounce(tick, 191)], GUARD];
            for (&address, &value) in self.places.as_flattened().iter().zip(places.as_flattened()) {
                self.scratch.memory[usize::from(address)] = value;
            }
            let registers = Registers { sp: STACK, ..turn(&self.scratch.memory) };
            t_states += self.scratch.call(registers, MOST_T_STATES)?.1;
            for &(name, bytes) in script.results {
                results.extend(&self.scratch.memory[address(name).into()..][..bytes.into()]);
            }
        }
        let cost = Cost { t_states: (t_states + TICKS / 2) / TICKS, bytes: self.bytes };
        Some(Run { cost, results })
    }
}

/// Where something is that has gone so far to and fro between 0 and `most`.
fn bounce(distance: u64, most: u64) -> u8 {
    (most - (distance % (2 * most)).abs_diff(most)) as u8
}
