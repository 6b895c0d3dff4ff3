//! Bounds the work that a short text can ask for.

use zxkit_source::{Parsed, Span};

use super::error_at;

/// In tokens read and bytes made, over all the passes.
pub const MAX_WORK: usize = 4_000_000;
/// What a line costs beside its tokens.
pub const LINE: usize = 4;
/// This many bytes of a name or of a file cost as much as a token.
pub const BYTES_TO_A_TOKEN: usize = 16;

#[derive(Default)]
pub struct Budget {
    spent: usize,
}

impl Budget {
    pub fn spend(&mut self, amount: usize, span: Span) -> Parsed<()> {
        self.spent += amount;
        if self.is_spent() {
            let message = format!("the program expands to more than {MAX_WORK} tokens and bytes");
            return Err(error_at(span, message));
        }
        Ok(())
    }

    pub fn is_spent(&self) -> bool {
        self.spent > MAX_WORK
    }
}
