//! One thread that looks in on the pools which have jobs waiting. It sleeps while there are none.

use std::{
    sync::{Arc, LazyLock, mpsc},
    thread,
    time::{Duration, Instant},
};

use cpu_time::ProcessTime;

pub(super) const TICK: Duration = Duration::from_millis(10);
/// The cores count as busy when the process uses this much of them.
const BUSY_SHARE: f64 = 0.75;

pub(super) static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

pub(super) trait Watched: Send + Sync {
    /// Returns whether it still needs to be watched.
    fn relieve(self: Arc<Self>, are_cores_busy: bool) -> bool;
}

/// Returns whether the monitor is running.
pub(super) fn watch(pool: Arc<dyn Watched>) -> bool {
    static NEWCOMERS: LazyLock<mpsc::Sender<Arc<dyn Watched>>> = LazyLock::new(|| {
        let (sender, receiver) = mpsc::channel();
        // If the thread cannot start, the receiver is dropped, and sending reports that.
        let _ = thread::Builder::new()
            .name("hook-monitor".to_owned())
            .spawn(move || run(&receiver));
        sender
    });
    NEWCOMERS.send(pool).is_ok()
}

fn run(newcomers: &mpsc::Receiver<Arc<dyn Watched>>) {
    while let Ok(first) = newcomers.recv() {
        let mut pools = vec![first];
        while !pools.is_empty() {
            let are_cores_busy = sleep_and_measure();
            pools.extend(newcomers.try_iter());
            pools.retain(|pool| Arc::clone(pool).relieve(are_cores_busy));
        }
    }
}

/// Sleeps for a tick, and returns whether the cores were busy meanwhile.
fn sleep_and_measure() -> bool {
    let start = Instant::now();
    let cpu_start = ProcessTime::try_now();
    thread::sleep(TICK);
    let elapsed = start.elapsed();
    let cpu_used = cpu_start
        .and_then(|start| start.try_elapsed())
        .unwrap_or_default();

    // Waking late shows cores that are busy with another process's work.
    let woke_late = elapsed > 2 * TICK;
    woke_late || cpu_used.as_secs_f64() > BUSY_SHARE * elapsed.as_secs_f64() * *CORES as f64
}
