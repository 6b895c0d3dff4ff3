//! Whatever the window's size, all that a pane has to say can be read in it.

use kurbo::{Rect, Size};
use zxkit_emulator::Model;
use zxkit_playtest::Keys;

use super::{Layout, Pane, Part, View};
use crate::Run;
use crate::canvas::{Mark, Marks};
use crate::player::keys::HELP;
use crate::run::tests::{game, start};

const LONG: &str = "a_name_that_goes_on_for_much_longer_than_any_column_of_the_pane_is_wide";

/// Each `--scale`, the sizes at which the layout changes, and some that are thin or odd.
fn sizes() -> impl Iterator<Item = Size> {
    let odd =
        [(639, 439), (640, 440), (640, 240), (1900, 250), (320, 440), (333, 1001), (959, 679)];
    let sizes = (1..=12).map(|scale| (320 * scale, 240 * scale)).chain(odd);
    sizes.map(|(width, height)| Size::new(width.into(), height.into()))
}

fn crowd() -> String {
    let many: String =
        (1..=60).map(|it| format!("var count_{it}: number = -{}\n", 30_000 + it)).collect();
    let table: Vec<_> = (1..=300).map(|it| (-100 * it).to_string()).collect();
    let placed: String = (1..=40).map(|it| format!("Moth at {}, 100\n", 6 * it)).collect();
    format!(
        r##"{many}var {LONG}: digits 7 = 9999999
        var least: fraction = -511.984375
        var table: number = {}
        template t_{LONG} {{ forward 200 }}
        actor K_{LONG} {{
          sprite {{ "#" }}; edges open
          var own_{LONG}: number = -32768
          var foe: actor
          state s_{LONG} {{ {LONG} = 9999998; play t_{LONG} }}
        }}
        actor Moth {{ sprite {{ "#" }}; var wings: number = -12345, 23456; var home: place = (255, 191) }}
        room r_{LONG} {{ var draught: number = -77; K_{LONG} at 2, 1; {placed} }}"##,
        table.join(", ")
    )
}

fn texts(marks: &Marks) -> Vec<(Rect, &str)> {
    let texts = marks.iter().filter_map(|(mark, _)| match mark {
        Mark::Text { corner, text, font } => {
            Some((Rect::from_origin_size(*corner, (font.width_of(text), 13.0)), text.as_str()))
        }
        _ => None,
    });
    texts.collect()
}

/// All the text of a part, as its pages are turned, with no spaces. None may leave the window or
/// lie on another.
fn read(view: &mut View, run: &mut Run, size: Size, part: Part) -> String {
    let mut lines = std::collections::BTreeMap::new();
    view.scrolls.rewind(part);
    loop {
        let (_, display) = view.compose(run, size);
        let (texts, offset) = (texts(&display.marks), view.scrolls.of(part).offset);
        for (index, &(place, text)) in texts.iter().enumerate() {
            assert!(size.to_rect().contains_rect(place), "`{text}` leaves a window of {size}");
            let other = texts[..index].iter().find(|it| it.0.intersect(place).area() > 0.0);
            assert!(other.is_none(), "`{text}` lies on {other:?} in a window of {size}");
        }
        let area = if view.notice.is_some() { size.to_rect() } else { view.scrolls.of(part).area };
        for (place, text) in texts.into_iter().filter(|it| area.contains_rect(it.0)) {
            lines.insert([place.y0 + offset, place.x0].map(|it| it as u32), text.to_owned());
        }
        view.scrolls.turn(part, 1);
        if view.scrolls.of(part).offset == offset {
            return lines.into_values().collect::<String>().replace(' ', "");
        }
    }
}

#[track_caller]
fn assert_shown(text: &str, wanted: impl IntoIterator<Item = impl AsRef<str>>, size: Size) {
    for wanted in wanted {
        let wanted = wanted.as_ref();
        assert!(text.contains(&wanted.replace(' ', "")), "no `{wanted}` at {size} in {text}");
    }
}

