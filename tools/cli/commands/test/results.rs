//! How one test came out, as a line and as JSON.

use std::fmt;

use clap::builder::styling::AnsiColor;
use serde_json::{Value, json};
use zxkit_playtest::Moment;

use crate::report::counted;

#[derive(Default)]
pub struct Tally {
    runs: u64,
    /// The seed of each run that failed.
    failures: Vec<Option<u16>>,
    /// Where the last run ended, if it passed.
    end: Option<Moment>,
}

impl Tally {
    pub fn add(&mut self, seed: Option<u16>, end: Option<Moment>) {
        self.runs += 1;
        self.end = end;
        if end.is_none() {
            self.failures.push(seed);
        }
    }

    pub fn line(&self, name: &str) -> impl fmt::Display {
        const MOST_LISTED: usize = 8;
        let Self { runs, failures, end } = self;
        let detail = match (&failures[..], *end) {
            ([], Some(Moment::Tick(ticks))) if *runs == 1 => {
                format!(" ({})", counted(ticks, "tick"))
            }
            ([], Some(Moment::Frame(frames))) => format!(" ({})", counted(frames, "frame")),
            ([], _) => format!(" ({runs} seeds)"),
            _ if *runs == 1 => String::new(),
            _ => {
                let seeds = failures.iter().flatten().take(MOST_LISTED).map(u16::to_string);
                let seeds = seeds.collect::<Vec<_>>().join(", ");
                let more = if failures.len() > MOST_LISTED { ", ..." } else { "" };
                format!(" ({} of {runs} seeds: {seeds}{more})", failures.len())
            }
        };
        let (verdict, style) = match failures.is_empty() {
            true => ("ok", AnsiColor::Green.on_default()),
            false => ("FAILED", AnsiColor::Red.on_default().bold()),
        };
        format!("{style}{verdict:6}{style:#}  {name}{detail}")
    }

    pub fn json(&self, name: &str, failure: Option<Value>) -> Value {
        json!({
            "name": name,
            "ok": self.failures.is_empty(),
            "runs": self.runs,
            "failed_seeds": self.failures.iter().flatten().collect::<Vec<_>>(),
            "failure": failure,
        })
    }
}
