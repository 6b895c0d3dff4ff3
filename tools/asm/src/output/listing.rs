//! The listing: address, bytes, T-states and text.

use zxkit_source::Sources;

use super::Assembly;
use super::flat::Writer;
use crate::assembler::ItemKind;
use crate::isa::Cost;

const BYTES_SHOWN: usize = 4;

pub fn listing(assembly: &Assembly, sources: &Sources) -> String {
    let writer = Writer::for_reading(assembly, sources);
    let mut listing = String::new();
    for item in &assembly.program.items {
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
            if bytes.is_empty() { String::new() } else { format!("{:04X}", item.address) };
        let mut margin = format!("{address:4}  {shown:14}{:>6}", time.unwrap_or_default());
        for line in writer.item(item).split('\n') {
            listing += format!("{:26}  {line}", std::mem::take(&mut margin)).trim_end();
            listing.push('\n');
        }
    }
    listing
}

fn t_states(Cost { least_t_states: least, most_t_states: most, .. }: Cost) -> String {
    if least == most { least.to_string() } else { format!("{least}/{most}") }
}
