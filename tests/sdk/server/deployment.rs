//! Connections, mounting, and the configuration that a service prints.

use std::time::Duration;

use axum::routing::get;
use qwenwork_hooks::{
    EventName, Outcome, Request, Service,
    client::Dispatcher,
    server::{Limits, Nginx},
};
use qwenwork_hooks_tests::{
    bodies::skill,
    guard,
    wire::{Raw, http, post, post_sample, serve, serve_app},
};
use tokio::io::AsyncReadExt;

use super::{agreeable, assert_failure_answer, neutral};

#[tokio::test]
async fn the_guarantees_hold_inside_an_axum_app() {
    let hooks = guard::policy().build().unwrap();
    let address = serve_app(
        axum::Router::new()
            .route("/", get(async || "home"))
            .nest_service("/a/b", hooks),
    )
    .await;
    assert_eq!(
        post(address, "a/b", &[], skill(1, 3 << 20, "")).await["decision"],
        "allow"
    );
    assert_eq!(
        post(address, "a/b/x/y", &[], skill(1, 3 << 20, "INTERNAL ONLY")).await["decision"],
        "block"
    );
    assert_eq!(
        post(address, "a/b/", &[], skill(1, 100, "INTERNAL ONLY")).await["decision"],
        "block"
    );
    assert_failure_answer(
        EventName::PreToolUse,
        &post(address, "a/b/pre-tool-use", &[], "{").await,
    );
    assert_eq!(
        http()
            .get(format!("http://{address}/a/b/healthz"))
            .send()
            .await
            .unwrap()
            .status(),
        200
    );
}

#[tokio::test]
async fn health_needs_no_token_and_other_gets_are_refused() {
    let address = serve(agreeable().bearer_token("right")).await;
    for (path, status) in [("healthz", 200), ("pre-tool-use", 405)] {
        assert_eq!(
            http()
                .get(format!("http://{address}/{path}"))
                .send()
                .await
                .unwrap()
                .status(),
            status
        );
    }
}

#[tokio::test]
async fn idle_and_slow_connections_are_closed() {
    let brief = Duration::from_millis(200);
    let address = serve(agreeable().limits(Limits {
        idle_timeout: brief,
        stall_timeout: brief,
        ..Limits::default()
    }))
    .await;
    for start in ["", "POST / HT"] {
        let mut raw = Raw::connect(address).await;
        raw.write(start).await;
        assert_eq!(
            tokio::time::timeout(Duration::from_secs(30), raw.0.read(&mut [0]))
                .await
                .unwrap()
                .unwrap(),
            0
        );
    }
}

#[tokio::test]
async fn idle_connections_make_room_for_a_call() {
    let address = serve(agreeable().limits(Limits {
        max_connections: 4,
        ..Limits::default()
    }))
    .await;
    let _idle = futures_util::future::join_all((0..6).map(|_| Raw::connect(address))).await;
    assert_eq!(
        post_sample(address, EventName::SkillAdded, &[]).await,
        neutral(EventName::SkillAdded)
    );
}

#[tokio::test]
async fn the_console_configuration_reaches_the_service_that_printed_it() {
    let server = Service::new()
        .bearer_token("right")
        .on_skill_added(async |review| {
            Ok(review.block(format!("{} s", review.time_left().as_secs() / 10 * 10)))
        })
        .bind("127.0.0.1:0")
        .await
        .unwrap();
    let mut configs = server
        .hooks()
        .console_config(&format!("http://{}/", server.local_addr()));
    tokio::spawn(server.run_until(std::future::pending()));
    let (event, config) = configs.pop_first().unwrap();
    assert!(
        configs.is_empty()
            && config.lint(event).is_empty()
            && !format!("{config:?}").contains("right")
    );
    assert_eq!(config.groups[0].hooks[0].timeout, Some(120.0));
    let result = Dispatcher::default()
        .configure(event, config)
        .dispatch_any(&Request::sample(event))
        .await;
    assert_eq!(
        (result.outcome, result.reason.unwrap().as_str()),
        (Outcome::Block, "110 s")
    );
}

#[test]
fn the_nginx_configuration_refuses_only_what_the_service_would() {
    let refusals = |service: Service| {
        let text = service
            .build()
            .unwrap()
            .nginx_config(&Nginx::new("127.0.0.1:80", ["127.0.0.1:81"]))
            .unwrap();
        text.matches("(ref ").count()
    };
    let skills = || Service::new().on_skill_added(async |review| Ok(review.allow()));
    assert_eq!(refusals(skills()), 2, "the event's own path, and any other");
    assert_eq!(refusals(skills().evaluate_only()), 0);
    assert_eq!(refusals(skills().fail_open(EventName::SkillAdded)), 0);
    assert_eq!(refusals(Service::new().observe(async |_| Ok(()))), 0);
    assert!(
        skills()
            .build()
            .unwrap()
            .nginx_config(&Nginx::new("80; root /", ["a:1"]))
            .is_err()
    );
}
