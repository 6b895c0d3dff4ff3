//! The stack is large enough for the deepest scripts that the checker allows.

use zxkit_emulator::Model;
use zxkit_game::labels;
use zxkit_playtest::Session;

use crate::support::{Builder, Game, run_ticks};

const PAINT: u8 = 0xA5;

/// Fills the part of the stack that is not in use between ticks.
pub fn paint(game: &Game, session: &mut Session) {
    let top = session.spectrum.registers().sp;
    (game.address(labels::stack)..top).for_each(|address| session.spectrum.poke(address, PAINT));
}

/// How many bytes at the bottom of the stack have not been written on since it was painted.
pub fn spare_bytes(game: &Game, session: &Session) -> usize {
    (game.address(labels::stack)..).take_while(|&it| session.spectrum.peek(it) == PAINT).count()
}

/// The most times that `text` can repeat a thing and still compile, and that game both ways.
fn deepest(text: impl Fn(usize) -> String) -> (usize, [Game; 2]) {
    let compiles = |depth: &usize| {
        let compiles = |build| Game::compile("game.zx".as_ref(), &text(*depth), build).is_ok();
        compiles(zxkit_game::build as Builder) && compiles(zxkit_game::build_unoptimised)
    };
    let depth = Vec::from_iter(1..300).partition_point(compiles);
    (depth, Game::both_ways(&text(depth)))
}

fn nest(depth: usize, open: &str, middle: &str, close: &str) -> String {
    format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
}

/// A chain of procedures that starts in the `on hit` of a bullet's target and ends in the runtime's
/// deepest routines. `link` wraps the call to the next.
fn chain(length: usize, link: impl Fn(&str) -> String) -> String {
    // Each is first called from the one before it in the text, so no check lies within another.
    let procedures: String = (1..=length)
        .map(|n| format!("procedure p{n}(): number {{ {} }}\n", link(&format!("p{}()", n - 1))))
        .collect();
    let firsts: String = (0..length).map(|n| format!("n = p{n}(); ")).collect();
    format!(
        r##"var n: number = 3; var f: fraction = 1; var d: digits 7; var list[4]: number; var reached
        tile wall "#" {{ solid }}
        procedure p0(): number {{
          reached = 1
          print d, n at 0, 0; tile(9, 9) = wall; spawn B at 30, 30
          tell B {{ fire Shot at A spread 2 by 9; chase A }}
        }}
        {procedures}
        actor Unused {{ {firsts} }}
        actor A {{ sprite {{ "-#-#" }}; hits by pixels; on hit Shot {{ if not reached {{ {} }} }} }}
        actor B {{ sprite {{ "-#" }}; edges wrap; blocked by pixels }}
        bullet Shot
        room only {{ A at 99, 99; on enter {{ fire Shot right from 95, 99 }} }}"##,
        link(&format!("p{length}()"))
    )
}

#[test]
fn the_deepest_scripts_fit_the_stack() {
    type Link = fn(usize, &str) -> String;
    let links: [Link; 5] = [
        |depth, call| format!("n = {}", nest(depth, "n + (", call, ")")),
        |depth, call| format!("f = {}", nest(depth, "f / (", &format!("f + {call}"), ")")),
        |depth, call| format!("d = {}", nest(depth, "d + (d > ", call, ")")),
        |depth, call| format!("list[{}] = 1", nest(depth, "list[", call, "]")),
        |depth, call| nest(depth, "tell A[1] { ", &format!("n = {call}"), " }"),
    ];
    for (index, link) in links.into_iter().enumerate() {
        for length in [0, 19] {
            let (depth, games) = deepest(|depth| chain(length, |call| link(depth, call)));
            for game in games {
                let mut session = game.start(Model::Spectrum48);
                paint(&game, &mut session);
                run_ticks(&mut session, 5);
                let (spare, size) =
                    (spare_bytes(&game, &session), game.address(labels::STACK_BYTES));
                let case = format!(
                    "link {index}, {length} calls, {depth} deep: {spare} of {size} bytes spare"
                );
                assert_eq!(session.spectrum.peek(game.address("var.reached")), 1, "{case}");
                assert!(depth * (length + 1) >= 40 && spare >= 16, "{case}");
            }
        }
    }
}
