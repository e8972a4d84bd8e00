//! Any bytes are refused with places inside them, or are a configuration that survives being written.
#![no_main]

use qwenwork_hooks::{EventName, config::Config};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match Config::from_bytes(bytes.to_vec()) {
    Ok(config) => {
        assert_eq!(Config::from_bytes(config.to_json()).unwrap(), config);
        for &event in EventName::ALL {
            config.lint(event);
            config
                .groups
                .iter()
                .flat_map(|group| &group.hooks)
                .for_each(|hook| _ = hook.timeout_on(event));
        }
    }
    Err(violations) => assert!(
        violations
            .iter()
            .all(|violation| bytes.get(violation.span.clone()).is_some())
    ),
});
