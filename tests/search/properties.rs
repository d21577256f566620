//! Seeded property tests over boards of every size and kind.

use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::{Just, ProptestConfig, any, prop, prop_oneof, proptest};
use proptest::strategy::Strategy as Generator;
use proptest::test_runner::RngSeed;
use sudoku_scope::grid::{Digit, Grid, Shape};
use sudoku_scope::search::{
    Action, Goal, Index, Seek, Solutions, Step, Stepper, Strategy, solve, solve_watched, survey,
};

use crate::plain::{Plain, PlainCounters, PlainMove, values};

/// A full board with some cells cleared (from none to all), and then a few legal but arbitrary
/// digits added, which often leave no solution.
fn puzzles(largest: u8) -> impl Generator<Value = Grid> {
    let shapes = Shape::USUAL.iter().flat_map(|shape| [*shape, shape.turned()]);
    let shapes =
        prop::sample::select(shapes.filter(|shape| shape.size() <= largest).collect::<Vec<_>>());
    let kept_share = prop_oneof![1 => Just(0), 1 => Just(100), 10 => 20..70_u8];
    let draws = prop::collection::vec(0..100_u8, 625);
    let extras = prop::collection::vec(any::<(usize, u8)>(), 0..12);
    (shapes, kept_share, draws, extras).prop_map(|(shape, kept_share, draws, extras)| {
        let mut grid = Grid::empty(shape);
        for (cell, _) in shape.cells().zip(draws).filter(|(_, draw)| *draw < kept_share) {
            let shift =
                cell.row % shape.box_rows() * shape.box_columns() + cell.row / shape.box_rows();
            grid.set(cell, Digit::new((shift + cell.column) % shape.size() + 1));
        }
        for (position, value) in extras.into_iter().filter(|_| kept_share > 0) {
            let cell = shape.cells().nth(position % shape.cell_count()).unwrap();
            let mut changed = grid.clone();
            changed.set(cell, Digit::new(value % shape.size() + 1));
            if changed.conflicts().next().is_none() {
                grid = changed;
            }
        }
        grid
    })
}

fn strategies() -> impl Generator<Value = Strategy> {
    prop::sample::select(Strategy::ALL)
}

fn as_plain(shape: Shape, Step { action, subject }: Step) -> (bool, PlainMove) {
    (action == Action::Place, (shape.index_of(subject.cell), subject.digit.get()))
}

fn check_against_plain(puzzle: &Grid, strategy: Strategy, max_steps: usize) {
    let mut plain = Plain::new(puzzle, strategy, max_steps);
    let outcome = plain.run();

    let mut steps = Vec::new();
    let report = solve_watched(puzzle, strategy, |taken, step| {
        if taken == max_steps as u64 {
            return Break(());
        }
        steps.push(as_plain(puzzle.shape(), step));
        Continue(())
    })
    .unwrap();
    assert_eq!(steps, plain.steps);
    assert_eq!((report.outcome, values(&report.board)), (outcome, plain.board));
    let found = report.counters;
    let counters = PlainCounters {
        placements: found.placements,
        backtracks: found.backtracks,
        dead_ends: found.dead_ends,
        digits_tested: found.digits_tested,
        max_depth: found.max_depth,
    };
    assert_eq!((counters, found.steps), (plain.counters, steps.len() as u64));

    let mut stepper = Stepper::new(puzzle, strategy).unwrap();
    let stepped = stepper.by_ref().take(max_steps).map(|step| as_plain(puzzle.shape(), step));
    assert_eq!(stepped.collect::<Vec<_>>(), steps);
    assert_eq!(stepper.moment().report(), report);
    for (cell, &heat) in stepper.moment().backtracks_by_cell().iter().enumerate() {
        let removals = steps.iter().filter(|(place, (at, _))| !place && *at == cell);
        assert_eq!(heat, removals.count() as u64);
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(14512),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_forms_match_the_plain_solver(
        puzzle in puzzles(9), strategy in strategies(), max_steps in 0..400_usize,
    ) {
        check_against_plain(&puzzle, strategy, max_steps);
    }

    #[test]
    fn a_limit_at_the_last_step_changes_nothing(puzzle in puzzles(6), strategy in strategies()) {
        let whole = solve(&puzzle, strategy, None).unwrap();
        assert_eq!(solve(&puzzle, strategy, Some(whole.counters.steps)).unwrap(), whole);
    }

    #[test]
    fn the_survey_matches_plain_counting(puzzle in puzzles(6)) {
        let expected = match Plain::new(&puzzle, Strategy::Fewest, 0).count_solutions(2) {
            0 => Solutions::None,
            1 => Solutions::One(solve(&puzzle, Strategy::Rows, None).unwrap().board),
            _ => Solutions::Several,
        };
        assert_eq!(survey(&puzzle, || Continue(())).unwrap(), expected);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn large_boards_match_the_plain_solver(
        puzzle in puzzles(25), strategy in strategies(), max_steps in 0..60_usize,
    ) {
        check_against_plain(&puzzle, strategy, max_steps);
    }

    #[test]
    fn any_way_to_a_step_gives_the_same_moment(
        puzzle in puzzles(16),
        strategy in strategies(),
        indexed in 0..3000_u64,
        jumps in prop::collection::vec((0..5_u8, 0..1500_u64, 0..256_usize), 30),
    ) {
        let start = Stepper::new(&puzzle, strategy).unwrap();
        let mut forward = start.clone();
        let mut history = vec![start.moment().clone()];
        while history.len() <= 2000 && forward.advance(1) == 1 {
            history.push(forward.moment().clone());
        }
        let mut index = Index::new(&start);
        index.extend(&mut start.clone(), indexed);

        let mut stepper = start;
        for (kind, amount, place) in jumps {
            let cell = puzzle.shape().cells().nth(place % puzzle.cells().len()).unwrap();
            let goal = match kind {
                0 => {
                    stepper.rewind(amount);
                    assert_eq!(stepper.moment(), &history[stepper.moment().step() as usize]);
                    continue;
                }
                1 => Goal::Step(amount),
                2 => Goal::Backtrack(amount / 4),
                3 => Goal::CellChange(cell, amount % 9),
                _ => Goal::LevelChange(place % 20, amount % 9),
            };
            if let Some(expected) = history.iter().find(|moment| goal.shortfall(moment) == 0) {
                while index.seek(&mut stepper, goal, 97) == Seek::Underway {}
                assert_eq!(stepper.moment(), expected, "{goal:?}");
            } else if history.len() <= 2000 {
                assert_eq!(index.seek(&mut stepper, goal, u64::MAX), Seek::Ended);
                assert_eq!(Some(stepper.moment()), history.last());
            }
        }
    }
}
