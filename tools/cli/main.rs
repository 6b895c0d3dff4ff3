//! The `zxkit` command: arguments, files and printing.

mod assembly;
mod commands;
mod evidence;
mod handwork;
mod hardware;
mod inputs;
mod json;
mod machine;
mod options;
mod outputs;
mod parallel;
mod program;
mod progress;
mod quoting;
mod report;
mod start_in;
mod welcome;
mod windows_files;

use std::process::ExitCode;

use clap::Parser;
use zxkit_source::Sources;

/// Make ZX Spectrum games from a short text file, play them, and test them frame by frame.
#[derive(Parser)]
#[command(
    name = "zxkit",
    version,
    after_help = "Examples:\n  zxkit run nightwatch\n  zxkit new mygame"
)]
struct Zxkit {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    New(commands::new::Arguments),
    Build(commands::build::Arguments),
    Run(commands::run::Arguments),
    Test(commands::test::Arguments),
    Monkey(commands::monkey::Arguments),
    Profile(commands::profile::Arguments),
    Behaviour(commands::behaviour::Arguments),
    #[command(subcommand)]
    Pattern(commands::pattern::Command),
    Asm(commands::asm::Arguments),
    #[command(subcommand)]
    Tape(commands::tape::Command),
    Completions(commands::completions::Arguments),
}

fn main() -> ExitCode {
    let mut sources = Sources::default();
    let outcome = match Zxkit::try_parse() {
        Ok(Zxkit { command }) => run(command, &mut sources),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => {
            report::print(|| help.print());
            Ok(())
        }
    };
    let failures: Vec<_> = [outcome, report::finish()].into_iter().flat_map(Result::err).collect();
    failures.iter().flat_map(|it| &it.0).for_each(|error| report::show(error, &sources));
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(command: Option<Command>, sources: &mut Sources) -> report::Outcome {
    let Some(command) = command else {
        welcome::print();
        return Ok(());
    };
    match command {
        Command::New(arguments) => arguments.run(),
        Command::Build(arguments) => arguments.run(sources),
        Command::Run(arguments) => arguments.run(sources),
        Command::Test(arguments) => arguments.run(sources),
        Command::Monkey(arguments) => arguments.run(sources),
        Command::Profile(arguments) => arguments.run(sources),
        Command::Behaviour(arguments) => arguments.run(),
        Command::Pattern(command) => command.run(sources),
        Command::Asm(arguments) => arguments.run(sources),
        Command::Tape(command) => command.run(),
        Command::Completions(arguments) => arguments.run(),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn check_examples(command: &clap::Command, invocation: &str) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  zxkit")).collect();
        assert!(!examples.is_empty(), "`{invocation}` has no example");
        for example in examples {
            assert!(example.trim().starts_with(invocation), "`{invocation}` shows {example}");
            let words = shlex::split(example).unwrap().into_iter();
            if let Err(error) = Zxkit::try_parse_from(words.take_while(|it| !it.starts_with('>'))) {
                panic!("{example}\n{error}");
            }
        }
        for inner in command.get_subcommands() {
            check_examples(inner, &format!("{invocation} {}", inner.get_name()));
        }
    }

    #[test]
    fn every_command_has_examples_that_parse() {
        check_examples(&Zxkit::command(), "zxkit");
    }
}
