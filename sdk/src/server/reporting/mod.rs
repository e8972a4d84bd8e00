//! Tells the log, the metrics and the observers of each call.
//!
//! All three run foreign code, which may block or panic, so each has a queue and a thread.

mod backlog;
mod call_report;
mod observer;
mod reporter;

pub(super) use self::{
    call_report::{CallReport, Ids},
    observer::{Observer, ObserverCallback},
    reporter::Reporter,
};
