//! What the window's own keys and the mouse do.

use std::time::{Duration, Instant};

use zxkit_emulator::Error;
use zxkit_emulator::desktop::{HostKey, Mouse, Stroke};

use super::view::{Click, Pane, instruction_at};
use super::{Player, Speed};
use crate::Run;

/// F9 is a single step until it has been down this long.
const HELD_AFTER: Duration = Duration::from_millis(350);
const REWIND_STEPS_A_FRAME: usize = 3;
const LONGEST_COMMAND: usize = 80;

pub const HELP: &[(&str, &str)] = &[
    ("F1", "These keys"),
    ("F2", "Inspector: actors, variables and overlays"),
    ("F3", "Debugger: registers, code and memory"),
    ("F4", "Each overlay alone in turn, none, or all"),
    ("F5", "Pause, or play on from here"),
    ("F6", "Step forwards a tick"),
    ("F7, F8", "Slow, fast"),
    ("F9", "Step back a tick; hold to rewind"),
    ("F10", "Step over an instruction"),
    ("F11", "Step into an instruction; with Shift, back"),
    ("F12", "Type a command: break, watch, clear, memory, code"),
    ("Home, End", "Save this moment, go back to it"),
    ("PgUp, PgDn", "Scroll; in the debugger, with or without Shift"),
    ("Esc", "Quit"),
    ("", ""),
    ("Cursors, Tab", "The joystick"),
    ("Shift, Ctrl", "Caps Shift, Symbol Shift"),
];

impl Player {
    pub(super) fn take_keys(&mut self, run: &mut Run) -> Result<(), Error> {
        let strokes = self.window.keyboard.strokes().to_vec();
        let shifts = [HostKey::LeftShift, HostKey::RightShift];
        let is_shifted = shifts
            .iter()
            .any(|&key| self.window.keyboard.is_held(key) || strokes.contains(&Stroke::Up(key)));
        for stroke in strokes {
            match stroke {
                _ if self.view.prompt.is_some() => self.type_command(stroke, run),
                Stroke::Down(HostKey::F11) if is_shifted => {
                    self.window.keyboard.forget_taps();
                    self.travel(Pane::Debugger.into(), run, Run::step_instruction_back)?;
                }
                Stroke::Down(HostKey::PageUp) => self.view.scroll(-1, is_shifted),
                Stroke::Down(HostKey::PageDown) => self.view.scroll(1, is_shifted),
                Stroke::Down(key) => self.press(key, run)?,
                Stroke::Up(HostKey::F9) => self.rewinding = None,
                _ => {}
            }
        }
        self.rewinding.take_if(|_| !self.window.keyboard.is_held(HostKey::F9));
        if self.rewinding.is_some_and(|since| since.elapsed() > HELD_AFTER) {
            self.travel(None, run, |run| run.step_back(REWIND_STEPS_A_FRAME))?;
        }
        Ok(())
    }

    pub(super) fn take_mouse(&mut self, states: &[Mouse], run: &mut Run) -> Result<(), Error> {
        // Going to a step can take longer than a frame, so a drag goes only to where it has got.
        let mut step = None;
        for &mouse in states {
            match self.view.click(mouse) {
                Some(Click::StepEnd(index)) => step = Some(index),
                Some(Click::Code(address)) => self.toggle_breakpoint(address, run),
                None => {}
            }
        }
        step.map_or(Ok(()), |index| self.travel(None, run, |run| run.go_to_step(index)))
    }

    fn press(&mut self, key: HostKey, run: &mut Run) -> Result<(), Error> {
        match key {
            HostKey::Escape if self.view.shows_help => self.view.shows_help = false,
            HostKey::Escape => self.has_quit = true,
            HostKey::F1 => self.view.shows_help ^= true,
            HostKey::F2 | HostKey::F4 if run.program.game().is_none() => {
                self.view.tell("The inspector needs a game's source. F3 opens the debugger.");
            }
            HostKey::F2 => self.view.toggle(Pane::Inspector),
            HostKey::F3 => self.view.toggle(Pane::Debugger),
            HostKey::F4 => self.view.next_overlay(),
            HostKey::F5 | HostKey::Pause => self.toggle_speed(Speed::Paused, run),
            HostKey::F7 => self.toggle_speed(Speed::Slow, run),
            HostKey::F8 => self.toggle_speed(Speed::Fast, run),
            HostKey::F6 => {
                self.speed = Speed::Paused;
                self.drive(run, Run::step)?;
            }
            HostKey::F9 if self.rewinding.is_none() => {
                self.rewinding = Some(Instant::now());
                self.travel(None, run, |run| run.step_back(1))?;
            }
            HostKey::F10 | HostKey::F11 => self.step_instruction(key == HostKey::F10, run)?,
            HostKey::F12 => {
                (self.view.prompt, self.view.pane) =
                    (Some(String::new()), self.view.pane.or(Some(Pane::Debugger)))
            }
            HostKey::Home => {
                (self.saved, self.bookmark) = (Some(run.save()), Some(run.bookmark()));
                self.view.tell("Saved. End comes back here.");
            }
            HostKey::End => self.restore(run)?,
            _ => {}
        }
        Ok(())
    }

    fn type_command(&mut self, stroke: Stroke, run: &mut Run) {
        self.window.keyboard.forget_taps();
        match (stroke, &mut self.view.prompt) {
            (Stroke::Typed(character), Some(text))
                if !character.is_control() && text.len() < LONGEST_COMMAND =>
            {
                text.push(character)
            }
            (Stroke::Down(HostKey::Backspace), Some(text)) => _ = text.pop(),
            (Stroke::Down(HostKey::Escape | HostKey::F12), prompt) => *prompt = None,
            (Stroke::Down(HostKey::Enter | HostKey::NumPadEnter), prompt) => {
                let command = prompt.take().unwrap_or_default();
                self.window.keyboard = Default::default();
                self.run_command(&command, run);
            }
            _ => {}
        }
    }

    fn toggle_speed(&mut self, speed: Speed, run: &mut Run) {
        self.speed = if self.speed == speed { Speed::True } else { speed };
        run.stops.step_over = None;
        if self.speed != Speed::Paused {
            run.play_on();
        }
    }

    fn step_instruction(&mut self, steps_over: bool, run: &mut Run) -> Result<(), Error> {
        self.view.pane = Some(Pane::Debugger);
        let pc = run.spectrum.registers().pc;
        let instruction = instruction_at(pc.into(), run);
        if steps_over && instruction.comes_back {
            run.stop_after(instruction.length);
            self.speed = Speed::True;
            return Ok(());
        }
        self.speed = Speed::Paused;
        self.drive(run, Run::step_instruction)
    }

    fn travel<'p>(
        &mut self,
        pane: Option<Pane>,
        run: &mut Run<'p>,
        go: impl FnOnce(&mut Run<'p>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        (self.speed, self.view.pane) = (Speed::Paused, pane.or(self.view.pane));
        self.view.moved(None);
        go(run)
    }
}
