//! One event's hook configuration, as the enterprise console takes it.
//!
//! ```
//! use qwenwork_hooks::{EventName, config::Config};
//!
//! let config = Config::from_bytes(r#"[{"hooks":[{"type":"http","url":"https://example.com/","timeout":5000}]}]"#)?;
//! assert!(config.lint(EventName::Stop)[0].message.contains("seconds"));
//! # Ok::<(), qwenwork_hooks::validate::Violations>(())
//! ```

mod groups;
mod hook;
mod lint;
#[cfg(feature = "client")]
mod selector;

#[cfg(feature = "server")]
pub(crate) use self::hook::DEFAULT_DEADLINE;
#[cfg(feature = "client")]
pub(crate) use self::selector::Selector;
pub use self::{groups::Config, hook::TIMEOUT_HEADER, lint::Warning};
pub use crate::{
    generated::config::{Hook, HookGroup},
    values::{Headers, HookUrl},
};
