//! The names that the spec may not use, because generated code needs them.

use std::collections::BTreeMap;

/// Each name, with a language that has taken it. The back ends fill this in, and lowering checks
/// the spec against it, so that neither has to know the other.
#[derive(Debug, Default)]
pub struct ReservedNames {
    pub types: BTreeMap<&'static str, &'static str>,
    pub functions: BTreeMap<&'static str, &'static str>,
}

impl ReservedNames {
    /// `names` are separated by white space.
    pub fn add_types(&mut self, language: &'static str, names: &'static str) {
        self.types
            .extend(names.split_whitespace().map(|name| (name, language)));
    }

    /// `names` are separated by white space. They are closed to answers, parameters and modules.
    pub fn add_functions(&mut self, language: &'static str, names: &'static str) {
        self.functions
            .extend(names.split_whitespace().map(|name| (name, language)));
    }
}
