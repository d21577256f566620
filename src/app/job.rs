//! Work that a frame must not wait for.

use std::{
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

static WAKE_WINDOW: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Sets how a job wakes the idle window.
pub fn on_news(wake: impl Fn() + Send + Sync + 'static) {
    let _ = WAKE_WINDOW.set(Box::new(wake));
}

pub fn wake_window() {
    if let Some(wake) = WAKE_WINDOW.get() {
        wake();
    }
}

/// A job's end of the line to the window.
pub struct Link<T> {
    news: Mutex<Option<T>>,
    cancelled: AtomicBool,
    finished: AtomicBool,
}

impl<T> Link<T> {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Leaves a result for the next frame, in place of any that it has not taken.
    pub fn post(&self, news: T) {
        let _stale = self.news.lock().unwrap_or_else(PoisonError::into_inner).replace(news);
    }

    /// Posts a result and asks for a frame.
    pub fn announce(&self, news: T) {
        self.post(news);
        wake_window();
    }
}

/// A thread that posts results. Dropping it cancels the work without waiting for it.
pub struct Job<T> {
    link: Arc<Link<T>>,
    thread: JoinHandle<()>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Link<T>) + Send + 'static) -> Self {
        let link = Arc::new(Link {
            news: Mutex::new(None),
            cancelled: AtomicBool::new(false),
            finished: AtomicBool::new(false),
        });
        let far_end = Arc::clone(&link);
        let thread = thread::spawn(move || {
            work(&far_end);
            far_end.finished.store(true, Ordering::Release);
            wake_window();
        });
        Self { link, thread }
    }

    /// A job with one result and no way to stop early.
    pub fn compute(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::spawn(|link| link.post(work()))
    }
}

impl<T> Job<T> {
    /// The newest result that has not been taken yet.
    pub fn take(&self) -> Option<T> {
        self.link.news.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub fn is_finished(&self) -> bool {
        self.link.finished.load(Ordering::Acquire)
    }

    /// Wakes a job that has parked its thread.
    pub fn nudge(&self) {
        self.thread.thread().unpark();
    }

    /// Blocks until the job is done or the time is up. Not for use within a frame.
    pub fn wait(&self, at_most: Duration) {
        let start = Instant::now();
        while !self.is_finished() && start.elapsed() < at_most {
            thread::sleep(Duration::from_micros(200));
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.link.cancelled.store(true, Ordering::Relaxed);
        self.nudge();
    }
}

/// Takes the result of a job that has just one, and clears its slot.
pub fn finish<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_ref()?.take()?;
    *slot = None;
    Some(result)
}

/// The answer to a question that a view asks on every frame, worked out in the background.
pub struct Lookup<Q, A> {
    working: Option<(Q, Job<A>, Instant)>,
    answer: Option<(Q, A)>,
}

impl<Q, A> Default for Lookup<Q, A> {
    fn default() -> Self {
        Self { working: None, answer: None }
    }
}

impl<Q: Clone + PartialEq, A: Send + 'static> Lookup<Q, A> {
    /// The newest answer and its question, which may be an earlier one. `start` runs only when
    /// the question is new. Work on an earlier question gets `grace` to finish first, or a
    /// question that changes on every frame would never get any answer.
    pub fn ask(
        &mut self,
        question: &Q,
        grace: Duration,
        start: impl FnOnce() -> Job<A>,
    ) -> Option<&(Q, A)> {
        let mut is_due = true;
        if let Some((asked, job, since)) = &self.working {
            is_due = asked != question && (job.is_finished() || since.elapsed() >= grace);
            if let Some(answer) = job.take() {
                self.answer = Some((asked.clone(), answer));
            }
        }
        if is_due {
            self.working = Some((question.clone(), start(), Instant::now()));
        }
        self.answer.as_ref()
    }

    /// Stops the work on any other question.
    pub fn keep_only(&mut self, question: Option<&Q>) {
        self.working.take_if(|(asked, ..)| Some(&*asked) != question);
    }

    /// The answer to exactly this question, once there is one.
    pub fn ask_exactly(&mut self, question: &Q, start: impl FnOnce() -> Job<A>) -> Option<&A> {
        self.ask(question, Duration::ZERO, start)
            .filter(|(asked, _)| asked == question)
            .map(|(_, answer)| answer)
    }
}
