//! Catches the panics of handlers and observers, and keeps their text off the terminal. Rust's own
//! messages quote the value at fault, which may be a whole prompt.

use std::{
    cell::Cell,
    future::{Future, poll_fn},
    io::{Write, stderr},
    panic::{self, AssertUnwindSafe},
    pin::Pin,
    sync::Once,
    task::Poll,
    thread,
};

thread_local! {
    static IS_DISCREET: Cell<bool> = const { Cell::new(false) };
}

/// Wraps the process's panic hook. Every panic outside [`catch`] still goes to that.
pub(super) fn install_hook() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            match info.location().filter(|_| is_discreet()) {
                Some(place) => {
                    _ = writeln!(
                        stderr(),
                        "a hook panicked at {place}; `log_error_details` shows why"
                    )
                }
                None => previous(info),
            }
        }));
    });
}

/// Whether the text of a panic would now be hidden.
pub(super) fn is_discreet() -> bool {
    IS_DISCREET.get()
}

pub(super) fn catch<T>(is_discreet: bool, work: impl FnOnce() -> T) -> thread::Result<T> {
    let before = IS_DISCREET.replace(is_discreet);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_DISCREET.set(before);
    result
}

/// Covers both the call that makes the future and each poll of it.
pub(super) fn catch_async<F: Future + Unpin, Start: FnOnce() -> F>(
    is_discreet: bool,
    start: Start,
) -> impl Future<Output = thread::Result<F::Output>> + Unpin + use<F, Start> {
    let mut work = catch(is_discreet, start).map_err(Some);
    poll_fn(move |context| match &mut work {
        Ok(work) => catch(is_discreet, || Pin::new(work).poll(context))?.map(Ok),
        Err(panic) => Poll::Ready(Err(panic
            .take()
            .expect("a future is not polled after its end"))),
    })
}
