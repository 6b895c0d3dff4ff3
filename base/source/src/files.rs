//! The trait through which the compilers read every file.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 16 << 20;

/// Somewhere to read files from.
pub trait Files {
    /// The whole of a file. One that is not there must give [`io::ErrorKind::NotFound`], so that it
    /// can be looked for elsewhere.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
}

/// The real file system. A file of more than 16 MB is an error.
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        // Windows would say only that access to a folder is denied.
        let cause = |error| if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { error };
        File::open(path).map_err(cause)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let megabytes = MAX_FILE_BYTES >> 20;
            return Err(io::Error::other(format!("it is larger than the limit of {megabytes} MB")));
        }
        Ok(bytes)
    }
}

/// Files held in memory, collected from pairs of a path and its contents.
#[derive(Default)]
pub struct MemoryFiles(HashMap<PathBuf, Vec<u8>>);

impl<P: Into<PathBuf>, B: Into<Vec<u8>>> FromIterator<(P, B)> for MemoryFiles {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect())
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// A text file's contents. It is UTF-8 unless a byte order mark says UTF-16, and bytes that are not
/// become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
