//! Hides the credentials that can be recognized in a connector's configuration. This is our
//! approximation of the vendor's step, and like theirs it is no general detector of secrets.

use url::Url;

use crate::{Json, JsonObject, config::is_credential_name};

const HIDDEN: &str = "[REDACTED]";
/// Brackets are not allowed in a URL.
const HIDDEN_IN_URL: &str = "REDACTED";

/// The configuration without its credentials, and the path of each value that was changed.
pub(super) fn redact(config: &JsonObject) -> (JsonObject, Vec<String>) {
    let mut paths = Vec::new();
    let redacted = value(config, false, "", &mut paths)
        .try_into()
        .expect("an object stays an object");
    (redacted, paths)
}

fn value(json: &Json, is_credential: bool, path: &str, paths: &mut Vec<String>) -> Json {
    let holds_nothing = json.is_null() || json.decode::<bool>().is_ok();
    if is_credential && !holds_nothing {
        paths.push(path.to_owned());
        return HIDDEN.into();
    }
    if let Ok(object) = JsonObject::try_from(json.clone()) {
        let members = object.members().into_iter().map(|(key, member)| {
            let path = if path.is_empty() {
                key.clone()
            } else {
                format!("{path}.{key}")
            };
            let member = value(&member, is_credential_name(&key), &path, paths);
            (key, member)
        });
        return Json::from_members(members);
    }
    if let Ok(items) = json.decode::<Vec<Json>>() {
        let mut follows_flag = false;
        let items = items.iter().enumerate().map(|(index, item)| {
            let text = item.decode::<String>().unwrap_or_default();
            let is_credential = std::mem::replace(&mut follows_flag, is_credential_flag(&text))
                && !text.starts_with("--");
            value(item, is_credential, &format!("{path}[{index}]"), paths).to_string()
        });
        return Json::from_valid(format!("[{}]", items.collect::<Vec<_>>().join(",")));
    }
    match json
        .decode::<String>()
        .map(|original| (text(&original), original))
    {
        Ok((redacted, original)) if redacted != original => {
            paths.push(path.to_owned());
            redacted.as_str().into()
        }
        _ => json.clone(),
    }
}

/// A credential may hold spaces, so all that follows its name is hidden.
fn text(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while !rest.is_empty() {
        let end = rest
            .find(|letter: char| letter.is_whitespace() || "=:;\"'".contains(letter))
            .unwrap_or(rest.len());
        let taken = if rest[end..].starts_with("://") {
            let address = rest
                .split(|letter: char| letter.is_whitespace() || "\"'".contains(letter))
                .next()
                .unwrap_or_default();
            kept += &url(address).unwrap_or_else(|| address.to_owned());
            address.len()
        } else {
            let (name, separator) = (&rest[..end], rest[end..].chars().next());
            let taken = end + separator.map_or(0, char::len_utf8);
            kept += &rest[..taken];
            let is_named = matches!(separator, Some('=' | ':'))
                && is_credential_name(name)
                && !name.contains('/');
            if (is_named || is_credential_flag(name)) && !rest[taken..].trim().is_empty() {
                return kept + HIDDEN;
            }
            taken
        };
        rest = &rest[taken..];
    }
    kept
}

/// The URL with its credentials hidden, if it has any.
fn url(text: &str) -> Option<String> {
    let Ok(original) = Url::parse(text) else {
        // A password with a `/` or a `#` in it spoils the URL, and is a password still.
        return text
            .split_once("://")
            .zip(text.rsplit_once('@'))
            .map(|((scheme, _), (_, host))| format!("{scheme}://{HIDDEN_IN_URL}@{host}"));
    };
    let mut url = original.clone();
    if !url.username().is_empty() || url.password().is_some() {
        let _ = (url.set_password(None), url.set_username(HIDDEN_IN_URL));
    }
    url.set_query(original.query().map(parameters).as_deref());
    url.set_fragment(original.fragment().map(parameters).as_deref());
    (url != original).then(|| url.into())
}

fn parameters(query: &str) -> String {
    let hide = |pair: &str| match url::form_urlencoded::parse(pair.as_bytes())
        .next()
        .zip(pair.split_once('='))
    {
        Some(((name, _), (written, _))) if is_credential_name(&name) => {
            format!("{written}={HIDDEN_IN_URL}")
        }
        _ => pair.to_owned(),
    };
    query.split('&').map(hide).collect::<Vec<_>>().join("&")
}

fn is_credential_flag(word: &str) -> bool {
    word.starts_with('-') && !word.contains(['=', ' ']) && is_credential_name(word)
}
