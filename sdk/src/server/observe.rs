//! Hands records to observers without ever holding up a reply.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU64, Ordering},
};

use bytes::Bytes;
use futures_util::future::BoxFuture;
use tokio::{
    runtime::Handle,
    sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot},
};

use super::{Failure, HandlerError, Record, panics};

const QUEUE_BYTES: usize = 64 << 20;
/// A body this small may be a view into a connection's far larger buffer.
const COPIED_BYTES: usize = 512 << 10;

pub(super) type Callback<S> =
    Arc<dyn Fn(Record<S>) -> BoxFuture<'static, Result<(), HandlerError>> + Send + Sync>;

pub(super) struct Observer<S> {
    callback: Callback<S>,
    capacity: usize,
    logs_details: bool,
    queue: OnceLock<mpsc::Sender<Message<S>>>,
    bytes: Arc<Semaphore>,
    dropped: AtomicU64,
}

enum Message<S> {
    Record(Box<Record<S>>, OwnedSemaphorePermit),
    Flush(oneshot::Sender<()>),
}

impl<S: Send + Sync + 'static> Observer<S> {
    pub(super) fn new(callback: Callback<S>, capacity: usize, logs_details: bool) -> Self {
        let bytes = Arc::new(Semaphore::new(QUEUE_BYTES));
        Self {
            callback,
            capacity,
            logs_details,
            queue: OnceLock::new(),
            bytes,
            dropped: AtomicU64::new(0),
        }
    }

    pub(super) fn offer(&self, record: &Record<S>) {
        let mut record = Box::new(record.clone());
        if let Some(body) = record
            .body
            .as_mut()
            .filter(|body| body.len() <= COPIED_BYTES)
        {
            *body = Bytes::copy_from_slice(body);
        }
        let size = (record.body.as_ref().map_or(0, Bytes::len) + record.reply.as_bytes().len())
            .min(QUEUE_BYTES);
        let share = Arc::clone(&self.bytes)
            .try_acquire_many_owned(size as u32)
            .ok();
        let queue = self.queue.get_or_init(|| self.start());
        if share
            .and_then(|share| queue.try_send(Message::Record(record, share)).ok())
            .is_none()
        {
            let dropped = self.dropped.fetch_add(1, Ordering::Relaxed) + 1;
            metrics::counter!("qwenwork_hooks_dropped_records_total").increment(1);
            if dropped.is_power_of_two() {
                tracing::warn!(
                    dropped,
                    "an observer is too slow, and records are being dropped"
                );
            }
        }
    }

    pub(super) fn dropped(&self) -> u64 {
        self.dropped.load(Ordering::Relaxed)
    }

    pub(super) async fn flush(&self) {
        let (done, finished) = oneshot::channel();
        if let Some(queue) = self.queue.get()
            && queue.send(Message::Flush(done)).await.is_ok()
        {
            let _ = finished.await;
        }
    }

    /// Each observer has its own thread, so that one that blocks on a file stalls nobody.
    fn start(&self) -> mpsc::Sender<Message<S>> {
        let (sender, mut receiver) = mpsc::channel(self.capacity);
        let (callback, logs_details, runtime) = (
            Arc::clone(&self.callback),
            self.logs_details,
            Handle::current(),
        );
        let work = move || {
            while let Some(message) = receiver.blocking_recv() {
                match message {
                    Message::Record(record, _share) => {
                        runtime.block_on(deliver(&callback, *record, logs_details))
                    }
                    Message::Flush(done) => drop(done.send(())),
                }
            }
        };
        if let Err(error) = std::thread::Builder::new()
            .name("hook-observer".to_owned())
            .spawn(work)
        {
            tracing::error!(%error, "cannot start an observer");
        }
        sender
    }
}

async fn deliver<S>(callback: &Callback<S>, record: Record<S>, logs_details: bool) {
    let id = record.id;
    let failure = match panics::catch_async(!logs_details, || callback(record)).await {
        Ok(Ok(())) => return,
        Ok(Err(error)) => Failure::of_error(error).summary,
        Err(_) => "it panicked".to_owned(),
    };
    metrics::counter!("qwenwork_hooks_observer_errors_total").increment(1);
    tracing::warn!(%id, failure, "an observer failed");
}
