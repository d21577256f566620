//! `trace` prints the search that a plain solver makes.

use crate::student::Student;
use crate::{HARD, IMPOSSIBLE, UNSOLVABLE, run, run_into_closed_pipe};

#[test]
fn every_row_is_the_move_of_a_plain_solver() {
    for (puzzle, status) in [(HARD, 0), (UNSOLVABLE, 1)] {
        let log = Student::solve(puzzle, None).log(1, true).replace(' ', ",");
        let rows = log.lines().zip(1..).map(|(line, step)| format!("{step},{line}\n"));
        let expected = "step,action,row,column,digit\n".to_owned() + &rows.collect::<String>();
        let ran = run("trace", puzzle, &[], "");
        assert_eq!(ran.status, status);
        assert!(ran.out == expected, "the trace differs from the solver's log");
    }
}

#[test]
fn max_steps_ends_the_trace() {
    let ran = run("trace", HARD, &["--max-steps", "9"], "");
    ran.says(0, &["digit\n1,place,1,3,2\n"]);
    assert!(ran.out.ends_with("\n9,remove,2,2,1\n"), "{ran:?}");
}

#[test]
fn a_closed_pipe_ends_a_search_without_end_quietly() {
    assert_eq!(run_into_closed_pipe("trace", IMPOSSIBLE, &[]), (0, String::new()));
}

#[test]
fn conflicting_givens_give_no_rows() {
    let ran = run("trace", &HARD.replacen('.', "6", 1), &[], "");
    ran.says(2, &["two 6s in row 1"]);
    assert_eq!(ran.out, "");
}
