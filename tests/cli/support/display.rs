//! zxkit's real window, on an X server of its own, worked by xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use zxkit_emulator::Picture;

use super::folder::{Folder, Ran};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never came true that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub struct Window {
    program: Process,
    id: String,
    server: Server,
}

impl Window {
    /// Runs a command line, and gives its window the focus.
    pub fn open(folder: &Folder, line: &str) -> Self {
        Self::open_on(Server::start(), folder, line)
    }

    /// The same with another keyboard, such as `fr` or `us,ru`.
    pub fn open_with_layout(folder: &Folder, line: &str, layout: &str) -> Self {
        let server = Server::start();
        server.set_layout(layout);
        Self::open_on(server, folder, line)
    }

    fn open_on(server: Server, folder: &Folder, line: &str) -> Self {
        let mut program = Process::start(folder.command_line(line).env("DISPLAY", &server.display));
        let mut id = String::new();
        wait_until("the window is open", || {
            assert!(!program.has_ended(), "no window opened: {:?}", program.finish());
            id = server.xdotool("search --onlyvisible --name .").stdout.trim().to_owned();
            !id.is_empty()
        });
        server.xdotool(&format!("windowmove {id} 0 0 windowfocus --sync {id}")).succeeds();
        Self { program, id, server }
    }

    /// Runs a command line that closes its own window.
    pub fn run_to_end(folder: &Folder, line: &str) -> Ran {
        let server = Server::start();
        Ran::of(folder.command_line(line).env("DISPLAY", &server.display))
    }

    /// Such as `key F5`, `keydown p` or `mousemove 10 20 click 1`. The window is at 0, 0.
    pub fn xdotool(&self, line: &str) -> String {
        self.server.xdotool(line).succeeds()
    }

    /// The same while the program gets no time at all, as on a busy machine.
    pub fn xdotool_while_stalled(&self, line: &str) {
        self.program.signal("STOP");
        self.xdotool(line);
        self.program.signal("CONT");
    }

    pub fn set_layout(&self, layout: &str) {
        self.server.set_layout(layout);
    }

    /// Gives it the focus, or takes that away.
    pub fn focus(&self, has_focus: bool) {
        let root = self.xdotool("search --maxdepth 0 --name .*");
        self.xdotool(&format!("windowfocus {}", if has_focus { &self.id } else { &root }));
    }

    pub fn title(&self) -> String {
        self.xdotool(&format!("getwindowname {}", self.id)).trim().to_owned()
    }

    #[track_caller]
    pub fn await_title(&self, part: &str) {
        wait_until(&format!("the title has `{part}`"), || self.title().contains(part));
    }

    /// What the server is showing of the window.
    pub fn picture(&self) -> Picture {
        let geometry = self.xdotool(&format!("getwindowgeometry --shell {}", self.id));
        let size = |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        self.server.picture(size("WIDTH=").unwrap(), size("HEIGHT=").unwrap())
    }

    /// Presses Esc, and waits for the program to end.
    pub fn quit(self) -> Ran {
        self.close_with("Escape")
    }

    pub fn close_with(mut self, keys: &str) -> Ran {
        self.xdotool(&format!("key {keys}"));
        wait_until("the program has ended", || self.program.has_ended());
        self.program.finish()
    }
}

struct Server {
    _process: Process,
    display: String,
    /// Where the server keeps its picture.
    folder: Folder,
}

impl Server {
    fn start() -> Self {
        let folder = Folder::new();
        let options =
            "-displayfd 1 -screen 0 1600x1200x24 -fbdir . -nolisten tcp -noreset -nocursor";
        let mut process = Process::start(folder.command("Xvfb").args(options.split(' ')));
        let mut number = String::new();
        BufReader::new(process.child().stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start: {:?}", process.finish());
        Self { _process: process, display: format!(":{}", number.trim()), folder }
    }

    fn xdotool(&self, line: &str) -> Ran {
        self.run(&format!("xdotool {line}"))
    }

    fn set_layout(&self, layout: &str) {
        self.run(&format!("setxkbmap {layout}")).succeeds();
    }

    fn run(&self, line: &str) -> Ran {
        Ran::of(self.folder.command_line(line).env("DISPLAY", &self.display))
    }

    /// The top left of the screen, from the XWD file that the server draws in.
    fn picture(&self, width: usize, height: usize) -> Picture {
        const PALETTE_ENTRY_BYTES: usize = 12;
        let file = self.folder.read("Xvfb_screen0");
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let (header_bytes, line_bytes, colours) = (field(0), field(12), field(19));
        let pixels = &file[header_bytes + colours * PALETTE_ENTRY_BYTES..];
        Picture::from_fn(width, height, |x, y| {
            let [blue, green, red, _] = pixels[y * line_bytes..].as_chunks().0[x];
            [red, green, blue]
        })
    }
}

/// A program that does not outlive its test.
struct Process(Option<Child>);

impl Process {
    fn start(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        Self(Some(child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"))))
    }

    fn child(&mut self) -> &mut Child {
        self.0.as_mut().expect("it has not been finished")
    }

    fn signal(&self, name: &str) {
        let id = self.0.as_ref().expect("it has not been finished").id();
        Ran::of(Command::new("sh").args(["-c", &format!("kill -{name} {id}")])).succeeds();
    }

    fn has_ended(&mut self) -> bool {
        self.child().try_wait().unwrap().is_some()
    }

    fn finish(&mut self) -> Ran {
        self.0.take().expect("it has not been finished").wait_with_output().unwrap().into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            _ = child.kill();
            _ = child.wait();
        }
    }
}
