//! The JSON for the enterprise console.

use std::collections::BTreeMap;

use crate::{
    config::{Config, Hook},
    protocol::EventName,
    server::serving::Hooks,
};

impl<S> Hooks<S> {
    /// The JSON to paste into the console, for the service at `base_url`: for each event with a
    /// handler, or for every event if there is an observer or a journal. It holds the first token.
    pub fn console_config(&self, base_url: &str) -> BTreeMap<EventName, Config> {
        let pipeline = &self.pipeline;
        let mut configs = BTreeMap::new();
        for &event in EventName::ALL {
            if pipeline.observers.is_empty() && !pipeline.modes.handled.contains(&event) {
                continue;
            }
            let mut hook = Hook::for_service(base_url, event);
            if let Some((name, value)) = pipeline.tokens.current() {
                hook = hook.with_header(name, value);
            }
            configs.insert(event, hook.into());
        }
        configs
    }
}
