//! The search against two baselines, and the cost of indexing and of jumping.

use std::{hint::black_box, time::Duration};

use criterion::{BatchSize, Criterion, SamplingMode};
use sudoku_scope::format::Collection;
use sudoku_scope::grid::Grid;
use sudoku_scope::search::{Goal, Index, Stepper, Strategy, solve};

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

fn main() {
    let mut criterion =
        Criterion::default().warm_up_time(Duration::from_secs(1)).configure_from_args();
    let puzzle = read(include_str!("../puzzles/anti-brute-force.txt"));
    let start = Stepper::new(&puzzle, Strategy::Rows).unwrap();

    let mut group = criterion.benchmark_group("anti-brute-force");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, baseline) in
        [("textbook", run_textbook as fn(&Grid) -> u64), ("bit-masks", run_bit_masks)]
    {
        group.bench_function(name, |bench| {
            bench.iter(|| assert_eq!(baseline(black_box(&puzzle)), 69_175_252))
        });
    }
    for strategy in [Strategy::Rows, Strategy::Fewest, Strategy::Cover] {
        group.bench_function(strategy.name(), |bench| {
            bench.iter(|| solve(black_box(&puzzle), strategy, None))
        });
    }
    group.bench_function("index", |bench| bench.iter(|| index_of(&start)));
    group.bench_function("longest-jump", |bench| {
        let index = index_of(&start);
        let just_before_a_snapshot = Goal::Step(index.snapshots()[1000].step() - 1);
        let jump = |mut stepper| index.seek(&mut stepper, just_before_a_snapshot, u64::MAX);
        bench.iter_batched(|| start.clone(), jump, BatchSize::SmallInput);
    });
    group.finish();

    let impossible = read(IMPOSSIBLE);
    criterion.bench_function("impossible/cover", |bench| {
        bench.iter(|| solve(black_box(&impossible), Strategy::Cover, None))
    });
    criterion.final_summary();
}
