//! Who and what a request is about, whatever its event.

use crate::generated::any_request::AnyRequest;

pub(crate) const USER_FIELD: &str = "user_id";
pub(crate) const SESSION_FIELD: &str = "session_id";

impl AnyRequest {
    /// The signed-in user. Only the approval events have one.
    pub fn user_id(&self) -> Option<&str> {
        self.id(USER_FIELD)
    }

    /// The session. The events that add a skill, a suite or a connector have none.
    pub fn session_id(&self) -> Option<&str> {
        self.id(SESSION_FIELD)
    }

    /// The name of the tool that is called. For a wrapped call it is that of the real tool, if the
    /// wrapper can be read.
    pub fn tool_name(&self) -> Option<&str> {
        let (call, outer_name) = match self {
            Self::PreToolUse(request) => (request.tool_call(), &request.tool_name),
            Self::PostToolUse(request) => (request.tool_call(), &request.tool_name),
            _ => return None,
        };
        Some(call.map_or(outer_name, |call| call.name))
    }

    fn id(&self, field: &str) -> Option<&str> {
        let mut found = None;
        self.for_each_id(|name, id| {
            if name == field {
                found = Some(id);
            }
        });
        found
    }
}
