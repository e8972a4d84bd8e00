//! Checks a caller's token.

use http::{HeaderMap, HeaderName, header::AUTHORIZATION};
use subtle::{Choice, ConstantTimeEq};

use crate::server::types::ServeError;

const BEARER: &str = "Bearer ";

/// Has no `Debug`, so that nothing that holds it can print it.
#[derive(Default)]
pub(crate) struct Tokens(Vec<Token>);

struct Token {
    header: HeaderName,
    scheme: &'static str,
    secret: String,
}

impl Tokens {
    pub(crate) fn add_bearer(&mut self, secret: &str) -> Result<(), ServeError> {
        self.add(AUTHORIZATION, BEARER, secret)
    }

    pub(crate) fn add_header(&mut self, name: &str, secret: &str) -> Result<(), ServeError> {
        let header = name.parse().map_err(|_| {
            ServeError::InvalidSetting("the token's header name is not valid in HTTP")
        })?;
        self.add(header, "", secret)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Compares against every token, so that the time taken tells nothing of their content.
    pub(crate) fn admit(&self, headers: &mut HeaderMap) -> bool {
        let mut admitted = Choice::from(u8::from(self.is_empty()));
        for token in &self.0 {
            let Some(value) = headers.get_mut(&token.header) else {
                continue;
            };
            value.set_sensitive(true);
            if let Some((scheme, offered)) = value.as_bytes().split_at_checked(token.scheme.len())
                && scheme.eq_ignore_ascii_case(token.scheme.as_bytes())
            {
                admitted |= offered.trim_ascii().ct_eq(token.secret.as_bytes());
            }
        }
        admitted.into()
    }

    /// The header that clients should send: that of the first token.
    pub(crate) fn current(&self) -> Option<(String, String)> {
        let token = self.0.first()?;
        let name = if token.header == AUTHORIZATION {
            "Authorization"
        } else {
            token.header.as_str()
        };
        Some((name.to_owned(), format!("{}{}", token.scheme, token.secret)))
    }

    fn add(
        &mut self,
        header: HeaderName,
        scheme: &'static str,
        secret: &str,
    ) -> Result<(), ServeError> {
        // A token read from a file ends in a line break, which HTTP could never deliver.
        let secret = secret.trim();
        if secret.is_empty() || !secret.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return Err(ServeError::InvalidSetting(
                "a token is empty, or holds something other than printable ASCII",
            ));
        }
        self.0.push(Token {
            header,
            scheme,
            secret: secret.to_owned(),
        });
        Ok(())
    }
}
