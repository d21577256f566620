//! `forward`, `fewest` and `cover`: each choice's number of legal options is kept up to date as
//! moves come and go, so picking one is a scan of a few hundred bytes.

use std::sync::Arc;

use super::Rule;
use crate::grid::{Digit, Grid, Shape, Unit};
use crate::search::{
    choice::{Branch, first_option},
    masks::{Masks, Site},
};

/// Added to the count of a choice that is already made, which puts it behind every open one.
const SETTLED: u8 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preference {
    /// The first cell with no option, or else the first cell.
    DeadCell,
    TightestCell,
    /// The tightest of all cells and all digits that a unit lacks.
    TightestChoice,
}

/// What never changes during a search.
#[derive(Debug)]
struct Geometry {
    shape: Shape,
    sites: Vec<Site>,
    units: Vec<Unit>,
    /// For each empty cell of the puzzle, the other empty cells in its units.
    peers: Vec<Vec<Site>>,
}

#[derive(Clone, Debug)]
pub(in crate::search) struct Counted {
    preference: Preference,
    geometry: Arc<Geometry>,
    masks: Masks,
    counts: Counts,
    /// The choice last picked at each depth.
    chosen: Vec<Branch>,
}

/// Legal options per choice, in the order that breaks ties: cells, then (for `cover` alone) each
/// unit's digits.
#[derive(Clone, Debug)]
struct Counts {
    per_choice: Vec<u8>,
    size: usize,
}

impl Counts {
    /// Adds `change`, wrapping, to each choice that has this move as an option.
    #[inline]
    fn adjust(&mut self, site: Site, digit_bit: u32, change: u8) {
        let (cells, unit_digits) = self.per_choice.split_at_mut(self.size * self.size);
        let count = &mut cells[site.index];
        *count = count.wrapping_add(change);
        if !unit_digits.is_empty() {
            for unit in site.units {
                let slot = usize::from(unit) * self.size + digit_bit.trailing_zeros() as usize;
                unit_digits[slot] = unit_digits[slot].wrapping_add(change);
            }
        }
    }

    #[inline]
    fn adjust_each(&mut self, site: Site, mut digits: u32, change: u8) {
        while digits != 0 {
            self.adjust(site, first_option(digits), change);
            digits &= digits - 1;
        }
    }

    #[inline]
    fn is_empty(&self, site: Site) -> bool {
        self.per_choice[site.index] < SETTLED
    }
}

impl Counted {
    pub(super) fn new(puzzle: &Grid, preference: Preference) -> Self {
        let shape = puzzle.shape();
        let sites: Vec<Site> = shape.cells().map(|cell| Site::new(shape, cell)).collect();
        let masks = Masks::new(puzzle);
        let kinds = if preference == Preference::TightestChoice { 4 } else { 1 };
        let mut counts =
            Counts { per_choice: vec![0; kinds * sites.len()], size: usize::from(shape.size()) };
        for (&site, given) in sites.iter().zip(puzzle.cells()) {
            match given {
                Some(digit) => counts.adjust(site, digit.bit(), SETTLED),
                None => counts.adjust_each(site, masks.legal(&site), 1),
            }
        }
        let empty: Vec<Site> =
            sites.iter().copied().filter(|&site| counts.is_empty(site)).collect();
        let mut peers = vec![Vec::new(); sites.len()];
        for &site in &empty {
            let others =
                empty.iter().filter(|&&other| other != site && other.shares_a_unit_with(site));
            peers[site.index].extend(others);
        }
        let geometry = Arc::new(Geometry { shape, sites, units: shape.units().collect(), peers });
        let chosen = empty.into_iter().map(Branch::DigitFor).collect();
        Self { preference, geometry, masks, counts, chosen }
    }

    /// Adds `change` to the counts for each option that a move rules out. The move must be off
    /// the masks.
    #[inline]
    fn adjust_rivals(&mut self, site: Site, digit_bit: u32, change: u8) {
        self.counts.adjust_each(site, self.masks.legal(&site), change);
        for &peer in &self.geometry.peers[site.index] {
            if self.counts.is_empty(peer) & (self.masks.legal(&peer) & digit_bit != 0) {
                self.counts.adjust(peer, digit_bit, change);
            }
        }
    }

    fn place_for(&self, unit_digit: usize) -> (Branch, u32) {
        let Geometry { shape, sites, units, .. } = &*self.geometry;
        let unit = units[unit_digit / self.counts.size];
        let digit = Digit::from_index((unit_digit % self.counts.size) as u8);
        let legal = shape.cells_of(unit).enumerate().fold(0, |legal, (position, cell)| {
            let site = sites[shape.index_of(cell)];
            let fits = self.counts.is_empty(site) && self.masks.legal(&site) & digit.bit() != 0;
            legal | u32::from(fits) << position
        });
        (Branch::PlaceFor(digit, unit, *shape), legal)
    }
}

impl Rule for Counted {
    fn choose(&mut self, depth: usize) -> u32 {
        let counts = &self.counts.per_choice;
        let fewest = counts.iter().fold(SETTLED, |fewest, &count| fewest.min(count));
        let chosen = if fewest > 0 && self.preference == Preference::DeadCell {
            counts.iter().position(|&count| count < SETTLED)
        } else {
            memchr::memchr(fewest, counts)
        };
        let chosen = chosen.expect("a board that is not full has an open choice");
        let (branch, legal) = match self.geometry.sites.get(chosen) {
            Some(&site) => (Branch::DigitFor(site), self.masks.legal(&site)),
            None => self.place_for(chosen - self.geometry.sites.len()),
        };
        self.chosen[depth] = branch;
        legal
    }

    fn branch(&self, depth: usize) -> Branch {
        self.chosen[depth]
    }

    fn recall(&mut self, depth: usize, branch: Branch) {
        self.chosen[depth] = branch;
    }

    fn place(&mut self, branch: Branch, option: u32) {
        let (site, digit_bit) = branch.resolve(option);
        self.adjust_rivals(site, digit_bit, 1_u8.wrapping_neg());
        self.counts.adjust(site, digit_bit, SETTLED);
        self.masks.toggle(site, digit_bit);
    }

    fn remove(&mut self, branch: Branch, option: u32) {
        let (site, digit_bit) = branch.resolve(option);
        self.masks.toggle(site, digit_bit);
        self.counts.adjust(site, digit_bit, SETTLED.wrapping_neg());
        self.adjust_rivals(site, digit_bit, 1);
    }
}
