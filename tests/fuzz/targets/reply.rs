//! Any bytes have a reading, and a reply that `gate` would relay keeps its meaning.
#![no_main]

use qwenwork_hooks::{AnyAnswer, EventName, Reading, validate::Validator};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for &event in EventName::ALL {
        let reading = Reading::of(event, bytes);
        reading.summary();
        if let Some(answer) = AnyAnswer::salvage_block(event, bytes) {
            assert_eq!(reading.outcome, answer.outcome());
        }
        let Ok(answer) = AnyAnswer::from_reply(event, bytes) else {
            continue;
        };
        Validator::response(event)
            .check(answer.json().as_bytes().clone())
            .unwrap();
        assert_eq!(
            (reading.outcome, &reading.invalid),
            (answer.outcome(), &None)
        );
        assert_eq!(
            reading.context,
            Reading::of(event, answer.json().as_bytes()).context
        );
    }
});
