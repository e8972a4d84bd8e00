//! What the dispatcher and `gate` add to a call. The sides take turns, so that noise falls on both.

use std::{
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use qwenwork_hooks::{
    Event, Request,
    client::{Dispatcher, HookStatus},
    config::{Config, Hook, HookGroup},
    events::{PostToolUse, PreToolUse, SkillAdded},
};
use qwenwork_hooks_tests::{bodies, mock::Mock, process::Process};
use serde_json::json;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let guard_path = Path::new(env!("CARGO_BIN_EXE_guard-under-test"));
    let guard = Process::start(Command::new(guard_path).arg("127.0.0.1:0"));
    let url = format!("http://{}/", guard.address);
    let gate = ["gate", "--listen", "127.0.0.1:0", "--upstream", &url];
    let gate = Process::start(Command::new(guard_path.with_file_name("qwenwork-hooks")).args(gate));
    let urls = [url, format!("http://{}/", gate.address)];

    println!(
        "{:8}{:>14}{:>24}{:>24}",
        "median", "bare reqwest", "dispatcher", "through gate"
    );
    compare::<PreToolUse>("shell", bodies::shell_call("ls"), 20_000, &urls).await;
    compare::<PreToolUse>("write", bodies::write_call(68_000), 5000, &urls).await;
    compare::<PostToolUse>("result", bodies::tool_result(1_000_000), 500, &urls).await;
    compare::<SkillAdded>("skill", bodies::skill(20, 20 << 20, ""), 30, &urls).await;
    ten_slow_hooks().await;
}

/// Each side starts from a typed request, and so encodes it.
async fn compare<E: Event>(name: &str, body: String, rounds: usize, [direct, gate]: &[String; 2]) {
    let request = E::from_bytes(body).unwrap();
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let bare = async |url: &str| {
        let body = serde_json::to_vec(&request).unwrap();
        let reply = http
            .post(url)
            .header("content-type", "application/json")
            .body(body)
            .send()
            .await
            .unwrap();
        let reply: serde_json::Value =
            serde_json::from_slice(&reply.bytes().await.unwrap()).unwrap();
        assert!(reply == json!({}) || reply["decision"] == "allow");
    };
    let dispatcher = Dispatcher::default().configure(E::NAME, Hook::new(&**direct));
    let mut times = [const { Vec::new() }; 3];
    for side in (0..3 * rounds).map(|_| fastrand::usize(..3)) {
        let start = Instant::now();
        match side {
            0 => bare(direct).await,
            1 => assert_eq!(
                dispatcher.dispatch(&request).await.hooks[0].status,
                HookStatus::Answered
            ),
            _ => bare(gate).await,
        }
        times[side].push(start.elapsed());
    }
    let [bare, ours, gated] = times.map(median);
    let (percent, added) = (
        100.0 * (ours.div_duration_f64(bare) - 1.0),
        gated.saturating_sub(bare),
    );
    println!(
        "{name:8}{bare:>14.1?}{ours:>14.1?} {percent:>+8.1}%{gated:>13.1?} {added:>10.1?} more"
    );
}

async fn ten_slow_hooks() {
    let mock = Mock::start(json!({ "json": {}, "delay_ms": 200 })).await;
    let hooks: Vec<_> = (0..10)
        .map(|index| Hook::new(format!("{}{index}", mock.url)))
        .collect();
    let dispatcher = Dispatcher::default().configure(
        PreToolUse::NAME,
        Config {
            groups: vec![HookGroup::new(hooks)],
        },
    );
    let start = Instant::now();
    dispatcher
        .dispatch_any(&Request::sample(PreToolUse::NAME))
        .await;
    println!(
        "{} hooks of 200 ms on an engine event: {:.0?}",
        mock.received().len(),
        start.elapsed()
    );
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
