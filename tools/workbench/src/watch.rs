//! Notices when a file that has been read is saved again.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use zxkit_source::{Disk, Files};

/// When a file was last written, and its length. A missing file has none.
type Stamp = Option<(SystemTime, u64)>;

/// The disk, with a note of how each file stood when it was read. Looking at these few files by
/// name also works for editors that save by renaming, and on shared folders.
#[derive(Default)]
pub struct Watch(RefCell<Vec<(PathBuf, Stamp)>>);

impl Watch {
    /// Has no file been read or noted?
    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    /// Watches a file that is read in some other way.
    pub fn note(&self, path: &Path) {
        self.0.borrow_mut().push((path.to_owned(), stamp(path)));
    }

    pub(crate) fn forget(&self) {
        self.0.take();
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.0.borrow().iter().any(|(path, then)| stamp(path) != *then)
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
