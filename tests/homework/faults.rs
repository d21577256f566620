//! Each bug is found and named, however the solver logs.

use crate::student::{Quirk, Student};
use crate::{EASY, HARD, INKALA, check_log, judge, verdict};

#[test]
fn each_common_bug_is_named_with_or_without_removals() {
    for (bug, cause) in [
        (Quirk::NoRowCheck, "row-test"),
        (Quirk::RowCheckStopsShort, "row-test"),
        (Quirk::NoColumnCheck, "column-test"),
        (Quirk::NoBoxCheck, "box-test"),
        (Quirk::BoxOriginNotMultiplied, "box-test"),
        (Quirk::StopsAtEight, "digit-loop"),
        (Quirk::StartsAtTwo, "digit-loop"),
        (Quirk::OverwritesGivens, "changes-given"),
        (Quirk::NeverClears, "stale-digit"),
        (Quirk::NeverClearsButKnowsGivens, "stale-digit"),
        (Quirk::FullAfterEightRows, "full-test"),
        (Quirk::GivesUpAtFirstDeadEnd, "ignored-result"),
        (Quirk::ReturnsFirstResult, "ignored-result"),
    ] {
        for puzzle in [EASY, HARD, INKALA] {
            let student = Student::solve(puzzle, Some(bug));
            if student.events == Student::solve(puzzle, None).events {
                continue;
            }
            for (base, with_removals) in [(0, true), (1, false)] {
                let log = student.log(base, with_removals);
                let found = verdict(puzzle, &log);
                // Without removals, a solver that unwinds at once looks like one that was stopped.
                let is_hidden = found == "unreadable cut-short"
                    && Student::solve(puzzle, None).log(base, with_removals).starts_with(&log);
                // A log of a few lines may fit several bugs, and then none is named.
                let is_ambiguous = student.events.len() < 20
                    && (found == "faulty gives-up" || found.starts_with("unreadable"));
                assert!(
                    found == format!("faulty {cause}") || is_hidden || is_ambiguous,
                    "{bug:?} {with_removals}: {found} on\n{puzzle}\n{log:.600}"
                );
            }
        }
    }
}

#[test]
fn the_report_has_the_step_the_line_the_blocker_and_the_board() {
    let log =
        "Solving...\n".to_owned() + &Student::solve(HARD, Some(Quirk::NoColumnCheck)).log(0, true);
    let report = [
        "r1c3=1 breaks a rule, and the solver keeps it: column 3 already has 1 at r7c3.",
        "whose column test is missing",
        "Step 1; standard input, line 2: place 0 2 1\n\n  6 8 1   . . .   . 5 .\n",
    ];
    check_log(HARD, &*log).says(1, &report);
    let judged = judge(HARD, &log);
    assert_eq!((judged["step"].as_u64(), judged["line"].as_u64()), (Some(1), Some(2)));
}

#[test]
fn a_bug_is_found_behind_a_style() {
    let student = Student::solve(INKALA, Some(Quirk::NoBoxCheck));
    let turned = student.log_with(|it| {
        format!("set {}.0 {}.0 {}\n", it.column, it.row, 48 + it.digit * u32::from(it.is_placement))
    });
    assert_eq!(verdict(INKALA, &turned), "faulty box-test");
    assert_eq!(verdict(INKALA, &student.boards(|rows| format!("{rows:?}\n"))), "faulty box-test");
}

#[test]
fn a_digit_left_behind_after_the_solution_is_a_fault() {
    let judged = judge(HARD, &Student::solve(HARD, Some(Quirk::LeavesLastDigit)).log(0, true));
    assert_eq!(
        (judged["cause"].as_str(), judged["step"].as_u64()),
        (Some("ignored-result"), Some(29_080))
    );
}

#[test]
fn a_fault_that_fits_no_common_bug_is_only_described() {
    let right = Student::solve(HARD, None).log(0, true);
    let after_six = right.match_indices('\n').nth(5).unwrap().0 + 1;
    for (inserted, expected) in [
        ("place 1 0 6\nplace 1 1 4\nremove 1 1 4\nremove 1 0 6\n", "faulty illegal-move"),
        ("place 1 5 4\nplace 1 1 4\nremove 1 1 4\nremove 1 5 4\n", "faulty changes-given"),
        ("place 1 0 10\nplace 1 1 4\n", "faulty out-of-range"),
    ] {
        assert_eq!(
            verdict(HARD, &format!("{}{inserted}{}", &right[..after_six], &right[after_six..])),
            expected
        );
    }
    // It skips the right move, and searches on in vain.
    let all = Student::solve(HARD, Some(Quirk::IgnoresSuccess)).log(0, true);
    let [start, end] = ["place 0 3 7\n", "remove 0 3 7\n"].map(|line| all.find(line).unwrap());
    let skipping = format!("{}{}", &all[..start], &all[end..]);
    check_log(HARD, &*skipping).says(1, &["takes back r1c3=2", "It never tried r1c4=7.\n"]);
    assert_eq!(verdict(HARD, &skipping), "faulty gives-up");
}

#[test]
fn a_solver_that_goes_in_circles_is_not_followed_for_ever() {
    let start: String =
        Student::solve(HARD, None).log(0, true).split_inclusive('\n').take(8).collect();
    assert_eq!(
        verdict(HARD, &(start.clone() + &"remove 1 1 1\nplace 1 1 1\n".repeat(50_000))),
        "faulty repeats"
    );
    assert_eq!(verdict(HARD, &(start + &"place 1 1 1\n".repeat(200_000))), "faulty repeats");
}

#[test]
fn boards_show_a_stale_digit_where_it_is_left() {
    let mut student = Student::solve(HARD, Some(Quirk::NeverClears));
    student.events.retain(|event| event.is_placement);
    assert_eq!(verdict(HARD, &student.boards(|rows| format!("{rows:?}\n"))), "faulty stale-digit");
}
