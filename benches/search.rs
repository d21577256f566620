//! The search against plain solvers, and the cost of indexing and of jumping.
//!
//! Each round runs everything once, so that a busy moment on the machine slows both sides of a ratio.

#![expect(clippy::disallowed_types, reason = "a benchmark never runs in a browser")]

use std::{hint::black_box, time::Instant};

use sudoku_scope::format::Collection;
use sudoku_scope::grid::Grid;
use sudoku_scope::search::{Goal, Index, Stepper, Strategy, solve};

const ROUNDS: usize = 9;
const BACKTRACKS: u64 = 69_175_252;
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn read(text: &str) -> Grid {
    Collection::parse(text.into(), None).unwrap().get(0).unwrap().unwrap().grid
}

/// The solver of a first course: it scans the row, column and box for each digit.
fn textbook(board: &mut [u8], from: usize, backtracks: &mut u64) -> bool {
    let Some(cell) = (from..81).find(|&cell| board[cell] == 0) else { return true };
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    for digit in 1..=9 {
        let seen = |k: usize| {
            [row * 9 + k, k * 9 + column, corner + k / 3 * 9 + k % 3]
                .iter()
                .any(|&other| board[other] == digit)
        };
        if !(0..9).any(seen) {
            board[cell] = digit;
            if textbook(board, cell + 1, backtracks) {
                return true;
            }
            board[cell] = 0;
            *backtracks += 1;
        }
    }
    false
}

/// Plain recursion on bit masks, for 9×9 only, counting nothing but backtracks.
fn bit_masks(route: &[[u8; 3]], taken: &mut [u32; 32], backtracks: &mut u64) -> bool {
    let Some((units, rest)) = route.split_first() else { return true };
    let units = units.map(|unit| usize::from(unit % 32));
    let mut free = !units.iter().fold(0, |all, &unit| all | taken[unit]) & 0x1ff;
    while free != 0 {
        let bit = free & free.wrapping_neg();
        units.iter().for_each(|&unit| taken[unit] ^= bit);
        if bit_masks(rest, taken, backtracks) {
            return true;
        }
        units.iter().for_each(|&unit| taken[unit] ^= bit);
        *backtracks += 1;
        free ^= bit;
    }
    false
}

fn run_textbook(puzzle: &Grid) -> u64 {
    let mut board: Vec<u8> =
        puzzle.cells().iter().map(|cell| cell.map_or(0, |digit| digit.get())).collect();
    let mut backtracks = 0;
    textbook(&mut board, 0, &mut backtracks);
    backtracks
}

fn run_bit_masks(puzzle: &Grid) -> u64 {
    let (mut route, mut taken, mut backtracks) = (Vec::new(), [0; 32], 0);
    for cell in puzzle.shape().cells() {
        let units = [cell.row, 9 + cell.column, 18 + cell.row / 3 * 3 + cell.column / 3];
        match puzzle.get(cell) {
            None => route.push(units),
            Some(digit) => {
                units.iter().for_each(|&unit| taken[usize::from(unit)] |= 1 << (digit.get() - 1))
            }
        }
    }
    bit_masks(&route, &mut taken, &mut backtracks);
    backtracks
}

fn index_of(start: &Stepper) -> Index {
    let mut index = Index::new(start);
    index.extend(&mut start.clone(), u64::MAX);
    index
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let clock = Instant::now();
    black_box(work());
    clock.elapsed().as_secs_f64()
}

/// The mean of jumps to just before a snapshot, all over the search, each by a new stepper.
fn longest_jump(start: &Stepper, index: &Index) -> f64 {
    let targets = &index.snapshots()[1..];
    let jumps = targets.iter().map(|snapshot| {
        let mut stepper = start.clone();
        seconds(|| index.seek(&mut stepper, Goal::Step(snapshot.step() - 1), u64::MAX))
    });
    jumps.sum::<f64>() / targets.len() as f64
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    let puzzle = read(include_str!("../puzzles/anti-brute-force.txt"));
    let (large, impossible) = (read(include_str!("../puzzles/large.txt")), read(IMPOSSIBLE));
    let start = Stepper::new(&puzzle, Strategy::Rows).unwrap();
    let index = index_of(&start);
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let plain =
        |solver: fn(&Grid) -> u64| seconds(|| assert_eq!(solver(black_box(&puzzle)), BACKTRACKS));
    let ours = |puzzle, strategy| seconds(|| solve(puzzle, strategy, None));
    let cases: [(&str, &dyn Fn() -> f64); _] = [
        ("baseline", &|| plain(run_bit_masks)),
        ("textbook", &|| plain(run_textbook)),
        ("rows", &|| ours(&puzzle, Strategy::Rows)),
        ("rows, one core", &|| one_core.install(|| ours(&puzzle, Strategy::Rows))),
        ("index", &|| seconds(|| index_of(&start))),
        ("longest jump", &|| longest_jump(&start, &index)),
        ("fewest", &|| ours(&puzzle, Strategy::Fewest)),
        ("cover", &|| ours(&puzzle, Strategy::Cover)),
        ("large, rows", &|| ours(&large, Strategy::Rows)),
        ("impossible, cover", &|| ours(&impossible, Strategy::Cover)),
    ];
    let rounds: Vec<_> = (0..ROUNDS).map(|_| cases.map(|(_, run)| run())).collect();
    for (case, (name, _)) in cases.iter().enumerate() {
        let time = median(rounds.iter().map(|round| round[case]).collect());
        let ratio = median(rounds.iter().map(|round| round[case] / round[0]).collect());
        println!("{name:18} {:10.2} ms {ratio:9.4}× the baseline", time * 1000.0);
    }
}
