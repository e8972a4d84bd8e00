//! What a log may say of a request: identifiers and the tool's name, and none of its content.

use std::{fmt, ops::Range};

use crate::{
    events::identifiers::{SESSION_FIELD, USER_FIELD},
    generated::any_request::AnyRequest,
    protocol::NAME_FIELD,
    reply::{MAX_LABEL_BYTES, label},
};

#[derive(Debug, Default)]
pub(crate) struct Labels {
    pub(crate) tool: Option<String>,

    pub(crate) ids: Ids,
}

/// The client's own identifiers for a request. They are a peer's text, so they print escaped.
#[derive(Debug, Default)]
pub(crate) struct Ids {
    /// All of them, one after another, since most calls never look at any.
    text: String,
    /// Each one's field, and its place in `text`.
    fields: Vec<(&'static str, Range<usize>)>,
}

impl Labels {
    pub(crate) fn of(request: &AnyRequest) -> Self {
        let mut ids = Ids::default();
        request.for_each_id(|name, id| ids.add(name, id));
        Self {
            tool: request.tool_name().and_then(label),

            ids,
        }
    }

    pub(crate) fn user(&self) -> Option<&str> {
        self.ids.get(USER_FIELD)
    }

    pub(crate) fn session(&self) -> Option<&str> {
        self.ids.get(SESSION_FIELD)
    }

    /// An event that the spec does not have is logged as `unknown`, with its own name among the ids.
    pub(crate) fn of_unknown_event(name: &str) -> Self {
        let mut labels = Self::default();
        labels.ids.add(NAME_FIELD, name);
        labels
    }
}

impl Ids {
    fn get(&self, field: &str) -> Option<&str> {
        self.iter()
            .find_map(|(name, id)| (name == field).then_some(id))
    }

    fn add(&mut self, name: &'static str, id: &str) {
        let start = self.text.len();
        self.text.reserve(MAX_LABEL_BYTES.saturating_sub(start));
        self.text += &id[..id.floor_char_boundary(MAX_LABEL_BYTES)];
        self.fields.push((name, start..self.text.len()));
    }

    fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields
            .iter()
            .map(|(name, place)| (*name, &self.text[place.clone()]))
    }
}

impl fmt::Display for Ids {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}
