//! The generated validators and decoders, against `spec/cases/` and an independent validator.

use std::{collections::HashMap, fs};

use qwenwork_hooks::{
    EventName, Reading, Request,
    config::Config,
    validate::{Fault, Validator},
};
use qwenwork_hooks_tests::cases::{self, mangle};
use serde_json::{Value, json};

/// Each case, once for each schema that it has a verdict for.
fn trials() -> Vec<(String, Validator, bool, Value)> {
    let mut trials = Vec::new();
    let mut add = |schema, validator, key, case: &Value| {
        trials.push((schema, validator, case[key] == true, case.clone()))
    };
    for (event, case) in cases::load("requests") {
        add(
            format!("{event}.request"),
            Validator::request(event),
            "valid",
            &case,
        );
        add(
            format!("{event}.request.strict"),
            Validator::strict_request(event),
            "strict",
            &case,
        );
    }
    for (event, case) in cases::load("responses") {
        add(
            format!("{event}.response"),
            Validator::response(event),
            "valid",
            &case,
        );
    }
    for (_, case) in cases::load("config.json") {
        add("config".to_owned(), Validator::config(), "valid", &case);
    }
    trials
}

pub fn published(schema: &str) -> jsonschema::Validator {
    let text = fs::read(cases::root().join(format!("bindings/schemas/{schema}.json"))).unwrap();
    jsonschema::validator_for(&serde_json::from_slice(&text).unwrap()).unwrap()
}

fn mutate(value: &mut Value, donor: &Value, random: &mut fastrand::Rng) {
    let scalars = [
        json!(null),
        json!(true),
        json!(0),
        json!(-1.5),
        json!(""),
        json!("\u{3000}"),
        json!("block"),
        json!([]),
        json!({}),
    ];
    let pick =
        |value: &Value, random: &mut fastrand::Rng| random.choice(value.as_object()?.clone());
    match (random.u8(..8), &mut *value) {
        (0, Value::Object(members)) if !members.is_empty() => {
            let key = random.choice(members.keys()).unwrap().clone();
            members.remove(&key);
        }
        (1 | 2, Value::Object(members)) => members.extend(pick(donor, random)),
        (3..=6, Value::Object(members)) if !members.is_empty() => {
            mutate(random.choice(members.values_mut()).unwrap(), donor, random)
        }
        (..=6, Value::Array(items)) if !items.is_empty() => mutate(&mut items[0], donor, random),
        _ => *value = random.choice(scalars).unwrap(),
    }
}

#[test]
fn every_case_gets_its_verdict() {
    for (schema, validator, is_valid, case) in trials() {
        let violations = validator.check(case["body"].to_string()).err();
        assert_eq!(
            violations.is_none(),
            is_valid,
            "{} as {schema}: {violations:?}",
            case["id"]
        );
        if let Some(violations) = violations {
            assert!(
                violations
                    .iter()
                    .any(|violation| violation.pointer == case["at"]),
                "{}: {violations}",
                case["id"]
            );
        }
    }
}

#[test]
fn cases_have_distinct_ids_a_reason_and_a_basis() {
    let mut ids = std::collections::HashSet::new();
    for (_, case) in ["requests", "responses", "config.json", "dispatch"]
        .into_iter()
        .flat_map(cases::load)
    {
        assert!(ids.insert(case["id"].to_string()), "{}", case["id"]);
        assert!(
            case["reason"].is_string()
                && (case["basis"] == "documented" || case["basis"] == "inferred"),
            "{case}"
        );
    }
}

#[test]
fn validators_and_published_schemas_agree_on_cases_and_mutations() {
    let (trials, mut random, mut schemas) =
        (trials(), fastrand::Rng::with_seed(11), HashMap::new());
    let mut verdicts = [0, 0];
    for (schema, validator, is_valid, case) in &trials {
        let stock = schemas.entry(schema).or_insert_with(|| published(schema));
        assert_eq!(
            stock.is_valid(&case["body"]),
            *is_valid || case["beyond_schema"] == true,
            "{} as {schema}",
            case["id"]
        );
        for round in 0..25 {
            let mut body = case["body"].clone();
            for _ in 0..round % 3 + usize::from(round > 0) {
                mutate(
                    &mut body,
                    &random.choice(&trials).unwrap().3["body"],
                    &mut random,
                );
            }
            let ours = validator.schema_only().check(body.to_string());
            assert_eq!(
                ours.is_ok(),
                stock.is_valid(&body),
                "{schema}: {body}: {ours:?}"
            );
            verdicts[usize::from(ours.is_ok())] += 1;
        }
    }
    assert!(
        verdicts.iter().all(|&count| count > 1000),
        "the mutations are one-sided: {verdicts:?}"
    );
}

#[test]
fn the_decoder_takes_exactly_what_the_accepted_form_does() {
    let (cases, mut random) = (cases::load("requests"), fastrand::Rng::with_seed(12));
    for (event, case) in &cases {
        for round in 0..20 {
            let mut body = case["body"].clone();
            if round > 0 {
                mutate(
                    &mut body,
                    &random.choice(&cases).unwrap().1["body"],
                    &mut random,
                );
            }
            let text = if round % 4 == 3 {
                mangle(body.to_string().as_bytes(), &mut random)
            } else {
                body.to_string().into()
            };
            let request = Request::from_bytes(text.clone())
                .ok()
                .filter(|request| request.event() == *event);
            let verdict = Validator::request(*event).check(text.clone());
            assert_eq!(
                request.is_some(),
                verdict.is_ok(),
                "{}: {verdict:?}",
                String::from_utf8_lossy(&text)
            );
            if let Some(request) = request {
                let again =
                    Request::from_bytes(serde_json::to_vec(&request.typed).unwrap()).unwrap();
                assert_eq!(again.typed, request.typed);
            }
        }
    }
}

