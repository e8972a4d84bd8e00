//! Combines the hooks' replies into what becomes of the operation.

use std::{fmt, marker::PhantomData};

use serde::Serialize;

use super::report::{HookReport, HookResult};
use crate::{
    events::request::Request,
    generated::any_request::AnyRequest,
    json::{Json, JsonObject},
    protocol::{EventName, Outcome, Target},
    reply::Reading,
};

/// What the desktop client does with one event, and why.
///
/// For a typed event it has a method for each thing that hooks can change, such as `prompt`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(bound = "")]
pub struct Dispatch<E = AnyRequest> {
    /// The event.
    pub event: EventName,
    /// What becomes of the operation.
    pub outcome: Outcome,
    /// The deciding reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(flatten)]
    changes: Changes,
    /// Each hook that matched, in configuration order.
    pub hooks: Vec<HookReport>,
    /// What may not have gone as the policy's author meant.
    pub warnings: Vec<String>,
    #[serde(skip)]
    typed: PhantomData<fn() -> E>,
}

/// What hooks changed. A field that the event does not have stays empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Changes {
    /// The text that is sent, after all replacements.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    /// The first-turn marker that the client shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_first_turn: Option<bool>,
    /// The arguments that replace the tool's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_input: Option<JsonObject>,
    /// The text that replaces the tool's result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_output: Option<String>,
    /// The texts added for the model, in configuration order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub context: Vec<String>,
}

impl<E> Dispatch<E> {
    /// What hooks changed, for code that handles any event.
    pub fn changes(&self) -> &Changes {
        &self.changes
    }

    /// The same result, for code that handles any event.
    pub fn untyped(self) -> Dispatch {
        let Self {
            event,
            outcome,
            reason,
            changes,
            hooks,
            warnings,
            ..
        } = self;
        Dispatch {
            event,
            outcome,
            reason,
            changes,
            hooks,
            warnings,
            typed: PhantomData,
        }
    }

    /// The result of an operation that the client gave up on before it called any hook.
    pub fn aborted(event: EventName, reason: String) -> Self {
        Self {
            outcome: Outcome::Abort,
            reason: Some(reason),
            ..Self::new(event)
        }
    }

    /// `abort` is the reason for which the client itself gave up, if it did.
    pub(super) fn combine(
        event: EventName,
        request: &Json,
        results: Vec<HookResult>,
        abort: Option<String>,
    ) -> Self {
        let mut combined = match abort {
            Some(reason) => Self::aborted(event, reason),
            None => Self::new(event),
        };
        let mut readings = Vec::new();
        for HookResult { report, reading } in results {
            combined.hooks.push(report);
            readings.extend(reading);
        }
        for reading in &readings {
            let is_stronger = reading.outcome > combined.outcome;
            let may_explain = reading.outcome == combined.outcome && combined.reason.is_none();
            if is_stronger || may_explain {
                combined.outcome = reading.outcome;
                combined.reason.clone_from(&reading.reason);
            }
            combined.warnings.extend_from_slice(&reading.warnings);
        }
        if combined.outcome != Outcome::Abort {
            combined.apply(request, &readings);
        }
        combined
    }

    fn new(event: EventName) -> Self {
        Self {
            event,
            outcome: Outcome::Proceed,
            reason: None,
            changes: Changes::default(),
            hooks: Vec::new(),
            warnings: Vec::new(),
            typed: PhantomData,
        }
    }

    fn apply(&mut self, request: &Json, readings: &[Reading]) {
        let event = self.event;
        let initial = |target| request.find(initial_pointer(event, target)?);
        let prompt = last(readings, |reading| &reading.prompt)
            .or_else(|| initial(Target::Prompt)?.decode().ok());
        let is_first_turn = last(readings, |reading| &reading.is_first_turn);
        let mut mcp_output = last(readings, |reading| &reading.mcp_tool_output);
        if mcp_output.take_if(|_| !is_mcp_result(request)).is_some() {
            self.warnings
                .push("the MCP replacement is ignored, because this is no MCP tool".to_owned());
        }
        let rewrites = |reading: &&Reading| {
            reading.tool_input.is_some()
                || reading.tool_output.is_some()
                || reading.mcp_tool_output.is_some()
        };
        if readings.iter().filter(rewrites).count() > 1 {
            let warning = "several hooks rewrote this call; one rewrite applies, and the real client may pick another";
            self.warnings.push(warning.to_owned());
        }
        self.changes = Changes {
            prompt: prompt.filter(|_| self.outcome < Outcome::Block),
            is_first_turn: is_first_turn.or_else(|| initial(Target::FirstTurn)?.decode().ok()),
            tool_input: last(readings, |reading| &reading.tool_input),
            tool_output: last(readings, |reading| &reading.tool_output).or(mcp_output),
            context: readings
                .iter()
                .filter_map(|reading| reading.context.clone())
                .collect(),
        };
    }
}

/// Where the request holds the value that `target` replaces.
pub(super) fn initial_pointer(event: EventName, target: Target) -> Option<&'static str> {
    event
        .info()
        .rules
        .changes
        .iter()
        .find(|change| change.sets == target)?
        .initial
}

fn last<T: Clone>(readings: &[Reading], field: impl Fn(&Reading) -> &Option<T>) -> Option<T> {
    readings
        .iter()
        .rev()
        .find_map(|reading| field(reading).clone())
}

fn is_mcp_result(request: &Json) -> bool {
    let Ok(request) = Request::from_bytes(request.as_bytes().clone()) else {
        return false;
    };
    let AnyRequest::PostToolUse(result) = request.typed else {
        return false;
    };
    matches!(result.mcp_tool(), Ok(Some(_)))
}

/// The verdict in one line, such as "block: the skill is not installed (No licence.)".
impl<E> fmt::Display for Dispatch<E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{}: {}",
            self.outcome,
            self.outcome.describe(self.event)
        )?;
        if let Some(reason) = &self.reason {
            write!(formatter, " ({reason:?})")?;
        }
        Ok(())
    }
}
