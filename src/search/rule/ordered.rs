//! `rows` and `columns`: the order of the cells is known before the search starts.

use super::{Lookahead, Rule};
use crate::grid::{Cell, Grid};
use crate::search::{
    choice::Branch,
    masks::{Masks, Site},
};

/// A power of two above the largest board's cells, so that a look-up needs no bounds check.
const ROUTE_LENGTH: usize = 1024;

#[derive(Clone, Copy, Debug)]
struct Stop {
    site: Site,
    /// All bits if this cell shares a unit with the one before it, otherwise none.
    sees_previous: u32,
}

#[derive(Clone, Debug)]
pub(in crate::search) struct Ordered {
    masks: Masks,
    /// The empty cell for each depth, then filler.
    route: [Stop; ROUTE_LENGTH],
}

impl Ordered {
    pub fn new(puzzle: &Grid, order: fn(&Cell) -> (u8, u8)) -> Self {
        let shape = puzzle.shape();
        let mut cells: Vec<Cell> =
            shape.cells().filter(|&cell| puzzle.get(cell).is_none()).collect();
        cells.sort_by_key(order);
        let mut previous = Site::new(shape, Cell::new(0, 0));
        let mut route = [Stop { site: previous, sees_previous: 0 }; ROUTE_LENGTH];
        for (stop, cell) in route.iter_mut().zip(cells) {
            stop.site = Site::new(shape, cell);
            stop.sees_previous = if stop.site.shares_a_unit_with(previous) { u32::MAX } else { 0 };
            previous = stop.site;
        }
        Self { masks: Masks::new(puzzle), route }
    }

    #[inline]
    fn stop(&self, depth: usize) -> &Stop {
        &self.route[depth % ROUTE_LENGTH]
    }
}

impl Rule for Ordered {
    #[inline]
    fn choose(&mut self, depth: usize) -> u32 {
        self.masks.legal(&self.stop(depth).site)
    }

    #[inline]
    fn branch(&self, depth: usize) -> Branch {
        Branch::DigitFor(self.stop(depth).site)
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
    fn lookahead(&self, depth: usize) -> Option<Lookahead> {
        let next = self.stop(depth + 1);
        Some(Lookahead { legal: self.masks.legal(&next.site), shared: next.sees_previous })
    }
}
