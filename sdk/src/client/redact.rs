//! Hides the credentials that can be recognized in a connector's configuration. This is our
//! approximation of the vendor's step, and like theirs it is no general detector of secrets.

use url::Url;

use crate::{
    json::{Json, JsonObject},
    values::is_credential_name,
};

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

/// `path` is where the value stands, and is added to `paths` if the value is changed.
fn value(json: &Json, is_credential: bool, path: &str, paths: &mut Vec<String>) -> Json {
    let holds_nothing = json.is_null() || json.decode::<bool>().is_ok();
    if is_credential && !holds_nothing {
        paths.push(path.to_owned());
        return HIDDEN.into();
    }
    if let Ok(members) = JsonObject::try_from(json.clone()) {
        return object(&members, path, paths);
    }
    if let Ok(items) = json.decode::<Vec<Json>>() {
        return array(&items, path, paths);
    }
    let Ok(original) = json.text() else {
        return json.clone();
    };
    let redacted = text(&original);
    if redacted == original {
        return json.clone();
    }
    paths.push(path.to_owned());
    redacted.as_str().into()
}

fn object(object: &JsonObject, path: &str, paths: &mut Vec<String>) -> Json {
    let mut members = object.members();
    for (key, member) in &mut members {
        let path = if path.is_empty() {
            key.clone()
        } else {
            format!("{path}.{key}")
        };
        *member = value(member, is_credential_name(key), &path, paths);
    }
    Json::from_members(members)
}

/// In a command's arguments, a credential is the item after a flag such as `--token`.
fn array(items: &[Json], path: &str, paths: &mut Vec<String>) -> Json {
    let mut redacted = Vec::new();
    let mut follows_flag = false;
    for (index, item) in items.iter().enumerate() {
        let text = item.text().unwrap_or_default();
        let is_credential = follows_flag && !text.starts_with("--");
        follows_flag = is_credential_flag(&text);
        redacted.push(value(item, is_credential, &format!("{path}[{index}]"), paths).to_string());
    }
    Json::from_valid(format!("[{}]", redacted.join(",")))
}

/// A credential may hold spaces, so all that follows its name is hidden.
fn text(text: &str) -> String {
    let ends_address = |letter: char| letter.is_whitespace() || "\"'".contains(letter);
    let ends_word = |letter: char| ends_address(letter) || "=:;".contains(letter);
    let mut kept = String::new();
    let mut rest = text;
    while !rest.is_empty() {
        let (word, after_word) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
        if after_word.starts_with("://") {
            let (address, after_address) =
                rest.split_at(rest.find(ends_address).unwrap_or(rest.len()));
            kept += url(address).as_deref().unwrap_or(address);
            rest = after_address;
            continue;
        }
        let mut letters = after_word.chars();
        let separator = letters.next();
        kept += word;
        kept.extend(separator);
        rest = letters.as_str();

        let is_named =
            matches!(separator, Some('=' | ':')) && is_credential_name(word) && !word.contains('/');
        if (is_named || is_credential_flag(word)) && !rest.trim().is_empty() {
            return kept + HIDDEN;
        }
    }
    kept
}

/// The URL with its credentials hidden, if it has any.
fn url(text: &str) -> Option<String> {
    let Ok(original) = Url::parse(text) else {
        // A password with a `/` or a `#` in it spoils the URL, and is a password still.
        let (scheme, _) = text.split_once("://")?;
        let (_, host) = text.rsplit_once('@')?;
        return Some(format!("{scheme}://{HIDDEN_IN_URL}@{host}"));
    };
    let mut url = original.clone();
    if !url.username().is_empty() || url.password().is_some() {
        // These fail only on a URL without a host, which has no user either.
        let _ = url.set_password(None);
        let _ = url.set_username(HIDDEN_IN_URL);
    }
    url.set_query(original.query().map(parameters).as_deref());
    url.set_fragment(original.fragment().map(parameters).as_deref());
    (url != original).then(|| url.into())
}

fn parameters(query: &str) -> String {
    let hide = |pair: &str| {
        let mut decoded = url::form_urlencoded::parse(pair.as_bytes());
        let is_credential = decoded.any(|(name, _)| is_credential_name(&name));
        match pair.split_once('=') {
            Some((name, _)) if is_credential => format!("{name}={HIDDEN_IN_URL}"),
            _ => pair.to_owned(),
        }
    };
    query.split('&').map(hide).collect::<Vec<_>>().join("&")
}

fn is_credential_flag(word: &str) -> bool {
    word.starts_with('-') && !word.contains(['=', ' ']) && is_credential_name(word)
}
