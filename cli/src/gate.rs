//! `gate`: the SDK's server, with the SDK's client as its handler.

use std::{io, net::SocketAddr, path::PathBuf, time::Duration};

use anyhow::{Context, Result, bail};
use clap::{Args, builder::BoolishValueParser};
use metrics_exporter_prometheus::PrometheusBuilder;
use qwenwork_hooks::{
    AnyAnswer, EventName, Outcome, Service,
    client::{CallError, Client},
    config::Hook,
    server::{AnyCall, HandlerError, Limits, Nginx, ServeError},
};
use tracing_subscriber::filter::LevelFilter;

use crate::{
    connection::{self, HeaderOptions, seconds},
    events::{EventParser, chosen_or_all},
    reference, terminal,
};

/// These describe one hop, or a body as it travelled.
const HOP_HEADERS: &str = "accept-encoding connection content-encoding content-length content-type expect host \
    keep-alive proxy-authorization proxy-connection te trailer transfer-encoding upgrade";
const LATENCY_BUCKETS: &[f64] = &[
    0.001, 0.005, 0.025, 0.1, 0.5, 1.0, 2.0, 4.0, 8.0, 30.0, 120.0,
];

/// Stand in front of any hook service, and turn each of its failures into a refusal
#[derive(Args)]
#[command(after_help = "\
Examples:
  qwenwork-hooks gate --upstream http://127.0.0.1:9000/hooks --listen 127.0.0.1:8080
  QWENWORK_HOOKS_TOKEN=... qwenwork-hooks gate --upstream http://127.0.0.1:9000/ --listen 0.0.0.0:8080 --json

--header and its like add to the requests that go upstream. With --json, the log is JSON.")]
pub struct Gate {
    /// The service to protect
    #[arg(
        long,
        env = "QWENWORK_HOOKS_UPSTREAM",
        hide_env_values = true,
        value_name = "URL"
    )]
    upstream: String,
    /// Where to listen
    #[arg(
        long,
        env = "QWENWORK_HOOKS_LISTEN",
        value_name = "HOST:PORT",
        default_value = "127.0.0.1:8080"
    )]
    listen: String,
    /// Forward only these events, and answer the others neutrally [default: all]
    #[arg(long = "event", short, env = "QWENWORK_HOOKS_EVENTS", value_name = "EVENT", value_delimiter = ',', value_parser = EventParser)]
    events: Vec<EventName>,
    /// Let these events go ahead after a failure
    #[arg(long, env = "QWENWORK_HOOKS_FAIL_OPEN", value_name = "EVENT", value_delimiter = ',', value_parser = EventParser)]
    fail_open: Vec<EventName>,
    /// Log what would be done, but answer everything neutrally
    #[arg(long, env = "QWENWORK_HOOKS_EVALUATE_ONLY", value_parser = BoolishValueParser::new())]
    evaluate_only: bool,
    #[command(flatten)]
    headers: HeaderOptions,
    /// Also trust the certificates in this PEM file
    #[arg(long, env = "QWENWORK_HOOKS_CA", value_name = "FILE")]
    ca: Option<PathBuf>,
    /// Print the console's JSON for a gate at this URL, and exit
    #[arg(long, value_name = "URL")]
    print_console: Option<String>,
    /// Print a file for an nginx that listens at the first address, before gates at the others, and exit
    #[arg(long, value_name = "HOST:PORT", num_args = 2..)]
    print_nginx: Vec<String>,
    /// Have that nginx serve HTTPS, with these PEM files
    #[arg(long, value_names = ["CERTIFICATE", "KEY"], num_args = 2, requires = "print_nginx")]
    nginx_tls: Vec<String>,
    #[command(flatten, next_help_heading = "Callers")]
    callers: Callers,
    #[command(flatten, next_help_heading = "Monitoring")]
    monitoring: Monitoring,
    #[command(flatten, next_help_heading = "Limits")]
    limits: LimitOptions,
}

