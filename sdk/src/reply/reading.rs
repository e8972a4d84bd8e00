//! What the desktop client makes of the body of one 2xx reply.

use super::{body::Body, verdict::verdict};
use crate::{
    json::{Json, JsonObject},
    protocol::{EventName, InvalidReply, NON_BLANK, Outcome, PlainReply, Target},
    validate::{Validator, Violation},
};

/// The client's reading of one reply.
///
/// ```
/// use qwenwork_hooks::{EventName, Outcome, Reading};
///
/// let reading = Reading::of(EventName::SkillAdded, br#"{"decision":"block","reason":"No.","rule":7}"#);
/// assert_eq!(reading.outcome, Outcome::Proceed);
/// assert_eq!(reading.summary(), "invalid, so the hook is skipped and the skill installs");
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The event that was answered.
    pub event: EventName,
    /// Why the client cannot use the reply, if it cannot.
    pub invalid: Option<String>,
    /// What becomes of the operation, if no other hook says more.
    pub outcome: Outcome,
    /// The reason given for the outcome.
    pub reason: Option<String>,
    /// Text added for the model.
    pub context: Option<String>,
    /// The replacement prompt.
    pub prompt: Option<String>,
    /// The first-turn marker.
    pub is_first_turn: Option<bool>,
    /// The replacement arguments.
    pub tool_input: Option<JsonObject>,
    /// The replacement output, for any tool.
    pub tool_output: Option<String>,
    /// The replacement output, for an MCP tool only.
    pub mcp_tool_output: Option<String>,
    /// Parts of the reply that do not do what their author is likely to think.
    pub warnings: Vec<String>,
}

impl Reading {
    /// Reads the body of a 2xx reply to `event`.
    pub fn of(event: EventName, body: &[u8]) -> Self {
        let rules = &event.info().rules;
        let mut reading = Self::neutral(event);
        match Body::of(body) {
            Body::Empty => reading.read_plain(rules.empty, "an empty body", ""),
            Body::Json(json) => reading.read_json(json.into_owned()),
            Body::Text(text) => reading.read_plain(rules.text, "plain text", &text),
        }
        reading
    }

    /// What follows from the reply, in a few words.
    pub fn summary(&self) -> String {
        let consequence = self.outcome.describe(self.event);
        match (&self.invalid, self.outcome) {
            (Some(_), Outcome::Proceed) => {
                format!("invalid, so the hook is skipped and {consequence}")
            }
            (Some(_), _) => format!("invalid, so {consequence}"),
            (None, _) => consequence.to_owned(),
        }
    }

    fn neutral(event: EventName) -> Self {
        Self {
            event,
            invalid: None,
            outcome: Outcome::Proceed,
            reason: None,
            context: None,
            prompt: None,
            is_first_turn: None,
            tool_input: None,
            tool_output: None,
            mcp_tool_output: None,
            warnings: Vec::new(),
        }
    }

    fn read_plain(&mut self, rule: PlainReply, what: &str, text: &str) {
        match rule {
            PlainReply::Neutral => {}
            PlainReply::Context => self.context = Some(text.to_owned()),
            PlainReply::Invalid => {
                self.invalid = Some(format!("{what} is no answer to {}", self.event))
            }
            PlainReply::Allow => {
                self.outcome = Outcome::Allow;
                self.warnings.push(format!(
                    "{what} ALLOWS the call, whatever it says; to refuse it, answer with JSON"
                ));
            }
        }
    }

    fn read_json(&mut self, text: String) {
        let rules = &self.event.info().rules;
        let (json, violations) = Validator::response(self.event).inspect(text.into());
        let leniency = rules.lenient.as_ref().zip(json.as_ref());
        let (ignored, fatal): (Vec<Violation>, Vec<Violation>) =
            violations.into_iter().partition(|violation| {
                leniency.is_some_and(|(rule, json)| rule.ignores(violation, json))
            });
        self.invalid = match fatal.first() {
            Some(violation) => Some(violation.to_string()),
            None => leniency.and_then(|(rule, json)| rule.refusal(self.event, json)),
        };

        if let Some(json) = json
            && self.invalid.is_none()
        {
            for violation in &ignored {
                self.warnings
                    .push(format!("the client ignores {violation}"));
            }
            self.apply(&json, |pointer| {
                ignored.iter().all(|violation| violation.pointer != pointer)
            });
        } else if rules.invalid == InvalidReply::Reject {
            self.outcome = Outcome::Block;
            self.reason = Some("A hook's reply was invalid.".to_owned());
        }
    }

    fn apply(&mut self, json: &Json, is_usable: impl Fn(&str) -> bool) {
        let value_at = |pointer| {
            json.find(pointer)
                .filter(|value| is_usable(pointer) && !value.is_null())
        };
        if let Some(verdict) = verdict(self.event, json) {
            self.outcome = verdict.outcome;
            self.reason = value_at(verdict.reason).and_then(|reason| reason.decode().ok());
        }
        for change in self.event.info().rules.changes {
            let Some(value) = value_at(change.at) else {
                continue;
            };
            match change.sets {
                Target::Context => {
                    self.context = value
                        .decode::<String>()
                        .ok()
                        .filter(|text| NON_BLANK.is_match(text))
                }
                Target::FirstTurn => self.is_first_turn = value.decode().ok(),
                Target::McpToolOutput => self.mcp_tool_output = value.decode().ok(),
                Target::Prompt => self.prompt = value.decode().ok(),
                Target::ToolInput => self.tool_input = value.try_into().ok(),
                Target::ToolOutput => self.tool_output = value.decode().ok(),
            }
        }
    }
}
