//! Field values that have a rule beyond their JSON type.

mod credentials;
mod file_content;
mod headers;
mod hook_url;
mod matcher;
mod package_path;

pub(crate) use self::{credentials::is_credential_name, hook_url::is_loopback, matcher::Matcher};
pub use self::{
    file_content::FileContent, headers::Headers, hook_url::HookUrl, package_path::PackagePath,
};
