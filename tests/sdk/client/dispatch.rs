//! The dispatcher, against real servers.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use futures_util::{StreamExt, stream};
use qwenwork_hooks::{
    Event, EventName, Outcome, Request,
    client::{Dispatcher, HookStatus, User},
    config::{Config, Hook, HookGroup},
    events::{PreToolUse, SkillAdded},
};
use qwenwork_hooks_tests::{cases, mock::Mock, wire::serve_app};
use serde_json::{Value, json};

async fn run(event: EventName, case: Value) {
    let (id, mut config, mut mocks) = (&case["id"], case["config"].to_string(), BTreeMap::new());
    for (name, script) in case["replies"].as_object().unwrap() {
        let mock = Mock::start(script.clone()).await;
        config = config.replace(&format!("http://hooks.test/{name}"), &mock.url);
        mocks.insert(name.as_str(), mock);
    }
    let changes = case["request"].as_object().into_iter().flatten();
    let body = changes.fold(Request::sample(event).body, |body, (at, value)| {
        body.with_pointer(at, value).unwrap()
    });
    let dispatcher = Dispatcher::default().configure(event, Config::from_bytes(config).unwrap());
    let result = dispatcher
        .dispatch_any(&Request::from_bytes(body.to_string()).unwrap())
        .await;

    let mut json = serde_json::to_value(&result).unwrap();
    json.as_object_mut()
        .unwrap()
        .retain(|key, _| !["event", "hooks", "warnings"].contains(&key.as_str()));
    assert_eq!(json, case["result"], "{id}: {result:#?}");
    assert_eq!(
        json!(
            result
                .hooks
                .iter()
                .map(|hook| hook.status)
                .collect::<Vec<_>>()
        ),
        case["statuses"],
        "{id}: {result:#?}"
    );
    if let Some(text) = case["warns"].as_str() {
        assert!(
            result.warnings.iter().any(|warning| warning.contains(text)),
            "{id}: {:?}",
            result.warnings
        );
    }
    for (name, mock) in &mocks {
        let script = &case["replies"][name];
        let called = result
            .hooks
            .iter()
            .filter(|hook| hook.url == mock.url && hook.status != HookStatus::NotCalled);
        if script["refuse"] != true && script["delay_ms"].is_null() {
            assert_eq!(
                mock.received().len(),
                called.count(),
                "{id}: calls to {name}"
            );
        }
        for (key, expected) in case["seen"][name].as_object().into_iter().flatten() {
            let received = &mock.received()[0];
            let in_body = serde_json::from_slice::<Value>(&received.body)
                .unwrap()
                .pointer(key)
                .cloned();
            let in_headers = || {
                received
                    .headers
                    .get_all(key)
                    .iter()
                    .map(|value| value.to_str().unwrap())
                    .collect::<String>()
                    .into()
            };
            assert_eq!(&in_body.unwrap_or_else(in_headers), expected, "{id}: {key}");
        }
    }
}

#[tokio::test]
async fn every_scenario_gets_its_result() {
    stream::iter(cases::load("dispatch"))
        .for_each_concurrent(8, |(event, case)| run(event, case))
        .await;
}

fn hooks(urls: impl IntoIterator<Item = String>) -> Config {
    Config {
        groups: vec![HookGroup::new(
            urls.into_iter().map(Hook::new).collect::<Vec<_>>(),
        )],
    }
}

#[tokio::test]
async fn an_engine_event_has_all_its_hooks_in_flight_at_once() {
    let barrier = Arc::new(tokio::sync::Barrier::new(10));
    let address =
        serve_app(axum::Router::new().fallback(async move || _ = barrier.wait().await)).await;
    let dispatcher = Dispatcher::default().configure(
        PreToolUse::NAME,
        hooks((0..10).map(|index| format!("http://{address}/{index}"))),
    );
    let result = dispatcher
        .dispatch_until(
            &PreToolUse::sample(),
            tokio::time::sleep(std::time::Duration::from_secs(30)),
        )
        .await;
    assert_eq!(
        result
            .hooks
            .iter()
            .map(|hook| hook.status)
            .collect::<Vec<_>>(),
        [HookStatus::Answered; 10]
    );
}

