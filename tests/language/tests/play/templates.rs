//! Templates in games: where they lead, and what they cost.

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_game::labels;
use zxkit_patterns::{Step, Templates};
use zxkit_source::{MemoryFiles, Sources};

use crate::support::{Game, run_to, seeds};

const START: (i32, i32) = (128, 96);

/// Steps that wander, but never far from where they start.
fn random_template(name: &str, random: &mut Rng) -> String {
    let longest = random.choice([2, 7, 8, 30]).unwrap();
    let length = random.choice([1, 2, 9, 40, 255, 256, 257, 513]).unwrap();
    let [dx, dy] = [(); 2].map(|()| {
        let steps = (0..length).scan(0, |at, _| {
            let step = random.i32((-longest).max(-20 - *at)..=longest.min(20 - *at));
            *at += step;
            Some(format!(" {step}"))
        });
        steps.collect::<String>()
    });
    format!("template {name} {{ dx{dx}; dy{dy} }}\n")
}

/// The words after `play`, and the steps that they mean.
fn random_flight(templates: &str, random: &mut Rng) -> (String, Vec<(i32, i32)>) {
    let mut sources = Sources::default();
    let file = sources.add("templates.pat", templates);
    let templates = Templates::read(&mut sources, file, &MemoryFiles::default()).unwrap();
    let template = random.choice(templates.own()).unwrap();
    let (mut words, mut steps) = (template.name().to_owned(), template.steps().to_vec());
    if random.u8(..3) == 0 {
        let pace = random.choice([0.75, 1.5, 2.0]).unwrap();
        words += &format!(" at {pace}");
        steps = template.at(pace, zxkit_source::Span::new(file, 0..0)).unwrap();
    }
    let [across, down] = [" mirrored", " flipped"].map(|word| match random.bool() {
        true => {
            words += word;
            -1
        }
        false => 1,
    });
    (
        words,
        steps
            .iter()
            .map(|&Step { dx, dy }| (across * i32::from(dx), down * i32::from(dy)))
            .collect(),
    )
}

#[test]
fn an_actor_visits_exactly_the_positions_of_its_templates_one_after_another() {
    // Each has its steps taken, or its turns begun, in another way.
    const TRAITS: [&str; 6] = [
        "",
        "edges open",
        "sprite { \"#.\" } { \".#\" }",
        "when bumped { remove }",
        "every 7 { var unused }",
        "sprite right { \"#.\" }; edges remove",
    ];
    for seed in seeds(24) {
        let mut random = Rng::with_seed(seed);
        let templates = ["a", "b"].map(|name| random_template(name, &mut random)).concat();
        let [(first, one), (second, two), (third, three)] =
            [(); 3].map(|()| random_flight(&templates, &mut random));
        let script = match random.u8(..3) {
            0 => format!("play {first}; repeat 2 {{ play {second} }}; play {third}"),
            1 => format!("play {first}; play {second}; if x > 0 {{ play {second} }}; play {third}"),
            _ => format!(
                "state s {{ play {first}; goto t }}; state t {{ for i = 1 to 2 {{ play {second} }}; goto u now }}
                state u {{ play {third}; goto s }}"
            ),
        };
        let traits = TRAITS[seed as usize % TRAITS.len()];
        let text =
            format!("{templates}actor A {{ {traits}\n{script} }}\nroom only {{ A at 128, 96 }}");
        let steps = [&one[..], &two, &two, &three, &one[..1]].concat();
        for game in Game::both_ways(&text) {
            let (mut session, mut at) = (game.start(Model::Spectrum48), START);
            for (tick, (dx, dy)) in (1..).zip(&steps) {
                at = (at.0 + dx, at.1 + dy);
                if !(2..190).contains(&at.1) {
                    break;
                }
                session.run_tick().unwrap();
                let actor = game.actor(&session.spectrum, "A");
                assert_eq!((actor.x, actor.y), at, "tick {tick}, seed {seed}:\n{text}");
            }
        }
    }
}

#[test]
fn mirror_images_share_one_table() {
    let game = Game::new(
        "template a { dx 1 2 3 4 5 6 7; dy 7 5 3 1 0 2 4 }
        template b = mirror a
        template c = flip b
        actor A { play a mirrored; play b; play c; play a flipped; play c facing A }
        actor B { spawn A along b flipped }
        room only { B at 99, 99 }",
    );
    let assembly = game.build.assembly();
    let tables = ["a", "b", "c", "a.2"].map(|name| assembly.symbol(&format!("template.{name}")));
    assert!(matches!(tables, [Some(_), None, None, None]), "{tables:?}");
}

/// The T-states of each of the first actor's turns after its first, from their first instruction
/// to their return. The compares and the jumps on them that keep it in the play area are left out.
fn turn_times(game: &Game, turns: usize) -> Vec<u64> {
    const EDGE_CHECKS: [u8; 5] = [0xFA, 0x38, 0x30, 0x18, 0xFE];
    let mut session = game.start(Model::Spectrum48);
    session.run_tick().unwrap();
    let (spectrum, turn) =
        (&mut session.spectrum, game.address("pool.A") + game.address(labels::TURN));
    let time_turn = |_| {
        let start = u16::from_le_bytes([spectrum.peek(turn), spectrum.peek(turn + 1)]);
        run_to(spectrum, start);
        let (stack, mut t_states) = (spectrum.registers().sp, 0);
        while spectrum.registers().sp <= stack {
            let (next, before) = (spectrum.registers().pc, spectrum.time());
            spectrum.step().unwrap();
            if !EDGE_CHECKS.contains(&spectrum.peek(next)) {
                t_states += spectrum.time() - before;
            }
        }
        t_states
    };
    (0..turns).map(time_turn).collect()
}

#[test]
fn a_step_of_a_library_template_takes_at_most_250_t_states() {
    for template in Templates::library().own() {
        // The middle of its extent is the middle of the screen, so that it meets no edge.
        let (name, figures) = (template.name(), template.figures());
        let [x, y] = [figures.x, figures.y].map(|extent| (extent.start() + extent.end()) / 2);
        // An axis takes 4 more if it is turned round, unless there is no movement on it to turn.
        let turned = [|it: &Step| it.dx != 0, |it: &Step| it.dy != 0]
            .map(|moves| if template.steps().iter().any(moves) { 4 } else { 0 });
        for (words, sign, expected) in
            [("", -1, 242), ("mirrored flipped", 1, 242 + turned[0] + turned[1])]
        {
            let (x, y) = (START.0 + sign * x, START.1 + sign * y);
            let game = Game::new(&format!(
                "actor Plain {{ play {name} }}\nactor A {{ sprite {{ \"#\" }}; state flying {{ play {name} {words} }} }}\nroom only {{ A at {x}, {y} }}"
            ));
            let times = turn_times(&game, figures.ticks - 2);
            assert_eq!(times, vec![expected; times.len()], "{name} {words}");
        }
    }
}
