//! What a log may say of a request: identifiers and the tool's name, and none of its content.

use std::fmt;

use crate::{generated::any_request::AnyRequest, protocol::NAME_FIELD, reply::label};

#[derive(Debug, Default)]
pub(crate) struct Labels {
    pub(crate) tool: Option<String>,
    pub(crate) user: Option<String>,
    pub(crate) session: Option<String>,
    pub(crate) ids: Ids,
}

/// The client's own identifiers for a request. They are a peer's text, so they print escaped.
#[derive(Debug, Default)]
pub(crate) struct Ids(Vec<(&'static str, String)>);

impl Labels {
    pub(crate) fn of(request: &AnyRequest) -> Self {
        let mut ids = Ids::default();
        request.for_each_id(|name, id| ids.add(name, id));
        Self {
            tool: request.tool_name().and_then(label),
            user: request.user_id().and_then(label),
            session: request.session_id().and_then(label),
            ids,
        }
    }

    /// An event that the spec does not have is logged as `unknown`, with its own name among the ids.
    pub(crate) fn of_unknown_event(name: &str) -> Self {
        let mut labels = Self::default();
        labels.ids.add(NAME_FIELD, name);
        labels
    }
}

impl Ids {
    fn add(&mut self, name: &'static str, id: &str) {
        self.0.push((name, label(id).unwrap_or_default()));
    }
}

impl fmt::Display for Ids {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self.0.iter().map(|(name, id)| (name, id));
        formatter.debug_map().entries(entries).finish()
    }
}
