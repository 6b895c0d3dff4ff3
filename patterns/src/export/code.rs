//! Tables as Z80, C and Boriel BASIC source.

use super::{Selection, axes, rows};
use crate::{Step, Table};

/// What `player.asm` takes for the end of a table, and for the start of a long step.
const END: u8 = 0;
const LONG_STEP: u8 = 1;

/// Z80 source: the routine `play_step`, and for each template a table `template_NAME` that it
/// plays.
pub fn asm(selection: Selection) -> String {
    let mut text = format!("; Movement templates: {}.\n\n", selection.directions());
    text += include_str!("player.asm");
    for (name, steps) in selection.tables() {
        let encode = |step: &Step| match Table::new(&[*step]) {
            Table::Packed(byte) => byte,
            Table::Wide(pair) => [vec![LONG_STEP], pair].concat(),
        };
        let bytes = steps.iter().flat_map(encode).chain([END]);
        let bytes: Vec<_> = bytes.map(|byte| format!("${byte:02X}")).collect();
        text += &format!("\nsteps_in_{name} equ {}\ntemplate_{name}:\n", steps.len());
        text.extend(rows(&bytes, 16, ",").iter().map(|row| format!("        db {row}\n")));
    }
    text
}

/// C source: for each template, `NAME_STEPS` and the arrays `NAME_dx` and `NAME_dy`.
pub fn c(selection: Selection) -> String {
    let mut text = format!("/* Movement templates: {}. */\n", selection.directions());
    for (name, steps) in selection.tables() {
        let length = format!("{}_STEPS", name.to_ascii_uppercase());
        text += &format!("\n#define {length} {}\n", steps.len());
        for (axis, values) in ["dx", "dy"].iter().zip(axes(&steps)) {
            let values = rows(&values, 20, ", ").join(",\n    ");
            text += &format!("const signed char {name}_{axis}[{length}] = {{\n    {values}\n}};\n");
        }
    }
    text
}

/// Source for Boriel's ZX BASIC: for each template, `NAME_steps` and the arrays `NAME_dx` and
/// `NAME_dy`.
pub fn boriel(selection: Selection) -> String {
    let mut text = format!("' Movement templates: {}.\n", selection.directions());
    for (name, steps) in selection.tables() {
        text += &format!("\nCONST {name}_steps AS UINTEGER = {}\n", steps.len());
        for (axis, values) in ["dx", "dy"].iter().zip(axes(&steps)) {
            let (last, values) = (steps.len() - 1, rows(&values, 20, ", ").join(", _\n    "));
            text +=
                &format!("DIM {name}_{axis}(0 TO {last}) AS BYTE => {{ _\n    {values} _\n}}\n");
        }
    }
    text
}
