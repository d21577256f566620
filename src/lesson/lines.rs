//! The lines of code that run between one step and the next, and the call stack at each.

use sudoku_scope::grid::{Move, Symbols};
use sudoku_scope::search::{Action, Frame, Moment, Need, Outcome, Stepper, Trial};

use super::{
    code::Part,
    explain::{Rejection, briefly_within, reasons},
};

/// One line that runs. The first after a step is that step's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub part: Part,
    pub sentence: String,
    /// The option under test, with what blocks it if anything does.
    pub tested: Option<(Move, Option<Rejection>)>,
    /// The choice that has run out of options.
    pub stuck: Option<Need>,
    /// Of the stack's moves, those whose calls have not returned.
    depth: usize,
    /// What is above them, oldest first.
    top: Vec<Call>,
}

/// A frame of the call stack, or an entry of the loop's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub name: String,
    pub state: String,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Waiting,
    Running,
    Failed,
    Succeeded,
}

/// What the lines of one moment are made from.
#[derive(Clone, Copy)]
pub struct Script<'a> {
    pub stepper: &'a Stepper,
    pub symbols: Symbols,
    pub as_loop: bool,
}

impl Script<'_> {
    /// From the last step's own line up to, but without, the next one's.
    pub fn lines(self) -> Vec<Line> {
        let mut lines = self.arrival();
        match self.moment().open_choice() {
            Some(open) => self.search(open, &mut lines),
            None if self.moment().method().all => {}
            None => self.unwind(&mut lines),
        }
        lines
    }

    /// Oldest first.
    pub fn calls(self, line: &Line) -> Vec<Call> {
        let waiting = self.moment().stack()[..line.depth].iter();
        waiting
            .map(|frame| self.call(frame, frame.current_move(), Fate::Waiting))
            .chain(line.top.iter().cloned())
            .collect()
    }

    fn moment(&self) -> &Moment {
        self.stepper.moment()
    }

    fn name(self, need: Need) -> String {
        match need {
            Need::DigitFor(cell) => cell.to_string(),
            Need::PlaceFor(digit, house) => {
                format!("{} {}", self.symbols.of(digit), briefly_within(house))
            }
        }
    }

    fn call(self, frame: &Frame, option: Option<Move>, fate: Fate) -> Call {
        let (name, state) = match (option, frame.need()) {
            (Some(option), _) if self.as_loop => (self.symbols.of_move(option), String::new()),
            (Some(option), Need::DigitFor(_)) => {
                (self.solve(frame), format!("digit {}", self.symbols.of(option.digit)))
            }
            (option, _) => {
                (self.solve(frame), option.map(|it| it.cell.to_string()).unwrap_or_default())
            }
        };
        Call { name, state, fate }
    }

    fn solve(self, frame: &Frame) -> String {
        format!("solve({})", self.name(frame.need()))
    }

    fn returned(self, name: String, fate: Fate) -> Call {
        let value = match fate {
            _ if self.moment().method().all => "",
            Fate::Succeeded => " true",
            _ => " false",
        };
        Call { name, state: format!("returned{value}"), fate }
    }

    /// The loop has no calls, and shows `top` only where a line pushes or pops.
    fn line(self, part: Part, sentence: String, depth: usize, top: Vec<Call>) -> Line {
        let is_shown = !self.as_loop || matches!(part, Part::Place | Part::Remove);
        let depth = if is_shown { depth } else { self.moment().stack().len() };
        Line {
            part,
            sentence,
            tested: None,
            stuck: None,
            depth,
            top: if is_shown { top } else { Vec::new() },
        }
    }

    /// The step's own line, and after a placement those that lead to the next choice.
    fn arrival(self) -> Vec<Line> {
        let (moment, depth) = (self.moment(), self.moment().stack().len());
        let (next, callee) = match moment.open_choice() {
            Some(open) => (self.name(open.need()), self.solve(open)),
            None => ("none".to_owned(), "solve(none)".to_owned()),
        };
        let entered =
            vec![Call { name: callee.clone(), state: String::new(), fate: Fate::Running }];
        let mut lines = match (moment.last_step(), moment.stack().last(), moment.open_choice()) {
            (Some(step), _, Some(open)) if step.action == Action::Remove => {
                return vec![self.removal(open, step.subject)];
            }
            (Some(step), Some(frame), _) => {
                let (mut placing, placed) = (
                    self.call(frame, Some(step.subject), Fate::Running),
                    self.symbols.of_move(step.subject),
                );
                let descent = match self.as_loop {
                    true => format!("The next choice is {next}"),
                    false => format!("Call {callee}. {} waits for its answer", self.solve(frame)),
                };
                if self.as_loop {
                    "pushed".clone_into(&mut placing.state);
                }
                let verb = if self.as_loop { "Push and place" } else { "Place" };
                vec![
                    self.line(Part::Place, format!("{verb} {placed}"), depth - 1, vec![placing]),
                    self.line(Part::Descend, descent, depth, entered.clone()),
                ]
            }
            _ => vec![self.line(
                Part::Start,
                format!("The search starts at {next}"),
                0,
                entered.clone(),
            )],
        };
        lines.push(match moment.open_choice() {
            Some(_) => self.line(
                Part::Enter,
                format!("The board is not full, so try the options of {next} in turn"),
                depth,
                entered,
            ),
            None => self.line(
                Part::Enter,
                "Nothing is left to fill: the board is full".to_owned(),
                depth,
                vec![self.returned(callee, Fate::Succeeded)],
            ),
        });
        lines
    }

    fn removal(self, frame: &Frame, removed: Move) -> Line {
        let mut before = self.stepper.clone();
        before.rewind(1);
        let (name, failed) = (self.symbols.of_move(removed), before.moment().open_choice());
        let (sentence, top) = match self.as_loop {
            true => (
                format!("Pop {name}, and take it off the board: a backtrack"),
                vec![Call { name, state: "popped".to_owned(), fate: Fate::Failed }],
            ),
            false => {
                let callee = failed.map_or("solve(none)".to_owned(), |failed| self.solve(failed));
                (
                    format!("Take {name} off the board: a backtrack"),
                    vec![
                        self.call(frame, Some(removed), Fate::Running),
                        self.returned(callee, Fate::Failed),
                    ],
                )
            }
        };
        Line {
            stuck: failed.map(Frame::need),
            ..self.line(Part::Remove, sentence, self.moment().stack().len(), top)
        }
    }

    /// The tests up to the next legal option, or else the choice's failure.
    fn search(self, open: &Frame, lines: &mut Vec<Line>) {
        let (moment, board, depth) =
            (self.moment(), self.moment().board(), self.moment().stack().len());
        for (option, trial) in untested(open, moment) {
            let rejection = Rejection::of(option, &board);
            let answer = match reasons(rejection.as_slice(), self.symbols).pop() {
                _ if trial == Trial::Waiting => "Yes".to_owned(),
                Some(reason) => format!("No: {reason}"),
                None => "No: that cell is filled".to_owned(),
            };
            let sentence =
                format!("Is {} legal in {}? {answer}", self.symbols.of(option.digit), option.cell);
            let line = self.line(
                Part::Test,
                sentence,
                depth,
                vec![self.call(open, Some(option), Fate::Running)],
            );
            lines.push(Line {
                tested: board.get(option.cell).is_none().then_some((option, rejection)),
                ..line
            });
            if trial == Trial::Waiting {
                return;
            }
        }
        let (name, failed) =
            (self.name(open.need()), self.returned(self.solve(open), Fate::Failed));
        let mut fail = |part, sentence, depth, top| {
            lines.push(Line { stuck: Some(open.need()), ..self.line(part, sentence, depth, top) })
        };
        match moment.stack().last() {
            None if moment.outcome() == Outcome::Solved => fail(
                Part::GiveUp,
                format!("{name} has no option left, so there is no other solution"),
                0,
                vec![failed],
            ),
            None => fail(
                Part::GiveUp,
                format!(
                    "{name} has no option left, and it was the first choice: there is no solution"
                ),
                0,
                vec![failed],
            ),
            Some(_) if self.as_loop => fail(
                Part::Fail,
                format!("{name} has no option left, but the stack has a move to take back"),
                depth,
                Vec::new(),
            ),
            Some(caller) => {
                fail(
                    Part::Fail,
                    format!("{name} has no option left, so {} fails", failed.name),
                    depth,
                    vec![failed.clone()],
                );
                let sentence =
                    format!("Back in {}, whose call has {}", self.solve(caller), failed.state);
                fail(
                    Part::Failed,
                    sentence,
                    depth - 1,
                    vec![self.call(caller, caller.current_move(), Fate::Running), failed],
                );
            }
        }
    }

    fn unwind(self, lines: &mut Vec<Line>) {
        let stack = self.moment().stack();
        if self.as_loop {
            return lines.push(self.line(
                Part::Succeed,
                "Return true: solved! The stack holds the solution's moves".to_owned(),
                0,
                Vec::new(),
            ));
        }
        let mut callee = "solve(none)".to_owned();
        for (depth, frame) in stack.iter().enumerate().rev() {
            let ending = if depth == 0 { ". That was the first call: solved!" } else { "" };
            let sentence =
                format!("{callee} returned true, so {} does too{ending}", self.solve(frame));
            let top = [self.solve(frame), callee].map(|name| self.returned(name, Fate::Succeeded));
            lines.push(self.line(Part::Succeed, sentence, depth, top.into()));
            callee = self.solve(frame);
        }
    }
}

