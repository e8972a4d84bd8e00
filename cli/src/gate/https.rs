//! The options with which `gate` speaks HTTPS.

use std::path::PathBuf;

use clap::Args;
use qwenwork_hooks::Service;

#[derive(Args)]
pub struct Https {
    /// Serve HTTPS with this PEM file, which has the gate's own certificate first. A renewal needs no restart
    #[arg(
        long,
        env = "QWENWORK_HOOKS_TLS_CERT",
        value_name = "FILE",
        requires = "tls_key",
        conflicts_with = "nginx"
    )]
    tls_cert: Option<PathBuf>,
    /// That certificate's private key, in PEM
    #[arg(
        long,
        env = "QWENWORK_HOOKS_TLS_KEY",
        value_name = "FILE",
        requires = "tls_cert"
    )]
    tls_key: Option<PathBuf>,
}

impl Https {
    pub fn apply_to<S: Send + Sync + 'static>(&self, service: Service<S>) -> Service<S> {
        match (&self.tls_cert, &self.tls_key) {
            (Some(chain), Some(key)) => service.tls(chain, key),
            _ => service,
        }
    }
}
