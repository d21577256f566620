//! The solver resource, which owns the move stack, and the timed system that advances it.
//!
//! The playhead never passes the index, so a frame only ever replays from a nearby snapshot.

mod indexer;
mod lane;
mod lineup;
mod playhead;
mod transport;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use sudoku_scope::grid::{Grid, Move};
use sudoku_scope::search::{Method, Outcome, Recording, Stepper};

pub use lane::{Lane, RunId};
pub use transport::{Direction, Jump, Transport};

use super::{host::Host, notices::Notices, phase::Phase};
use crate::scene::Speed;
use crate::work::Workers;
use lineup::Lineup;
use playhead::{Journey, Playback};

/// Above this many steps per second, no eye follows single steps.
const FOLLOWABLE_RATE: f64 = 60.0;
/// Above this many, a sentence for each step would only flicker.
const READABLE_RATE: f64 = 5.0;
/// Beyond the time of one step, a longer gap between frames is a hidden window or a sleeping laptop,
/// where playback waits.
const LONGEST_FRAME: Duration = Duration::from_secs(1);
const INDEX_LEAD: Duration = Duration::from_secs(5);

#[derive(Resource)]
pub struct Solver {
    /// None without a puzzle to search, and two in a race.
    lanes: Vec<Lane>,
    lineup: Lineup,
    pub speed: Speed,
    playback: Option<Playback>,
    journey: Option<Journey>,
    /// How much work the index runs ahead of the playhead before it rests.
    pub index_lead: Duration,
    /// Whether the user has said not to rest.
    keep_going: bool,
    workers: Workers,
}

/// How the search beyond the playhead is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indexing {
    Complete,
    Running,
    /// Running because the user said to keep going.
    KeptGoing,
    Resting,
}

pub(super) fn plugin(app: &mut App) {
    let workers = app.world().resource::<Host>().workers.clone();
    app.insert_resource(Solver::new(workers))
        .add_systems(Update, advance_search.in_set(Phase::Advance));
}

fn advance_search(time: Res<Time<Real>>, mut solver: ResMut<Solver>, mut notices: ResMut<Notices>) {
    let longest = LONGEST_FRAME + solver.next_move_in().unwrap_or_default();
    solver.tick(time.delta().min(longest), &mut notices);
    if solver.playback.is_some() {
        notices.age_remark(time.delta());
    }
}

impl Solver {
    fn new(workers: Workers) -> Self {
        Self {
            lanes: Vec::new(),
            lineup: Lineup::default(),
            speed: Speed::default(),
            playback: None,
            journey: None,
            index_lead: INDEX_LEAD,
            keep_going: false,
            workers,
        }
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// The lane that the side panel and the jumps are about.
    pub fn main_lane(&self) -> Option<&Lane> {
        self.lanes.first()
    }

    /// The first that is no log's.
    pub fn own_lane(&self) -> Option<&Lane> {
        self.lanes.iter().find(|lane| !lane.is_log())
    }

    pub fn plays_a_log(&self) -> bool {
        self.lineup.log.is_some()
    }

    pub fn method(&self) -> Method {
        self.lineup.method()
    }

    pub fn versus(&self) -> Option<Method> {
        self.lineup.versus()
    }

    /// The clock that all lanes share. A lane that has finished stays at its last step.
    pub fn step(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.moment().step()).max().unwrap_or(0)
    }

    /// The clock's last step, once it is known.
    pub fn total(&self) -> Option<u64> {
        self.lanes.iter().try_fold(0, |longest, lane| Some(lane.total()?.max(longest)))
    }

    /// The furthest step that the clock can go to for now.
    pub fn horizon(&self) -> u64 {
        let unfinished = self.lanes.iter().filter(|lane| lane.total().is_none());
        unfinished.map(|lane| lane.frontier().step()).min().or(self.total()).unwrap_or(0)
    }

    pub fn indexing(&self) -> Indexing {
        let mut unfinished =
            self.lanes.iter().map(|lane| &lane.indexer).filter(|indexer| !indexer.is_complete());
        match unfinished.clone().next() {
            None => Indexing::Complete,
            Some(_) if self.keep_going => Indexing::KeptGoing,
            Some(_) if unfinished.all(|indexer| indexer.is_resting()) => Indexing::Resting,
            Some(_) => Indexing::Running,
        }
    }

    /// The way that playback, or a jump that is waiting for the index, is going.
    pub fn direction(&self) -> Option<Direction> {
        let playing = self.playback.as_ref().map(|playback| playback.direction);
        playing.or(self.is_waiting_for_index().then_some(Direction::Forward))
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.playback.is_some() || self.journey.is_some()
    }

    /// How many steps go by in a second.
    pub fn pace(&self) -> f64 {
        match (&self.playback, self.is_waiting_for_index()) {
            (_, true) => Speed::MAX.steps_per_second(),
            (Some(_), false) => self.speed.steps_per_second(),
            (None, false) => 0.0,
        }
    }

    pub fn is_too_fast_to_follow(&self) -> bool {
        self.pace() > FOLLOWABLE_RATE
    }

    pub fn is_readable(&self) -> bool {
        self.pace() <= READABLE_RATE
    }

    pub fn is_finished(&self) -> bool {
        self.lanes.iter().all(|lane| lane.moment().outcome() != Outcome::Stopped)
    }

    /// Drops every trace of the old run, and waits at step 0 of the new one.
    pub fn load(&mut self, puzzle: Option<&Grid>, notices: &mut Notices) {
        self.lineup.leave_puzzle();
        self.start(puzzle, notices);
    }

    fn start(&mut self, puzzle: Option<&Grid>, notices: &mut Notices) {
        if let Some(Err(misfit)) = puzzle.map(|puzzle| self.lineup.fit_to(puzzle.shape())) {
            notices.say(format_args!("The digits ascend instead: {misfit}."));
        }
        let steppers = puzzle.into_iter().flat_map(|puzzle| self.lineup.steppers(puzzle));
        self.lanes =
            steppers.map(|stepper| Lane::start(stepper, self.index_lead, &self.workers)).collect();
        (self.playback, self.journey, self.keep_going) = (None, None, false);
    }

    pub fn set_method(&mut self, method: Method, notices: &mut Notices) {
        if method != self.method() {
            self.lineup.set_method(method);
            self.restart(notices);
        }
    }

    pub fn set_versus(&mut self, versus: Option<Method>, notices: &mut Notices) {
        self.lineup.set_versus(versus);
        if versus.is_some() {
            self.restart(notices);
        } else {
            self.lanes.truncate(1);
            self.journey = None;
        }
    }

    pub fn play_log(&mut self, log: Option<Arc<Recording>>, notices: &mut Notices) {
        if log.is_some() || self.plays_a_log() {
            self.lineup.log = log;
            self.restart(notices);
        }
    }

    /// The step after which the second lane makes a move by hand, and that move.
    pub fn what_if(&self) -> Option<(u64, Move)> {
        self.lanes.get(1)?.moment().detour()
    }

    /// Races a search with a move made by hand, until anything else about the search changes.
    pub fn set_detour(&mut self, detour: Option<Stepper>) {
        self.lanes.truncate(1);
        self.lanes
            .extend(detour.map(|stepper| Lane::start(stepper, self.index_lead, &self.workers)));
        self.journey = None;
    }

    fn restart(&mut self, notices: &mut Notices) {
        let puzzle = self.main_lane().map(|lane| lane.moment().puzzle().clone());
        let was_playing = self.direction() == Some(Direction::Forward);
        self.start(puzzle.as_ref(), notices);
        if was_playing {
            self.play(Direction::Forward);
        }
    }
}
