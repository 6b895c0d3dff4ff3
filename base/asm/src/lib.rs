//! One Z80 instruction table, with an assembler and a disassembler on top of it.
//!
//! [`assemble`] turns a source into an [`Assembly`]: its bytes, its symbols and its listing. An
//! [`Assembler`] does the same in another [`Dialect`], or with a prelude. Files are read only through
//! [`zxkit_source::Files`], and none is written: each that a source asks for comes back as a
//! [`Save`]. [`load`] adds a source file in any 8-bit encoding. [`isa`] has instructions as values, for a compiler or a debugger.
//!
//! ```
//! use zxkit_source::{MemoryFiles, Sources};
//!
//! let mut sources = Sources::default();
//! let file = sources.add("spin.asm", " org $8000\nspin: jr spin");
//! let assembly = zxkit_asm::assemble(&mut sources, file, &MemoryFiles::default()).unwrap();
//! assert_eq!(assembly.bytes(), [0x18, 0xFE]);
//! assert_eq!(assembly.symbol("spin"), Some(0x8000));
//!
//! let (instruction, _length) = zxkit_asm::isa::disassemble(assembly.bytes(), 0x8000).unwrap();
//! assert_eq!(instruction.to_string(), "jr $8000");
//! ```

mod assembler;
pub mod isa;
mod output;
mod unknown_name;

pub use assembler::{Assembler, Dialect, Mentions, Refusal, assemble, load};
pub use output::{Assembly, Memory, Save, Saved};
pub use unknown_name::UnknownName;
