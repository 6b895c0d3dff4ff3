//! Files of symbols. They are assembly, and a comment gives a label's bank.

use zxkit_formats::Address;
use zxkit_source::Sources;

use super::Assembly;
use crate::assembler::program::ItemKind;

const IN_BANK: &str = "; in bank ";

impl Assembly {
    /// A line `name EQU $1234` for each symbol. If it has a bank, `; in bank 3` follows.
    pub fn symbol_file(&self) -> String {
        let line = |(name, address): (&str, Address)| {
            let bank = address.bank().map_or(String::new(), |bank| format!(" {IN_BANK}{bank}"));
            format!("{name} EQU ${:04X}{bank}\n", address.value)
        };
        self.addresses().map(line).collect()
    }

    /// For the assembly of a [symbol file](Self::symbol_file): gives each symbol the bank that its
    /// comment names.
    pub fn with_banks_of_comments(mut self, sources: &Sources) -> Self {
        let banked = self.program.items.iter().filter_map(|item| {
            let ItemKind::Equate(id) = item.kind else { return None };
            let bank = sources.slice(item.comment?).strip_prefix(IN_BANK)?.trim().parse().ok();
            let bank = bank.filter(|&bank: &u8| usize::from(bank) < Address::BANKS)?;
            let name = self.program.symbols.name(id);
            Some((name.to_owned(), Address::new(self.symbol(name)?, Some(bank))))
        });
        let banked: Vec<_> = banked.collect();
        self.made.banked.extend(banked);
        self
    }
}
