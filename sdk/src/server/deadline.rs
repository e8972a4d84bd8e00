//! Waits for something, but not past a deadline.

use std::{
    future::{Future, poll_fn},
    pin::Pin,
    task::Poll,
};

use tokio::time::{Instant, Sleep, sleep_until};

/// Like tokio's `timeout_at`, but it makes no timer for what is ready at once, as most calls are.
pub(super) fn before<F: Future + Unpin>(
    deadline: Instant,
    mut work: F,
) -> impl Future<Output = Option<F::Output>> {
    let mut timer: Option<Pin<Box<Sleep>>> = None;
    poll_fn(move |context| match Pin::new(&mut work).poll(context) {
        Poll::Ready(output) => Poll::Ready(Some(output)),
        Poll::Pending => {
            let timer = timer.get_or_insert_with(|| Box::pin(sleep_until(deadline)));
            // Work that has used up the task's budget must not keep the timer from firing.
            Pin::new(&mut tokio::task::unconstrained(timer))
                .poll(context)
                .map(|()| None)
        }
    })
}
