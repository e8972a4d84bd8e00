//! The options that say who may call `gate`.

use clap::{Args, builder::BoolishValueParser};
use qwenwork_hooks::Service;

#[derive(Args)]
pub struct Callers {
    /// Require this bearer token. Prefer the variable, which other users of the machine cannot see
    #[arg(long, env = "QWENWORK_HOOKS_TOKEN", hide_env_values = true)]
    token: Vec<String>,
    /// Also accept this token, during a rotation
    #[arg(
        long,
        env = "QWENWORK_HOOKS_PREVIOUS_TOKEN",
        hide_env_values = true,
        value_name = "TOKEN"
    )]
    previous_token: Option<String>,
    /// Expect the token as the whole value of this header
    #[arg(
        long,
        env = "QWENWORK_HOOKS_TOKEN_HEADER",
        value_name = "NAME",
        requires = "token"
    )]
    token_header: Option<String>,
    /// Listen beyond loopback with no token
    #[arg(long, env = "QWENWORK_HOOKS_ALLOW_UNAUTHENTICATED_NETWORK_ACCESS", value_parser = BoolishValueParser::new())]
    allow_unauthenticated_network_access: bool,
}

impl Callers {
    pub fn apply_to<S: Send + Sync + 'static>(&self, mut service: Service<S>) -> Service<S> {
        for token in self.token.iter().chain(&self.previous_token) {
            service = match &self.token_header {
                Some(header) => service.header_token(header, token),
                None => service.bearer_token(token),
            };
        }
        if self.allow_unauthenticated_network_access {
            service = service.allow_unauthenticated_network_access();
        }
        service
    }
}
