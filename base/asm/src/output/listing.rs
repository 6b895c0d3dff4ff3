//! The listing: line number, address, bytes, T-states and text.

use zxkit_source::Sources;

use super::Assembly;
use super::flat::{INDENT, Writer};
use crate::assembler::program::{Item, ItemKind};
use crate::isa::Cost;

const BYTES_SHOWN: usize = 4;

pub fn listing(assembly: &Assembly, sources: &Sources) -> String {
    let writer = Writer::for_reading(assembly, sources);
    let mut listing = String::new();
    let mut file = None;
    for item in &assembly.program.items {
        if file.replace(item.span.file()) != Some(item.span.file()) {
            let path = sources.path(item.span.file()).to_string_lossy();
            listing += &format!("; {}\n", path.replace(char::is_control, " "));
        }
        let bytes = assembly.bytes_of(item);
        let mut shown: String =
            bytes.iter().take(BYTES_SHOWN).map(|b| format!("{b:02X} ")).collect();
        if bytes.len() > BYTES_SHOWN {
            shown.push_str("..");
        }
        let time = match &item.kind {
            ItemKind::Instruction(instruction) => instruction.cost().map(t_states),
            _ => None,
        };
        let address =
            if bytes.is_empty() { String::new() } else { format!("{:04X}", item.runs_at) };
        let number = sources.line_number(item.span);
        let mut margin =
            format!("{number:5}  {address:4}  {shown:14}{:>6}", time.unwrap_or_default());
        for line in text(item, &writer, sources).split('\n') {
            listing += format!("{:33}  {line}", std::mem::take(&mut margin)).trim_end();
            listing.push('\n');
        }
    }
    listing
}

/// As the author wrote it, or else as it has been expanded.
fn text(item: &Item, writer: &Writer, sources: &Sources) -> String {
    let written = || sources.slice(item.span).replace('\t', " ");
    match item.kind {
        ItemKind::Remark => writer.item(item),
        _ if !item.is_as_written => writer.item(item),
        ItemKind::Equate(_) => writer.commented(written(), item),
        _ => writer.commented(format!("{INDENT}{}", written()), item),
    }
}

fn t_states(Cost { least_t_states: least, most_t_states: most, .. }: Cost) -> String {
    if least == most { least.to_string() } else { format!("{least}/{most}") }
}
