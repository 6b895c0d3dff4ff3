//! The names of instructions and directives.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::Dialect;
use crate::isa::{Instruction, Mnemonic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Instruction(Mnemonic),
    Directive(Directive),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Directive {
    Db, Dz, Dc, Dw, D24, Dd, Dh, Dg, Ds, Align, Incbin,
    Equ, Defl, Define, Undefine, Module, Endmodule, Proc, Endp, Local, Struct, Ends,
    If, Ifn, Ifdef, Ifndef, Ifused, Ifnused, Elseif, Else, Endif,
    Macro, Rept, Irp, Endm, Exitm, Shift, Include, End,
    Org, Disp, Ent, Device, Slot, Page,
    Savebin, Savetap, Savesna, Emptytap, Output, Outend, Tapout, Tapend,
    Assert, Display, Warning, Error, Opt,
    /// It asks only for a file of symbols in some tool's form.
    Ignored,
    Unsupported,
}

use Directive::*;

/// Each directive's names in both dialects, and its further names in sjasmplus's. To pasmo those
/// are ordinary names.
#[rustfmt::skip]
const DIRECTIVES: &[(Directive, &str, &str)] = &[
    (Db, "db defb defm", "dm byte"), (Dz, "", "dz"), (Dc, "", "dc"), (Dw, "dw defw", "word"),
    (D24, "", "d24"), (Dd, "", "dd defd dword"), (Dh, "", "dh defh hex"), (Dg, "", "dg defg"),
    (Ds, "ds defs", "block"), (Align, "", "align"), (Incbin, "incbin", "binary insert"),
    (Equ, "equ", ""), (Defl, "defl =", ""), (Define, "", "define"), (Undefine, "", "undefine"),
    (Module, "", "module"), (Endmodule, "", "endmodule endmod"),
    (Proc, "proc", ""), (Endp, "endp", ""), (Local, "local", ""),
    (Struct, "", "struct"), (Ends, "", "ends"),
    (If, "if", ""), (Ifn, "", "ifn"), (Ifdef, "ifdef", ""), (Ifndef, "ifndef", ""),
    (Ifused, "", "ifused"), (Ifnused, "", "ifnused"),
    (Elseif, "", "elseif"), (Else, "else", ""), (Endif, "endif", ""),
    (Macro, "macro", ""), (Rept, "rept", "dup"), (Irp, "irp", ""), (Endm, "endm", "endr edup"),
    (Exitm, "exitm", ""), (Shift, ".shift", ""), (Include, "include", ""), (End, "end", ""),
    (Org, "org", ""), (Disp, "", "disp phase textarea"), (Ent, "", "ent dephase unphase endt"),
    (Device, "", "device"), (Slot, "", "slot"), (Page, "", "page"),
    (Savebin, "", "savebin"), (Savetap, "", "savetap"), (Savesna, "", "savesna"),
    (Emptytap, "", "emptytap"), (Output, "", "output"), (Outend, "", "outend"),
    (Tapout, "", "tapout"), (Tapend, "", "tapend"),
    (Assert, "", "assert"), (Display, "", "display"),
    (Warning, ".warning", ""), (Error, ".error", ""), (Opt, "", "opt"),
    (Ignored, "public", "export labelslist cspectmap sldopt bplist setbp setbreakpoint"),
    (Unsupported, "", "lua includelua shellexec defarray while mmu encoding fpos savedev \
        savenex savehob savetrd emptytrd inchob inctrd abyte abytec abytez"),
];

/// Sjasmplus's further names for instructions.
const MNEMONICS: [(&str, Mnemonic); 4] =
    [("sli", Mnemonic::Sll), ("sl1", Mnemonic::Sll), ("exa", Mnemonic::Ex), ("exd", Mnemonic::Ex)];

/// Each keyword, and whether pasmo has it.
static KEYWORDS: LazyLock<HashMap<u128, (Keyword, bool)>> = LazyLock::new(|| {
    let zilog = Mnemonic::by_name().into_iter().map(|(name, mnemonic)| (name, mnemonic, true));
    let mnemonics = zilog.chain(MNEMONICS.map(|(name, mnemonic)| (name, mnemonic, false)));
    let mut keywords: HashMap<_, _> = mnemonics
        .map(|(name, it, shared)| (key(name), (Keyword::Instruction(it), shared)))
        .collect();
    for &(directive, both, sjasmplus) in DIRECTIVES {
        for (names, shared) in [(both, true), (sjasmplus, false)] {
            let entry = |name| (key(name), (Keyword::Directive(directive), shared));
            keywords.extend(names.split_whitespace().map(entry));
        }
    }
    keywords
});

/// A short word in lower case, as one number.
fn key(word: &str) -> u128 {
    word.bytes().take(16).fold(0, |key, byte| key << 8 | u128::from(byte.to_ascii_lowercase()))
}

impl Keyword {
    pub fn named(word: &str, dialect: Dialect) -> Option<Self> {
        match (KEYWORDS.get(&key(word)), dialect) {
            (Some(&(keyword, shared)), _) => {
                (shared || dialect != Dialect::Pasmo).then_some(keyword)
            }
            (None, Dialect::Pasmo) => None,
            // Any directive may have a dot before it.
            (None, Dialect::Sjasmplus) => {
                let &(keyword, _) = KEYWORDS.get(&key(word.strip_prefix('.')?))?;
                matches!(keyword, Self::Directive(_)).then_some(keyword)
            }
        }
    }

    pub fn names<'a>() -> impl Iterator<Item = &'a str> {
        let directives = DIRECTIVES.iter().filter(|(directive, ..)| *directive != Unsupported);
        let directives = directives.flat_map(|&(_, both, sjasmplus)| [both, sjasmplus]);
        let words = directives.flat_map(str::split_whitespace).filter(|&name| name != "=");
        Mnemonic::by_name().into_keys().chain(words)
    }
}

/// Is this word a whole statement? `end` does not count, since it is so often a label.
pub fn stands_alone(word: &str) -> bool {
    match Keyword::named(word, Dialect::Sjasmplus).filter(|_| !word.starts_with('.')) {
        Some(Keyword::Instruction(Mnemonic::Ex)) => !word.eq_ignore_ascii_case("ex"),
        Some(Keyword::Instruction(mnemonic)) => {
            Instruction::<()> { mnemonic, operands: Vec::new() }.cost().is_some()
        }
        Some(Keyword::Directive(directive)) => {
            matches!(
                directive,
                Else | Endif | Endm | Exitm | Ends | Endmodule | Ent | Proc | Endp | Outend
            )
        }
        None => false,
    }
}
