//! A correct solver passes however it logs, and what is no log is refused.

use crate::student::{Event, Student};
use crate::{EASY, HARD, IMPOSSIBLE, UNSOLVABLE, check_log, file_with, run};

#[test]
fn a_correct_solver_passes_under_both_bases_with_or_without_removals() {
    for (puzzle, end) in [(HARD, "solved at step 29079"), (UNSOLVABLE, "unsolvable at step")] {
        let student = Student::solve(puzzle, None);
        for base in [0, 1] {
            for (with_removals, form) in [(true, "and removals."), (false, "only.")] {
                let reading = format!("counted from {base}, as placements {form}");
                check_log(puzzle, student.log(base, with_removals)).says(0, &[&reading, end]);
            }
        }
    }
}

#[test]
fn any_print_statement_passes_among_other_output() {
    let student = Student::solve(EASY, None);
    for [placement, removal] in [
        ["push (R, C, D)", "pop rRcC=D"],
        ["place R C D", "undo R,C"],
        ["Placing D at (R, C)", "Backtracking from (R, C)"],
        ["set R C D", "set R C 0"],
        ["try R C 1\nplace R C D", "remove R C 0"],
        ["trying D at row R, col C", "backtrack!"],
        ["R C D", "-"],
    ] {
        let moves = student.log_with(|Event { is_placement, row, column, digit }| {
            let line = if is_placement { placement } else { removal };
            let line = line.replace('R', &row.to_string()).replace('C', &column.to_string());
            line.replace('D', &digit.to_string()) + "\n"
        });
        let log = format!("Unsolved:\n{EASY}\n{moves}Number of backtracking steps: 575\n");
        check_log(EASY, log).says(0, &["counted from 0", "other lines", "agrees"]);
    }
}

#[test]
fn a_windows_redirect_passes() {
    let log = format!("\u{feff}{}", Student::solve(EASY, None).log(1, true).replace('\n', "\r\n"));
    let utf16: Vec<u8> = log.encode_utf16().flat_map(u16::to_le_bytes).collect();
    check_log(EASY, utf16).says(0, &["Read 1,196 moves"]);
    check_log(EASY, log).says(0, &["Read 1,196 moves"]);
}

#[test]
fn every_strategy_passes_its_own_trace_from_a_file() {
    for strategy in ["rows", "columns", "forward", "fewest", "cover"] {
        let csv = file_with(&run("trace", HARD, &["--strategy", strategy], "").out);
        let options = ["--strategy", strategy, "--trace", csv.path().to_str().unwrap()];
        let ran = run("check", HARD, &options, "");
        ran.says(0, &["counted from 1", "agrees"]);
        assert!(!ran.out.contains("Skipped"), "{ran:?}");
    }
}

#[test]
fn a_search_without_end_goes_only_as_far_as_the_log() {
    for steps in [0, 10_000] {
        let csv = run("trace", IMPOSSIBLE, &["--max-steps", &steps.to_string()], "").out;
        check_log(IMPOSSIBLE, csv).says(1, &[&format!("at step {}.", steps + 1), "stops early"]);
    }
}

#[test]
fn a_log_that_ends_just_before_the_first_removal_lacks_that_step() {
    let csv = run("trace", HARD, &["--max-steps", "8"], "").out;
    check_log(HARD, csv).says(1, &["at step 9.", "remove r2c2=1", "stops early"]);
}

#[test]
fn what_is_no_log_is_refused_with_its_name_and_cause() {
    check_log(HARD, "").says(2, &["standard input: no moves in 0 lines", "place 0 2 2"]);
    check_log(HARD, HARD).says(2, &["no moves in 9 lines"]);
    check_log(HARD, "go\nplace 0 2\n").says(2, &["line 2, `place 0 2`"]);
    check_log(HARD, &b"\x7fELF\x02\n\x01\0\0"[..]).says(2, &["line 2: this is not text"]);
    run("check", HARD, &["--trace", "absent.log"], "").says(2, &["absent.log: no such file"]);
}

#[test]
fn wrong_usage_is_refused() {
    run("check", HARD, &[], "").says(2, &["--count", "--trace"]);
    run("check", HARD, &["--count", "1", "--trace", "-"], "").says(2, &["cannot be used with"]);
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_sudoku-scope"));
    let both = command.args(["check", "-", "--trace", "-"]).write_stdin(HARD).assert().code(2);
    assert!(String::from_utf8_lossy(&both.get_output().stderr).contains("both the puzzle and"));
}
