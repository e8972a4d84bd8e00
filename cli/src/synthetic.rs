//! Requests that no user sent.

use anyhow::Result;
use qwenwork_hooks::EventName;
use serde_json::Value;

/// The event's sample, with ids by which a service can tell that it is a test. Each ends in `suffix`.
pub fn sample(event: EventName, suffix: &str) -> Result<Value> {
    let mut sample: Value = serde_json::from_str(event.info().sample)?;
    for (key, value) in sample.as_object_mut().into_iter().flatten() {
        if key.ends_with("_id") && value.is_string() {
            *value = format!("synthetic-{key}{suffix}").into();
        }
    }
    Ok(sample)
}
