use zxkit_patterns::{Figures, Template};
use zxkit_source::{Disk, Sources};

use super::Choice;
use crate::report::{Outcome, say};

/// Print each template's ticks, extent, net movement, top speed and bytes
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  zxkit pattern list\n  zxkit pattern list waves.pat")]
pub struct Arguments {
    #[command(flatten)]
    choice: Choice,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        print_figures(&self.choice.read(sources, &Disk)?);
        Ok(())
    }
}

pub fn print_figures(templates: &[Template]) {
    let header = ["template", "ticks", "x", "y", "net", "top speed", "bytes"].map(str::to_owned);
    let row = |template: &Template| {
        let Figures { ticks, x, y, net, top_speed, bytes, .. } = template.figures();
        let [x, y] = [x, y].map(|extent| format!("{} to {}", extent.start(), extent.end()));
        let (net, speed) = (format!("{},{}", net.0, net.1), format!("{top_speed:.1}"));
        [template.name().to_owned(), ticks.to_string(), x, y, net, speed, bytes.to_string()]
    };
    let rows: Vec<_> = [header].into_iter().chain(templates.iter().map(row)).collect();
    let widths: [_; 7] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).fold(0, usize::max));
    let pad = |text: &str, width: usize| " ".repeat(width - text.len());
    for [name, figures @ ..] in &rows {
        let cells =
            figures.iter().zip(&widths[1..]).map(|(cell, &width)| pad(cell, width + 2) + cell);
        say(format!("{name}{}{}", pad(name, widths[0]), cells.collect::<String>()));
    }
}
