//! Sinclair BASIC, tokenised as the ROM keeps it.

mod listing;
mod numbers;
mod typing;

pub use listing::list;
pub(crate) use listing::{character, needs_128k};
pub use typing::tokenise;

/// The bytes that a 48K leaves for a program, less a little for its variables and the stack.
pub const ROOM: usize = 41_000;

/// Follows a number's digits, and announces the five bytes that the ROM really reads.
const NUMBER_MARK: u8 = 0x0E;
const END_OF_LINE: u8 = 0x0D;
const FIRST_KEYWORD: u8 = 0xA5;
/// In the order of their codes.
const KEYWORDS: &str = "RND,INKEY$,PI,FN,POINT,SCREEN$,ATTR,AT,TAB,VAL$,CODE,VAL,LEN,SIN,COS,TAN,\
    ASN,ACS,ATN,LN,EXP,INT,SQR,SGN,ABS,PEEK,IN,USR,STR$,CHR$,NOT,BIN,OR,AND,<=,>=,<>,LINE,THEN,TO,\
    STEP,DEF FN,CAT,FORMAT,MOVE,ERASE,OPEN #,CLOSE #,MERGE,VERIFY,BEEP,CIRCLE,INK,PAPER,FLASH,\
    BRIGHT,INVERSE,OVER,OUT,LPRINT,LLIST,STOP,READ,DATA,RESTORE,NEW,BORDER,CONTINUE,DIM,REM,FOR,\
    GO TO,GO SUB,INPUT,LOAD,LIST,LET,PAUSE,NEXT,POKE,PRINT,PLOT,RUN,SAVE,RANDOMIZE,IF,CLS,DRAW,\
    CLEAR,RETURN,COPY";

/// Each keyword with its code.
fn keywords() -> impl Iterator<Item = (&'static str, u8)> {
    KEYWORDS.split(',').zip(FIRST_KEYWORD..=u8::MAX)
}
