use std::ops::RangeInclusive;
use std::path::PathBuf;

use zxkit_formats::{Format, basic};
use zxkit_patterns::import::{self, Division};
use zxkit_patterns::{MAX_STEPS, Templates};
use zxkit_source::{FileId, Sources};

use super::list::print_figures;
use super::{Y, refuse_flag};
use crate::handwork::{sealed, would_be_lost};
use crate::inputs::{Inputs, extension, format_of, stem, unusable};
use crate::options;
use crate::outputs::{Outputs, ending_in};
use crate::report::{Outcome, say};

/// Make templates from DATA lines, a spreadsheet or a drawing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit pattern import magazine.txt --steps 20 -o fly.pat
  zxkit pattern import waves.svg -o waves.pat")]
pub struct Arguments {
    /// A .csv, .tsv or .svg file, or a tape. Any other is read as a BASIC listing
    file: PathBuf,
    /// The .pat file to write [default: standard output]
    #[arg(short, long, value_name = "FILE", value_parser = ending_in(&["pat"]))]
    output: Option<PathBuf>,
    /// Write over that file even if it was written or changed by hand
    #[arg(long, requires = "output")]
    force: bool,
    /// What to call templates that have no names [default: the file's name]
    #[arg(long)]
    name: Option<String>,
    /// Which way y grows [default: up in DATA, down in CSV]
    #[arg(long, ignore_case = true)]
    y: Option<Y>,
    /// DATA: the length of every template, or of each in turn
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_STEPS as i64))]
    steps: Vec<u16>,
    /// DATA: the numbers are dx,dy pairs. Without --steps, each template starts with its length
    #[arg(long)]
    pairs: bool,
    /// DATA: read only these lines of the program
    #[arg(long, value_name = "FIRST-LAST", value_parser = line_range)]
    lines: Option<RangeInclusive<u16>>,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let text = self.convert(&inputs, sources)?;
        let file = sources.add("the imported text", &text);
        let templates = Templates::read(sources, file, &inputs)?;
        let Some(path) = &self.output else {
            say(text.trim_end());
            return Ok(());
        };
        let mut outputs = Outputs::new(&inputs);
        let (text, advice) = (sealed(&text, ("//", "")), "choose another name, or add `--force`");
        match self.force {
            true => outputs.replace(path, text)?,
            false => outputs.add_unless(would_be_lost, path, text.as_bytes(), advice)?,
        }
        outputs.commit()?;
        print_figures(templates.own());
        Ok(())
    }

    fn convert(&self, inputs: &Inputs, sources: &mut Sources) -> Outcome<String> {
        let kind = extension(&self.file);
        let divides = !self.steps.is_empty() || self.pairs || self.lines.is_some();
        if divides && ["csv", "tsv", "svg"].contains(&kind.as_str()) {
            refuse_flag(
                "--steps, --pairs and --lines are for DATA in a listing or on a tape".into(),
            );
        } else if kind == "svg" && self.y.is_some() {
            refuse_flag("--y is not for drawings, which are flown as they look".into());
        }
        let file = if format_of(&self.file).is_some_and(Format::is_tape) {
            self.list_tape(inputs, sources)?
        } else {
            sources.load(inputs, &self.file)?
        };
        let name = self.name.clone().unwrap_or_else(|| stem(&self.file));
        let y_up = self.y.map(|y| y == Y::Up);
        let steps = self.steps.iter().map(|&length| length.into()).collect();
        let division = Division { lines: self.lines.clone(), steps, pairs: self.pairs };
        Ok(match kind.as_str() {
            "csv" | "tsv" => import::csv(sources, file, &name, y_up.unwrap_or(false))?,
            "svg" => {
                inputs.warn_of(&import::svg_warnings(sources, file)?, sources);
                import::svg(sources, file, &name)?
            }
            _ => import::basic(sources, file, &name, y_up, &division)?,
        })
    }

    fn list_tape(&self, inputs: &Inputs, sources: &mut Sources) -> Outcome<FileId> {
        let tape = inputs.tape(&self.file)?;
        tape.check_sums().map_err(|error| unusable(&self.file, error))?;
        Ok(sources.add(&self.file, &tape.programs().map(basic::list).collect::<String>()))
    }
}

fn line_range(text: &str) -> Result<RangeInclusive<u16>, &'static str> {
    options::range(text).ok_or("give a line's number, or two such as `100-250`")
}
