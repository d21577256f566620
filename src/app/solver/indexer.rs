//! The thread that runs the search ahead of the playhead.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use sudoku_scope::search::{Index, Outcome, Stepper};

use crate::app::job::{Job, Link, wake_window};

/// Indexed before the thread starts, so that the first steps never wait for it.
const HEAD_START_STEPS: u64 = 1024;
const STEPS_BETWEEN_CLOCK_READS: u64 = 8192;
const POST_PERIOD: Duration = Duration::from_millis(8);
/// How often a paused window is woken to show the timeline filling in.
const WAKE_PERIOD: Duration = Duration::from_millis(150);
/// The thread rests once it is this much work ahead, and resumes at half of it.
const LEAD: Duration = Duration::from_secs(5);

/// What the window wants of the thread.
#[derive(Default)]
struct Demand {
    playhead: AtomicU64,
    keep_going: AtomicBool,
}

struct News {
    index: Arc<Index>,
    resting: bool,
}

pub struct Indexer {
    news: News,
    demand: Arc<Demand>,
    job: Option<Job<News>>,
}

impl Indexer {
    pub fn start(mut scout: Stepper) -> Self {
        let mut index = Index::new(&scout);
        index.extend(&mut scout, HEAD_START_STEPS);
        let news = News { index: Arc::new(index.clone()), resting: false };
        let demand = Arc::<Demand>::default();
        let job = (!is_complete(&index)).then(|| {
            let demand = Arc::clone(&demand);
            Job::spawn(move |link| run_ahead(index, scout, &demand, link))
        });
        Self { news, demand, job }
    }

    pub fn index(&self) -> &Arc<Index> {
        &self.news.index
    }

    pub fn is_complete(&self) -> bool {
        is_complete(&self.news.index)
    }

    pub fn is_resting(&self) -> bool {
        self.news.resting
    }

    pub fn keeps_going(&self) -> bool {
        self.demand.keep_going.load(Relaxed)
    }

    pub fn set_keep_going(&self, keep_going: bool) {
        self.demand.keep_going.store(keep_going, Relaxed);
        self.job.iter().for_each(Job::nudge);
    }

    /// Takes in the thread's progress, and tells it which step to stay ahead of.
    pub fn sync(&mut self, playhead: u64) {
        let Some(job) = &self.job else { return };
        if self.demand.playhead.swap(playhead, Relaxed) != playhead {
            job.nudge();
        }
        if let Some(news) = job.take() {
            self.news = news;
        }
    }
}

fn is_complete(index: &Index) -> bool {
    index.frontier().outcome() != Outcome::Stopped
}

fn run_ahead(mut index: Index, mut scout: Stepper, demand: &Demand, link: &Link<News>) {
    let (mut worked, mut last_wake) = (Duration::ZERO, Instant::now());
    while !is_complete(&index) && !link.is_cancelled() {
        let start = Instant::now();
        while start.elapsed() < POST_PERIOD && !is_complete(&index) {
            index.extend(&mut scout, STEPS_BETWEEN_CLOCK_READS);
        }
        worked += start.elapsed();

        let frontier = index.frontier().step();
        let is_ahead_by = |lead: Duration| {
            let share_ahead =
                frontier.saturating_sub(demand.playhead.load(Relaxed)) as f64 / frontier as f64;
            !demand.keep_going.load(Relaxed) && worked.mul_f64(share_ahead) > lead
        };
        let resting = !is_complete(&index) && is_ahead_by(LEAD);
        link.post(News { index: Arc::new(index.clone()), resting });
        if resting || last_wake.elapsed() > WAKE_PERIOD {
            wake_window();
            last_wake = Instant::now();
        }
        while resting && is_ahead_by(LEAD / 2) && !link.is_cancelled() {
            thread::park();
        }
    }
}
