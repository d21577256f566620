//! Seeded property tests over boards of every size and kind.

use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::{Just, ProptestConfig, any, prop, prop_oneof, proptest};
use proptest::strategy::Strategy as Generator;
use proptest::test_runner::RngSeed;
use sudoku_scope::grid::{Digit, Extras, Grid, Move, Rules, Shape};
use sudoku_scope::search::{
    Action, DigitOrder, Goal, Index, Method, Recording, Seek, Solutions, Step, Stepper, Strategy,
    solve, survey,
};

use crate::plain::{Plain, PlainCounters, PlainMove, values};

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
fn puzzles(largest: u8) -> impl Generator<Value = Grid> {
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

fn methods() -> impl Generator<Value = Method> {
    let digits = prop_oneof![2 => Just(DigitOrder::Ascending), 1 => Just(DigitOrder::Descending), 1 => any::<u64>().prop_map(DigitOrder::Random)];
    (prop::sample::select(Strategy::ALL), digits, any::<bool>()).prop_map(
        |(strategy, digits, all)| Method::from(strategy).with_digits(digits).with_all(all),
    )
}

fn as_plain(puzzle: &Grid, Step { action, subject }: Step) -> (bool, PlainMove) {
    (action == Action::Place, (puzzle.rules().index_of(subject.cell).unwrap(), subject.digit.get()))
}

fn check_against_plain(puzzle: &Grid, method: Method, max_steps: usize) {
    let mut plain = Plain::new(puzzle, method, max_steps);
    let outcome = plain.run();

    let mut steps = Vec::new();
    let report = method
        .solve_watched(puzzle, |taken, step| {
            if taken == max_steps as u64 {
                return Break(());
            }
            steps.push(as_plain(puzzle, step));
            Continue(())
        })
        .unwrap();
    assert_eq!(steps, plain.steps);
    assert_eq!((report.outcome, values(&report.board)), (outcome, plain.board));
    assert_eq!(report.solutions, plain.solutions.len() as u64);
    let found = report.counters;
    let counters = PlainCounters {
        placements: found.placements,
        backtracks: found.backtracks,
        dead_ends: found.dead_ends,
        digits_tested: found.digits_tested,
        max_depth: found.max_depth,
    };
    assert_eq!((counters, found.steps), (plain.counters, steps.len() as u64));

    let mut stepper = Stepper::with_method(puzzle, method).unwrap();
    let stepped = stepper.by_ref().take(max_steps).map(|step| as_plain(puzzle, step));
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
    #![proptest_config(seeded(800))]

    #[test]
    fn both_forms_match_the_plain_solver(
        puzzle in puzzles(9), method in methods(), max_steps in 0..400_usize,
    ) {
        check_against_plain(&puzzle, method, max_steps);
    }

    #[test]
    fn a_limit_at_the_last_step_changes_nothing(puzzle in puzzles(6), method in methods()) {
        let whole = method.solve(&puzzle, method.all.then_some(20_000)).unwrap();
        assert_eq!(method.solve(&puzzle, Some(whole.counters.steps)).unwrap(), whole);
    }

    #[test]
    fn a_recording_plays_as_the_search_that_it_was_taken_from(
        puzzle in puzzles(9), method in methods(), targets in prop::collection::vec(0..400_u64, 12),
    ) {
        let start = Stepper::with_method(&puzzle, method).unwrap();
        let (mut search, mut recording) = (start.clone(), Recording::new(&puzzle));
        while recording.steps() < 300 && let Some(step) = search.next() {
            if step.action == Action::Place { recording.place(step.subject) } else { recording.remove() }
            if search.moment().open_choice().is_none() {
                recording.solve(&search.moment().board());
            }
        }
        let fresh = Stepper::playing(recording.into()).unwrap();
        let (mut played, mut index) = (fresh.clone(), Index::new(&fresh));
        index.extend(&mut fresh.clone(), u64::MAX);
        for target in targets {
            index.seek(&mut played, Goal::Step(target), u64::MAX);
            let (mut search, mut straight) = (start.clone(), fresh.clone());
            search.advance(straight.advance(target));
            assert_eq!(played.moment(), straight.moment());
            let [found, expected] = [played.moment(), search.moment()].map(|it| (it.board(), it.last_step(), it.backtracks_by_cell(), it.counters().max_depth));
            assert_eq!(found, expected);
        }
    }

    #[test]
    fn a_detour_loses_no_solution_and_runs_backwards(
        puzzle in puzzles(6), method in methods(), step in 0..40_u64, pick: usize,
    ) {
        let mut plain = Stepper::with_method(&puzzle, method.with_all(true)).unwrap();
        plain.advance(step);
        let (from, board) = (plain.moment().clone(), plain.moment().board());
        let open = board.rules().cells().iter().filter(|&&cell| board.get(cell).is_none());
        let moves: Vec<Move> = open.flat_map(|&cell| board.legal_digits(cell).map(move |digit| Move { cell, digit })).collect();
        let subject = moves.get(pick % moves.len().max(1));
        let Some(mut detour) = subject.and_then(|&it| Stepper::with_detour(&from, it)) else { return Ok(()) };
        let mut leap = detour.clone();
        let mut history = vec![detour.moment().clone()];
        while history.len() < 3000 && detour.advance(1) == 1 {
            history.push(detour.moment().clone());
        }
        assert_eq!(history[from.step() as usize].board(), board);
        assert_eq!(history[from.step() as usize + 1].last_step().map(|it| it.subject).as_ref(), subject);
        assert!(history.iter().all(|moment| moment.board().conflicts().next().is_none()));
        if history.len() < 3000 && plain.advance(100_000) < 100_000 {
            assert!(detour.moment().solutions() >= plain.moment().solutions());
        }
        leap.advance(detour.moment().step());
        for expected in history.iter().rev() {
            assert_eq!(leap.moment(), expected);
            leap.rewind(1);
        }
    }

    #[test]
    fn the_survey_matches_plain_counting(puzzle in puzzles(6)) {
        // The plain solver would take minutes over a long one.
        if matches!(survey(&puzzle, || Break(())), Ok(Solutions::Undecided | Solutions::AtLeastOne)) {
            return Ok(());
        }
        let expected = match Plain::new(&puzzle, Strategy::Cover.into(), 0).count_solutions(2) {
            0 => Solutions::None,
            1 => Solutions::One(solve(&puzzle, Strategy::Cover, None).unwrap().board),
            _ => Solutions::Several,
        };
        assert_eq!(survey(&puzzle, || Continue(())).unwrap(), expected);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn large_boards_match_the_plain_solver(
        puzzle in puzzles(25), method in methods(), max_steps in 0..60_usize,
    ) {
        check_against_plain(&puzzle, method, max_steps);
    }

    #[test]
    fn any_way_to_a_step_gives_the_same_moment(
        puzzle in puzzles(16),
        method in methods(),
        indexed in 0..3000_u64,
        jumps in prop::collection::vec((0..6_u8, 0..1500_u64, 0..256_usize), 30),
    ) {
        let start = Stepper::with_method(&puzzle, method).unwrap();
        let mut forward = start.clone();
        let mut history = vec![start.moment().clone()];
        while history.len() <= 2000 && forward.advance(1) == 1 {
            history.push(forward.moment().clone());
        }
        let mut index = Index::new(&start);
        index.extend(&mut start.clone(), indexed);

        let mut stepper = start;
        for (kind, amount, place) in jumps {
            let cell = puzzle.rules().cells()[place % puzzle.cells().len()];
            let goal = match kind {
                0 => {
                    stepper.rewind(amount);
                    assert_eq!(stepper.moment(), &history[stepper.moment().step() as usize]);
                    continue;
                }
                1 => Goal::Step(amount),
                2 => Goal::Backtrack(amount / 4),
                3 => Goal::CellChange(cell, amount % 9),
                4 => Goal::Solution(amount % 9),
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
