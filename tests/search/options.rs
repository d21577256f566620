//! The published counts for digit orders, all solutions and variants. They never change.

use sudoku_scope::grid::{Digit, Extras, Grid, Rules, Shape};
use sudoku_scope::search::Outcome::{Solved, Stopped};
use sudoku_scope::search::Strategy::{Cover, Fewest, Rows};
use sudoku_scope::search::{DigitOrder, Method, Stepper};

use crate::reference::{ANTI, HARD, grid};

/// From udacity/AIND-Sudoku.
const DIAGONAL: &str =
    "2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3";
/// From GordonLei/Hyper-Sudoku.
const HYPER: &str =
    "..46..9...1...8..7....2...389.......3......2..4...6..57......4..59...2........3..";
/// From GavinHU66/jigsaw-sudoku, with its regions.
const JIGSAW: [&str; 2] = [
    ".8......11....63.........4....3.8.7.....8.....7.1.2....5.........79....43......1.",
    "001111222000011222003411122033445552333444555633344558667774588666778888666777788",
];
/// From armankuyucu/samurai-sudoku-solver.
const SAMURAI_1: &str = "\
    ..57...2...96...2.49..6..1.14..5..3...7..49.6..2..17.8..6.....8..3.....2.7.....9..5.....6.2..\
    ...3..4.....5..5.89..7.....6.58..2...1..3..85....1..7..86.2...56...1..2...43.....4.6.....6.5.\
    2.....2.8.....85...2..3...89...6.62..4..5....96..2..5...7..89.3.....2..81.9..6.....2..1.....6\
    .5.....4..8.....2.8.....3..7.....5..1.59..2..2.67..4...3..6..71.3..9..78.6...35...9...42..";
/// From lizziehv/cs50-sudoku.
const SAMURAI_2: &str = "\
    ....5........6....7.59..326516..27.49.6..3.5..4.8..5.2..8.6943..7214.6..3.4.7.1.51.5.2.4.8.79\
    34.8....4.8612..5.4..2.9...4.7..8.3.291..75.37.86.12..845....9...........5....36..9..74....3.\
    ...91..6..38....3...........6....468..21.54.68.97..546.1.6..8.7...3.6..5.7..8946.7....8.2641.\
    1.6.5.2.91.2.9.6.5..4.2961..7415.2..6.5..4.7..8.6..7.23.29..584493..28.1....7........1....";
/// From bryanlimy/samurai-sudoku-solver.
const SAMURAI_3: &str = "\
    ...981......698.....4...7....6...2...3.....6..4.....5.8...9...74...5...75..2.6..11..3.6..42..\
    .4...66...8...3.2.....8..1..6.....3...8...5.......1...7.....834....9....871......2.3...3.5.6.\
    9.2...4.9......579....7....163.....1...9.......8...2...3.....5..3..1.....9.7...4...51...3...2\
    4..2.1..36..4.2..86...5...99...1...4.9.....4..5.....3...7...3....1...8.....768......358...";

fn under(rules: Rules, line: &str) -> Grid {
    let cells = line.bytes().map(|symbol| Digit::new(symbol.wrapping_sub(b'0'))).collect();
    Grid::from_cells_under(rules, cells).unwrap()
}

