//! Lets a pool's thread finish several quick jobs before it wakes whoever waits for them.
//!
//! Waking a sleeping thread costs more than a small handler does. On a busy core it also takes the
//! core away from the pool, so that each call would pay for two switches of thread.

use std::{
    cell::RefCell,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, Wake, Waker},
};

use async_task::Task;

thread_local! {
    /// The wakers of the job that this thread is running, if it is running one.
    static COLLECTED: RefCell<Option<Vec<Waker>>> = const { RefCell::new(None) };
}

/// A job's result. Dropping this cancels the job's future, which is then dropped on the pool too.
pub(crate) struct Spawned<T> {
    task: Task<T>,
    /// The waker of the task that awaits this, and the one that stands in for it.
    wakers: Option<(Arc<Collectable>, Waker)>,
}

/// A waker that is collected instead, if it is woken inside [`collect_wakers`].
struct Collectable(Waker);

/// Runs `job`, and adds to `wakers` those that it would have woken for a [`Spawned`].
pub(super) fn collect_wakers(wakers: &mut Vec<Waker>, job: impl FnOnce()) {
    COLLECTED.set(Some(std::mem::take(wakers)));
    job();
    *wakers = COLLECTED.take().unwrap_or_default();
}

impl<T> Spawned<T> {
    pub(super) fn new(task: Task<T>) -> Self {
        Self { task, wakers: None }
    }
}

impl<T> Future for Spawned<T> {
    type Output = T;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T> {
        let Self { task, wakers } = self.get_mut();
        wakers.take_if(|(own, _)| !own.0.will_wake(context.waker()));
        let (_, stand_in) = wakers.get_or_insert_with(|| {
            let collectable = Arc::new(Collectable(context.waker().clone()));
            (Arc::clone(&collectable), collectable.into())
        });
        Pin::new(task).poll(&mut Context::from_waker(stand_in))
    }
}

impl Wake for Collectable {
    fn wake(self: Arc<Self>) {
        COLLECTED.with_borrow_mut(|collected| match collected {
            Some(wakers) => wakers.push(self.0.clone()),
            None => self.0.wake_by_ref(),
        });
    }
}
