//! What the tests and benchmarks of several crates share.

pub mod bodies;
pub mod cases;
#[path = "../../sdk/examples/guard.rs"]
#[expect(dead_code, reason = "only the policy is used here")]
pub mod guard;
pub mod mock;
pub mod plain;
pub mod process;
pub mod wire;
