//! Everything that generated code may name.

pub(crate) use std::time::Duration;

pub(crate) use serde::{Deserialize, Serialize};

pub(crate) use crate::{
    answer::{Answer, Canned, unless_blank},
    config::{Headers, HookUrl},
    event::{Event, Sealed},
    generated::{
        protocol,
        table::{EventName, Family},
    },
    info::{
        Change, EventInfo, InvalidReply, Leniency, MatcherSyntax, Ordering, PlainReply, Rules,
        Target, Verdict,
    },
    json::{Decode, Json, JsonError, JsonObject, Reader, present},
    reply::Outcome,
    snapshot::{FileContent, PackagePath},
    validate::shape::{Field, Format, Pattern, Shape},
};
