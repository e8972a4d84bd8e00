//! One kind of traffic must not take the service from the rest.

use std::{
    sync::{Arc, RwLock},
    time::Duration,
};

use futures_util::future::join_all;
use qwenwork_hooks::{
    EventName::{PreToolUse, Stop},
    Service, events,
    server::Limits,
};
use qwenwork_hooks_tests::{
    bodies::write_call,
    wire::{Raw, head, post, post_sample, serve},
};
use serde_json::json;
use tokio::time::{sleep, timeout};

use super::agreeable;

const PATIENT: &str = "X-Hook-Timeout: 120\r\n";

#[tokio::test]
async fn stalled_uploads_without_a_token_leave_room_for_a_call() {
    let address = serve(agreeable().bearer_token("right").limits(Limits {
        max_connections: 8,
        ..Limits::default()
    }))
    .await;
    let _stalled = join_all((0..8).map(|_| Raw::begin(address, "", PATIENT, 100))).await;
    let call = post_sample(address, PreToolUse, &[("authorization", "Bearer right")]);
    assert_eq!(
        timeout(Duration::from_secs(30), call).await.unwrap(),
        json!({})
    );
}

#[tokio::test]
async fn queued_snapshots_of_unknown_length_do_not_hold_up_a_tool_call() {
    let limits = Limits {
        max_body_bytes: 6 << 20,
        body_budget_bytes: 6 << 20,
        ..Limits::default()
    };
    let address = serve(agreeable().limits(limits)).await;
    for _ in 0..4 {
        tokio::spawn(async move {
            let mut raw = Raw::connect(address).await;
            raw.write(format!("POST / HTTP/1.1\r\nHost: a\r\n{PATIENT}Transfer-Encoding: chunked\r\n\r\n500000\r\n"))
                .await;
            raw.write(vec![b' '; 3 << 20]).await;
            raw.reply().await
        });
    }
    sleep(Duration::from_millis(500)).await;
    assert_eq!(post(address, "", &[], write_call(100_000)).await, json!({}));
}

#[test]
fn hung_blocking_handlers_leave_the_runtimes_threads_alone() {
    let lock = Arc::new(RwLock::new(()));
    let service = Service::with_state(Arc::clone(&lock))
        .on_blocking::<events::Stop>(|stop| Ok(stop.state().read().map(|_| stop.pass()).unwrap()))
        .on_pre_tool_use(async |call| Ok(call.pass()));
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(2)
        .build()
        .unwrap();
    let _held = lock.write().unwrap();
    runtime.block_on(async {
        let address = serve(service).await;
        join_all((0..4).map(|_| post_sample(address, Stop, &[("x-hook-timeout", "0.2")]))).await;
        assert_eq!(post(address, "", &[], write_call(300_000)).await, json!({}));
    });
}

#[tokio::test]
async fn a_large_body_is_read_whole_when_all_the_large_buffers_are_taken() {
    let address = serve(agreeable()).await;
    let body = write_call(300_000);
    let mut open = Vec::new();
    for _ in 0..80 {
        let mut raw = Raw::connect(address).await;
        raw.write(head("", "", body.len()) + &body).await;
        assert_eq!(raw.reply().await, json!({}));
        open.push(raw);
    }
}
