//! The `zxkit` command: arguments, files and printing.

mod assembly;
mod commands;
mod evidence;
mod hardware;
mod inputs;
mod outputs;
mod parallel;
mod report;

use std::process::ExitCode;

use clap::Parser;
use zxkit_source::Sources;

/// Make ZX Spectrum games from a short text file, play them, and test them frame by frame.
#[derive(Parser)]
#[command(name = "zxkit", version, after_help = "Try:\n  zxkit run fly")]
enum Command {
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
}

fn main() -> ExitCode {
    let mut sources = Sources::default();
    let outcome = match Command::parse() {
        Command::Build(arguments) => arguments.run(&mut sources),
        Command::Run(arguments) => arguments.run(&mut sources),
        Command::Test(arguments) => arguments.run(&mut sources),
        Command::Monkey(arguments) => arguments.run(&mut sources),
        Command::Profile(arguments) => arguments.run(&mut sources),
        Command::Behaviour(arguments) => arguments.run(),
        Command::Pattern(command) => command.run(&mut sources),
        Command::Asm(arguments) => arguments.run(&mut sources),
        Command::Tape(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(report::Failure(errors)) => {
            errors.iter().for_each(|error| report::show(error, &sources));
            ExitCode::FAILURE
        }
    }
}
