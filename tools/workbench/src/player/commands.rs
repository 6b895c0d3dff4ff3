//! The commands that are typed in the window.

use zxkit_emulator::Address;
use zxkit_source::{Diagnostic, Sources};

use super::Player;
use super::view::Pane;
use crate::Run;
use crate::look::counted;

const COMMANDS: [&str; 5] = ["break", "watch", "clear", "memory", "code"];

impl Player {
    pub(super) fn run_command(&mut self, line: &str, run: &mut Run) {
        let (word, place) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        if word.is_empty() {
            return;
        }
        match self.command(&word.to_lowercase(), place.trim(), run) {
            Ok(done) => self.view.tell(&done),
            Err(error) => self.view.complain(&error.render(&Sources::default())),
        }
    }

    pub(super) fn toggle_breakpoint(&mut self, address: Address, run: &mut Run) {
        if run.stops_at(address) {
            let places = run.stops.breakpoints.values().chain(run.stops.watchpoints.values());
            let is_here = |it: &Address| run.program.is_at(*it, address, &run.spectrum);
            let here: Vec<_> = places.flatten().copied().filter(is_here).collect();
            run.clear(|_, addresses| addresses.iter().any(|it| here.contains(it)));
        } else {
            self.run_command(&format!("break {}", run.describe(address)), run);
        }
    }

    fn command(&mut self, word: &str, place: &str, run: &mut Run) -> Result<String, Diagnostic> {
        let unknown = || {
            Diagnostic::error(format!("`{word}` is not a command"))
                .hint(format!("try {}", COMMANDS.join(", ")))
        };
        let command = *COMMANDS.iter().find(|it| it.starts_with(word)).ok_or_else(unknown)?;
        Ok(match (command, place) {
            ("clear", _) => {
                let cleared = run.clear(|it, _| place.is_empty() || it.eq_ignore_ascii_case(place));
                format!("Cleared {}.", counted(cleared, "stop"))
            }
            (_, "") => {
                return Err(Diagnostic::error(format!(
                    "`{command}` needs a place, such as `start`, `$8000` or `line 12`"
                )));
            }
            ("break", _) => run.break_at(place).map(|()| format!("It will stop at {place}."))?,
            ("watch", _) => {
                run.watch(place).map(|()| format!("It will stop when {place} is written."))?
            }
            _ => {
                // An actor's variable may be at another address in each room.
                let present = run.program.game().and_then(|game| {
                    let peek = |at| run.spectrum.peek(at);
                    game.inspector().present_bytes_of(place.trim(), peek).first().copied()
                });
                let address = present.map_or(run.program.locate_data(place)?[0], Into::into);
                match command {
                    "memory" => self.view.debugger.memory = Some(address),
                    _ => self.view.debugger.code = Some(address),
                }
                self.view.pane = Some(Pane::Debugger);
                format!("{place} is at {address}.")
            }
        })
    }
}
