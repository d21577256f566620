//! How close the estimate from step 0 comes, on long searches that can still be run to their end.

#![expect(clippy::disallowed_types, reason = "a benchmark never runs in a browser")]

use std::time::Instant;

use futures_lite::future::block_on;
use sudoku_scope::format::Collection;
use sudoku_scope::search::{DigitOrder, Method, Outcome, Stepper, Strategy};

const PUZZLES: &[(&str, &str)] = &[
    ("anti-brute-force", include_str!("../puzzles/anti-brute-force.txt")),
    ("inkala", include_str!("../puzzles/inkala.txt")),
    ("diagonal", include_str!("../puzzles/diagonal.txt")),
    ("hyper", include_str!("../puzzles/hyper.txt")),
    ("jigsaw", include_str!("../puzzles/jigsaw.txt")),
    ("samurai", include_str!("../puzzles/samurai.txt")),
    ("large", include_str!("../puzzles/large.txt")),
    (
        "impossible",
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ),
];
/// Those of the window's first estimate, and of its others and the `estimate` subcommand's.
const EFFORTS: [u32; 2] = [50, 500];
const SEEDS: u64 = 6;
const SHORTEST: u64 = 1_000_000;

fn longest(strategy: Strategy) -> u64 {
    if matches!(strategy, Strategy::Rows | Strategy::Columns) { 8_000_000_000 } else { 20_000_000 }
}

fn main() {
    let (mut searches, mut near, mut inside, mut slowest) = (0, [0; 2], [0; 2], [0.0_f64; 2]);
    for &(name, text) in PUZZLES {
        let puzzle = Collection::parse(text.into(), None).unwrap().get(0).unwrap().unwrap().grid;
        for &strategy in Strategy::ALL {
            let orders = (1..=SEEDS).map(DigitOrder::Random).chain([DigitOrder::Ascending]);
            for method in orders.map(|digits| Method::from(strategy).with_digits(digits)) {
                let report = method.solve(&puzzle, Some(longest(strategy))).unwrap();
                if report.outcome == Outcome::Stopped || report.counters.steps < SHORTEST {
                    continue;
                }
                let (start, truth) =
                    (Stepper::with_method(&puzzle, method).unwrap(), report.counters.steps as f64);
                print!("{:48} {truth:>11}", format!("{name}: {method}"));
                searches += 1;
                for (which, effort) in EFFORTS.into_iter().enumerate() {
                    let clock = Instant::now();
                    let estimate = block_on(start.moment().estimate(effort));
                    slowest[which] = slowest[which].max(clock.elapsed().as_secs_f64());
                    let [low, ratio, high] = estimate.map_or([f64::NAN; 3], |it| {
                        [it.low, it.steps, it.high].map(|steps| steps / truth)
                    });
                    near[which] += u32::from((0.5..=2.0).contains(&ratio));
                    inside[which] += u32::from(low <= 1.0 && 1.0 <= high);
                    print!("  {ratio:6.2}× ({low:.2} to {high:.2})");
                }
                println!();
            }
        }
    }
    for (which, effort) in EFFORTS.into_iter().enumerate() {
        let (near, inside, slowest) = (near[which], inside[which], slowest[which]);
        println!(
            "effort {effort}: of {searches}, {near} within 2× and {inside} in range; {slowest:.2} s at most"
        );
    }
}
