//! Notices when a file that has been read is saved again.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use zxkit_source::{Disk, Files};

/// A file that is still changing after this long is left until it stops.
const TIME_TO_SETTLE: Duration = Duration::from_millis(20);
/// An editor may remove or empty a file for this long, before it writes it.
const LONGEST_GAP: Duration = Duration::from_millis(500);

/// When a file was last written, and its length. A missing file has none.
type Stamp = Option<(SystemTime, u64)>;

/// The disk, with a note of how each file stood when it was read. Looking at these few files by
/// name also works for editors that save by renaming, and on shared folders.
#[derive(Default)]
pub struct Watch {
    files: RefCell<Vec<(PathBuf, Stamp)>>,
    /// Since when one has been missing or empty.
    gap: Cell<Option<Instant>>,
}

impl Watch {
    /// Has no file been read or noted?
    pub fn is_empty(&self) -> bool {
        self.files.borrow().is_empty()
    }

    /// Watches a file that is read in some other way.
    pub fn note(&self, path: &Path) {
        self.files.borrow_mut().push((path.to_owned(), stamp(path)));
    }

    /// Watches the files that `read` reads. If it fails it may not have come to them all, so those
    /// that were being watched still are.
    pub(crate) fn afresh<T, E>(&self, read: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let mut earlier = self.files.take();
        earlier.iter_mut().for_each(|(path, then)| *then = stamp(path));
        let outcome = read();
        if outcome.is_err() {
            let mut files = self.files.borrow_mut();
            earlier.retain(|(path, _)| files.iter().all(|(other, _)| other != path));
            files.extend(earlier);
        }
        outcome
    }

    /// Has a file changed, and is its saving over?
    pub(crate) fn was_saved(&self) -> bool {
        let changes = self.changes();
        let has_gap = changes.iter().any(|now| now.is_none_or(|(_, length)| length == 0));
        self.gap.set(has_gap.then(|| self.gap.get().unwrap_or_else(Instant::now)));
        if changes.is_empty() || self.gap.get().is_some_and(|since| since.elapsed() < LONGEST_GAP) {
            return false;
        }
        std::thread::sleep(TIME_TO_SETTLE);
        self.changes() == changes
    }

    /// How those that have changed stand now.
    fn changes(&self) -> Vec<Stamp> {
        let change = |(path, then): &(PathBuf, Stamp)| Some(stamp(path)).filter(|now| now != then);
        self.files.borrow().iter().filter_map(change).collect()
    }
}

impl Files for Watch {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.note(path);
        Disk.read(path)
    }
}

fn stamp(path: &Path) -> Stamp {
    path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_that_is_missing_or_empty_is_given_time_and_stays_watched() {
        let folder = tempfile::tempdir().unwrap();
        let (path, watch) = (folder.path().join("a.zx"), Watch::default());
        fs::write(&path, "one").unwrap();
        watch.note(&path);
        assert!(!watch.was_saved());
        let gaps: [&dyn Fn() -> io::Result<()>; 2] =
            [&|| fs::remove_file(&path), &|| fs::write(&path, "")];
        for open_gap in gaps {
            open_gap().unwrap();
            assert!(!watch.was_saved());
            std::thread::sleep(LONGEST_GAP);
            assert!(watch.was_saved());
            // The build fails before it reads anything.
            watch.afresh(|| Err::<(), ()>(())).unwrap_err();
            assert!(!watch.was_saved());
            fs::write(&path, "two").unwrap();
            assert!(watch.was_saved());
            watch.afresh(|| watch.read(&path)).unwrap();
        }
    }
}
