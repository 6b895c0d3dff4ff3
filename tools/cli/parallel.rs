//! Work on every core, with its results in order.

use std::sync::mpsc;

use crate::progress;

/// Does `work` on each item, and passes `take` each result as soon as those before it are in.
pub fn in_order<'i, T: Sync, R: Send>(
    doing: &'static str,
    items: &'i [T],
    work: impl Fn(&'i T) -> R + Sync,
    mut take: impl FnMut(&'i T, R),
) {
    let bar = progress::bar(doing, items.len() as u64);
    let work = &|item| {
        let result = work(item);
        bar.inc(1);
        result
    };
    rayon::in_place_scope_fifo(|scope| {
        let start = |item| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn_fifo(move |_| _ = sender.send(work(item)));
            (item, receiver)
        };
        for (item, receiver) in items.iter().map(start).collect::<Vec<_>>() {
            receiver.into_iter().for_each(|result| take(item, result));
        }
    });
}
