//! What is different about writing files on Windows. Elsewhere these find nothing.

use std::io;
use std::path::{Component, Path, Prefix};

/// Is it a name such as `NUL` or `CON`, which is a device in any folder?
pub fn is_device(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| match path.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}

/// Do two full paths name one file, though it may not be there yet?
pub fn are_same(one: &Path, other: &Path) -> bool {
    let folded = |path: &Path| path.to_string_lossy().to_lowercase();
    one == other || cfg!(windows) && folded(one) == folded(other)
}

/// Fails if the name is not allowed, or another program has the file open. Otherwise that would
/// be found out only when the command's other files had been replaced.
#[cfg(windows)]
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE: u32 = 0x1_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    match std::fs::File::options().access_mode(DELETE).open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
            Err(io::Error::other("another program has it open"))
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

#[cfg(not(windows))]
pub fn check_replaceable(_: &Path) -> io::Result<()> {
    Ok(())
}
