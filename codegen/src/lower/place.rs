//! Where in the spec something stands, for error messages.

use std::fmt;

/// A file, and a path of keys within it.
#[derive(Debug, Clone)]
pub struct Place {
    file: String,
    keys: Vec<String>,
}

impl Place {
    pub fn file(file: &str) -> Self {
        Self {
            file: file.to_owned(),
            keys: Vec::new(),
        }
    }

    pub fn at(&self, key: impl ToString) -> Self {
        let mut place = self.clone();
        place.keys.push(key.to_string());
        place
    }

    pub fn error(&self, message: impl fmt::Display) -> anyhow::Error {
        anyhow::anyhow!("{self}: {message}")
    }

    pub fn ensure(&self, holds: bool, message: impl fmt::Display) -> anyhow::Result<()> {
        if holds {
            Ok(())
        } else {
            Err(self.error(message))
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, at {}", self.file, self.keys.join("."))
    }
}
