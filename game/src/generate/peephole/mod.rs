//! Small improvements to generated code, so that the generator need not look ahead.

mod jumps;
mod loads;

use super::code::Line;

pub fn improve(lines: Vec<Line>) -> Vec<Line> {
    let continues_routine =
        |_: &Line, next: &Line| !matches!(next, Line::Label(l) if !l.is_local());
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
