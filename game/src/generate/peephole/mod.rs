//! Small improvements to generated code, so that the generator need not look ahead.

mod jumps;
mod loads;

use super::code::Line;

pub fn improve(lines: Vec<Line>) -> Vec<Line> {
    let continues_routine = |_: &Line, next: &Line| !matches!(next, Line::Label(l) if !is_local(l));
    let mut improved = Vec::new();
    for routine in lines.chunk_by(continues_routine) {
        let mut routine = routine.to_vec();
        while jumps::remove_dead_code(&mut routine) | jumps::simplify(&mut routine) {}
        let mut routine = loads::without_repeats(&routine);
        jumps::shorten(&mut routine);
        improved.append(&mut routine);
    }
    improved
}

fn is_local(label: &str) -> bool {
    label.starts_with('.')
}

/// The words of a line's operands, among which are the labels that it uses.
fn names_in(line: &Line) -> Vec<&str> {
    let texts = match line {
        Line::Instruction(instruction) => instruction.values().filter_map(|it| it.name()).collect(),
        Line::Directive(macro_call, _) => vec![macro_call.as_str()],
        _ => Vec::new(),
    };
    texts.into_iter().flat_map(|text| text.split([' ', ','])).collect()
}
