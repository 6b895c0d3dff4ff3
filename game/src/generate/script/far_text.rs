//! Printing text that is kept in a bank.

use crate::generate::Generator;
use crate::generate::code::Label;
use crate::generate::far::FAR_UNIT;
use crate::generate::parts::Group;
use crate::runtime::rt;

/// Up to this length, text saves too little in a bank to be worth the time that fetching it takes.
const LONGEST_NEAR_TEXT: usize = 8;

impl Generator<'_> {
    /// The panel's is gone through in every tick, and so stays with its code.
    pub(super) fn is_for_a_bank(&self, text: &[u8]) -> bool {
        self.uses_banks() && !self.context.is_panel && text.len() > LONGEST_NEAR_TEXT
    }

    pub(super) fn print_far_text(&mut self, text: &[u8]) {
        let name = self.part_name.clone();
        let label = self.far_text(&name, &format!("\"{}\"", text.escape_ascii()), text);
        z80!(self.code; Ld Hl, label; Ld B, text.len() as i32; Call rt::print_far_text);
    }

    /// They are all of one length.
    pub(super) fn print_far_title(&mut self, titles: &[Vec<u8>]) {
        let length = titles[0].len();
        let padding = vec![0; length.next_multiple_of(FAR_UNIT) - length];
        let all: Vec<_> = titles.iter().flat_map(|it| [&it[..], &padding].concat()).collect();
        let label = self.far_text("the rooms' titles", "Each room's title, from room 1.", &all);
        z80!(self.code;
            Ld Hl, label; Ld B, length as i32; Ld C, length.div_ceil(FAR_UNIT) as i32;
            Call rt::print_far_title);
    }

    /// Texts that are alike share their bytes.
    fn far_text(&mut self, name: &str, summary: &str, text: &[u8]) -> Label {
        if !self.far_texts.contains_key(text) {
            let label = label!("text.{}", self.far_texts.len() + 1);
            self.far_table(Group::Text, name, &label, summary, |code| code.bytes(text));
            self.far_texts.insert(text.to_vec(), label);
        }
        self.far_texts[text].clone()
    }
}
