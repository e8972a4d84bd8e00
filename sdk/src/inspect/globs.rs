//! The type [`Globs`].

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use super::{ClientPath, PatternError};

/// Patterns for paths on the client's system.
///
/// `*` stays within one name, and `**` crosses folders. A pattern matches at any depth, unless it
/// starts at a root such as `/` or `C:/`. One that ends in `/**` also matches that folder itself.
/// Letter case is ignored, as it is on most desktops' disks, and either slash will do.
///
/// ```
/// # use qwenwork_hooks::inspect::{ClientPath, Globs};
/// let secrets = Globs::new([".env", ".ssh/**", "*.pem"])?;
/// assert!(secrets.matches(&ClientPath::new(r"C:\work\.ENV")));
/// assert!(!secrets.matches(&ClientPath::new("/work/.env.example")));
/// # Ok::<(), qwenwork_hooks::inspect::PatternError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Globs(GlobSet);

impl Globs {
    /// Compiles the patterns. Do it once, and keep the result in the service's state.
    pub fn new(patterns: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PatternError> {
        let mut set = GlobSetBuilder::new();
        for pattern in patterns {
            let pattern = anchored(pattern.as_ref())?;
            let folder_itself = pattern.strip_suffix("/**");
            for pattern in [pattern.as_str()].into_iter().chain(folder_itself) {
                let glob = GlobBuilder::new(pattern).literal_separator(true).build();
                set.add(glob.map_err(PatternError::new)?);
            }
        }
        set.build().map(Self).map_err(PatternError::new)
    }

    /// Whether any of the patterns matches `path`.
    pub fn matches(&self, path: &ClientPath) -> bool {
        path.spellings()
            .iter()
            .any(|spelling| self.0.is_match(spelling))
    }
}

fn anchored(pattern: &str) -> Result<String, PatternError> {
    let mut pattern = pattern.to_lowercase().replace('\\', "/");
    if pattern.starts_with("~/") || pattern.starts_with("./") || pattern.is_empty() {
        let cure =
            "a glob knows neither the home nor the working directory, so leave out `~/` and `./`";
        return Err(PatternError::new(cure));
    }
    if pattern.ends_with('/') {
        pattern.push_str("**");
    }
    let has_root = pattern.starts_with('/') || pattern.get(1..3) == Some(":/");
    Ok(if has_root {
        pattern
    } else {
        format!("**/{pattern}")
    })
}
