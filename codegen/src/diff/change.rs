//! One difference between two versions of the spec, and whom it hurts.

use std::fmt;

use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Change {
    subject: String,
    change: String,
    /// Who stops working if they stay on the old spec while the other side moves on.
    breaks_wire: Vec<Side>,
    /// Whether code that uses the generated code may stop compiling.
    breaks_source: bool,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Clients,
    Configuration,
    Services,
}

impl Change {
    pub fn is_breaking(&self) -> bool {
        self.breaks_source || !self.breaks_wire.is_empty()
    }
}

#[derive(Debug, Default)]
pub struct Changes(pub Vec<Change>);

impl Changes {
    pub fn note(
        &mut self,
        subject: &str,
        change: impl ToString,
        breaks_wire: &[Side],
        breaks_source: bool,
    ) {
        self.0.push(Change {
            subject: subject.to_owned(),
            change: change.to_string(),
            breaks_wire: breaks_wire.to_vec(),
            breaks_source,
        });
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = self
            .breaks_wire
            .iter()
            .map(|side| format!("{side:?}").to_lowercase());
        let sides = sides.collect::<Vec<_>>().join(" and ");
        let verdict = match (self.breaks_wire.is_empty(), self.breaks_source) {
            (true, false) => "compatible".to_owned(),
            (true, true) => "breaking generated source".to_owned(),
            (false, false) => format!("breaking on the wire for {sides}"),
            (false, true) => format!("breaking on the wire for {sides}, and generated source"),
        };
        write!(formatter, "{}: {} [{verdict}]", self.subject, self.change)
    }
}
