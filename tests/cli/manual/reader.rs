//! Someone who works down a page in an empty folder, and does all that it says.

use super::page::{Block, Page};
use crate::support::{Folder, Ran};

/// A command with one of these in its comment is not run, and no other is passed over.
const NOT_RUN: [&str; 2] = ["in a checkout", "by hand"];
const OPENS_A_WINDOW: &str = "window";

pub struct Reader {
    pub folder: Folder,
    /// The file that was last written or changed.
    latest: String,
}

impl Reader {
    pub fn new() -> Self {
        Self { folder: Folder::new(), latest: String::new() }
    }

    pub fn follow(&mut self, page: &Page) {
        let blocks = page.blocks();
        for (index, block) in blocks.iter().enumerate() {
            match block.language {
                "zx" | "pat" | "asm" | "test" | "keys" | "diff" => {
                    self.type_in(block);
                    if blocks.get(index + 1).is_none_or(|next| next.language != "error") {
                        self.try_latest(block.is_appended);
                    }
                }
                "error" => self.meet_error(block.text),
                "excerpt" => find_in_source(block),
                "sh" => block.text.lines().for_each(|line| self.command(line)),
                "" if block.text.starts_with("$ ") => self.transcript(block.text),
                "" if block.text.starts_with("zxkit ") => {
                    block.text.split("zxkit ").skip(1).for_each(|usage| _ = self.look_up(usage));
                }
                _ => panic!("nothing checks this block of {}:\n{}", page.path, block.text),
            }
        }
        for mention in page.mentions() {
            let operand = self.look_up(&mention["zxkit ".len()..]);
            let is_placeholder = |word: &str| word.starts_with(char::is_uppercase);
            if operand && !mention.split([' ', '[']).any(is_placeholder) {
                // What it is piped to may be another shell's.
                self.run_or_open(mention.split("\\|").next().unwrap());
            }
        }
    }

    fn type_in(&mut self, block: &Block) {
        self.latest = block.file.map_or(format!("page.{}", block.language), str::to_owned);
        let text = match block.language {
            "diff" => patched(&self.folder.text(&self.latest), block.text),
            _ if block.is_appended => self.folder.text(&self.latest) + block.text,
            _ => block.text.to_owned(),
        };
        self.folder.write(&self.latest, text);
    }

    /// What has just been added may be unused, and so draw a warning.
    fn try_latest(&self, may_warn: bool) {
        let file = &self.latest;
        let has_tests = self.folder.text(file).lines().any(|line| line.starts_with("test "));
        let line = match file.rsplit_once('.').unwrap() {
            (_, "zx") if has_tests => format!("zxkit test {file}"),
            (_, "zx") => format!("zxkit run {file} --headless --frames 50"),
            (_, "pat") => format!("zxkit pattern list {file}"),
            (_, "asm") => format!("zxkit asm {file} -o page.bin"),
            (name, "test") => format!("zxkit test {name}.asm"),
            (name, "keys") => format!("zxkit run {name} --headless --keys {file}"),
            _ => panic!("nothing checks {file}"),
        };
        let ran = self.folder.run(&line);
        let is_sound = ran.status == Some(0) && (may_warn || ran.stderr.is_empty());
        assert!(is_sound, "{line}\n{}\n{}", self.folder.text(file), ran.stderr);
    }

    /// The block is how `zxkit test` starts to complain of the latest file.
    fn meet_error(&self, expected: &str) {
        let message = self.folder.run(&format!("zxkit test {}", self.latest)).fails();
        assert!(message.starts_with(expected), "{message}");
    }

    fn command(&self, line: &str) {
        let (command, comment) = line.split_once(" # ").unwrap_or((line, ""));
        if NOT_RUN.iter().any(|mark| comment.contains(mark)) {
            return println!("not run: {line}");
        }
        assert!(!command.starts_with("cargo "), "say that this is run in a checkout: {line}");
        let opened = self.run_or_open(command);
        assert_eq!(opened, comment.contains(OPENS_A_WINDOW), "is there a window? {line}");
    }

    /// Tells whether it asked for a window. If so, a program is played without one instead.
    fn run_or_open(&self, command: &str) -> bool {
        let ran = self.folder.shell(command);
        let opened = ran.stderr.contains("cannot open a window: there is no display");
        if !opened {
            succeeded(command, ran);
        } else if command.starts_with("zxkit run ") {
            let headless = format!("{} --headless --frames 50", command.replace(" --watch", ""));
            succeeded(&headless, self.folder.shell(&headless));
        }
        opened
    }

    fn transcript(&self, text: &str) {
        for exchange in format!("\n{text}").split("\n$ ").skip(1) {
            let (command, expected) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let printed = succeeded(command, self.folder.shell(command));
            assert_eq!(printed.trim_end(), expected.trim_end(), "{command}");
        }
    }

    /// Finds a command and each of its options in the help. Tells whether it is given an operand.
    fn look_up(&self, usage: &str) -> bool {
        let mut words = usage.split_whitespace().peekable();
        let mut command = "zxkit".to_owned();
        let mut help = self.folder.run("zxkit --help").succeeds();
        while let Some(word) = words.next_if(|it| help.contains("COMMAND") && !it.starts_with('-'))
        {
            command = format!("{command} {word}");
            help = self.folder.run(&format!("{command} --help")).succeeds();
        }
        let known: Vec<_> = options(&help).collect();
        for option in options(usage) {
            assert!(known.contains(&option), "`{command}` has no `{option}`");
        }
        words.next().is_some_and(|word| !word.starts_with('-'))
    }
}

fn find_in_source(excerpt: &Block) {
    let path = excerpt.file.expect("an excerpt names its file");
    let source = std::fs::read_to_string(path).unwrap();
    let mut lines = source.lines();
    for line in excerpt.text.lines() {
        assert!(lines.any(|it| it == line), "{path} no longer has this, in this order:\n{line}");
    }
}

fn options(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| letter != '-' && !letter.is_alphanumeric());
    words.filter(|word| word.starts_with('-'))
}

fn succeeded(command: &str, ran: Ran) -> String {
    assert_eq!(ran.status, Some(0), "{command}\n{}{}", ran.stdout, ran.stderr);
    ran.stdout
}

fn patched(text: &str, diff: &str) -> String {
    let without = |sign: char| -> String {
        let kept = diff.lines().filter(|line| !line.starts_with(sign));
        kept.flat_map(|line| [line.get(1..).unwrap_or(""), "\n"]).collect()
    };
    let (before, after) = (without('+'), without('-'));
    assert_eq!(text.matches(&before).count(), 1, "this should fit in one place:\n{diff}");
    text.replace(&before, &after)
}
