//! Work on every core, with its results in order.

use std::sync::mpsc;

/// Does `work` on each item, and passes `take` each result as soon as those before it are in.
pub fn in_order<'i, T: Sync, R: Send>(
    items: &'i [T],
    work: impl Fn(&'i T) -> R + Sync,
    mut take: impl FnMut(&'i T, R),
) {
    let work = &work;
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
