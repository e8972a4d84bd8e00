//! `gate`'s log and metrics.

use std::{io, net::SocketAddr};

use anyhow::{Context, Result};
use clap::{Args, builder::BoolishValueParser};
use metrics_exporter_prometheus::PrometheusBuilder;
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    fmt,
    prelude::*,
    registry,
};

const LATENCY_BUCKETS: &[f64] = &[
    0.001, 0.005, 0.025, 0.1, 0.5, 1.0, 2.0, 4.0, 8.0, 30.0, 120.0,
];

#[derive(Args)]
pub struct Monitoring {
    /// Serve Prometheus metrics here
    #[arg(long, env = "QWENWORK_HOOKS_METRICS", value_name = "IP:PORT")]
    metrics: Option<SocketAddr>,
    /// `info` logs refusals, questions, rewrites and failures, and `debug` every call
    #[arg(
        long,
        env = "QWENWORK_HOOKS_LOG",
        value_name = "LEVEL",
        default_value = "info"
    )]
    log: LevelFilter,
    /// Log JSON, as --json does
    #[arg(long, env = "QWENWORK_HOOKS_LOG_JSON", value_parser = BoolishValueParser::new())]
    log_json: bool,
}

impl Monitoring {
    pub fn start(&self, json: bool) -> Result<()> {
        let has_colour =
            anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
        let layer = fmt::layer().with_writer(io::stderr);
        let layer = if json || self.log_json {
            layer.json().flatten_event(true).boxed()
        } else {
            layer.with_ansi(has_colour).boxed()
        };
        registry()
            .with(layer)
            .with(Targets::new().with_target("qwenwork_hooks", self.log))
            .init();
        let Some(address) = self.metrics else {
            return Ok(());
        };
        let exporter = PrometheusBuilder::new()
            .with_http_listener(address)
            .set_buckets(LATENCY_BUCKETS)?;
        exporter.install().context("--metrics")
    }
}
