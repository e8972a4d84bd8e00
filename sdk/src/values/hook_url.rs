//! A hook's URL, which may hold credentials.

use std::fmt;

use serde::{Deserialize, Serialize};
use url::{Host, Url};

use crate::json::{Decode, JsonError, Reader};

/// A hook's URL. It prints without its user name, password and query.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HookUrl(String);

impl HookUrl {
    /// The whole URL, credentials included.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// The names and values that stay out of print, both as written and decoded.
    pub(crate) fn secrets(&self) -> Vec<(String, String)> {
        // Parsing is not worth its time on every call of the usual URL.
        if !self.0.contains(['?', '@']) {
            return Vec::new();
        }
        let Ok(url) = self.parse() else {
            return Vec::new();
        };
        let mut secrets = Vec::new();
        for pair in url.query().unwrap_or_default().split('&') {
            let (name, value) = pair.split_once('=').unwrap_or(("", pair));
            secrets.push((name.to_owned(), value.to_owned()));
        }
        secrets.push(("user".to_owned(), url.username().to_owned()));
        secrets.push((
            "password".to_owned(),
            url.password().unwrap_or_default().to_owned(),
        ));
        secrets.extend(url.query_pairs().into_owned());
        secrets
    }

    pub(crate) fn parse(&self) -> Result<Url, url::ParseError> {
        Url::parse(&self.0)
    }
}

pub(crate) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.to_canonical().is_loopback(),
        Some(Host::Domain(name)) => {
            name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
        }
        None => false,
    }
}

impl<T: Into<String>> From<T> for HookUrl {
    fn from(url: T) -> Self {
        Self(url.into())
    }
}

impl fmt::Display for HookUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(mut url) = self.parse().ok().filter(Url::has_host) else {
            return formatter.pad("(an invalid URL)");
        };
        if url.username().is_empty() && url.password().is_none() && url.query().is_none() {
            return formatter.pad(&self.0);
        }
        // These fail only on a URL without a host.
        let _ = url.set_username("");
        let _ = url.set_password(None);
        url.set_query(url.query().map(|_| "..."));
        formatter.pad(url.as_str())
    }
}

impl fmt::Debug for HookUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}", self.to_string())
    }
}

impl Decode for HookUrl {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        Decode::decode(reader).map(Self)
    }
}
