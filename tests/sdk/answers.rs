//! Whatever the constructors can build is valid, and means what its name says.

use qwenwork_hooks::{
    AnyAnswer, Event, EventName, JsonObject, Outcome, Outcome::*, Reading, Request, events::*,
};
use serde_json::json;

use crate::conformance::published;

const TEXTS: [&str; 8] = [
    "Plain.",
    "",
    " \t\n",
    "\u{feff}\u{85}\u{3000}",
    "\"},\"x\":\\",
    "\0\u{1b}[31m",
    "中文 🙂",
    "{id} $reason",
];

fn every_answer(text: &str) -> Vec<(AnyAnswer, Outcome)> {
    let input = || JsonObject::default().with(text, text).unwrap();
    let mut all = Vec::new();
    macro_rules! add {
        ($request:ident: $event:ty, $($answer:expr => $outcome:expr),+) => {
            let $request = <$event>::sample();
            $(all.push(($answer.into(), $outcome));)+
        };
    }
    add!(r: SessionStart, r.pass() => Proceed, r.context(text) => Proceed);
    add!(r: Notification, r.pass() => Proceed);
    add!(r: PostCompact, r.pass() => Proceed);
    add!(r: PreCompact, r.pass() => Proceed, r.deny(text) => Block);
    add!(r: qwenwork_hooks::events::Stop, r.pass() => Proceed, r.block(text) => Block, r.stop(text) => Outcome::Stop);
    add!(r: ConnectorAdded, r.allow() => Proceed, r.block(text) => Block);
    add!(r: ExpertSuiteAdded, r.allow() => Proceed, r.block(text) => Block);
    add!(r: SkillAdded, r.allow() => Proceed, r.block(text) => Block);
    add!(r: PreUserPromptSubmit, r.allow() => Proceed, r.replace(text) => Proceed, r.block(text).with_first_turn(false) => Block);
    add!(r: UserPromptSubmit, r.pass() => Proceed, r.context(text) => Proceed, r.block(text).with_context(text) => Block,
        r.stop(text) => Outcome::Stop, r.block(text).and_stop(text) => Outcome::Stop);
    let r = PreToolUse::sample();
    let calls = [
        r.pass(),
        r.rewrite(input()),
        r.context(text),
        r.allow(text),
        r.ask(text),
        r.deny(text),
        r.stop(text),
    ];
    for (answer, outcome) in
        calls
            .into_iter()
            .zip([Proceed, Proceed, Proceed, Allow, Ask, Block, Outcome::Stop])
    {
        let combined = answer
            .clone()
            .with_input(input())
            .with_context(text)
            .with_input(JsonObject::default());
        all.extend([
            (answer.into(), outcome),
            (combined.clone().into(), outcome),
            (combined.and_stop(text).into(), Outcome::Stop),
        ]);
    }
    let r = PostToolUse::sample();
    let results = [
        r.pass(),
        r.replace(text),
        r.context(text),
        r.withhold(text),
        r.feedback(text),
        r.stop(text),
    ];
    for (answer, outcome) in
        results
            .into_iter()
            .zip([Proceed, Proceed, Proceed, Block, Block, Outcome::Stop])
    {
        let combined = answer
            .clone()
            .with_output(text)
            .with_mcp_output(text)
            .with_context(text);
        all.extend([
            (answer.into(), outcome),
            (combined.clone().into(), outcome),
            (combined.and_stop(text).into(), Outcome::Stop),
        ]);
    }
    all
}

#[test]
fn every_answer_validates_and_keeps_its_meaning_whatever_its_text() {
    let schemas: Vec<_> = EventName::ALL
        .iter()
        .map(|event| (*event, published(&format!("{event}.response"))))
        .collect();
    for (answer, outcome) in TEXTS.into_iter().flat_map(every_answer) {
        let schema = &schemas
            .iter()
            .find(|(event, _)| *event == answer.event())
            .unwrap()
            .1;
        assert!(
            schema.is_valid(&answer.json().parse().unwrap()),
            "{answer:?}"
        );
        let reading = Reading::of(answer.event(), answer.json().as_bytes());
        assert_eq!(
            (reading.outcome, reading.invalid, reading.warnings),
            (outcome, None, vec![]),
            "{answer:?}"
        );
        assert_eq!(answer.outcome(), outcome);
    }
}

#[test]
fn neutral_and_failure_answers_validate() {
    for &event in EventName::ALL {
        let (request, schema) = (
            Request::sample(event).body,
            published(&format!("{event}.response")),
        );
        for answer in [
            AnyAnswer::neutral(event, &request),
            AnyAnswer::failure(event, &request, "\"id\""),
        ] {
            assert!(
                schema.is_valid(&answer.json().parse().unwrap()),
                "{answer:?}"
            );
        }
        assert_eq!(AnyAnswer::neutral(event, &request).outcome(), Proceed);
    }
}

#[test]
fn a_blank_replacement_does_not_let_the_original_through() {
    let prompt = Reading::of(
        EventName::PreUserPromptSubmit,
        PreUserPromptSubmit::sample().replace(" ").json().as_bytes(),
    );
    let output = Reading::of(
        EventName::PostToolUse,
        PostToolUse::sample().replace("").json().as_bytes(),
    );
    assert_eq!(
        [prompt.prompt.unwrap(), output.tool_output.unwrap()],
        ["[removed by policy]"; 2]
    );
}

#[test]
fn answers_combine_into_one_body() {
    let call = PreToolUse::sample();
    let answer = call
        .ask("Sure?")
        .with_input(r#"{"command":"ls"}"#.parse().unwrap())
        .with_context("Made harmless.");
    let expected = json!({ "hookSpecificOutput": {
        "hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "Sure?",
        "updatedInput": { "command": "ls" }, "additionalContext": "Made harmless.",
    } });
    assert_eq!(serde_json::to_value(answer).unwrap(), expected);
}

#[test]
fn a_relayed_reply_keeps_its_meaning_or_is_refused() {
    let relay = |event, reply: &str| {
        AnyAnswer::from_reply(event, reply.as_bytes())
            .ok()
            .map(|answer| answer.json().to_string())
    };
    assert_eq!(relay(EventName::PreToolUse, " \n").unwrap(), "{}");
    let context = r#"{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Be \"brief\"."}}"#;
    assert_eq!(
        relay(EventName::SessionStart, "Be \"brief\".").unwrap(),
        context
    );
    assert_eq!(
        [
            relay(EventName::PreToolUse, "denied"),
            relay(EventName::SkillAdded, "")
        ],
        [None, None]
    );
}
