//! Names the rows that each instruction's time goes to.

use foldhash::HashMap;
use zxkit_emulator::Address;
use zxkit_game::inspect::Scripts;
use zxkit_source::{Sources, Span};

use super::calls::{Calls, Context};
use super::ledger::{Account, Ledger};
use super::routines::Routines;
use super::{Activity, Breakdown};

/// A game's routines that only call others in turn. Work is named after what they call.
const DISPATCHERS: [&str; 2] = ["run_tick", "tidy_up"];

/// Instructions that agree in their context, routine and line share an account.
type Key = (Context, usize, Option<Span>);

pub struct Accounts<'p> {
    scripts: Option<&'p Scripts<'p>>,
    routines: Routines,
    /// For each address of an assembly program. It is empty for any other.
    lines: HashMap<Address, Span>,
    sources: &'p Sources,
    accounts: Vec<Account>,
    indexes: HashMap<Key, usize>,
    last: Option<(Key, usize)>,
}

impl<'p> Accounts<'p> {
    pub fn new(
        scripts: Option<&'p Scripts<'p>>,
        routines: Routines,
        instructions: &[(Address, Span)],
        sources: &'p Sources,
    ) -> Self {
        let lines = instructions.iter().copied().collect();
        let (accounts, indexes, last) = Default::default();
        Self { scripts, routines, lines, sources, accounts, indexes, last }
    }

    pub fn of(
        &mut self,
        pc: Address,
        context: Context,
        calls: &Calls,
        ledger: &mut Ledger,
    ) -> &Account {
        let line = self.lines.get(&pc).or_else(|| self.lines.get(&pc.value.into()));
        let line = line.copied().or(context.script.line());
        let key = (context, self.routines.index(pc), line);
        let known = self.last.filter(|it| it.0 == key).map(|it| it.1);
        let index = known.or_else(|| self.indexes.get(&key).copied()).unwrap_or_else(|| {
            let row =
                |(breakdown, name): (_, String)| ledger.row(breakdown, &name, context.activity);
            let rows = self.names(pc, context, line, calls).into_iter().map(row).collect();
            self.accounts.push(Account { rows, is_work: context.activity == Activity::Work });
            self.indexes.insert(key, self.accounts.len() - 1);
            self.accounts.len() - 1
        });
        self.last = Some((key, index));
        &self.accounts[index]
    }

    fn names(
        &self,
        pc: Address,
        context: Context,
        line: Option<Span>,
        calls: &Calls,
    ) -> Vec<(Breakdown, String)> {
        let routine = self.routines.name(pc);
        // Each caller and then what it called, from the outermost.
        let mut callers: Vec<_> =
            calls.under_way(context).flat_map(|it| [it.to, it.from]).collect();
        callers.reverse();
        let callers: Vec<_> = callers.into_iter().map(|it| self.routines.name(it)).collect();
        let mut names = Vec::new();
        let mut lineless = format!("({routine})");
        if let Some(scripts) = self.scripts {
            let job = callers.iter().skip(1).find(|it| !DISPATCHERS.contains(it));
            let job = format!("({})", job.unwrap_or(&routine));
            let (kind, state) = (scripts.kind(context.script), scripts.state(context.script));
            lineless = kind.map_or(job.clone(), |kind| format!("({kind}, between statements)"));
            let kind = kind.map_or(job, str::to_owned);
            let state = state.map_or(kind.clone(), |state| format!("{kind}, {state}"));
            names.extend([(Breakdown::Kind, kind), (Breakdown::State, state)]);
        }
        names.extend([
            (Breakdown::Routine, routine.to_owned()),
            (Breakdown::Activity, "work".into()),
        ]);
        if self.scripts.is_some() || !self.lines.is_empty() {
            names.push((Breakdown::Line, line.map_or(lineless, |line| self.quote(line))));
        }
        let pause = match context.activity {
            Activity::WaitingForBeam => "waiting for the beam",
            Activity::Idle => "idle",
            Activity::Work => {
                let mut involved = [&callers[..], &[routine]].concat();
                involved.sort_unstable();
                involved.dedup();
                names
                    .extend(involved.iter().map(|&it| (Breakdown::RoutineAndCalls, it.to_owned())));
                return names;
            }
        };
        names.into_iter().map(|(breakdown, _)| (breakdown, format!("({pause})"))).collect()
    }

    fn quote(&self, line: Span) -> String {
        let words: Vec<_> = self.sources.line(line).split_whitespace().collect();
        let (file, number) = (self.sources.path(line.file()), self.sources.line_number(line));
        format!("{}:{number}  {}", file.display(), words.join(" ").replace(char::is_control, " "))
    }
}
