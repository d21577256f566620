//! Seeded boards of every size and kind, and the methods to search them with.

use proptest::prelude::{Just, ProptestConfig, any, prop, prop_oneof};
use proptest::strategy::Strategy as Generator;
use proptest::test_runner::RngSeed;
use sudoku_scope::grid::{Digit, Extras, Grid, Move, Rules, Shape};
use sudoku_scope::search::{DigitOrder, Method, Strategy};

/// Half of them classic, and the others with extras, as jigsaws, or the Samurai.
fn rules(largest: u8) -> impl Generator<Value = Rules> {
    let shapes = Shape::USUAL.iter().flat_map(|shape| [*shape, shape.turned()]);
    let shapes =
        prop::sample::select(shapes.filter(|shape| shape.size() <= largest).collect::<Vec<_>>());
    let extras = prop::sample::select(&["classic", "diagonal", "hyper", "diagonal,hyper"]);
    let swaps = prop::collection::vec(any::<(usize, usize)>(), 0..300);
    (0..6, shapes, extras, swaps).prop_map(move |(kind, shape, extras, swaps)| {
        let plain = match kind {
            0..3 => return Rules::classic(shape),
            3 if largest > 9 => return Rules::samurai(),
            4 => Rules::classic(shape),
            _ => jigsaw(shape, swaps),
        };
        plain.with(extras.parse().unwrap()).or(plain.with(Extras::DIAGONAL)).unwrap()
    })
}

/// The boxes, after those swaps of two cells that leave each in one piece.
fn jigsaw(shape: Shape, swaps: Vec<(usize, usize)>) -> Rules {
    let mut map: Vec<u8> =
        shape.cells().map(|cell| Rules::classic(shape).box_of(cell).unwrap().number()).collect();
    for (first, offset) in swaps.into_iter().take(3000 / map.len()) {
        let (first, second) = (
            first % map.len(),
            (first % map.len() + offset % (2 * usize::from(shape.size()))) % map.len(),
        );
        map.swap(first, second);
        if Rules::jigsaw(shape, &map).is_err() {
            map.swap(first, second);
        }
    }
    Rules::jigsaw(shape, &map).unwrap()
}

/// A full board with some cells cleared (from none to all), and then a few legal but arbitrary
/// digits added, which often leave no solution.
pub fn puzzles(largest: u8) -> impl Generator<Value = Grid> {
    let kept_share = prop_oneof![1 => Just(0), 1 => Just(100), 10 => 20..70_u8];
    let draws = prop::collection::vec(0..100_u8, 625);
    let extras = prop::collection::vec(any::<(usize, u8)>(), 0..12);
    (rules(largest), kept_share, draws, extras).prop_map(|(rules, kept_share, draws, extras)| {
        let (shape, cells, mut grid) =
            (rules.shape(), rules.cells(), Grid::empty_under(rules.clone()));
        // Under other rules than the classic ones, part of this pattern is not legal.
        let found = Method::from(Strategy::Cover)
            .solve(&grid, Some(if rules.is_classic() { 0 } else { 1000 }))
            .unwrap()
            .board;
        let kept =
            cells.iter().zip(draws).filter(|(_, draw)| *draw < kept_share).map(|(&cell, _)| {
                let shift =
                    cell.row % shape.box_rows() * shape.box_columns() + cell.row / shape.box_rows();
                (cell, found.get(cell).map_or(shift + cell.column, |digit| digit.get() - 1))
            });
        let added = extras
            .into_iter()
            .filter(|_| kept_share > 0)
            .map(|(at, value)| (cells[at % cells.len()], value));
        for (cell, value) in kept.chain(added) {
            let digit = Digit::new(value % shape.size() + 1).unwrap();
            if grid.blockers(Move { cell, digit }).next().is_none() {
                grid.set(cell, Some(digit));
            }
        }
        grid
    })
}

pub fn methods(strategies: &'static [Strategy]) -> impl Generator<Value = Method> {
    let digits = prop_oneof![2 => Just(DigitOrder::Ascending), 1 => Just(DigitOrder::Descending), 1 => any::<u64>().prop_map(DigitOrder::Random)];
    (prop::sample::select(strategies), digits, any::<bool>()).prop_map(|(strategy, digits, all)| {
        Method::from(strategy).with_digits(digits).with_all(all)
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(14512),
        failure_persistence: None,
        ..Default::default()
    }
}
