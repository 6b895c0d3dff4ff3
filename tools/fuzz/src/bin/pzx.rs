//! Seeds:
#![no_main]

use zxkit_formats::Format;
use zxkit_fuzz::{Damage, open};

const TAGS: [&[u8]; 6] = [b"PULS", b"DATA", b"PAUS", b"STOP", b"BRWS", b"PZXT"];

libfuzzer_sys::fuzz_target!(|input: (Vec<(u8, Vec<u8>)>, Damage)| {
    let (blocks, damage) = input;
    let mut file = b"PZXT\x02\0\0\0\x01\0".to_vec();
    for (tag, body) in blocks {
        let length = (body.len() as u32).to_le_bytes();
        file.extend([TAGS[usize::from(tag) % TAGS.len()], &length, &body].concat());
    }
    open(Format::Pzx, &damage.done_to(file));
});
