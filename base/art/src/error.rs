//! Refusing a file.

/// Why a picture, map or font cannot be imported, in words for its author.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ImportError(pub(crate) String);

pub type Imported<T> = Result<T, ImportError>;

macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::ImportError(format!($($message)*)))
    };
}
pub(crate) use refuse;

pub fn check_file_size(bytes: &[u8]) -> Imported<()> {
    const MOST_MEGABYTES: usize = 16;
    match bytes.len() {
        0 => refuse!("the file is empty"),
        size if size > MOST_MEGABYTES << 20 => refuse!("the file is over {MOST_MEGABYTES} MB"),
        _ => Ok(()),
    }
}