#[derive(Args)]
struct Callers {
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

#[derive(Args)]
struct Monitoring {
    /// Serve Prometheus metrics here
    #[arg(long, env = "QWENWORK_HOOKS_METRICS", value_name = "IP:PORT")]
    metrics: Option<SocketAddr>,
    /// `info` logs refusals and failures, and `debug` every call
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

macro_rules! limit_options {
    ($($(#[$about:meta])* $name:ident: $kind:ty = $variable:literal, $unit:literal, $parser:expr;)*) => {
        #[derive(Args)]
        struct LimitOptions {
            $($(#[$about])* #[arg(long, env = $variable, value_name = $unit, value_parser = $parser)] $name: Option<$kind>,)*
        }

        impl LimitOptions {
            fn or_defaults(&self) -> Limits {
                let defaults = Limits::default();
                Limits { $($name: self.$name.unwrap_or(defaults.$name),)* ..defaults }
            }
        }
    };
}

limit_options! {
    /// The largest body
    max_body_bytes: usize = "QWENWORK_HOOKS_MAX_BODY_BYTES", "BYTES", str::parse::<usize>;
    /// The most bytes of large bodies that are held at once
    body_budget_bytes: usize = "QWENWORK_HOOKS_BODY_BUDGET_BYTES", "BYTES", str::parse::<usize>;
    /// The most calls that are upstream at once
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

struct Upstream {
    client: Client,
    hook: Hook,
    fail_open: Vec<EventName>,
}

impl Gate {
    pub async fn run(self, json: bool) -> Result<()> {
        let service = self.service()?;
        if let Some(url) = &self.print_console {
            reference::print_configs(&service.build()?.console_config(url), json);
        } else if let Some((listen, replicas)) = self.print_nginx.split_first() {
            let nginx = Nginx::new(listen, replicas);
            let nginx = if let [certificate, key, ..] = &self.nginx_tls[..] {
                nginx.tls(certificate, key)
            } else {
                nginx
            };
            terminal::print(service.build()?.nginx_config(&nginx)?.trim_end());
        } else {
            self.monitoring.start(json)?;
            match service.serve(&self.listen).await {
                Err(ServeError::Unprotected(address)) => bail!(
                    "{address} can be reached from other machines; set QWENWORK_HOOKS_TOKEN, or pass \
                     --allow-unauthenticated-network-access if something else checks callers"
                ),
                ending => ending?,
            }
        }
        Ok(())
    }

    fn service(&self) -> Result<Service<Upstream>> {
        let hook = self.headers.add_to(Hook::new(&*self.upstream))?;
        let upstream = Upstream {
            client: connection::client(self.ca.as_deref())?,
            hook,
            fail_open: self.fail_open.clone(),
        };
        let mut service = Service::with_state(upstream)
            .on_any(chosen_or_all(&self.events), forward)
            .limits(self.limits.or_defaults());
        service = self
            .fail_open
            .iter()
            .copied()
            .fold(service, Service::fail_open);
        for token in self
            .callers
            .token
            .iter()
            .chain(&self.callers.previous_token)
        {
            service = match &self.callers.token_header {
                Some(header) => service.header_token(header, token),
                None => service.bearer_token(token),
            };
        }
        if self.callers.allow_unauthenticated_network_access {
            service = service.allow_unauthenticated_network_access();
        }
        Ok(if self.evaluate_only {
            service.evaluate_only()
        } else {
            service
        })
    }
}

impl Monitoring {
    fn start(&self, json: bool) -> Result<()> {
        use tracing_subscriber::{filter::Targets, fmt, prelude::*, registry};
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

async fn forward(call: AnyCall<Upstream>) -> Result<AnyAnswer, HandlerError> {
    let Upstream {
        client,
        hook: configured,
        fail_open,
    } = call.state();
    let mut hook = Hook::new(configured.url.clone());
    // The gate's own token is marked as sensitive, and goes no further.
    let passed_on = call.headers().iter().filter(|(name, value)| {
        !value.is_sensitive() && !HOP_HEADERS.split_whitespace().any(|hop| *name == hop)
    });
    for (name, value) in passed_on {
        hook = hook.with_header(
            name.as_str(),
            value
                .as_bytes()
                .iter()
                .copied()
                .map(char::from)
                .collect::<String>(),
        );
    }
    hook = configured
        .header_pairs()
        .fold(hook, |hook, (name, value)| hook.with_header(name, value));
    // The server's deadline comes first, so that a late upstream is always counted as that.
    let hook = hook
        .with_announced_timeout(call.time_left())
        .with_timeout(call.time_left() + Duration::from_secs(1));
    let (event, reply) = (
        call.event(),
        client
            .post(&hook, call.event(), call.body().as_bytes().clone())
            .await?,
    );
    let body = reply.success()?;
    // A flaw in a reply is a failure, unless that would weaken a block that the client would obey.
    let failure = if event.info().fails_closed() && !fail_open.contains(&event) {
        Outcome::Block
    } else {
        Outcome::Proceed
    };
    let salvaged =
        || AnyAnswer::salvage_block(event, body).filter(|answer| answer.outcome() > failure);
    Ok(AnyAnswer::from_reply(event, body)
        .or_else(|violations| salvaged().ok_or(CallError::Invalid(violations)))?)
}
