//! A pool that runs as many jobs at once as there are cores, and more while those are blocked.
//!
//! tokio's own pools do not fit. Its workers are few, so that two blocked handlers stop all the
//! others. Its blocking threads are many, so that busy handlers take the cores from the replies.

use std::{
    collections::VecDeque,
    future::Future,
    mem,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    task::Waker,
    thread,
    time::{Duration, Instant},
};

use async_task::Runnable;

use super::{
    batching::{Spawned, collect_wakers},
    monitor::{self, CORES, Watched},
};
use crate::server::types::lock;

const IDLE_THREAD_LIFETIME: Duration = Duration::from_secs(10);
/// As much as a main thread has. A stack overflow ends the process, and so every call in it.
const STACK_BYTES: usize = 8 << 20;
const MAX_WIDTH: usize = 256;
/// While the cores are busy, jobs count as stuck once none has started for this long.
const STUCK_AFTER: Duration = Duration::from_millis(100);
/// Jobs that spin for ever would otherwise pile up until the replies get no time.
const MAX_BUSY_JOBS_PER_CORE: usize = 16;

/// After a job that took longer, its waiter is woken at once: the next job may take as long again.
const QUICK_JOB: Duration = Duration::from_micros(50);
const MAX_HELD_WAKERS: usize = 64;

#[derive(Debug)]
pub(crate) struct Pool {
    state: Mutex<State>,
    has_work: Condvar,
}

/// A job is one poll of a future.
#[derive(Debug)]
struct State {
    /// Each with the time at which it was queued.
    queue: VecDeque<(Instant, Runnable)>,
    /// How many jobs may run at once, apart from those that are written off as blocked.
    width: usize,
    running: usize,
    /// The running jobs that count against the width.
    counted: usize,
    /// It goes up at each write-off, by which a job can tell whether it still counts.
    generation: u64,
    last_start: Instant,
    idle_threads: usize,
    /// Whether a thread is on its way. One at a time is enough, since each summons the next.
    is_summoning: bool,
    /// Whether a task of the server is about to summon a thread for the jobs of its batch.
    is_summons_due: bool,
    /// Those who wait for finished jobs. If the next job blocks, the monitor wakes them.
    held_wakers: Vec<Waker>,
    is_watched: bool,
}

/// Summons a thread when it is dropped, so that this happens even if its task never runs.
struct DueSummons(Arc<Pool>);

impl Pool {
    /// It has no threads until it has work, and loses them when it has none.
    pub(crate) fn new() -> Arc<Self> {
        let state = State {
            queue: VecDeque::new(),
            width: *CORES,
            running: 0,
            counted: 0,
            generation: 0,
            last_start: Instant::now(),
            idle_threads: 0,
            is_summoning: false,
            is_summons_due: false,
            held_wakers: Vec::new(),
            is_watched: false,
        };
        Arc::new(Self {
            state: Mutex::new(state),
            has_work: Condvar::new(),
        })
    }

    /// The future must not panic.
    pub(crate) fn spawn<F>(self: &Arc<Self>, future: F) -> Spawned<F::Output>
    where
        F: Future<Output: Send> + Send + 'static,
    {
        let (job, spawned) = self.job_for(future);
        self.push(job);
        spawned
    }

    /// Like [`spawn`](Self::spawn), but a thread is woken only once the caller's runtime has served
    /// its other tasks that are ready. No foreign code may run on that runtime, or it could delay that.
    pub(crate) fn spawn_in_batch<F>(self: &Arc<Self>, future: F) -> Spawned<F::Output>
    where
        F: Future<Output: Send> + Send + 'static,
    {
        let (job, spawned) = self.job_for(future);
        let mut state = lock(&self.state);
        state.queue.push_back((Instant::now(), job));
        let opens_batch = !mem::replace(&mut state.is_summons_due, true);
        drop(state);
        if opens_batch {
            let summons = DueSummons(Arc::clone(self));
            tokio::spawn(async move {
                tokio::task::yield_now().await;
                drop(summons);
            });
        }
        spawned
    }

    /// How long the job that is next has been waiting.
    pub(crate) fn delay(&self) -> Duration {
        lock(&self.state).delay()
    }

    fn job_for<F>(self: &Arc<Self>, future: F) -> (Runnable, Spawned<F::Output>)
    where
        F: Future<Output: Send> + Send + 'static,
    {
        let pool = Arc::clone(self);
        let (job, task) = async_task::spawn(future, move |job| pool.push(job));
        (job, Spawned::new(task))
    }

    fn push(self: &Arc<Self>, job: Runnable) {
        let mut state = lock(&self.state);
        state.queue.push_back((Instant::now(), job));
        self.summon(state);
    }

