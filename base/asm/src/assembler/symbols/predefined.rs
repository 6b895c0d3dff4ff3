//! The `define`s that sjasmplus starts with. Sources ask for them to tell which assembler this is.

use super::Name;
use crate::assembler::Dialect;

/// 1.23.1
const VERSION: i32 = 0x01_17_01;

/// Those with no value here are for `ifdef` alone.
#[rustfmt::skip]
const NAMES: [(&str, Option<i32>); 17] = [
    ("__SJASMPLUS__", Some(VERSION)), ("_SJASMPLUS", Some(1)), ("__ERRORS__", Some(0)),
    ("__VERSION__", None), ("__WARNINGS__", None), ("__DATE__", None), ("__TIME__", None),
    ("__PASS__", None), ("__INCLUDE_LEVEL__", None), ("__BASE_FILE__", None), ("__FILE__", None),
    ("__LINE__", None), ("__COUNTER__", None),
    ("_VERSION", None), ("_RELEASE", None), ("_ERRORS", None), ("_WARNINGS", None),
];

fn find(name: Name) -> Option<Option<i32>> {
    let may_be = name.text.starts_with('_') && name.dialect == Dialect::Sjasmplus;
    NAMES.iter().take_while(|_| may_be).find(|(known, _)| *known == name.text).map(|it| it.1)
}

pub fn has(name: Name) -> bool {
    find(name).is_some()
}

pub fn value(name: Name) -> Option<i32> {
    find(name).flatten()
}
