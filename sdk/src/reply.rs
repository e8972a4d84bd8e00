//! What the desktop client makes of the body of one 2xx reply.

use std::fmt;

use serde::Serialize;

use crate::{
    EventName, Json, JsonObject,
    generated::protocol::NON_BLANK,
    info::{InvalidReply, Leniency, PlainReply, Target, Verdict},
    validate::{Fault, Validator, Violation},
};

/// What becomes of an operation. Of several outcomes, the greatest applies.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Nothing objected.
    #[default]
    Proceed,
    /// A tool call was approved outright.
    Allow,
    /// The user has to confirm a tool call.
    Ask,
    /// The operation is refused. For Stop that means "keep working", and for PostToolUse error feedback.
    Block,
    /// The agent stops running.
    Stop,
    /// The client itself gave up on the operation. No reply can cause this.
    Abort,
}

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

/// The client tells these apart by the body alone, whatever its Content-Type.
#[derive(Debug)]
pub(crate) enum Form {
    Empty,
    Json(String),
    Text(String),
}

impl Form {
    pub(crate) fn of(body: &[u8]) -> Self {
        match String::from_utf8_lossy(body)
            .trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
        {
            "" => Self::Empty,
            json if json.starts_with('{') => Self::Json(json.to_owned()),
            text => Self::Text(text.to_owned()),
        }
    }
}

impl Reading {
    /// Reads the body of a 2xx reply to `event`.
    pub fn of(event: EventName, body: &[u8]) -> Self {
        let rules = &event.info().rules;
        let mut reading = Self::neutral(event);
        match Form::of(body) {
            Form::Empty => reading.read_plain(rules.empty, "an empty body", ""),
            Form::Json(json) => reading.read_json(json),
            Form::Text(text) => reading.read_plain(rules.text, "plain text", &text),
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
        let is_ignored = |violation: &&Violation| match (&rules.lenient, &json) {
            (Some(leniency), Some(json)) => leniency.ignores(violation, json),
            _ => false,
        };
        let (ignored, fatal): (Vec<_>, Vec<_>) = violations.iter().partition(is_ignored);
        let refusal = rules
            .lenient
            .as_ref()
            .zip(json.as_ref())
            .and_then(|(rule, json)| rule.refusal(self.event, json));
        self.invalid = fatal.first().map(ToString::to_string).or(refusal);
        match json.filter(|_| self.invalid.is_none()) {
            Some(json) => {
                self.warnings.extend(
                    ignored
                        .iter()
                        .map(|violation| format!("the client ignores {violation}")),
                );
                let is_usable =
                    |pointer: &str| !ignored.iter().any(|violation| violation.pointer == pointer);
                self.apply(&json, is_usable);
            }
            None if rules.invalid == InvalidReply::Reject => {
                self.outcome = Outcome::Block;
                self.reason = Some("A hook's reply was invalid.".to_owned());
            }
            None => {}
        }
    }

    fn apply(&mut self, json: &Json, is_usable: impl Fn(&str) -> bool) {
        let value_at = |pointer| {
            json.pointer(pointer)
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

impl Leniency {
    fn ignores(&self, violation: &Violation, json: &Json) -> bool {
        let is_null = || {
            json.pointer(&violation.pointer)
                .is_some_and(|value| value.is_null())
        };
        match violation.fault {
            Fault::UnknownField | Fault::Length | Fault::MissingPartner => true,
            Fault::UnlistedValue => violation.pointer == self.loose_field,
            // A null counts as absent. `refusal` catches the one field that may not be.
            Fault::WrongType => is_null(),
            _ => false,
        }
    }

    /// What voids a reply even on an event that has no such field.
    fn refusal(&self, event: EventName, json: &Json) -> Option<String> {
        let text_at = |pointer| json.pointer(pointer).map(|value| value.to_plain_text());
        if let Some(value) =
            text_at(self.loose_field).filter(|value| self.refused_values.contains(&value.as_str()))
        {
            return Some(format!(
                "{}: the client refuses {value:?} here",
                self.loose_field
            ));
        }
        let (envelope, _) = self.event_name_at.rsplit_once('/')?;
        let has_envelope = json.pointer(envelope).is_some_and(|value| !value.is_null());
        let is_misnamed =
            has_envelope && text_at(self.event_name_at).as_deref() != Some(event.as_str());
        is_misnamed.then(|| format!("{}: expected \"{event}\"", self.event_name_at))
    }
}

impl Outcome {
    /// Every outcome, from the least to the greatest.
    pub const ALL: [Self; 6] = [
        Self::Proceed,
        Self::Allow,
        Self::Ask,
        Self::Block,
        Self::Stop,
        Self::Abort,
    ];

    /// The name that logs and JSON output use.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Proceed => "proceed",
            Self::Allow => "allow",
            Self::Ask => "ask",
            Self::Block => "block",
            Self::Stop => "stop",
            Self::Abort => "abort",
        }
    }

    /// What this means for `event`, such as "the skill installs".
    pub fn describe(self, event: EventName) -> &'static str {
        match self {
            Self::Proceed | Self::Allow => event.info().if_it_proceeds,
            Self::Ask => "the user is asked to confirm",
            Self::Block => event
                .info()
                .if_blocked
                .unwrap_or("the operation is refused"),
            Self::Stop => "the agent stops",
            Self::Abort => "the client gives up on the operation",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// The outcome of a response that is known to be valid.
pub(crate) fn outcome(event: EventName, response: &Json) -> Outcome {
    verdict(event, response).map_or(Outcome::Proceed, |verdict| verdict.outcome)
}

fn verdict(event: EventName, response: &Json) -> Option<&'static Verdict> {
    // Most answers say nothing at all.
    let verdicts = if response.as_bytes() == "{}" {
        &[]
    } else {
        event.info().rules.verdicts
    };
    verdicts.iter().find(|verdict| {
        response
            .pointer(verdict.at)
            .is_some_and(|value| value.to_plain_text() == verdict.is)
    })
}
