//! Runs a user's observer on a record, and reports its errors and panics.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::runtime::Handle;

use super::{observer::Sink, reporter::Reporter};
use crate::server::{
    types::{Failure, HandlerError, Record},
    workers::{Guarded, panics},
};

pub(crate) type ObserverFunction<S> =
    Arc<dyn Fn(Record<S>) -> BoxFuture<'static, Result<(), HandlerError>> + Send + Sync>;

pub(crate) struct Callback<S> {
    pub(crate) function: ObserverFunction<S>,
    pub(crate) hides_panics: bool,
    pub(crate) reporter: Arc<Reporter>,
}

impl<S: Send + Sync + 'static> Sink<S> for Callback<S> {
    fn take(&self, record: Record<S>, runtime: &Handle) {
        let id = record.id;
        let function = Arc::clone(&self.function);
        let work = async move { function(record).await.map_err(Failure::of_error) };
        let ending = runtime.block_on(Guarded::new(work, runtime.clone(), self.hides_panics));
        let (failure, panic_place) = match ending {
            Ok(Ok(())) => return,
            Ok(Err(failure)) => (failure.summary, None),
            Err(panic) => ("it panicked".to_owned(), panic.hidden_place),
        };
        self.reporter
            .count("qwenwork_hooks_observer_errors_total", 1);
        self.reporter.log(move || {
            if let Some(place) = panic_place {
                panics::print_place(&place);
            }
            tracing::warn!(%id, failure, "an observer failed");
        });
    }
}
