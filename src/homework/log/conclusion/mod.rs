//! From the evidence to a verdict. Where a correct solver could have written the log, it blames nobody.

mod silent;
mod unsolved;

use sudoku_scope::grid::{Grid, Move, Symbols};
use sudoku_scope::search::{Method, Outcome};

use super::{
    evidence::{Breach, Evidence},
    forced,
    suspects::Bug,
    verdict::{Cause, Judgement, Spot, Verdict, WHAT_TO_PRINT},
    walk::{Clash, Tally, Walk},
};
use crate::lesson::words::{counted, grouped, listed};

/// This many placements in a row of moves that already stand are a loop.
pub(super) const ECHOES_IN_A_LOOP: u64 = 1000;

pub(super) struct Case<'a> {
    pub evidence: &'a mut Evidence,
    pub walk: &'a Walk,
    pub chosen: Method,
    pub symbols: Symbols,
    /// Of the puzzle, by a quick search of our own.
    pub outcome: Outcome,
    /// The last board that a log of moves prints.
    pub printed: Option<Grid>,
}

impl Case<'_> {
    pub fn conclude(mut self) -> Judgement {
        if let Some(last) = self.evidence.open_breach.take() {
            self.evidence.confirm(last);
        }
        if let Some(judgement) = self.broken_rule() {
            return judgement;
        }
        let whole = self.evidence.known.whole();
        if let Some(judgement) = self.stale_digit() {
            return judgement;
        } else if self.evidence.solutions > 0 || whole.is_some() {
            return self.acquit(whole);
        }
        let Tally { retreats, illegal, .. } = self.walk.tally;
        let is_guesswork = self.hides_removals()
            && retreats + illegal > 0
            && !self.evidence.known.is_start_of_any();
        if is_guesswork || self.walk.copies.as_ref().is_some_and(|copies| copies.is_lost) {
            return self.unclear();
        }
        self.going_in_circles()
            .or_else(|| self.lost_solution())
            .unwrap_or_else(|| self.unfinished())
    }

    fn name(&self, subject: Move) -> String {
        self.symbols.of_move(subject)
    }

    /// The log's last step.
    fn end(&self) -> Spot {
        Spot {
            step: self.evidence.steps,
            line: self.walk.line.clone(),
            board: self.evidence.stack.board.clone(),
        }
    }

    fn hides_removals(&self) -> bool {
        self.walk.tally.removals == 0 && self.walk.copies.is_none()
    }

    /// The one bug among these that explains the whole log, with its words.
    fn bug_among(&self, is_meant: impl Fn(&Bug) -> bool) -> Option<(Cause, String)> {
        let bugs: Vec<Bug> = self.evidence.suspects.bugs().into_iter().filter(is_meant).collect();
        let first =
            *bugs.first().filter(|first| bugs.iter().all(|bug| bug.cause() == first.cause()))?;
        let words = match first {
            Bug::None => return None,
            Bug::Test(kind, flaw) => format!("whose {kind} test {}", if bugs.len() == 1 { flaw } else { "is wrong" }),
            Bug::NeverTries(digit) => format!("whose loop over the digits never tries {}", self.symbols.of(digit)),
            Bug::NeverClears | Bug::ClearsOnlyAsLogged => "that does not empty a cell when it goes back, so that stale digits block legal ones".to_owned(),
        };
        Some((first.cause(), format!(" The whole log fits a solver {words}.")))
    }

    fn broken_rule(&self) -> Option<Judgement> {
        let evidence = &*self.evidence;
        let Some(Breach { spot, placed, blockers, .. }) = evidence
            .breach
            .as_ref()
            .filter(|_| evidence.has_broken_a_rule() || self.bug_among(|_| true).is_some())
        else {
            let spot = Spot { line: self.walk.strayed.clone()?, ..self.end() };
            let message = "The solver goes on from a move beyond the last row, column or digit. Look at the bounds of its loops.";
            return Some(Judgement::faulty(Cause::OutOfRange, &spot, message.to_owned()));
        };
        if let Some(given) = evidence.stack.puzzle.get(placed.cell) {
            let message = format!(
                "{} overwrites the given {}. The solver must pass over givens, going forward and coming back.",
                self.name(*placed),
                self.symbols.of(given)
            );
            return Some(Judgement::faulty(Cause::ChangesGiven, spot, message));
        }
        let bug = self.bug_among(|_| true);
        let is_plain =
            bug.is_some() || evidence.has_broken_with_given && evidence.broken_kinds.len() == 1;
        // Tests of many cells, or a way back that the log hides, look the same as a broken rule.
        let may_be_misread = self.walk.clash == Clash::Test
            || self.hides_removals()
                && self.walk.tally.implied_removals > 0
                && !evidence.has_broken_with_given;
        if may_be_misread && !is_plain {
            return (evidence.solutions == 0).then(|| self.unclear());
        }
        let symbol = self.symbols.of(placed.digit);
        let clauses: Vec<String> = blockers
            .iter()
            .map(|it| format!("{} already has {symbol} at {}", it.house, it.cell))
            .collect();
        let (cause, advice) = bug.unwrap_or_else(|| match evidence.broken_kinds[..] {
            [kind] => (
                Cause::IllegalMove,
                format!(" No illegal move in the log breaks anything but a {kind}."),
            ),
            _ => (Cause::IllegalMove, String::new()),
        });
        let message = format!(
            "{} breaks a rule, and the solver keeps it: {}.{advice}",
            self.name(*placed),
            listed(&clauses)
        );
        Some(Judgement::faulty(cause, spot, message))
    }

    /// One that the log shows where it is left. A solver may come to the solution in spite of it.
    fn stale_digit(&self) -> Option<Judgement> {
        let (spot, stale) = self.evidence.passed_over.as_ref()?;
        let (cause, advice) = match self.walk.tally {
            Tally { stale_boards: 1.., leaps: 0, .. } => {
                (Cause::StaleDigit, " Empty a cell when its digit fails.".to_owned())
            }
            _ => self
                .bug_among(|_| true)
                .filter(|(cause, _)| *cause == Cause::StaleDigit && self.evidence.solutions > 0)?,
        };
        Some(match forced::is_full(&spot.board) {
            true => Judgement::faulty(
                Cause::IgnoredResult,
                spot,
                format!(
                    "The board was full, but the caller went on as if its call had failed, and {} was never taken off. When a call succeeds, its caller must return at once.",
                    self.name(*stale)
                ),
            ),
            false => Judgement::faulty(
                cause,
                spot,
                format!(
                    "The solver goes back, and leaves {} on its board.{advice}",
                    self.name(*stale)
                ),
            ),
        })
    }

    fn acquit(&self, search: Option<Method>) -> Judgement {
        let (Evidence { known, steps, backtracks, solutions, .. }, chosen) =
            (&*self.evidence, self.chosen);
        let result = match solutions {
            0 => "no solution".to_owned(),
            1 => "solved".to_owned(),
            _ => counted(*solutions, "solution"),
        };
        let counts = format!(
            "{result}, with {} and {}",
            counted(steps - backtracks, "placement"),
            counted(*backtracks, "backtrack")
        );
        if search == Some(chosen) {
            let message =
                format!("The log agrees with the `{chosen}` search to its end: {counts}.");
            return Judgement { search, ..Judgement::new(Verdict::Same, None, message) };
        }
        let name =
            search.map_or("another search".to_owned(), |search| format!("the `{search}` search"));
        let parted = grouped(known.parted_at.unwrap_or(steps + 1));
        let goes_on = match search.is_some_and(|search| search.all && !chosen.all) {
            true => {
                " It goes on after a solution: if it should stop there, return as soon as a call succeeds."
            }
            false => "",
        };
        let message = format!(
            "The log shows no fault. It is {name}: {counts}. It parts from `{chosen}` at step {parted}.{goes_on}"
        );
        Judgement { search, ..Judgement::new(Verdict::Sound, None, message) }
    }

    fn unclear(&self) -> Judgement {
        Judgement::unreadable(
            Cause::Unclear,
            format!(
                "the log does not show which digits are on the solver's board. {WHAT_TO_PRINT} If it works on copies of the board, print each one as it takes it up."
            ),
        )
    }
}
