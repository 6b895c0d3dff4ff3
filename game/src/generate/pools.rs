//! Going through records, whether their addresses are fixed or are laid out for each room.

use zxkit_asm::isa::{Condition as Flag, Register};

use super::code::operands::{Ixh, Ixl};
use super::code::{Label, Number, Operator};
use super::{Generator, labels};
use crate::model::Pools;
use crate::runtime::rt;

impl Generator<'_> {
    /// Loads HL with the first, B with how many there are, and DE with their size. Where they are
    /// shared it uses A and C, and if the room has none, it sets Z and gives one that is never alive.
    pub(super) fn find_records(&mut self, pools: Pools) {
        let (game, kind) = (self.game, &self.game.kinds[pools.kind()]);
        match pools {
            Pools::Fixed { count, .. } => {
                z80!(self.code; Ld Hl, labels::pool(kind); Ld De, labels::stride(kind); Ld B, count as i32)
            }
            Pools::Shared { last, .. } => z80!(self.code;
                Ld Hl, labels::kind(kind); Ld De, labels::kind_after(game, last);
                Call rt::find_shared_records),
        }
    }

    /// Jumps unless the pair whose low and high halves are these is past the last. It uses A.
    pub(super) fn jump_unless_past(&mut self, pair: [Register; 2], pools: Pools, target: &Label) {
        match pools {
            Pools::Fixed { kind, count } => self.code.jump_unless_at(
                pair,
                labels::record(&self.game.kinds[kind], count),
                target,
            ),
            Pools::Shared { last, .. } => {
                let end = Number::from(labels::kind_after(self.game, last));
                z80!(self.code;
                    Ld A, memory(&end); Cp pair[0]; Jp Nz, target;
                    Ld A, memory(end + 1); Cp pair[1]; Jp Nz, target);
            }
        }
    }

    /// Writes a loop in which `pointer`, which is HL or IX, is at each record. `write` must keep it,
    /// and is given the label at which the loop goes on to the next.
    pub(super) fn for_each_record(
        &mut self,
        pointer: Register,
        pools: Pools,
        write: impl FnOnce(&mut Self, &Label),
    ) {
        let kind = &self.game.kinds[pools.kind()];
        let [each, next, test] = ["each", "next", "test"].map(|it| self.code.local(it));
        match pools {
            Pools::Fixed { .. } => z80!(self.code; Ld pointer, labels::pool(kind)),
            Pools::Shared { .. } => {
                z80!(self.code; Ld pointer, memory(labels::kind(kind)); Jp test)
            }
        }
        self.code.label(&each);
        write(self, &next);
        self.code.label(&next);
        if !matches!(pools, Pools::Fixed { count: 1, .. }) {
            z80!(self.code; Ld De, labels::stride(kind); Add pointer, De);
            self.code.label(&test);
            let halves =
                if pointer == Register::Ix { [Ixl, Ixh] } else { [Register::L, Register::H] };
            self.jump_unless_past(halves, pools, &each);
        }
    }

    /// The same with IX, for those that are alive.
    pub(super) fn for_each_alive(&mut self, pools: Pools, write: impl FnOnce(&mut Self, &Label)) {
        self.for_each_record(Register::Ix, pools, |it, next| {
            z80!(it.code; Ld A, own(rt::STATE); Or A; Jp Z, next);
            write(it, next);
        });
    }

    /// Gives the flag that holds if HL is one of them. It uses DE and HL.
    pub(super) fn is_among(&mut self, pools: Pools) -> Flag {
        let kind = &self.game.kinds[pools.kind()];
        match pools {
            Pools::Fixed { count, .. } => {
                let bytes = Operator::Times.of(count, labels::stride(kind));
                z80!(self.code; Ld De, labels::pool(kind); Or A; Sbc Hl, De; Ld De, bytes; Or A; Sbc Hl, De);
            }
            Pools::Shared { last, .. } => {
                let known = self.code.local("known");
                z80!(self.code;
                    Ld De, memory(labels::kind_after(self.game, last)); Or A; Sbc Hl, De; Jp Nc, known;
                    Add Hl, De; Ld De, memory(labels::kind(kind)); Or A; Sbc Hl, De; Ccf);
                self.code.label(&known);
            }
        }
        Flag::C
    }
}
