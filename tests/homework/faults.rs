//! Each bug is found at the right step and named, however the solver logs.

use crate::student::{Bug, Student};
use crate::{EASY, HARD, check_log};

const INKALA: &str = include_str!("../../puzzles/inkala.txt");

/// Checks the bug on two puzzles and under both bases.
#[track_caller]
fn assert_found(bug: Bug, with_removals: bool, phrases: &[&str]) {
    for puzzle in [EASY, HARD] {
        let (right, wrong) = (Student::solve(puzzle, None), Student::solve(puzzle, Some(bug)));
        for base in [0, 1] {
            let logs = [&right, &wrong].map(|student| student.log(base, with_removals));
            let pairs = logs[0].lines().zip(logs[1].lines());
            let agreed = pairs.take_while(|(right, wrong)| right == wrong).count();
            let ran = check_log(puzzle, logs[1].as_str());
            ran.says(1, phrases);
            ran.says(1, &[&format!("counted from {base},")]);
            if let Some(line) = logs[1].lines().nth(agreed) {
                ran.says(1, &[&format!("line {}: {line}\n", agreed + 1)]);
            }
            if with_removals {
                ran.says(1, &[&format!("at step {}.", agreed + 1)]);
            }
        }
    }
}

#[track_caller]
fn assert_found_in_any_log(bug: Bug, phrases: &[&str]) {
    assert_found(bug, true, phrases);
    assert_found(bug, false, phrases);
}

#[test]
fn a_missing_check_is_named() {
    assert_found_in_any_log(Bug::NoRowCheck, &["breaks a rule: row ", "solver's row check"]);
    assert_found_in_any_log(Bug::NoColumnCheck, &["breaks a rule: column ", "'s column check"]);
    assert_found_in_any_log(Bug::NoBoxCheck, &["breaks a rule: box ", "solver's box check"]);
}

#[test]
fn the_report_has_the_line_both_moves_the_board_and_the_blocker() {
    let ran = check_log(HARD, Student::solve(HARD, Some(Bug::NoColumnCheck)).log(0, true));
    let report = [
        "at step 1.",
        "standard input, line 1: place 0 2 1\n",
        "your solver:  place r1c3=1\n",
        "the search:   place r1c3=2\n",
        "before step 1:\n  6 8 .   . . .   . 5 .\n",
        "column 3 already has 1 at r7c3",
    ];
    ran.says(1, &report);
}

#[test]
fn placements_alone_give_the_same_step_as_a_full_log() {
    for bug in [Bug::NoRowCheck, Bug::NoColumnCheck, Bug::NoBoxCheck, Bug::NeverClears] {
        for puzzle in [EASY, HARD, INKALA] {
            let student = Student::solve(puzzle, Some(bug));
            let [full, placements] = [true, false].map(|with_removals| {
                let out = check_log(puzzle, student.log(0, with_removals)).out;
                out.lines().nth(1).unwrap().to_owned()
            });
            assert_eq!(full, placements, "{bug:?}");
        }
    }
}

#[test]
fn a_skipped_digit_is_named() {
    assert_found_in_any_log(Bug::StopsAtEight, &["legal digit is skipped", "=9", "one too soon"]);
    assert_found_in_any_log(Bug::StartsAtTwo, &["legal digit is skipped", "=1 breaks no rule"]);
    assert_found_in_any_log(Bug::CountsDown, &["legal digit is skipped", "ascending"]);
}

#[test]
fn an_overwritten_given_is_named() {
    let log = Student::solve(HARD, Some(Bug::OverwritesGivens));
    for (base, with_removals) in [(0, true), (0, false), (1, true), (1, false)] {
        let ran = check_log(HARD, log.log(base, with_removals));
        ran.says(1, &["at step 1.", "A given is overwritten: r1c1 holds the given 6"]);
    }
}

#[test]
fn a_cell_that_is_not_cleared_is_named() {
    assert_found_in_any_log(Bug::NeverClears, &["not cleared"]);
    assert_found_in_any_log(Bug::NeverClearsButKnowsGivens, &["not cleared"]);
    assert_found(Bug::ClearsAfterTheLoop, true, &["not cleared", "too few backtracks"]);
}

#[test]
fn another_cell_order_is_named() {
    assert_found_in_any_log(Bug::GoesByColumns, &["Another cell order", "--strategy columns"]);
    assert_found_in_any_log(Bug::GoesBackwards, &["Another cell order", "goes to r9c"]);
}

#[test]
fn a_log_that_stops_early_or_runs_on_is_named() {
    assert_found_in_any_log(Bug::GivesUpAtFirstDeadEnd, &["stops early", "at a dead end"]);
    assert_found(Bug::IgnoresSuccess, true, &["runs on past the solution"]);
    let log = Student::solve(HARD, Some(Bug::IgnoresSuccess)).log(0, false);
    check_log(HARD, log).says(1, &["at step 29080.", "runs on past the solution"]);
}

#[test]
fn mistakes_in_the_printing_are_named() {
    let start = "place 0 2 2\nplace 0 3 1\nplace 0 4 3\n";
    for (line, cause) in [
        ("place 0 4 3", "The same move twice"),
        ("remove 0 5 1", "An empty cell is cleared: r1c6"),
        ("place 0 5 0", "0 is not one of the puzzle's 9 digits"),
        ("place 0 9 4", "off the board"),
    ] {
        check_log(HARD, format!("{start}{line}")).says(1, &["at step 4.", cause]);
    }
    check_log(HARD, "place 2 0 2\nplace 3 0 1").says(1, &["row and the column are swapped"]);
}
