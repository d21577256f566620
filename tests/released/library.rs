//! A program against every public item. Its matches have no wildcard where the enum is exhaustive,
//! and its bindings spell out their types, so most breaks fail to compile.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::ControlFlow,
    sync::Arc,
};

use sudoku_scope::format::{Collection, MAX_INPUT_BYTES, Puzzle, ReadError, write_classroom};
use sudoku_scope::grid::{Cell, Conflict, Digit, Grid, Move, Shape, ShapeError, Symbols, Unit};
use sudoku_scope::search::{
    Action, Choice, Counters, Frame, Goal, Index, Moment, Outcome, Report, Seek, Solutions, Step,
    Stepper, Strategy, Trial, UnknownStrategy, solve, solve_watched, survey,
};

const SMALL: &str = "1.....3..4.....2";
const SOLUTION: &str = "1324423124133142";

fn small() -> Grid {
    Collection::parse(SMALL.into(), None).unwrap().get(0).unwrap().unwrap().grid
}

/// Compiles only if each type has all the traits.
macro_rules! have {
    ([$($bound:tt)*]: $($kind:ty),*) => {{
        fn has<T: $($bound)*>() {}
        $(has::<$kind>();)*
    }};
}

const _TRAITS: fn() = || {
    have!([Debug + Send + Sync + Unpin + 'static]: Collection, Index, Stepper, Moment, Report,
        Puzzle, Grid, Solutions, Frame);
    have!([Clone]: Index, Stepper);
    have!([Clone + Eq + Debug]: Moment, Report, Puzzle, Grid, Solutions);
    have!([Copy + Eq + Debug]: Conflict, Counters, Frame, Seek);
    have!([Copy + Eq + Debug + Hash]: Cell, Digit, Move, Shape, Symbols, Unit, Action, Choice, Goal,
        Outcome, Step, Strategy, Trial);
    have!([Hash]: Grid);
    have!([Ord]: Cell, Digit);
    have!([Default]: Symbols, Strategy, Counters);
    have!([Display]: Grid, Cell, Digit, Move, Shape, Unit, Action, Outcome, Step, Strategy);
    have!([Error + Clone + Eq + Send + Sync + 'static]: ReadError, ShapeError, Conflict,
        UnknownStrategy);
    have!([Iterator<Item = Step>]: Stepper);
    have!([serde::Serialize]: Counters);
};

type _Constants = (Cell, u8, Shape, [u8; 3], [usize; 2], [Unit; 3], [&'static str; 3]);

const _: _Constants = (
    Cell::new(0, 0),
    Digit::new(1).unwrap().get(),
    Shape::CLASSIC.turned(),
    [Shape::CLASSIC.size(), Shape::CLASSIC.box_rows(), Shape::CLASSIC.box_columns()],
    [Shape::CLASSIC.cell_count(), Shape::CLASSIC.index_of(Cell::new(0, 0))],
    Shape::CLASSIC.units_of(Cell::new(0, 0)),
    [Unit::Row(0).kind(), Strategy::Rows.name(), Strategy::Rows.description()],
);

#[test]
fn shapes_cells_and_units() {
    let shape: Result<Shape, ShapeError> = Shape::new(2_u8, 3_u8);
    let shape = shape.unwrap();
    let usual: &[Shape] = Shape::USUAL;
    assert!(usual.contains(&shape) && usual.contains(&Shape::CLASSIC));
    assert_eq!(Shape::for_size(6_usize), Some(shape));
    assert_eq!("3x2".parse::<Shape>(), Ok::<_, ShapeError>(shape.turned()));
    assert_eq!((shape.to_string().as_str(), shape.size(), shape.cell_count()), ("2x3", 6, 36));

    let cell = Cell { row: 2_u8, column: 4_u8 };
    assert_eq!((cell.to_string().as_str(), shape.index_of(cell)), ("r3c5", 16));
    assert_eq!(shape.cells().nth(16), Some(cell));
    assert_eq!(shape.digits().last(), Digit::new(6));
    let units = shape.units_of(cell).map(|unit| match unit {
        Unit::Row(index) | Unit::Column(index) | Unit::Box(index) => (unit.kind(), index),
    });
    assert_eq!(units, [("row", 2_u8), ("column", 4), ("box", 3)]);
    assert_eq!(shape.cells_of(Unit::Box(3)).next(), Some(Cell::new(2, 3)));
    assert_eq!(Unit::Box(3).to_string(), "box 4");
}

#[test]
fn grids_symbols_and_conflicts() {
    let (cell, digit) = (Cell::new(0, 1), Digit::new(1).unwrap());
    let mut grid = small();
    let cells: &[Option<Digit>] = grid.cells();
    assert_eq!(Grid::from_cells(grid.shape(), cells.to_vec()), Some(small()));
    assert_eq!(Grid::empty(grid.shape()).filled().count(), 0);
    grid.set(cell, Some(digit));
    assert_eq!((grid.get(cell), grid.filled().nth(1)), (Some(digit), Some(Move { cell, digit })));

    let conflict: Conflict = grid.conflicts().next().unwrap();
    let Conflict { digit: repeated, unit, cells, .. } = conflict;
    assert_eq!((repeated, unit, cells), (digit, Unit::Row(0), [Cell::new(0, 0), cell]));
    assert_eq!(conflict.to_string(), "two 1s in row 1: r1c1 and r1c2");
    assert_eq!(conflict.describe(Symbols::Letters), "two As in row 1: r1c1 and r1c2");
    assert_eq!(solve(&grid, Strategy::Rows, None), Err(conflict));

    let ten = Digit::new(10).unwrap();
    let symbols = [Symbols::Integers, Symbols::DigitsThenLetters, Symbols::Hex, Symbols::Letters];
    let written: [&'static str; 4] = symbols.map(|symbols| symbols.of(ten));
    assert_eq!((written, Symbols::default()), (["10", "A", "9", "J"], Symbols::Integers));
    assert_eq!(Symbols::Letters.of_move(Move { cell, digit: ten }), "r1c2=J");
    assert_eq!(Move { cell, digit: ten }.to_string(), "r1c2=10");
}

#[test]
fn reading_and_writing() {
    let text: String = write_classroom(&small());
    let shape: Option<Shape> = Shape::for_size(4);
    let read: Result<Collection, ReadError> = Collection::read(text.as_bytes(), shape);
    let collection = read.unwrap();
    let entry: Option<Result<Puzzle, ReadError>> = collection.get(0_usize);
    let puzzle = entry.unwrap().unwrap();
    assert_eq!((collection.count(), &puzzle), (1_usize, &Puzzle::new(small(), Symbols::Integers)));
    let Puzzle { grid, symbols, line, .. } = puzzle;
    assert_eq!((grid.to_string().as_str(), symbols, line), (SMALL, Symbols::Integers, 1_usize));
    assert!(Collection::parse(Vec::<u8>::new(), None).is_err());
    assert_eq!(MAX_INPUT_BYTES, 2_u64 << 30);
    // Not every reader can be sent to another thread.
    let local: Box<dyn std::io::Read> = Box::new(SMALL.as_bytes());
    assert_eq!(Collection::read(local, None).unwrap().count(), 1);
}

#[test]
fn solving() {
    let named =
        [Strategy::Rows, Strategy::Columns, Strategy::Forward, Strategy::Fewest, Strategy::Cover];
    let all: &[Strategy] = Strategy::ALL;
    for (strategy, name) in named.into_iter().zip(["rows", "columns", "forward", "fewest", "cover"])
    {
        assert_eq!(name.parse::<Strategy>(), Ok::<_, UnknownStrategy>(strategy));
        assert!(all.contains(&strategy) && strategy.name() == name && strategy.to_string() == name);
    }

    let report: Result<Report, Conflict> = solve(&small(), Strategy::default(), None::<u64>);
    let Report { outcome, board, counters, .. } = report.unwrap();
    let word = match outcome {
        Outcome::Solved | Outcome::Unsolvable | Outcome::Stopped => outcome.to_string(),
    };
    assert_eq!((word.as_str(), board.to_string().as_str()), ("solved", SOLUTION));
    let Counters { steps, placements, backtracks, dead_ends, digits_tested, max_depth, .. } =
        counters;
    let counts: [u64; 6] = [steps, placements, backtracks, dead_ends, digits_tested, max_depth];
    assert_eq!(counts, [18, 15, 3, 2, 42, 12]);

    let watch = |taken: u64, Step { action, subject: Move { .. } }: Step| match action {
        Action::Place if taken < 18 => ControlFlow::Continue(()),
        Action::Place | Action::Remove => ControlFlow::Break(()),
    };
    assert_eq!(solve_watched(&small(), Strategy::Rows, watch).unwrap().counters.steps, 2);

    let surveyed: Result<Solutions, Conflict> = survey(&small(), || ControlFlow::Continue(()));
    match surveyed.unwrap() {
        Solutions::One(solution) => assert_eq!(solution, board),
        other @ (Solutions::None
        | Solutions::Several
        | Solutions::Undecided
        | Solutions::AtLeastOne) => panic!("{other:?}"),
    }
}

#[test]
fn stepping() {
    let stepper: Result<Stepper, Conflict> = Stepper::new(&small(), Strategy::Rows);
    let mut stepper = stepper.unwrap();
    assert_eq!(stepper.next().unwrap().to_string(), "place r1c2=2");
    assert_eq!([stepper.advance(3_u64), stepper.rewind(1_u64)], [3_u64, 1]);

    let moment: &Moment = stepper.moment();
    let (cell, puzzle): (Cell, &Grid) = (Cell::new(0, 2), moment.puzzle());
    let counts: [u64; 4] = [
        moment.step(),
        moment.backtracks(),
        moment.changes_of_cell(cell),
        moment.changes_at_level(0),
    ];
    assert_eq!(counts, [3, 1, 2, 1]);
    let by_cell: &[u64] = moment.backtracks_by_cell();
    assert_eq!(by_cell[..4], [0, 0, 1, 0]);
    assert_eq!(moment.last_step().map(|step| step.action), Some(Action::Remove));
    let Report { outcome, board, counters, .. } = moment.report();
    assert_eq!((outcome, board, counters), (moment.outcome(), moment.board(), moment.counters()));

    let (stack, open): (&[Frame], Option<&Frame>) = (moment.stack(), moment.open_choice());
    assert_eq!(stack[0].current_move(), moment.moves().next());
    match open.unwrap().choice() {
        Choice::DigitFor(asked) => assert_eq!(asked, cell),
        Choice::PlaceFor(digit, unit) => panic!("{:?}", (Digit::get(digit), Unit::kind(unit))),
    }
    let trials = stack[0].options(puzzle.shape()).map(|(_, trial): (Move, Trial)| match trial {
        Trial::Blocked => 'b',
        Trial::Failed => 'f',
        Trial::Current => 'c',
        Trial::Waiting => 'w',
    });
    assert_eq!(trials.collect::<String>(), "bcwb");
}

#[test]
fn indexing() {
    let mut stepper = Stepper::new(&small(), Strategy::Rows).unwrap();
    let mut index = Index::new(&stepper);
    let () = index.extend(&mut stepper, u64::MAX);
    let (snapshots, frontier): (&[Arc<Moment>], &Arc<Moment>) =
        (index.snapshots(), index.frontier());
    assert_eq!([snapshots[0].step(), frontier.step()], [0, 18]);
    for (goal, step) in [
        (Goal::Step(7_u64), 7),
        (Goal::Backtrack(1_u64), 3),
        (Goal::CellChange(Cell::new(0, 2), 2_u64), 3),
        (Goal::LevelChange(0_usize, 2_u64), 4),
    ] {
        match index.seek(&mut stepper, goal, u64::MAX) {
            Seek::Arrived => assert_eq!(goal.shortfall(stepper.moment()), 0_u64),
            other @ (Seek::Underway | Seek::Ended) => panic!("{other:?}"),
        }
        assert_eq!(stepper.moment().step(), step, "{goal:?}");
    }
}
