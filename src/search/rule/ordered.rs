//! `rows` and `columns`: the order of the cells is known before the search starts.

use super::{Lookahead, Rule};
use crate::search::{
    choice::Branch,
    masks::{Masks, Site},
    setting::Setting,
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
pub(in crate::search) struct Ordered<const EXTRA: bool> {
    masks: Masks<EXTRA>,
    /// The empty cell for each depth, then filler.
    route: [Stop; ROUTE_LENGTH],
}

impl<const EXTRA: bool> Ordered<EXTRA> {
    pub fn new(setting: &Setting) -> Self {
        let mut previous = setting.sites[0];
        let mut route = [Stop { site: previous, sees_previous: 0 }; ROUTE_LENGTH];
        for (stop, site) in route.iter_mut().zip(setting.route()) {
            let sees_previous = if site.sees::<EXTRA>(&previous) { u32::MAX } else { 0 };
            (*stop, previous) = (Stop { site, sees_previous }, site);
        }
        Self { masks: Masks::new(setting.size(), setting.givens()), route }
    }

    #[inline]
    fn stop(&self, depth: usize) -> &Stop {
        &self.route[depth % ROUTE_LENGTH]
    }
}

impl<const EXTRA: bool> Rule for Ordered<EXTRA> {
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
