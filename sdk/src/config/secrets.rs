//! The parts of a hook that may hold credentials, and so stay out of `Debug` and `Display`.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;
use url::{Host, Url};

use crate::{
    JsonError,
    json::{Decode, Reader},
};

/// A hook's URL. It prints without its user name, password and query.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct HookUrl(String);

/// A hook's headers. They print without their values.
#[derive(Clone, Default, PartialEq, Eq, Serialize)]
pub struct Headers(BTreeMap<String, String>);

impl HookUrl {
    /// The whole URL, credentials included.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// The names and values that stay out of print, both as written and decoded.
    pub(super) fn secrets(&self) -> Vec<(String, String)> {
        // Parsing is not worth its time on every call of the usual URL.
        let Some(url) = self
            .0
            .contains(['?', '@'])
            .then(|| self.parse().ok())
            .flatten()
        else {
            return Vec::new();
        };
        let written = url
            .query()
            .unwrap_or_default()
            .split('&')
            .map(|pair| pair.split_once('=').unwrap_or(("", pair)));
        let written = written.chain([
            ("user", url.username()),
            ("password", url.password().unwrap_or_default()),
        ]);
        written
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .chain(url.query_pairs().into_owned())
            .collect()
    }

    pub(crate) fn parse(&self) -> Result<Url, url::ParseError> {
        Url::parse(&self.0)
    }
}

impl Headers {
    /// Sets a header, in place of any with the same name in any letter case.
    pub fn insert(&mut self, name: String, value: String) {
        self.0.retain(|other, _| !other.eq_ignore_ascii_case(&name));
        self.0.insert(name, value);
    }

    /// The names and values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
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

/// Whether a field, header, query parameter or flag with this name is likely to hold a credential.
pub(crate) fn is_credential_name(name: &str) -> bool {
    const PARTS: [&str; 9] = [
        "token",
        "secret",
        "password",
        "passwd",
        "passphrase",
        "credential",
        "cookie",
        "authorization",
        "signature",
    ];
    const LAST_WORDS: [&str; 9] = [
        "key", "auth", "pwd", "pass", "pat", "sig", "jwt", "bearer", "session",
    ];
    let name = name.to_ascii_lowercase();
    let last_word = name
        .rsplit(|letter: char| !letter.is_ascii_alphanumeric())
        .next()
        .unwrap_or_default();
    PARTS.iter().any(|part| name.contains(part))
        || LAST_WORDS.contains(&last_word)
        || last_word.ends_with("key")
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
        let _ = (url.set_username(""), url.set_password(None));
        url.set_query(url.query().map(|_| "..."));
        formatter.pad(url.as_str())
    }
}

impl fmt::Debug for HookUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}", self.to_string())
    }
}

impl fmt::Debug for Headers {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_map()
            .entries(self.0.keys().map(|name| (name, format_args!(".."))))
            .finish()
    }
}

impl Decode for HookUrl {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        Decode::decode(reader).map(Self)
    }
}

impl Decode for Headers {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        Decode::decode(reader).map(Self)
    }
}
