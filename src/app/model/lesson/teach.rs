//! Applies the commands of a lesson.

use bevy::prelude::default;
use sudoku_scope::grid::{Digit, Move};
use sudoku_scope::search::{Action, Need, Outcome, Step, Stepper};

use super::{Activity, Round, Stop, Teach, tour::CELL_TO_FIND};
use crate::app::model::{
    apply::Model,
    command::Command,
    settings::Tab,
    solver::{Direction, Transport},
};
use crate::files::Sample;
use crate::lesson::{explain::Rejection, lines::Script, quiz::Answer};
use crate::link::{Beside, Launch, Setup, Teaching};
use crate::scene::Speed;

impl Model<'_> {
    pub(in crate::app::model) fn teach(&mut self, teach: Teach) {
        let shown = &mut self.settings.shown;
        match teach {
            Teach::ByLine | Teach::Predict | Teach::WhatIf if self.solver.plays_a_log() => {
                self.notices.say("Close the log first, in the Check tab.");
            }
            Teach::ByLine => self.go_by_line(!self.settings.shown.by_line),
            Teach::Timeline if shown.presentation => {
                shown.beside = Some(Beside::Timeline).filter(|&it| Some(it) != shown.beside)
            }
            Teach::Timeline => shown.folded_timeline ^= true,
            Teach::Predict if self.lesson.round().is_some_and(|round| !round.is_over()) => {
                self.teach(Teach::Stop)
            }
            Teach::Predict => {
                self.leave_one_board();
                self.lesson.activity = Activity::AwaitingRound;
            }
            Teach::WhatIf if self.lesson.is_choosing() => self.teach(Teach::Stop),
            Teach::WhatIf => self.start_choosing(),
            Teach::Digit(digit) if self.lesson.is_choosing() => self.choose(digit),
            Teach::Digit(digit) => self.reply(Some(Answer::Digit(digit))),
            Teach::BackTo(cell) => self.reply(Some(Answer::BackTo(cell))),
            Teach::Stop => {
                self.lesson.activity = Activity::Watching;
                self.document.select(None);
                if let Some((step, _)) = self.solver.what_if() {
                    self.solver.set_detour(None);
                    self.solver.obey(Transport::GoTo(step), &mut self.notices);
                }
            }
            Teach::StartTour => self.load(tour_launch()),
            Teach::EndTour => self.lesson.tour = None,
        }
    }

    /// The controls mean something else in a round, and line by line.
    pub(in crate::app::model) fn transport(&mut self, transport: Transport) {
        let by_line = self.settings.shown.by_line
            && self.solver.lanes().len() == 1
            && !self.solver.is_moving();
        match (&mut self.lesson.activity, transport) {
            (
                Activity::Predicting(_),
                Transport::Step(Direction::Forward) | Transport::TogglePlay,
            ) => self.go_on_with_the_round(),
            (Activity::Predicting(_), _) => {}
            (Activity::Watching, Transport::Step(direction)) if by_line => {
                self.step_a_line(direction)
            }
            (activity, _) => {
                let line =
                    if transport == Transport::FINISH { (u64::MAX, usize::MAX) } else { default() };
                (*activity, self.lesson.line) = (Activity::Watching, line);
                self.solver.obey(transport, &mut self.notices);
            }
        }
    }

    fn go_by_line(&mut self, is_on: bool) {
        let shown = &mut self.settings.shown;
        (shown.by_line, self.lesson.line) = (is_on, default());
        if is_on {
            shown.beside = if shown.presentation { Some(Beside::Code) } else { shown.beside };
            self.settings.tab = Tab::Code;
            self.leave_one_board();
        } else {
            shown.beside.take_if(|beside| *beside == Beside::Code);
        }
    }

    fn step_a_line(&mut self, direction: Direction) {
        let Some(lane) = self.solver.main_lane() else { return };
        let script = Script {
            stepper: lane.stepper(),
            symbols: self.document.symbols(),
            as_loop: self.settings.shown.code_as_loop,
        };
        let (step, last) = (self.solver.step(), script.lines().len() - 1);
        let line = self.lesson.line(&self.solver).min(last);
        self.lesson.line = match direction {
            Direction::Forward if line < last || self.solver.is_finished() => {
                (step, last.min(line + 1))
            }
            Direction::Forward => (step + 1, 0),
            Direction::Backward if line > 0 || step == 0 => (step, line.saturating_sub(1)),
            Direction::Backward => (step - 1, usize::MAX),
        };
        self.solver.obey(Transport::GoTo(self.lesson.line.0), &mut self.notices);
    }

    /// Pauses, and ends any race.
    fn leave_one_board(&mut self) {
        let step = self.solver.step();
        if self.solver.lanes().len() > 1 {
            self.apply(Command::Race(None));
        }
        self.lesson.activity = Activity::Watching;
        self.solver.obey(Transport::GoTo(step), &mut self.notices);
    }

    fn reply(&mut self, answer: Option<Answer>) {
        if let Activity::Predicting(round) = &mut self.lesson.activity {
            round.reply(answer);
        }
        self.follow_the_round();
    }

    fn go_on_with_the_round(&mut self) {
        let is_one_question = self.lesson.tour == Some(Stop::Predict);
        let (Activity::Predicting(round), Some(lane)) =
            (&mut self.lesson.activity, self.solver.main_lane())
        else {
            return;
        };
        if round.open_question().is_some() {
            round.reply(None);
        } else if round.is_over() || is_one_question {
            self.lesson.activity = Activity::Watching;
        } else if !self.solver.is_moving() {
            round.ask_next(lane.stepper(), self.document.symbols());
        }
        self.follow_the_round();
    }

    fn follow_the_round(&mut self) {
        if let Some(step) = self.lesson.round().and_then(Round::step) {
            self.solver.obey(Transport::GoTo(step), &mut self.notices);
        }
    }

    fn start_choosing(&mut self) {
        self.leave_one_board();
        let Some(moment) = self.solver.main_lane().map(|lane| lane.moment()) else { return };
        if moment.outcome() != Outcome::Stopped {
            return self.notices.say("The search is over. Go back to a step first.");
        }
        let next = moment.open_choice().and_then(|open| {
            if let Need::DigitFor(cell) = open.need() { Some(cell) } else { None }
        });
        let picked = self.document.selected().filter(|&cell| moment.board().get(cell).is_none());
        let newest = moment.last_step().map(|step| step.subject.cell);
        self.document.select(picked.or(next).or(newest));
        self.lesson.activity = Activity::Choosing;
    }

    fn choose(&mut self, digit: Digit) {
        let Some((cell, lane)) = self.document.selected().zip(self.solver.main_lane()) else {
            return;
        };
        let (moment, subject) = (lane.moment(), Move { cell, digit });
        // For the cell that was just filled, the choice is made one step earlier.
        let is_redone = moment
            .last_step()
            .is_some_and(|last| last.action == Action::Place && last.subject.cell == cell);
        let mut from = lane.stepper().clone();
        from.rewind(u64::from(is_redone));
        let symbols = self.document.symbols();
        let name = symbols.of_move(subject);
        if Stepper::with_detour(from.moment(), subject).is_none() {
            let board = from.moment().board();
            let why = match Rejection::of(subject, &board).filter(|_| board.get(cell).is_none()) {
                Some(rejection) => rejection.in_words(symbols),
                None => "the cell is taken".to_owned(),
            };
            return self.notices.say(format_args!("{name} is not a legal move: {why}."));
        }
        if from.clone().next() == Some(Step { action: Action::Place, subject }) {
            return self.notices.say(format_args!("{name} is the search's own move. Try another."));
        }
        self.head_for_detour(from.moment().step(), subject, from.moment().step() + 1);
    }

    fn head_for_detour(&mut self, after: u64, subject: Move, then: u64) {
        self.solver.obey(Transport::GoTo(after), &mut self.notices);
        self.lesson.activity = Activity::AwaitingDetour(subject, then);
        self.document.select(None);
    }

    /// Takes up what a link says, once its puzzle is open.
    pub(in crate::app::model) fn take_up(&mut self, teaching: Teaching, step: Option<u64>) {
        let Teaching { line, as_loop, beside, presents, predicts, tours, what_if } = teaching;
        let shown = &mut self.settings.shown;
        (shown.presentation, shown.beside, shown.by_line) = (presents, beside, line.is_some());
        if line.is_some() || beside == Some(Beside::Code) {
            shown.code_as_loop = as_loop;
        }
        if let Some(line) = line {
            (self.lesson.line, self.settings.tab) = ((step.unwrap_or(0), line), Tab::Code);
        }
        if predicts || what_if.is_some() {
            self.solver.set_versus(None, &mut self.notices);
            self.solver.obey(Transport::GoTo(step.unwrap_or(0)), &mut self.notices);
        }
        if tours && !self.is_at_the_tours_start() {
            self.teach(Teach::StartTour);
        } else if tours {
            (self.lesson.tour, self.settings.was_offered_the_tour, self.settings.shown.help) =
                (Some(Stop::Step), true, false);
        } else if let Some((after, subject)) = what_if {
            self.head_for_detour(after, subject, step.unwrap_or(after.saturating_add(1)));
        } else if predicts {
            self.lesson.activity = Activity::AwaitingRound;
        }
    }

    /// A first start that asks for nothing waits on the 4×4.
    pub(in crate::app::model) fn welcome(&mut self, launch: Launch) -> Launch {
        let is_plain = launch.file.is_none()
            && launch.paused_at.is_none()
            && launch.teaching.unwrap_or_default() == default()
            && launch.setup.is_none_or(|setup| {
                setup.method == default() && setup.versus.is_none() && setup.speed.is_none()
            });
        if !is_plain
            || self.settings.shown.embedded
            || std::mem::replace(&mut self.settings.was_offered_the_tour, true)
        {
            return launch;
        }
        self.lesson.tour = Some(Stop::Offer);
        Launch { setup: launch.setup, teaching: None, ..tour_launch() }
    }

    fn is_at_the_tours_start(&self) -> bool {
        self.is_on_the_tours_puzzle() && self.solver.step() == 0 && !self.solver.is_moving()
    }

    fn is_on_the_tours_puzzle(&self) -> bool {
        self.document.name() == TOURS_SAMPLE
            && self.solver.method() == default()
            && self.solver.lanes().len() == 1
    }

    /// Starts what has waited for the playhead, and moves the tour on.
    pub(in crate::app::model) fn keep_teaching(&mut self) {
        if self.lesson.tour.is_some() && !self.is_loading() && !self.is_on_the_tours_puzzle() {
            self.lesson.tour = None;
        }
        let Some(lane) = self.solver.main_lane() else {
            return self.lesson.activity = Activity::Watching;
        };
        let (moment, is_still) = (lane.moment(), !self.solver.is_moving());
        let is_done = match self.lesson.tour {
            Some(Stop::Step) => moment.step() > 0,
            Some(Stop::Name) => self.document.selected() == Some(CELL_TO_FIND),
            Some(Stop::Backtrack) => moment.backtracks() > 0,
            Some(Stop::Reverse) => moment.backtracks() == 0,
            Some(Stop::Resume) => moment.backtracks() > 1,
            Some(Stop::Predict) => !self.lesson.keeps_secrets(),
            Some(Stop::Play) => self.solver.is_finished(),
            _ => false,
        };
        match self.lesson.activity {
            Activity::AwaitingRound if is_still => {
                let round = Round::start(lane.stepper(), self.document.symbols());
                if round.is_none() {
                    self.notices.say("From here on there is nothing to predict.");
                }
                self.lesson.activity =
                    round.map_or(Activity::Watching, |round| Activity::Predicting(Box::new(round)));
                self.document.select(None);
                self.follow_the_round();
            }
            Activity::AwaitingDetour(subject, then) if is_still => {
                let detour = Stepper::with_detour(moment, subject);
                if detour.is_none() {
                    self.notices
                        .fail("The link's “what-if” is wrong: that move is not legal at its step.");
                }
                self.lesson.activity = Activity::Watching;
                self.solver.set_detour(detour);
                self.solver.obey(Transport::GoTo(then), &mut self.notices);
            }
            // The tour's words are about a step, so the playhead waits there.
            _ if let Some(last) = self.lesson.tour.and_then(Stop::furthest_step)
                && moment.step() > last =>
            {
                self.solver.obey(Transport::GoTo(last), &mut self.notices)
            }
            _ if is_done => {
                self.lesson.tour = self.lesson.tour.and_then(Stop::next);
                self.document.select(None);
                if self.lesson.tour == Some(Stop::Predict) {
                    self.lesson.activity = Activity::AwaitingRound;
                }
            }
            _ if let (Some(Stop::Name), Some(cell)) =
                (self.lesson.tour, self.document.selected()) =>
            {
                let (row, column) = (cell.row + 1, cell.column + 1);
                self.notices.say(format_args!("That is {cell}: row {row}, column {column}."));
                self.document.select(None);
            }
            _ => {}
        }
    }
}

const TOURS_SAMPLE: &str = "small.txt";

fn tour_launch() -> Launch {
    let setup = Setup { speed: "2".parse::<Speed>().ok(), ..default() };
    let teaching = Teaching { tours: true, ..default() };
    Launch {
        file: Sample::named(TOURS_SAMPLE).ok().map(Sample::file),
        puzzle: 1,
        paused_at: Some(0),
        setup: Some(setup),
        teaching: Some(teaching),
        ..default()
    }
}