#[test]
fn both_forms_give_every_reference_count() {
    let with = |extras, line| under(Rules::classic(Shape::CLASSIC).with(extras).unwrap(), line);
    let (diagonal, hyper) = (with(Extras::DIAGONAL, DIAGONAL), with(Extras::HYPER, HYPER));
    let jigsaw = under(Rules::jigsaw(Shape::CLASSIC, JIGSAW[1].as_bytes()).unwrap(), JIGSAW[0]);
    let samurai = [SAMURAI_1, SAMURAI_2, SAMURAI_3].map(|line| under(Rules::samurai(), line));
    let (hard, anti, empty) = (grid(HARD), grid(ANTI), grid(&".".repeat(16)));
    let [rows, fewest, cover] = [Rows, Fewest, Cover].map(Method::from);
    let [down, own] =
        ["descending", "531792468"].map(|order| rows.with_digits(order.parse().unwrap()));
    let all = rows.with_all(true);
    // The first number is the solutions.
    let table = [
        (&hard, down, [1, 109737, 54896, 54841, 16459, 493838, 55]),
        (&hard, down.with_strategy(Cover), [1, 177, 116, 61, 4, 838, 55]),
        (&hard, own, [1, 26093, 13074, 13019, 4086, 117438, 55]),
        (&anti, down, [1, 63884, 31974, 31910, 9005, 287501, 64]),
        (&hard, all, [1, 138816, 69408, 69408, 21011, 624672, 55]),
        (&empty, all, [288, 5504, 2752, 2752, 144, 9860, 16]),
        (&diagonal, rows, [0, 100000, 50018, 49982, 16738, 450026, 39]),
        (&diagonal, fewest, [1, 3062, 1563, 1499, 130, 13813, 64]),
        (&diagonal, cover, [1, 64, 64, 0, 0, 335, 64]),
        (&hyper, rows, [1, 3672, 1866, 1806, 549, 16552, 60]),
        (&hyper, cover, [1, 60, 60, 0, 0, 304, 60]),
        (&jigsaw, rows, [0, 200000, 100014, 99986, 29366, 900023, 54]),
        (&jigsaw, cover, [1, 70, 66, 4, 1, 356, 62]),
        (&samurai[0], rows, [0, 10000, 5031, 4969, 1431, 45031, 78]),
        (&samurai[0], cover, [1, 248, 248, 0, 0, 1233, 248]),
        (&samurai[1], cover, [1, 206, 206, 0, 0, 1030, 206]),
        (&samurai[2], cover, [1, 260, 260, 0, 0, 1303, 260]),
    ];
    for (puzzle, method, expected) in table {
        let (outcome, max_steps) =
            if expected[0] == 0 { (Stopped, Some(expected[1])) } else { (Solved, None) };
        let report = method.solve(puzzle, max_steps).unwrap();
        let c = report.counters;
        let found = [
            report.solutions,
            c.steps,
            c.placements,
            c.backtracks,
            c.dead_ends,
            c.digits_tested,
            c.max_depth,
        ];
        assert_eq!((report.outcome, found), (outcome, expected), "{puzzle} {method}");

        let mut stepper = Stepper::with_method(puzzle, method).unwrap();
        stepper.advance(max_steps.unwrap_or(u64::MAX));
        assert_eq!(stepper.moment().report(), report, "{puzzle} {method}");
    }
}

#[test]
fn a_seed_always_means_the_same_order() {
    let order = |seed, size| {
        let digits = DigitOrder::Random(seed).digits(Shape::for_size(size).unwrap());
        digits.into_iter().map(Digit::get).collect::<Vec<_>>()
    };
    assert_eq!(order(0, 9), [2, 1, 4, 6, 7, 9, 3, 5, 8]);
    assert_eq!(order(7, 9), [3, 7, 6, 2, 8, 9, 1, 5, 4]);
    assert_eq!(order(u64::MAX, 4), [3, 2, 4, 1]);
    assert_eq!(order(1, 16), [3, 12, 11, 7, 8, 14, 15, 1, 13, 6, 16, 10, 4, 9, 5, 2]);
}

#[test]
fn an_order_reads_back_and_a_bad_one_says_why() {
    for text in ["ascending", "descending", "random:7", "531792468", "10,9,8,7,6,5,4,3,1,2"] {
        assert_eq!(text.parse::<DigitOrder>().unwrap().to_string(), text);
    }
    assert_eq!("4, 3 2,1".parse::<DigitOrder>(), "4321".parse());
    for (text, cause) in [
        ("531792465", "5 comes twice"),
        ("53179246", "8 is missing"),
        ("random", "the seed"),
        ("random:-1", "the seed"),
        ("0123", "an order is"),
        ("", "an order is"),
    ] {
        assert!(text.parse::<DigitOrder>().unwrap_err().to_string().starts_with(cause), "{text}");
    }
}
