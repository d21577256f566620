//! `rows` and `columns`: the order of the cells is known before the search starts.

use super::Rule;
use crate::grid::{Cell, Grid};
use crate::search::{
    choice::Branch,
    masks::{Masks, Site},
};

#[derive(Clone, Copy, Debug)]
struct Stop {
    site: Site,
    /// All bits if this cell shares a unit with the one before it, otherwise none.
    sees_previous: u32,
}

#[derive(Clone, Debug)]
pub(in crate::search) struct Ordered {
    masks: Masks,
    /// The empty cell for each depth.
    route: Vec<Stop>,
}

impl Ordered {
    pub fn new(puzzle: &Grid, order: fn(&Cell) -> (u8, u8)) -> Self {
        let shape = puzzle.shape();
        let mut cells: Vec<Cell> =
            shape.cells().filter(|&cell| puzzle.get(cell).is_none()).collect();
        cells.sort_by_key(order);
        let mut previous = None;
        let route = cells.into_iter().map(|cell| {
            let site = Site::new(shape, cell);
            let sees = previous.replace(site).is_some_and(|other| site.shares_a_unit_with(other));
            Stop { site, sees_previous: if sees { u32::MAX } else { 0 } }
        });
        Self { masks: Masks::new(puzzle), route: route.collect() }
    }
}

impl Rule for Ordered {
    #[inline]
    fn choose(&self, depth: usize) -> Option<(Branch, u32)> {
        let site = self.route.get(depth)?.site;
        Some((Branch::DigitFor(site), self.masks.legal(site)))
    }

    #[inline]
    fn place(&mut self, branch: Branch, option: u32) {
        if let Branch::DigitFor(site) = branch {
            self.masks.toggle(site, option);
        }
    }

    #[inline]
    fn remove(&mut self, branch: Branch, option: u32) {
        self.place(branch, option);
    }

    #[inline]
    fn foresee(&self, depth: usize, option: u32) -> Option<(Branch, u32)> {
        let Stop { site, sees_previous } = *self.route.get(depth + 1)?;
        Some((Branch::DigitFor(site), self.masks.legal(site) & !(option & sees_previous)))
    }
}
