//! Answers that take a decision of their own: redacting, and blocking only once.

use std::borrow::Cow;

use crate::{
    answer::Answer,
    generated::events::{PostToolUse, PreUserPromptSubmit, Stop},
    tools::result,
};

impl PostToolUse {
    /// Puts every string, key and number of the result through `change`, and replaces the result if
    /// that made a difference.
    ///
    /// The replacement is text, and holds only what the model would have seen of the result: of an
    /// edit, not the whole file. A picture's bytes are never scanned, and become a short note in it.
    pub fn redact(&self, change: impl FnMut(&str) -> Cow<'_, str>) -> Answer<Self> {
        let readable = result::without_binary(&self.tool_response);
        let redacted = readable.map_text(change);
        if redacted == readable {
            return self.pass();
        }
        let tool = self.tool_call().ok().and_then(|call| call.info);
        let shown = result::shown_part(&redacted, tool).unwrap_or(redacted);
        self.replace(shown.to_plain_text())
    }
}

impl PreUserPromptSubmit {
    /// Puts the prompt through `change`, and replaces it if that made a difference. The client marks
    /// a replaced prompt on screen, so an unchanged one is simply allowed.
    pub fn redact(&self, change: impl FnOnce(&str) -> Cow<'_, str>) -> Answer<Self> {
        match change(&self.prompt) {
            redacted if redacted == self.prompt => self.allow(),
            redacted => self.replace(redacted),
        }
    }
}

impl Stop {
    /// Sends the agent back to work, unless a hook has already done so in this turn.
    pub fn block_once(&self, reason: impl AsRef<str>) -> Answer<Self> {
        if self.stop_hook_active {
            self.pass()
        } else {
            self.block(reason)
        }
    }
}
