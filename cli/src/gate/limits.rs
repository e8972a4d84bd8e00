//! An option for each of the server's limits on calls.

use std::time::Duration;

use clap::Args;
use qwenwork_hooks::server::Limits;

use crate::connection::seconds;

macro_rules! limit_options {
    ($($(#[$about:meta])* $name:ident: $kind:ty = $variable:literal, $unit:literal, $parser:expr;)*) => {
        #[derive(Args)]
        pub struct LimitOptions {
            $($(#[$about])* #[arg(long, env = $variable, value_name = $unit, value_parser = $parser)] $name: Option<$kind>,)*
        }

        impl LimitOptions {
            pub fn or_defaults(&self) -> Limits {
                let defaults = Limits::default();
                Limits { $($name: self.$name.unwrap_or(defaults.$name),)* ..defaults }
            }
        }
    };
}

limit_options! {
    /// The largest body
    max_body_bytes: usize = "QWENWORK_HOOKS_MAX_BODY_BYTES", "BYTES", str::parse::<usize>;
    /// The memory for large bodies
    body_budget_bytes: usize = "QWENWORK_HOOKS_BODY_BUDGET_BYTES", "BYTES", str::parse::<usize>;
    /// The most calls of one event that are upstream at once
    max_calls: usize = "QWENWORK_HOOKS_MAX_CALLS", "COUNT", str::parse::<usize>;
    /// The most open connections
    max_connections: usize = "QWENWORK_HOOKS_MAX_CONNECTIONS", "COUNT", str::parse::<usize>;
    /// The deadline of a request that does not announce its timeout
    default_deadline: Duration = "QWENWORK_HOOKS_DEFAULT_DEADLINE", "SECONDS", seconds;
    /// The latest deadline that a request can ask for
    max_deadline: Duration = "QWENWORK_HOOKS_MAX_DEADLINE", "SECONDS", seconds;
    /// How long an upload may pause
    stall_timeout: Duration = "QWENWORK_HOOKS_STALL_TIMEOUT", "SECONDS", seconds;
    /// How long an idle connection stays open
    idle_timeout: Duration = "QWENWORK_HOOKS_IDLE_TIMEOUT", "SECONDS", seconds;
}
