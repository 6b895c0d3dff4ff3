//! Seeds:
#![no_main]

use zxkit_formats::Format;
use zxkit_fuzz::{Damage, open, snapshot};

/// Where a 128K's file has PC, its paging and the flag for TR-DOS.
const SECOND_HEADER: usize = 49_179;

libfuzzer_sys::fuzz_target!(|input: (Option<[u8; 4]>, Damage)| {
    let (second_header, damage) = input;
    let mut file = snapshot(second_header.is_some()).to_sna();
    second_header.inspect(|header| file[SECOND_HEADER..][..4].copy_from_slice(header));
    open(Format::Sna, &damage.done_to(file));
});
