use std::path::PathBuf;

use zxkit_patterns::export::{self, DataLines, Selection};
use zxkit_patterns::{Table, Template};
use zxkit_source::Sources;

use super::{Choice, Y, refuse_flag, summary};
use crate::handwork::{ASSEMBLY, sealed};
use crate::inputs::Inputs;
use crate::outputs::Outputs;
use crate::report::{Outcome, counted, say};

const FIRST_LINE: u16 = 9000;

/// Write templates for BASIC, assembly, C or a spreadsheet
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit pattern export fly.pat --format basic --first-line 8000
  zxkit pattern export dive sway --format asm -o paths.asm")]
pub struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// What to write
    #[arg(long, ignore_case = true)]
    format: Format,
    /// Where to [default: standard output; for tap and bin, a file named after the input]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Which way y grows [default: up for basic, tap and boriel, and otherwise down]
    #[arg(long, ignore_case = true)]
    y: Option<Y>,
    /// basic, tap: the number of the DATA's first line [default: 9000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=9999))]
    first_line: Option<u16>,
    /// basic, tap: each template as its length and then dx,dy pairs
    #[arg(long)]
    pairs: bool,
    /// tap: the DATA alone, to MERGE
    #[arg(long)]
    data_only: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A row for each step: template,step,dx,dy
    Csv,
    /// Numbered DATA lines: all the x-steps, and then all the y-steps
    Basic,
    /// A BASIC program that plots the paths from those DATA lines
    Tap,
    /// Z80 tables, and a routine that plays them
    Asm,
    /// Arrays for C
    C,
    /// Arrays for Boriel's ZX BASIC
    Boriel,
    /// The bare tables, one after another
    Bin,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        self.check_flags();
        let inputs = Inputs::default();
        let templates = self.choice.read(sources, &inputs)?;
        let is_basic = matches!(self.format, Format::Basic | Format::Tap | Format::Boriel);
        let y_up = self.y.map_or(is_basic, |y| y == Y::Up);
        let selection = Selection { templates: &templates, y_up };
        let bytes = self.bytes(selection)?;
        let path = match (self.output, self.format) {
            (Some(path), _) => path,
            (None, Format::Tap) => format!("{}.tap", self.choice.title()).into(),
            (None, Format::Bin) => format!("{}.bin", self.choice.title()).into(),
            (None, _) => {
                say(String::from_utf8_lossy(&bytes).trim_end());
                return Ok(());
            }
        };
        let mut outputs = Outputs::new(&inputs);
        let source = |comment| sealed(&String::from_utf8_lossy(&bytes), comment);
        match self.format {
            Format::Asm => outputs.add(&path, source(ASSEMBLY))?,
            Format::C => outputs.add(&path, source(("/*", " */")))?,
            Format::Boriel => outputs.add(&path, source(("'", "")))?,
            _ => outputs.add(&path, bytes)?,
        }
        outputs.commit()?;
        say(format!("{}: {}", path.display(), summary(&templates)));
        if self.format == Format::Bin {
            print_offsets(&templates, &export::table(selection));
        }
        Ok(())
    }

    fn check_flags(&self) {
        let has_data = matches!(self.format, Format::Basic | Format::Tap);
        let flags = [
            ("--first-line", self.first_line.is_some() && !has_data, "basic or tap"),
            ("--pairs", self.pairs && !has_data, "basic or tap"),
            ("--data-only", self.data_only && self.format != Format::Tap, "tap"),
        ];
        if let Some((flag, _, formats)) = flags.iter().find(|(_, is_misplaced, _)| *is_misplaced) {
            refuse_flag(format!("{flag} is for --format {formats}"));
        }
    }

    fn bytes(&self, selection: Selection) -> Outcome<Vec<u8>> {
        let layout =
            DataLines { first_line: self.first_line.unwrap_or(FIRST_LINE), pairs: self.pairs };
        let name = self.choice.title();
        Ok(match self.format {
            Format::Csv => export::csv(selection).into(),
            Format::Basic => export::basic(selection, layout)?.into(),
            Format::Tap if self.data_only => export::data_tape(selection, layout, &name)?.to_tap(),
            Format::Tap => export::plotting_tape(selection, layout, &name)?.to_tap(),
            Format::Asm => export::asm(selection).into(),
            Format::C => export::c(selection).into(),
            Format::Boriel => export::boriel(selection).into(),
            Format::Bin => export::table(selection).bytes().to_vec(),
        })
    }
}

/// Bare tables say nothing of themselves.
fn print_offsets(templates: &[Template], table: &Table) {
    let (step_bytes, encoding) = match table {
        Table::Packed(_) => (1, "each step is a byte: dy+8 in the high four bits, dx+8 in the low"),
        Table::Wide(_) => (2, "each step is two signed bytes: dx and then dy"),
    };
    say(encoding);
    let mut offset = 0;
    for template in templates {
        let steps = counted(template.steps().len() as u64, "step");
        say(format!("{}: {steps} from byte {offset}", template.name()));
        offset += step_bytes * template.steps().len();
    }
}
