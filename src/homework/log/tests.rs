//! What the window relies on, and boards other than 9×9. `tests/homework` has the faulty solvers.

use sudoku_scope::grid::{Cell, Digit, Shape};

use super::*;
use crate::export::write_trace;
use crate::testing::{block_on, hard, hard_at};

fn check(puzzle: &Puzzle, log: &str) -> LogVerdict {
    block_on(check_log(puzzle, Strategy::Rows.into(), log.as_bytes())).unwrap()
}

fn empty(size: usize, symbols: Symbols) -> Puzzle {
    let mut puzzle = hard();
    puzzle.grid = Grid::empty(Shape::for_size(size).unwrap());
    puzzle.symbols = symbols;
    puzzle
}

fn trace(puzzle: &Puzzle, steps: u64) -> String {
    let mut csv = Vec::new();
    let stepper = Stepper::new(&puzzle.grid, Strategy::Rows).unwrap();
    block_on(write_trace(stepper, Some(steps), &mut csv)).unwrap();
    String::from_utf8(csv).unwrap()
}

#[test]
fn a_difference_holds_both_moves_and_the_board_before_them() {
    let difference = check(&hard(), &(trace(&hard(), 8) + "undo 2,1\n")).difference.unwrap();
    assert_eq!(difference.step, 9);
    assert_eq!(difference.line, Some(LogLine { number: 10, text: "undo 2,1".to_owned() }));
    assert_eq!(difference.expected.unwrap().to_string(), "remove r2c2=1");
    let subject = Move { cell: Cell::new(1, 0), digit: Digit::new(4).unwrap() };
    assert_eq!(difference.logged, Some(Step { action: Action::Remove, subject }));
    assert_eq!(difference.board, hard_at(8).moment().board());
}

#[test]
fn a_move_off_the_board_is_only_put_in_words() {
    for (line, words) in [("place 1 10 2", "place r1c10=2"), ("pop -1 99", "remove r-1c99")] {
        let difference = check(&hard(), &(trace(&hard(), 6) + line)).difference.unwrap();
        assert_eq!((difference.logged, difference.logged_in_words.unwrap()), (None, words.into()));
        assert!(difference.cause.contains("off the board"));
    }
}

#[test]
fn digits_are_read_as_integers_or_symbols_and_told_in_symbols() {
    for symbols in [Symbols::Hex, Symbols::Letters, Symbols::DigitsThenLetters] {
        let puzzle = empty(16, symbols);
        let line = |Step { action, subject }| format!("{action} {}\n", symbols.of_move(subject));
        let steps = Stepper::new(&puzzle.grid, Strategy::Rows).unwrap();
        for log in [trace(&puzzle, 200), steps.take(200).map(line).collect()] {
            let difference = check(&puzzle, &log).difference.unwrap();
            assert_eq!((difference.step, difference.line), (201, None), "{symbols:?}");
        }
    }
    let verdict = check(&empty(16, Symbols::Letters), "place 0 0 A\nplace 0 1 B\nplace 0 2 B");
    assert!(verdict.difference.unwrap().cause.contains("row 1 already has B at r1c2"));
}

#[test]
fn a_search_without_steps_agrees_with_a_log_without_moves() {
    let mut solved = hard();
    solved.grid = hard_at(u64::MAX).moment().board();
    assert_eq!(check(&solved, "").difference, None);
    assert!(check(&solved, "place 0 0 1").difference.unwrap().cause.contains("past the solution"));
}

#[test]
fn a_base_that_the_log_leaves_open_is_called_a_guess() {
    assert!(check(&hard(), "place 4 4 4").reading.contains("a guess"));
    assert!(!check(&hard(), "place 1 3 2").reading.contains("a guess"));
}

#[test]
fn a_log_cannot_send_control_characters_to_the_screen() {
    let verdict = check(&hard(), &format!("place 0 2 9 \x07 {}", "z".repeat(500)));
    let text = verdict.difference.unwrap().line.unwrap().text;
    assert!(text.starts_with("place 0 2 9 \\u{7} z") && text.ends_with("z…"), "{text}");
}