/// Some encoders write `\/`, or escape all that is not ASCII.
#[test]
fn escapes_in_keys_and_values_change_nothing() {
    let strings = regex::Regex::new(r#""[^"\\]*(\\.[^"\\]*)*""#).unwrap();
    let escape = |found: &regex::Captures<'_>| {
        let text: String = serde_json::from_str(&found[0]).unwrap();
        format!(
            "\"{}\"",
            text.encode_utf16()
                .map(|unit| format!("\\u{unit:04x}"))
                .collect::<String>()
        )
    };
    for (schema, validator, is_valid, case) in trials() {
        let text = strings
            .replace_all(&case["body"].to_string(), escape)
            .into_owned();
        assert_eq!(
            validator.check(text.clone()).is_ok(),
            is_valid,
            "{} as {schema}",
            case["id"]
        );
        assert!(
            !(is_valid && schema.ends_with("request")) || Request::from_bytes(text).is_ok(),
            "{}",
            case["id"]
        );
    }
}

#[test]
fn the_linter_warns_where_a_case_says_so_and_nowhere_else() {
    for (event, case) in cases::load("config.json")
        .into_iter()
        .filter(|(_, case)| case["valid"] == true)
    {
        let config = Config::from_bytes(case["body"].to_string()).unwrap();
        let warnings = config.lint(event);
        match case["warns"].as_str() {
            Some(text) => {
                assert!(
                    warnings
                        .iter()
                        .any(|warning| warning.message.contains(text)),
                    "{}: {warnings:?}",
                    case["id"]
                )
            }
            None => assert_eq!(warnings, [], "{}", case["id"]),
        }
        assert_eq!(Config::from_bytes(config.to_json()).unwrap(), config);
    }
}

#[test]
fn damaged_replies_and_configuration_never_panic_or_point_outside_the_text() {
    let mut random = fastrand::Rng::with_seed(13);
    for (event, case) in ["responses", "config.json"]
        .into_iter()
        .flat_map(cases::load)
    {
        for _ in 0..60 {
            let text = mangle(case["body"].to_string().as_bytes(), &mut random);
            let reading = Reading::of(event, &text);
            assert!(
                Validator::response(event).check(text.clone()).is_err()
                    || reading.invalid.is_none(),
                "{reading:?}"
            );
            match Config::from_bytes(text.clone()) {
                Ok(config) => drop(config.lint(event)),
                Err(violations) => {
                    assert!(
                        violations
                            .iter()
                            .all(|violation| text.get(violation.span.clone()).is_some())
                    )
                }
            }
        }
    }
}

#[test]
fn near_misses_get_a_suggestion() {
    for (event, body, advice) in [
        (
            EventName::PreUserPromptSubmit,
            r#"{"decision":"allow","isFirstTurn":true,"updatedPrompt":"x"}"#,
            "\"updated_prompt\"",
        ),
        (
            EventName::PreToolUse,
            r#"{"async":true}"#,
            "no asynchronous mode",
        ),
        (
            EventName::PreToolUse,
            r#"{"permissionDecision":"deny"}"#,
            "/hookSpecificOutput/permissionDecision",
        ),
        (
            EventName::PreToolUse,
            r#"{"hookSpecificOutput":{"permissionDecision":"deny"}}"#,
            "\"hookEventName\"",
        ),
        (
            EventName::PostToolUse,
            r#"{"permissionDecision":"deny"}"#,
            "already run",
        ),
        (
            EventName::SkillAdded,
            r#"{"decision":"Block","reason":"x"}"#,
            "\"block\"",
        ),
    ] {
        let violations = Validator::response(event).check(body).unwrap_err();
        assert!(
            violations[0]
                .suggestion
                .as_ref()
                .is_some_and(|text| text.contains(advice)),
            "{body}: {violations}"
        );
    }
}

#[test]
fn every_violation_is_reported_with_what_was_expected_and_found() {
    let body = r#"{"continue":"no","extra":1,"hookSpecificOutput":{"permissionDecision":"maybe"}}"#;
    let violations = Validator::response(EventName::PreToolUse)
        .check(body)
        .unwrap_err();
    let found: Vec<_> = violations
        .iter()
        .map(|violation| (&*violation.pointer, violation.fault, &*violation.found))
        .collect();
    let expected = [
        ("/continue", Fault::WrongType, "\"no\""),
        ("/extra", Fault::UnknownField, "the field \"extra\""),
        (
            "/hookSpecificOutput/permissionDecision",
            Fault::UnlistedValue,
            "\"maybe\"",
        ),
        (
            "/hookSpecificOutput/hookEventName",
            Fault::MissingField,
            "nothing",
        ),
    ];
    assert_eq!(found, expected);
    assert_eq!(violations[2].expected, r#""allow" or "deny" or "ask""#);
}

#[test]
fn a_timeout_that_overflows_is_refused() {
    let text = r#"[{"hooks":[{"type":"http","url":"https://example.com/","timeout":1e999}]}]"#;
    assert!(
        qwenwork_hooks::config::Config::from_bytes(text).unwrap_err()[0]
            .found
            .contains("too large")
    );
}
