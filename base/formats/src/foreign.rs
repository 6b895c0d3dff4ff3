//! Files that are often found beside tapes and snapshots, and that zxkit does not read.

use crate::Error;
use crate::error::Fault;

struct Foreign {
    extensions: &'static [&'static str],
    signatures: &'static [&'static [u8]],
    /// What it is, and what to do about it.
    what: &'static str,
}

macro_rules! disk {
    ($kind:literal) => {
        concat!(
            $kind,
            ", and zxkit has no drive: use the program's tape, or load it in Fuse and save a .z80"
        )
    };
}

macro_rules! snapshot {
    ($kind:literal) => {
        concat!($kind, ": save it as .z80 in an emulator, or with Fuse's `snapconv`")
    };
}

const TRD: &str = disk!("a TR-DOS disk (.trd)");

#[rustfmt::skip]
const FOREIGN: [Foreign; 17] = [
    foreign(&["szx"], &[b"ZXST"], snapshot!("a .szx snapshot")),
    foreign(&["slt", "sp", "snp", "zxs"], &[], snapshot!("a rare kind of snapshot")),
    foreign(&["rzx"], &[b"RZX!"],
        "a recording of play (.rzx): take its snapshot out with Fuse's `rzxtool -e`"),
    foreign(&["trd"], &[], TRD),
    foreign(&["scl"], &[b"SINCLAIR"], disk!("a TR-DOS disk's files (.scl)")),
    foreign(&["dsk"], &[b"MV - CPC", b"EXTENDED CPC DSK"], disk!("a +3 disk (.dsk)")),
    foreign(&["fdi", "udi", "td0", "mgt", "opd", "opu", "d40", "d80"], &[b"FDI", b"UDI!"],
        disk!("a disk")),
    foreign(&["mdr"], &[], disk!("a Microdrive cartridge")),
    foreign(&["rom", "dck"], &[], "a ROM, and zxkit has only the Spectrum's own: use the program's tape"),
    foreign(&["nex", "snx"], &[b"NextV1"], "a program for the Spectrum Next, which zxkit does not emulate"),
    foreign(&["spc", "sta", "ltp"], &[], "a rare kind of tape: make it a .tzx with Fuse's `tapeconv`"),
    foreign(&["mp3", "ogg", "flac", "m4a", "opus"], &[b"ID3", b"OggS", b"fLaC"],
        "compressed sound: save it as .wav"),
    foreign(&["voc", "aif", "aiff", "au"], &[b"Creative Voice", b"FORM", b".snd", b"RIFX"],
        "sound in another format: save it as .wav"),
    foreign(&["zip"], &[b"PK\x03\x04"], "a ZIP archive: unpack it first"),
    foreign(&["gz"], &[b"\x1F\x8B\x08"], "a gzip archive: unpack it first"),
    foreign(&["7z"], &[b"7z\xBC\xAF"], "a 7-Zip archive: unpack it first"),
    foreign(&["rar"], &[b"Rar!"], "a RAR archive: unpack it first"),
];

const fn foreign(
    extensions: &'static [&'static str],
    signatures: &'static [&'static [u8]],
    what: &'static str,
) -> Foreign {
    Foreign { extensions, signatures, what }
}

/// Refuses a disk, an archive or the like by its extension, which is without its dot and in either
/// letter case. The error says what to do with such a file.
pub fn refuse_foreign(extension: &str) -> Result<(), Error> {
    let is_named =
        |it: &&Foreign| it.extensions.iter().any(|it| it.eq_ignore_ascii_case(extension));
    FOREIGN.iter().find(is_named).map_or(Ok(()), |it| Err(Fault::Foreign(it.what).into()))
}

/// What a file is by its contents, if it is one of these.
pub fn by_signature(file: &[u8]) -> Option<&'static str> {
    // A .trd file has only its disk's type and TR-DOS's mark, in the sector after the catalogue.
    let is_trd = matches!(file.get(0x8E3..0x8EA), Some([0x16..=0x19, _, _, _, 0x10, 0, 0]));
    let is_signed = |it: &&Foreign| it.signatures.iter().any(|it| file.starts_with(it));
    FOREIGN.iter().find(is_signed).map(|it| it.what).or(is_trd.then_some(TRD))
}
