use clap::CommandFactory;
use clap_complete::Shell;

use crate::report::{Outcome, say};

/// Print a script that lets a shell complete commands and options with Tab
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit completions bash > ~/.local/share/bash-completion/completions/zxkit
  zxkit completions fish > ~/.config/fish/completions/zxkit.fish")]
pub struct Arguments {
    /// Which shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Zxkit::command(), "zxkit", &mut script);
        say(String::from_utf8_lossy(&script).trim_end());
        Ok(())
    }
}