/// The options that an open choice has still to look at.
pub fn untested(open: &Frame, moment: &Moment) -> impl Iterator<Item = (Move, Trial)> + use<> {
    let options: Vec<_> = open.options(moment.puzzle().shape()).collect();
    let done =
        options.iter().position(|(_, trial)| *trial == Trial::Current).map_or(0, |last| last + 1);
    options.into_iter().skip(done)
}

#[cfg(test)]
mod tests {
    use sudoku_scope::search::{Method, Strategy};

    use super::*;
    use crate::lesson::code::listing;
    use crate::testing::{hard_at, puzzle};

    #[test]
    fn the_first_dead_end_of_hard_is_a_call_nine_tests_and_a_return() {
        let stepper = hard_at(8);
        let script = Script { stepper: &stepper, symbols: Symbols::Integers, as_loop: false };
        let lines = script.lines();
        let parts: Vec<Part> = lines.iter().map(|line| line.part).collect();
        assert_eq!(
            parts,
            [
                &[Part::Place, Part::Descend, Part::Enter][..],
                &[Part::Test; 9],
                &[Part::Fail, Part::Failed]
            ]
            .concat()
        );
        assert_eq!(lines[3].sentence, "Is 1 legal in r2c3? No: 1 is in its row");
        let calls: Vec<String> =
            script.calls(&lines[13]).iter().map(|it| format!("{} {}", it.name, it.state)).collect();
        assert_eq!(
            calls[6..],
            ["solve(r2c1) digit 4", "solve(r2c2) digit 1", "solve(r2c3) returned false"]
        );
    }

    #[test]
    fn the_lines_account_for_every_digit_tested_and_each_is_in_the_code() {
        for text in
            [include_str!("../../puzzles/small.txt"), include_str!("../../puzzles/no-solution.txt")]
        {
            for (&strategy, all, as_loop) in Strategy::ALL.iter().flat_map(|it| {
                [(it, false, false), (it, false, true), (it, true, false), (it, true, true)]
            }) {
                let method = Method::from(strategy).with_all(all);
                let (mut stepper, mut tests) =
                    (Stepper::with_method(&puzzle(text).grid, method).unwrap(), 0);
                loop {
                    let lines =
                        Script { stepper: &stepper, symbols: Symbols::Integers, as_loop }.lines();
                    assert!(lines.iter().all(|line| {
                        listing(method, as_loop).iter().any(|(_, parts)| parts.contains(&line.part))
                    }));
                    tests += lines.iter().filter(|line| line.part == Part::Test).count() as u64;
                    if stepper.advance(1) == 0 {
                        break;
                    }
                }
                assert_eq!(tests, stepper.moment().counters().digits_tested, "{method}");
            }
        }
    }
}
