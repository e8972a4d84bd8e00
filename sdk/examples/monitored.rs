//! A service as it runs in production on one machine: HTTPS, a token, a journal and Prometheus metrics.
//!
//! Usage: `monitored HOST:PORT METRICS_IP:PORT CERTIFICATE KEY JOURNAL`, with the token in
//! `QWENWORK_HOOKS_TOKEN`.

use std::{env, error::Error, net::SocketAddr};

use metrics_exporter_prometheus::PrometheusBuilder;
use qwenwork_hooks::{Service, inspect::Command, server::Journal};

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [address, metrics, certificate, key, journal] = arguments.as_slice() else {
        return Err("usage: monitored HOST:PORT METRICS_IP:PORT CERTIFICATE KEY JOURNAL".into());
    };
    tracing_subscriber::fmt::init();
    // The SDK reports to whichever recorder of the `metrics` crate is installed.
    PrometheusBuilder::new()
        .with_http_listener(metrics.parse::<SocketAddr>()?)
        .install()?;

    Service::new()
        .on_pre_tool_use(async |call| {
            Ok(match call.script()?.runs(Command::force_pushes) {
                Ok(true) => call.deny("No forced pushes.").by_rule("forced-push"),
                Ok(false) => call.pass(),
                Err(unknown) => call.ask(format!("Check this first: {unknown}.")),
            })
        })
        .bearer_token(env::var("QWENWORK_HOOKS_TOKEN").map_err(|_| "set QWENWORK_HOOKS_TOKEN")?)
        .tls(certificate, key)
        .journal(Journal::new(journal))
        .serve(address)
        .await?;
    Ok(())
}