#[test]
fn the_inspector_shows_every_value_whole() {
    let program = game(&crowd());
    let mut run = start(&program, Model::Spectrum48, &Keys::default());
    run.run_to_tick(3).unwrap();
    let work = run.step_ends().0.back().unwrap().cost.unwrap().work;
    let table: String = (1..=300).map(|it| (-100 * it).to_string()).collect();
    let mut wanted = vec![
        format!("Room r_{LONG}"),
        format!("{LONG} 9999998 least -511.984375"),
        format!("table [{table}]"),
        format!(
            "K_{LONG} 1 5,1 s_{LONG} own_{LONG} -32768 foe nobody plays t_{LONG}, step 3 of 200"
        ),
        format!("{work} of 69888 T worst"),
        "draught -77".to_owned(),
        "[x]names [x]bodies [x]sight [x]probes [x]routes [x]templates".to_owned(),
        "tick 3 frame".to_owned(),
    ];
    wanted.extend((1..=60).map(|it| format!("count_{it} -{}", 30_000 + it)));
    wanted.extend(
        (1..=40)
            .map(|it| format!("Moth {it} {},100 main wings [-12345 23456] home 255,191", 6 * it)),
    );
    for (size, fault) in sizes().flat_map(|size| [(size, None), (size, Some("error\n".repeat(40)))])
    {
        let mut view = View { pane: Some(Pane::Inspector), fault, ..View::default() };
        let text = [Part::Side, Part::Below].map(|it| read(&mut view, &mut run, size, it)).concat();
        assert_shown(&text, &wanted, size);
        let layout = Layout::new(size, size.height, true);
        let names = view.overlays(&run, &layout);
        assert!(texts(&names).len() > 3);
        assert!(texts(&names).iter().all(|it| layout.picture.contains_rect(it.0)), "at {size}");
    }
}

#[test]
fn so_does_the_debugger() {
    let program = game(&crowd());
    let mut run = start(&program, Model::Spectrum48, &Keys::default());
    run.run_to_tick(0).unwrap();
    (1..=60).for_each(|it| run.watch(&format!("count_{it}")).unwrap());
    run.watch(LONG).unwrap();
    let stop = (0..50).find_map(|_| run.run_frame(&mut |_| {}).unwrap());
    run.clear(|place, _| place == LONG);
    let (registers, variable) = (run.spectrum.registers(), program.locate_data(LONG).unwrap()[0]);
    let bytes: String = (0..8)
        .map(|it| format!("{:02X}", run.spectrum.peek(variable.value / 8 * 8 + it)))
        .collect();
    let returns_to = run.spectrum.peek_word(registers.sp);
    let mut wanted = vec![
        format!(
            "AF {:04X} BC {:04X} DE {:04X} HL {:04X}",
            registers.af, registers.bc, registers.de, registers.hl
        ),
        format!("SP {:04X} PC {:04X}", registers.sp, registers.pc),
        "beam at y =".to_owned(),
        format!("var.{LONG} went from 127 to 126, written by"),
        format!("Code {}", program.describe(registers.pc.into())),
        format!("{:04X} {}", registers.pc, super::instruction_at(registers.pc.into(), &run).text),
        format!("Memory var.{LONG} (the work area)"),
        bytes,
    ];
    wanted.extend((1..=60).map(|it| format!("watch count_{it}")));
    for size in sizes() {
        let mut view = View { pane: Some(Pane::Debugger), ..View::default() };
        (view.debugger.stop, view.debugger.memory) = (stop, Some(variable));
        let text =
            [Part::Side, Part::Below, Part::Stack].map(|it| read(&mut view, &mut run, size, it));
        assert_shown(&text.concat(), &wanted, size);
        assert_shown(&text.concat(), [format!("Stack {returns_to:04X}")], size);
    }
}

#[test]
fn so_are_errors_messages_and_the_keys() {
    let program = game(&crowd());
    let mut run = start(&program, Model::Spectrum48, &Keys::default());
    let errors: String = (1..=30).map(|it| format!("error: no {LONG} {LONG} at {it}\n")).collect();
    let message = format!("{LONG} {LONG} is at $8000.");
    for size in sizes() {
        let mut view = View { fault: Some(errors.clone()), ..View::default() };
        assert_shown(&read(&mut view, &mut run, size, Part::Errors), errors.lines(), size);
        let mut view = View { shows_help: true, ..View::default() };
        let keys = HELP.iter().map(|(keys, effect)| format!("{keys}{effect}"));
        assert_shown(&read(&mut view, &mut run, size, Part::Help), keys, size);
        let mut view = View::default();
        view.tell(&message);
        assert_shown(&read(&mut view, &mut run, size, Part::Errors), [&message], size);
    }
}

#[test]
fn the_debugger_shows_the_code_and_the_memory_of_a_bank_that_is_paged_out() {
    let program = crate::run::tests::banks::banked_program();
    let mut run = start(&program, Model::Spectrum128, &Keys::default());
    run.break_at("slow").unwrap();
    (0..5).find_map(|_| run.run_frame(&mut |_| {}).unwrap()).unwrap();
    let [code, memory] = ["quick", "ones"].map(|it| Some(program.locate(it).unwrap()[0]));
    for size in sizes() {
        let mut view = View { pane: Some(Pane::Debugger), ..View::default() };
        (view.debugger.code, view.debugger.memory) = (code, memory);
        let text = [Part::Side, Part::Below].map(|it| read(&mut view, &mut run, size, it));
        let wanted = ["Code slow", "quick: C000 ld hl,ones line 20", "Memory ones C100 01 00"];
        assert_shown(&text.concat(), wanted, size);
    }
}
