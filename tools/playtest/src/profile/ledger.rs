//! Adds up T-states by row and by tick.

use std::collections::HashMap;

use zxkit_emulator::{Spectrum, TvFrame};

use super::{Activity, Breakdown, Closeup, Profile, Row, Tick};

/// No picture shows more of one tick than this many T-states.
const LONGEST_CLOSEUP: u64 = 500_000;

/// The rows that an instruction's time goes to. The first is the one that the picture shows.
pub struct Account {
    pub rows: Vec<usize>,
    pub is_work: bool,
}

#[derive(Default)]
pub struct Ledger {
    rows: Vec<Row>,
    indexes: HashMap<(Breakdown, String, Activity), usize>,
    ticks: Vec<Tick>,
    /// The tick that is under way. Its number is 0 before the first.
    pub tick: Tick,
    /// What each row has had in it.
    spent: Vec<u64>,
    stretches: Vec<(usize, u64)>,
    wanted: Option<u64>,
    closeup: Option<Closeup>,
}

impl Ledger {
    /// The closeup is of the tick `wanted`, or else of the worst.
    pub fn new(wanted: Option<u64>) -> Self {
        Self { wanted, ..Self::default() }
    }

    pub fn row(&mut self, breakdown: Breakdown, name: &str, activity: Activity) -> usize {
        *self.indexes.entry((breakdown, name.to_owned(), activity)).or_insert_with(|| {
            let (name, [total, in_ticks, most, in_closeup]) = (name.to_owned(), [0; 4]);
            self.rows.push(Row { breakdown, name, activity, total, in_ticks, most, in_closeup });
            self.spent.push(0);
            self.rows.len() - 1
        })
    }

    pub fn charge(&mut self, account: &Account, t_states: u64) {
        account.rows.iter().for_each(|&row| self.spent[row] += t_states);
        match self.stretches.last_mut() {
            _ if self.tick.t_states > LONGEST_CLOSEUP => {}
            Some((row, length)) if *row == account.rows[0] => *length += t_states,
            _ => self.stretches.push((account.rows[0], t_states)),
        }
        self.tick.t_states += t_states;
        self.tick.work += if account.is_work { t_states } else { 0 };
    }

    /// Ends the tick that is under way, if one is.
    pub fn begin_tick(&mut self, spectrum: &Spectrum) {
        let tick = self.tick;
        let is_ordinary = tick.number > 0 && !tick.paints_room;
        let is_worst =
            is_ordinary && self.closeup.as_ref().is_none_or(|it| tick.work > it.tick.work);
        let is_closeup = self.wanted.map_or(is_worst, |number| number == tick.number);
        for (row, spent) in self.rows.iter_mut().zip(&mut self.spent) {
            let spent = std::mem::take(spent);
            row.total += spent;
            if is_ordinary {
                (row.in_ticks, row.most) = (row.in_ticks + spent, row.most.max(spent));
            }
            if is_closeup {
                row.in_closeup = spent;
            }
        }
        let stretches = std::mem::take(&mut self.stretches);
        if is_closeup {
            let screen = TvFrame::still(spectrum.screen()).picture(spectrum.border());
            self.closeup = Some(Closeup { tick, stretches, screen });
        }
        self.ticks.extend((tick.number > 0).then_some(tick));
        self.tick = Tick { number: tick.number + 1, began: spectrum.time(), ..Tick::default() };
    }

    /// Fills in the ticks and the rows of `profile`.
    pub fn close(mut self, profile: &mut Profile) {
        self.rows.iter_mut().zip(self.spent).for_each(|(row, spent)| row.total += spent);
        profile.closeup = self.closeup;
        (profile.ticks, profile.rows) = (self.ticks, self.rows);
    }
}
