//! Our output, judged by programs that share no code with zxkit.

mod assemblers;
mod emulators;
mod exports;
