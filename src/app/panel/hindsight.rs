//! What is known that the search does not know yet: how many solutions there are, and which move
//! on the stack is already wrong.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use bevy_egui::egui::{Align, Layout, RichText, Ui, vec2};
use sudoku_scope::grid::{Grid, Move};
use sudoku_scope::search::{Outcome, Solutions, survey};

use super::{
    style::SMALL,
    view::View,
    widgets::{muted, named},
};
use crate::app::{
    job::{Job, Lookup},
    lifetime::{End, Tracker},
    solver::{Jump, Lane, Transport},
};
use crate::scene::{Rgb, Theme};
use crate::words::counted;

/// After this long, the number of solutions stays undecided.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Hindsight {
    solutions: Lookup<Grid, Solutions>,
    wrong_move: Tracker,
}

/// What hindsight knows on this frame.
#[derive(Default)]
pub(super) struct Findings {
    solutions: Option<Solutions>,
    pub mistake: Option<Mistake>,
    /// Whether a stack with no mistake is known to be right.
    is_certain: bool,
}

/// The first move on the stack that will be taken back.
#[derive(Clone, Copy)]
pub(super) struct Mistake {
    pub level: usize,
    pub subject: Move,
    end: Option<End>,
}

impl Hindsight {
    pub fn update(&mut self, view: &View) -> Findings {
        let Some(lane) = view.solver.main_lane() else {
            *self = Self::default();
            return Findings::default();
        };
        let puzzle = lane.moment().puzzle();
        let surveyed =
            self.solutions.ask_exactly(puzzle, || count_solutions(puzzle.clone())).cloned();
        let solutions = match (lane.frontier().outcome(), surveyed.unwrap_or(Solutions::Undecided))
        {
            (Outcome::Unsolvable, _) => Solutions::None,
            (Outcome::Solved, Solutions::Undecided) => Solutions::AtLeastOne,
            (_, surveyed) => surveyed,
        };
        let mut findings = Findings::default();
        if view.settings.shown.hindsight
            && let Some(level) = first_wrong_level(lane, &solutions)
        {
            findings.is_certain = true;
            findings.mistake = lane.moment().moves().nth(level).map(|subject| Mistake {
                level,
                subject,
                end: self.end_of(lane, level),
            });
        }
        Findings { solutions: Some(solutions), ..findings }
    }

    fn end_of(&mut self, lane: &Lane, level: usize) -> Option<End> {
        let moment = lane.moment();
        Some(
            self.wrong_move.follow(lane, moment.step(), level, moment.changes_at_level(level))?.end,
        )
    }
}

fn count_solutions(puzzle: Grid) -> Job<Solutions> {
    Job::spawn(move |link| {
        let start = Instant::now();
        let watch = || {
            if link.is_cancelled() || start.elapsed() > PATIENCE {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        if let Ok(solutions) = survey(&puzzle, watch) {
            link.post(solutions);
        }
    })
}

/// The stack's height if all its moves are right, and `None` if there is no telling.
fn first_wrong_level(lane: &Lane, solutions: &Solutions) -> Option<usize> {
    let solution = match solutions {
        Solutions::None => return Some(0),
        Solutions::One(solution) => solution,
        // Of several solutions, only the one that the search ends on settles which moves stay.
        _ => &lane.total().map(|_| lane.frontier().board())?,
    };
    Some(
        lane.moment()
            .moves()
            .take_while(|placed| solution.get(placed.cell) == Some(placed.digit))
            .count(),
    )
}

impl Findings {
    /// The number of solutions, for next to the puzzle's name.
    pub fn verdict(&self, theme: &Theme) -> Option<(&'static str, Rgb)> {
        Some(match self.solutions.as_ref()? {
            Solutions::None => ("no solution", theme.backtracked),
            Solutions::One(_) => ("one solution", theme.muted),
            Solutions::Several => ("several solutions", theme.placed),
            Solutions::AtLeastOne => ("one or more solutions", theme.muted),
            Solutions::Undecided => ("solutions undecided", theme.muted),
        })
    }

    /// The first wrong move in words, with a button to go to its removal.
    pub fn show(&self, ui: &mut Ui, view: &View) {
        if !view.settings.shown.hindsight {
            return;
        }
        ui.separator();
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 38.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.set_height(38.0);
                let text = match self.mistake {
                    Some(Mistake { level, subject, end }) => {
                        if named(ui.button("Go there"), "Go to the step that takes it back", "")
                            .clicked()
                        {
                            view.send(Transport::Jump(Jump::Removal(level)));
                        }
                        let steps_until =
                            |step: u64| counted(step.saturating_sub(view.solver.step()), "step");
                        let cost = match end {
                            Some(End::RemovedAt(step)) => {
                                format!("Taken back in {}.", steps_until(step))
                            }
                            Some(End::After(step)) => {
                                format!("Stays for more than {}.", steps_until(step))
                            }
                            Some(End::Never) | None => String::new(),
                        };
                        let name = view.document.symbols().of_move(subject);
                        RichText::new(format!("{name} is already wrong.\n{cost}"))
                            .size(SMALL)
                            .color(view.theme.backtracked)
                    }
                    None if self.is_certain => muted(view, "No move on the stack is wrong."),
                    None => muted(view, "Which moves are wrong is not known yet."),
                };
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(text));
            },
        );
    }
}
