//! Works out from a log's first entries how to read all of it.

use std::{collections::HashSet, sync::Arc};

use sudoku_scope::format::Puzzle;
use sudoku_scope::grid::{Cell, Grid, Move};
use sudoku_scope::search::{Action, Step};

use super::{
    copies::Copies,
    entries::{Content, Entry},
    forced,
    notation::{Event, Notation},
    stack::Stack,
    syntax::{Verb, Written},
    verdict::LogError,
    walk::{Clash, Tally, Walk},
};
use crate::lesson::words::listed;
use crate::work::pause;

/// This many moves neither fit nor miss the givens by chance.
const TELLING_MOVES: usize = 6;

pub(super) struct Reading {
    /// `None` for a log of whole boards.
    notation: Option<Notation>,
    clash: Clash,
    copies: Option<Copies>,
    /// The steps of the sample.
    pub first_steps: Vec<Step>,
}

impl Reading {
    /// `None` if the sample has no move.
    pub async fn infer(puzzle: &Puzzle, sample: &[Entry]) -> Result<Option<Self>, LogError> {
        let (mut moves, mut boards) = (Vec::new(), Vec::new());
        for entry in sample {
            match &entry.content {
                Content::Move(written) => moves.push(*written),
                Content::Board(board) => boards.push(board),
            }
        }
        let count =
            |verbs: &[Verb]| moves.iter().filter(|written| verbs.contains(&written.verb)).count();
        let has_moves =
            count(&[Verb::Place, Verb::Try]) > 0 || 2 * count(&[Verb::Unnamed]) > boards.len();
        if !has_moves && !shows_a_search(&puzzle.grid, &boards)? {
            return Ok(None);
        }
        let notation = has_moves.then(|| Notation::infer(puzzle, &moves));
        let mut reading =
            Self { notation, clash: Clash::Real, copies: None, first_steps: Vec::new() };
        let grid = &puzzle.grid;
        let literal = reading.try_out(grid, sample).await;
        if notation.is_some_and(|notation| is_for_another(grid, notation, &moves, &literal)) {
            return Err(LogError::OtherPuzzle);
        }
        let walk = match reading.as_copies(grid, sample, &literal).await {
            Some(walk) => walk,
            None => reading.settle_clashes(grid, sample, literal).await,
        };
        reading.first_steps = walk.deeds.into_iter().map(|deed| deed.step).collect();
        Ok(Some(reading))
    }

    pub fn start(&self, puzzle: &Grid) -> Walk {
        Walk::new(puzzle, self.clash, self.copies.clone())
    }

    pub fn feed(&self, entry: &Entry, walk: &mut Walk) {
        match (&entry.content, self.notation) {
            (Content::Move(written), Some(notation))
                if let Some(event) = notation.event(*written, &walk.stack.puzzle) =>
            {
                walk.line = Arc::clone(&entry.line);
                walk.follow(event);
            }
            (Content::Board(board), None) => {
                walk.line = Arc::clone(&entry.line);
                walk.follow_board(board.clone());
            }
            _ => {}
        }
    }

    async fn try_out(&self, puzzle: &Grid, sample: &[Entry]) -> Walk {
        let mut walk = self.start(puzzle);
        for entries in sample.chunks(16) {
            entries.iter().for_each(|entry| self.feed(entry, &mut walk));
            pause().await;
        }
        walk
    }

    async fn as_copies(&mut self, puzzle: &Grid, sample: &[Entry], literal: &Walk) -> Option<Walk> {
        let is_plainly_solved = literal.tally.illegal == 0 && forced::is_full(&literal.stack.board);
        for copies in Copies::kinds(puzzle)
            .into_iter()
            .filter(|_| self.notation.is_some() && !is_plainly_solved)
        {
            // Where it pops a copy, such a solver has pushed all of them first.
            let trial = Self { copies: Some(copies), first_steps: Vec::new(), ..*self };
            let walk = trial.try_out(puzzle, sample).await;
            if walk.copies.as_ref().is_some_and(|copies| copies.has_branched && !copies.is_lost) {
                self.copies = trial.copies;
                return Some(walk);
            }
        }
        None
    }

    async fn settle_clashes(&mut self, puzzle: &Grid, sample: &[Entry], literal: Walk) -> Walk {
        if literal.tally.removals == 0 && self.notation.is_some() {
            self.clash = Clash::Retreat;
            let retreating = self.try_out(puzzle, sample).await;
            if retreating.tally.illegal == 0 {
                return retreating;
            }
        }
        self.clash = Clash::Test;
        let testing = self.try_out(puzzle, sample).await;
        let Tally { placements, rejected, illegal, .. } = testing.tally;
        // A solver with a faulty test also takes some illegal digits straight back, but far fewer.
        if rejected > 0 && (illegal == 0 || 2 * rejected > placements) {
            return testing;
        }
        self.clash = Clash::Real;
        literal
    }