    /// Gets a thread for the queue, if it needs one and may have one.
    fn summon(self: &Arc<Self>, mut state: MutexGuard<'_, State>) {
        if state.queue.is_empty() {
            return;
        }
        if state.counted >= *CORES {
            self.ask_to_be_watched(&mut state);
        }
        if state.is_summoning || state.counted >= state.width {
            return;
        }
        state.is_summoning = true;
        let has_idle_thread = state.idle_threads > 0;
        drop(state);
        if has_idle_thread {
            self.has_work.notify_one();
        } else {
            self.start_thread();
        }
    }

    fn start_thread(self: &Arc<Self>) {
        let pool = Arc::clone(self);
        let builder = thread::Builder::new()
            .name("hook-handler".to_owned())
            .stack_size(STACK_BYTES);
        if builder.spawn(move || pool.work()).is_err() {
            // The system has no thread to spare. The monitor will try again.
            let mut state = lock(&self.state);
            state.is_summoning = false;
            self.ask_to_be_watched(&mut state);
        }
    }

    fn ask_to_be_watched(self: &Arc<Self>, state: &mut State) {
        if !state.is_watched {
            state.is_watched = monitor::watch(Arc::clone(self) as Arc<dyn Watched>);
        }
    }

    fn work(self: &Arc<Self>) {
        let mut wakers = Vec::new();
        let mut state = lock(&self.state);
        loop {
            state.is_summoning = false;
            while let Some(job) = state.start_job() {
                let generation = state.generation;
                let start = state.last_start;
                self.summon(state);
                collect_wakers(&mut wakers, || _ = job.run());
                state = lock(&self.state);
                state.end_job(generation);
                state.held_wakers.append(&mut wakers);
                if state.may_hold_wakers() && start.elapsed() < QUICK_JOB {
                    self.ask_to_be_watched(&mut state);
                    if state.is_watched {
                        continue;
                    }
                }
                mem::swap(&mut wakers, &mut state.held_wakers);
                drop(state);
                wakers.drain(..).for_each(Waker::wake);
                state = lock(&self.state);
            }
            state.idle_threads += 1;
            let waited = self.has_work.wait_timeout(state, IDLE_THREAD_LIFETIME);
            let (woken, wait) = waited.unwrap_or_else(PoisonError::into_inner);
            state = woken;
            state.idle_threads -= 1;
            if wait.timed_out() && !state.is_summoning {
                return;
            }
        }
    }
}

impl Watched for Pool {
    fn relieve(self: Arc<Self>, are_cores_busy: bool) -> bool {
        let mut state = lock(&self.state);
        state.adapt(are_cores_busy);
        state.is_watched = !state.queue.is_empty();
        let is_watched = state.is_watched;
        let wakers = mem::take(&mut state.held_wakers);
        self.summon(state);
        wakers.into_iter().for_each(Waker::wake);
        is_watched
    }
}

impl Drop for DueSummons {
    fn drop(&mut self) {
        let mut state = lock(&self.0.state);
        state.is_summons_due = false;
        self.0.summon(state);
    }
}

impl State {
    fn delay(&self) -> Duration {
        self.queue
            .front()
            .map_or(Duration::ZERO, |(queued, _)| queued.elapsed())
    }

    /// Whether this thread has another job to go on with, and room to hold that one's waker too.
    fn may_hold_wakers(&self) -> bool {
        !self.queue.is_empty()
            && self.counted < self.width
            && self.held_wakers.len() < MAX_HELD_WAKERS
    }

    fn start_job(&mut self) -> Option<Runnable> {
        if self.counted >= self.width {
            return None;
        }
        let (_, job) = self.queue.pop_front()?;
        self.running += 1;
        self.counted += 1;
        self.last_start = Instant::now();
        Some(job)
    }

    fn end_job(&mut self, generation_at_start: u64) {
        self.running -= 1;
        if generation_at_start == self.generation {
            self.counted -= 1;
        }
    }

    /// If jobs wait though the cores have time to spare, those that run must be blocked, and more
    /// threads will help. If the cores are busy, more threads would only slow everything down.
    fn adapt(&mut self, are_cores_busy: bool) {
        if are_cores_busy {
            self.width = *CORES;
            let is_stuck = self.last_start.elapsed() >= STUCK_AFTER;
            if is_stuck && self.running < MAX_BUSY_JOBS_PER_CORE * *CORES {
                self.write_off_running_jobs();
            }
        } else if self.delay() >= monitor::TICK / 2 {
            self.width = (2 * self.width).min(MAX_WIDTH.max(*CORES));
            self.write_off_running_jobs();
        }
    }

    fn write_off_running_jobs(&mut self) {
        self.generation += 1;
        self.counted = 0;
    }
}
