//! Configuration for the console and for nginx, made from the service so that they agree with it.

use std::{collections::BTreeMap, time::Duration};

use super::{HEALTH_SEGMENT, Hooks, ServeError, policy::Subject, sniff::Sniffed};
use crate::{
    EventName,
    config::{Config, Hook},
};

/// nginx waits this much past the service's deadline, so that the service's own refusal comes first.
const MAX_GRACE: Duration = Duration::from_millis(500);

/// Each timeout that nginx can keep, in seconds, with the announced ones that round down to it.
const TIMEOUTS: [(&str, f64); 10] = [
    (r"0", 0.5),
    (r"1", 1.0),
    (r"2", 2.0),
    (r"[34]", 3.0),
    (r"[5-9]", 5.0),
    (r"1\d", 10.0),
    (r"2\d", 20.0),
    (r"[3-5]\d", 30.0),
    (r"([6-9]|1[01])\d", 60.0),
    (r"\d{3,}", 120.0),
];

/// Where nginx listens, and the replicas of the service behind it.
#[derive(Debug, Clone)]
pub struct Nginx {
    listen: String,
    replicas: Vec<String>,
    tls: Option<[String; 2]>,
}

impl Nginx {
    /// Each address is a `HOST:PORT`.
    pub fn new(
        listen: impl Into<String>,
        replicas: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self {
            listen: listen.into(),
            replicas: replicas.into_iter().map(Into::into).collect(),
            tls: None,
        }
    }

    /// Has nginx serve HTTPS, with these PEM files.
    #[must_use]
    pub fn tls(self, certificate_path: impl Into<String>, key_path: impl Into<String>) -> Self {
        Self {
            tls: Some([certificate_path.into(), key_path.into()]),
            ..self
        }
    }

    fn check(&self) -> Result<(), ServeError> {
        let is_address = |text: &String| {
            !text.is_empty()
                && text
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || ".:[]_-".contains(letter))
        };
        let is_path =
            |text: &String| !text.contains(|letter: char| letter == '$' || letter.is_control());
        let problem = if self.replicas.is_empty()
            || !self.replicas.iter().chain([&self.listen]).all(is_address)
        {
            "nginx needs an address to listen on and at least one replica, each as HOST:PORT"
        } else if !self.tls.iter().flatten().all(is_path) {
            "nginx cannot take a path with `$` or a control character"
        } else {
            return Ok(());
        };
        Err(ServeError::InvalidSetting(problem))
    }
}

impl<S> Hooks<S> {
    /// The JSON to paste into the console, for the service at `base_url`: for each event with a
    /// handler, or for every event if there is an observer. It holds the first token.
    pub fn console_config(&self, base_url: &str) -> BTreeMap<EventName, Config> {
        let pipeline = &self.pipeline;
        let is_wanted = |event: &&EventName| {
            pipeline.handlers.contains_key(event) || !pipeline.observers.is_empty()
        };
        let config = |&event: &EventName| {
            let token = pipeline.tokens.current().into_iter();
            (
                event,
                token
                    .fold(Hook::for_service(base_url, event), |hook, (name, value)| {
                        hook.with_header(name, value)
                    })
                    .into(),
            )
        };
        EventName::ALL
            .iter()
            .filter(is_wanted)
            .map(config)
            .collect()
    }

    /// A file for nginx's `http` block. When no replica answers in time, nginx gives the answer that
    /// this service would give to a failure. It learns the client's timeout from the header that
    /// [`console_config`](Self::console_config) sets.
    pub fn nginx_config(&self, nginx: &Nginx) -> Result<String, ServeError> {
        nginx.check()?;
        let limits = &self.pipeline.limits;
        let timeouts =
            TIMEOUTS.map(|(pattern, seconds)| format!("    '~^{pattern}(\\.|$)' {seconds};\n"));
        let locations = TIMEOUTS.map(|(_, seconds)| {
            let timeout = Duration::from_secs_f64(seconds);
            let deadline = limits.deadline_within(timeout);
            location(
                &seconds.to_string(),
                deadline + ((timeout - deadline) / 4).min(MAX_GRACE),
            )
        });
        let failures = EventName::ALL.iter().map(|&event| {
            self.failure(
                &format!("~/{}/*$", event.info().slug),
                &Subject::Sniffed(event, Sniffed::default()),
            )
        });
        let replicas = nginx
            .replicas
            .iter()
            .map(|replica| format!("    server {replica} max_fails=1 fail_timeout=5s;\n"));
        let listen = match &nginx.tls {
            Some([certificate, key]) => {
                format!(
                    "{} ssl;\n    ssl_certificate {};\n    ssl_certificate_key {}",
                    nginx.listen,
                    quoted(certificate),
                    quoted(key)
                )
            }
            None => nginx.listen.clone(),
        };
        Ok(format!(
            include_str!("nginx.conf"),
            replicas = replicas.collect::<String>(),
            timeouts = timeouts.concat(),
            failures =
                failures.collect::<String>() + &self.failure("default", &Subject::Unidentified),
            listen = listen,
            max_body_bytes = limits.max_body_bytes,
            body_timeout = limits.max_deadline.as_secs() + 10,
            health = HEALTH_SEGMENT,
            locations = locations.concat() + &location("", limits.time_allowed(None) + MAX_GRACE),
        ))
    }

    fn failure(&self, paths: &str, subject: &Subject) -> String {
        let reply = self
            .pipeline
            .policy
            .decide(subject, None, &"{id}")
            .reply
            .json;
        format!(
            "    {paths} {};\n",
            quoted(&reply.source().replace('$', "\\u0024")).replace("{id}", "proxy-${msec}")
        )
    }
}

fn location(timeout: &str, patience: Duration) -> String {
    format!(
        include_str!("nginx-location.conf"),
        timeout = timeout,
        patience = patience.as_millis()
    )
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}
