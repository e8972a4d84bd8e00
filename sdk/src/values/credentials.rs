//! Tells a credential by its name.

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