#[tokio::test]
async fn cancellation_aborts_and_keeps_what_was_heard() {
    let (quick, slow) = (
        Mock::start(json!({ "json": { "decision": "allow" } })).await,
        Mock::start(json!({ "delay_ms": 60_000 })).await,
    );
    let dispatcher = Dispatcher::default().configure(
        SkillAdded::NAME,
        hooks([quick.url.clone(), slow.url.clone(), quick.url.clone()]),
    );
    let once_slow_is_called = async {
        while slow.received().is_empty() {
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
    };
    let result = dispatcher
        .dispatch_until(&SkillAdded::sample(), once_slow_is_called)
        .await;
    assert_eq!(result.outcome, Outcome::Abort);
    let statuses: Vec<_> = result.hooks.iter().map(|hook| hook.status).collect();
    assert_eq!(
        statuses,
        [
            HookStatus::Answered,
            HookStatus::Skipped,
            HookStatus::NotCalled
        ]
    );
}

#[tokio::test]
async fn a_veto_a_refused_url_or_a_bad_package_aborts_an_approval() {
    let mock = Mock::start(json!({ "json": { "decision": "allow" } })).await;
    let dispatcher = Dispatcher::default()
        .configure(SkillAdded::NAME, Hook::new(&*mock.url))
        .configure(PreToolUse::NAME, Hook::new(&*mock.url));
    let asked = AtomicUsize::new(0);
    let vetoing = dispatcher.clone().veto(move || {
        if asked.fetch_add(1, Ordering::Relaxed) == 0 {
            Ok(())
        } else {
            Err("Signed out.".into())
        }
    });
    let result = vetoing.dispatch(&SkillAdded::sample()).await;
    assert_eq!(
        (result.outcome, result.reason.as_deref()),
        (Outcome::Abort, Some("Signed out."))
    );

    let refusing = dispatcher.clone().url_rule(|url| {
        if url.scheme() == "https" {
            Ok(())
        } else {
            Err("not HTTPS".into())
        }
    });
    assert_eq!(
        refusing.dispatch(&SkillAdded::sample()).await.outcome,
        Outcome::Abort
    );
    assert_eq!(
        refusing.dispatch(&PreToolUse::sample()).await.hooks[0].status,
        HookStatus::Skipped
    );
    let ftp = dispatcher
        .clone()
        .configure(SkillAdded::NAME, Hook::new("ftp://127.0.0.1/"));
    assert_eq!(
        ftp.dispatch(&SkillAdded::sample()).await.outcome,
        Outcome::Abort
    );

    let result = dispatcher
        .review(User::new("u").skill("no-such-folder"))
        .await;
    assert!(result.outcome == Outcome::Abort && result.reason.unwrap().contains("no-such-folder"));
    assert_eq!(mock.received().len(), 1);
}

#[tokio::test]
async fn header_values_and_url_credentials_stay_out_of_the_result() {
    for script in [
        json!({ "status": 401, "text": "bad token hush-hush" }),
        json!({ "json": { "continue": "Bearer hush-hush" } }),
        json!({ "status": 404, "text": "no /?key=hush%2Fquery, or hush/query, for hush-password" }),
        json!({ "refuse": true }),
    ] {
        let mock = Mock::start(script).await;
        let hook = Hook::new(mock.url.replace("://", "://me:hush-password@") + "?key=hush%2Fquery")
            .with_header("Authorization", "Bearer hush-hush");
        let dispatcher = Dispatcher::default().configure(PreToolUse::NAME, hook);
        let result = dispatcher.dispatch(&PreToolUse::sample()).await;
        let shown = format!(
            "{dispatcher:?} {result:?} {}",
            serde_json::to_string(&result).unwrap()
        );
        assert!(!shown.contains("hush"), "{shown}");
    }
}
