//! Writes a listing's parts after the runtime, each in its place.

use std::fmt::Write;

use zxkit_formats::Address;

use super::banks::{self, Bank, Tenant};
use super::fit::{Fit, Home, Low};
use super::overlays::{self, Overlay};
use super::part_text::PartText;
use super::text::Listing;
use crate::generate::Owner;
use crate::generate::code::Label;
use crate::generate::far::{self, FAR_UNIT};
use crate::runtime::rt;
use crate::{MemoryMap, Section};

/// The labels on each side of a part, in a text that is to be measured.
pub fn ends_of_part(index: usize) -> [String; 2] {
    [format!("part.{index}"), format!("part.{index}.end")]
}

/// There, the labels on each side of all the parts that are always in fast memory.
pub const ENDS_OF_PARTS: [&str; 2] = ["parts.start", "parts.end"];

pub struct Placer<'l> {
    listing: &'l Listing<'l>,
    parts: Vec<&'l PartText>,
    map: &'l MemoryMap,
    pub text: String,
    /// By where their code starts in the text.
    pub owners: Vec<(usize, Owner)>,
}

impl<'l> Placer<'l> {
    pub fn new(listing: &'l Listing, map: &'l MemoryMap, text: String) -> Self {
        Self { listing, parts: listing.parts().collect(), map, text, owners: Vec::new() }
    }

    pub fn place(&mut self, fit: &Fit) {
        let at = |home| (0..fit.homes.len()).filter(move |&it| fit.homes[it] == home);
        at(Home::Code).for_each(|index| self.part(index));
        if self.map.region(Section::LowData).bytes > 0 {
            _ = writeln!(self.text, "\n        org ${:04X}", self.map.start(Section::LowData));
            at(Home::LowData).for_each(|index| self.part(index));
            if fit.low == Low::State {
                let (state, bytes) = (rt::game_state, rt::GAME_STATE_BYTES);
                _ = writeln!(self.text, "\n; `{state}`\n        ds {bytes},0");
            }
        }
        for bank in fit.banks.all.iter().filter(|bank| bank.bytes > 0) {
            self.bank(bank, &fit.overlays);
        }
        if self.map.has_banks() {
            self.text += "\n        page 0\n";
        }
    }

    /// Only the labels of the movable parts are written, as their sizes are known. Each part of an
    /// overlay is written over the one before.
    pub fn place_to_measure(&mut self) {
        let (overlaid, others): (Vec<_>, Vec<_>) =
            (0..self.parts.len()).partition(|&it| self.parts[it].overlay.is_some());
        _ = writeln!(self.text, "{}:", ENDS_OF_PARTS[0]);
        others.into_iter().for_each(|index| self.part_to_measure(index));
        _ = writeln!(self.text, "{}:", ENDS_OF_PARTS[1]);
        for index in 0..self.listing.overlays.len() {
            let labels = [overlays::far_label(index), overlays::start_label(index)];
            labels.iter().for_each(|label| _ = writeln!(self.text, "{label}:"));
        }
        for index in overlaid {
            self.text += "        org 0\n";
            self.part_to_measure(index);
        }
    }

    fn part_to_measure(&mut self, index: usize) {
        let part = self.parts[index];
        if part.is_movable {
            let labels = part.far_label.iter().chain(&part.labels);
            return labels.for_each(|label| _ = writeln!(self.text, "{label}:"));
        }
        let [start, end] = ends_of_part(index);
        _ = writeln!(self.text, "{start}:");
        self.part(index);
        _ = writeln!(self.text, "{end}:");
    }

    /// It writes nothing if the game has no use for the part.
    fn part(&mut self, index: usize) {
        let (part, start) = (self.parts[index], self.text.len());
        if part.only_for.is_none_or(|it| self.listing.linked.uses(it)) {
            self.owners.extend(part.owners.iter().map(|&(at, owner)| (start + at, owner)));
            self.text += &part.text;
            self.owners.push((self.text.len(), Owner::default()));
        }
    }

    fn bank(&mut self, bank: &Bank, overlays: &[Overlay]) {
        let (number, start) = (bank.number, MemoryMap::BANK_START);
        _ = writeln!(self.text, "\n; ---- Bank {number} ----\n");
        _ = writeln!(self.text, "        page {number}\n        org ${start:04X}");
        for (tenant, address, bytes) in bank.tenants() {
            match tenant {
                Tenant::Part(index) => {
                    let label = self.parts[index].far_label.as_ref();
                    self.part(index);
                    self.far_address(label.expect("it is in a bank"), address);
                }
                Tenant::Overlay(index) => self.overlay(index, &overlays[index], address),
            }
            if bytes % FAR_UNIT > 0 {
                _ = writeln!(self.text, "        ds {},0", FAR_UNIT - bytes % FAR_UNIT);
            }
        }
    }

    fn overlay(&mut self, index: usize, overlay: &Overlay, address: Address) {
        let (label, start) = (overlays::far_label(index), overlays::start_label(index));
        _ = writeln!(self.text, "\n; An overlay: its length, and its code.");
        self.far_address(&label, address);
        _ = writeln!(self.text, "{}:\n        dw {}", far::banked(&label), overlay.bytes);
        let runs_at = self.map.start(Section::Overlays) + overlay.offset;
        _ = writeln!(self.text, "        disp ${runs_at:04X}\n{start}:");
        overlay.parts.iter().for_each(|&index| self.part(index));
        self.text += "        ent\n";
    }

    fn far_address(&mut self, label: &Label, address: Address) {
        _ = writeln!(self.text, "{label} equ ${:04X}", banks::far_address(address));
    }
}