    /// The styles that the whole log turned out to have, in a sentence.
    pub fn describe(&self, puzzle: &Puzzle, tally: Tally, is_silent: bool) -> String {
        let (has_removals, is_in_moves) =
            (tally.removals + tally.needless_removals > 0, self.notation.is_some());
        let clears_after_loop = tally.removals > 0 && tally.implied_removals > 0;
        let habits = [
            (!is_in_moves, "shows whole boards"),
            (self.copies.is_some(), "pushes a copy of the board for each digit"),
            (tally.rejected > 0, "shows digits that are only tested"),
            (tally.restated_givens > 0, "restates the givens"),
            (!has_removals && tally.implied_removals > 0, "leaves out removals"),
            (clears_after_loop, "clears a cell once after its loop"),
            (
                !clears_after_loop && tally.needless_removals > 0,
                "clears cells that are already empty",
            ),
            (tally.passed_over > 0, "undoes several moves with one removal"),
            (is_silent, "fills forced digits silently"),
        ];
        let notation = self.notation.into_iter().flat_map(|notation| notation.habits(puzzle));
        let habits = habits.into_iter().filter_map(|(holds, habit)| holds.then_some(habit));
        format!("The log {}.", listed(&notation.chain(habits).collect::<Vec<_>>()))
    }
}

/// Whether boards are more than the puzzle and a result.
fn shows_a_search(puzzle: &Grid, boards: &[&Grid]) -> Result<bool, LogError> {
    let Some(first) = boards.first() else { return Ok(false) };
    let lacks = |of: &Grid, board: &Grid| {
        of.filled().filter(|it| board.get(it.cell) != Some(it.digit)).count()
    };
    // A solver that assigns the givens too starts with few of them, and with nothing else.
    if lacks(puzzle, first) > 1 && lacks(first, puzzle) > 1 {
        return Err(LogError::OtherPuzzle);
    }
    let is_a_move_on = |board: &&Grid| match forced::is_full(board) {
        true => lacks(board, puzzle) == 1 || board.conflicts().next().is_some(),
        false => lacks(board, puzzle) > 0,
    };
    match boards.iter().any(is_a_move_on) {
        false if boards.iter().any(|board| forced::is_full(board)) && !forced::is_full(puzzle) => {
            Err(LogError::OnlyResult)
        }
        shows => Ok(shows),
    }
}

fn is_for_another(puzzle: &Grid, notation: Notation, moves: &[Written], literal: &Walk) -> bool {
    // A solver that spoils its own givens later on still starts well.
    let mut start = Stack::new(puzzle);
    let first_moves =
        literal.deeds.iter().map(|deed| deed.step).take_while(|step| step.action == Action::Place);
    let legal = first_moves.take_while(|step| {
        start.allows(step.subject) && {
            start.push(step.subject);
            true
        }
    });
    if legal.count() >= TELLING_MOVES {
        return false;
    }

    let events: Vec<_> = moves
        .iter()
        .filter(|it| notation.is_placing(it.verb))
        .map(|&it| notation.event(it, puzzle))
        .collect();
    let placement = |event: &Option<Event>| {
        if let Some(Event::Place(placed)) = event { Some(*placed) } else { None }
    };
    let placed: HashSet<Move> = events
        .iter()
        .filter_map(placement)
        .filter(|it| puzzle.get(it.cell) != Some(it.digit))
        .collect();
    let touched: HashSet<Cell> = placed.iter().map(|placed| placed.cell).collect();
    // A solver that forgets the givens still goes through every cell.
    let is_passed = |open: Cell| {
        !touched.contains(&open)
            && touched.iter().any(|&cell| cell > open)
            && touched.iter().any(|cell| (cell.column, cell.row) > (open.column, open.row))
    };
    let has_other_holes = touched.iter().filter(|&&cell| puzzle.get(cell).is_some()).count() > 1
        && forced::empty_cells(puzzle).any(is_passed);
    // A given that the solver has overwritten blocks nothing.
    let blocker = |it: Move| puzzle.blockers(it).find(|blocker| !touched.contains(&blocker.cell));
    let clashes: Vec<_> = placed.iter().filter_map(|&it| Some(blocker(it)?.house.kind())).collect();
    let has_other_digits = literal.tally.self_blocked == 0
        && clashes.len() >= TELLING_MOVES
        && clashes.iter().any(|&kind| kind != clashes[0]);
    has_other_holes
        || has_other_digits
        || 2 * events.iter().filter(|event| event.is_none()).count() > events.len()
}
