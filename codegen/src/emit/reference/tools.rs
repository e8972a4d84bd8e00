//! `docs/tools.md`, the reference of the tools.

use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::row;
use crate::{
    emit::{NOTICE, text::markdown},
    model::{Protocol, Tool},
    source::Access,
};

pub fn page(protocol: &Protocol) -> Result<String> {
    let mut page = format!(
        "<!-- {NOTICE} -->\n\n# Tools\n\n\
         What `tool_name` and `tool_input` hold. The vendor's guides say little of it, so most is inferred from \
         third parties' reports and from Qwen Code. A request is valid whatever its arguments are. \
         Each tool has a schema in `bindings/schemas/tools/`.\n"
    );
    for tool in &protocol.tools {
        section(&mut page, tool)?;
    }
    Ok(page)
}

fn section(page: &mut String, tool: &Tool) -> Result<()> {
    writeln!(
        page,
        "\n## `{}`\n\n{}\n",
        tool.name(),
        markdown(&tool.description)
    )?;
    match tool.access {
        Access::Wraps => writeln!(page, "- Every helper sees through it, to the real tool.")?,
        access => writeln!(
            page,
            "- In Rust it is `Tool::{}`. Access: {}.",
            tool.type_name(),
            word(access)
        )?,
    }
    writeln!(page, "- Its name is {}.", word(tool.basis))?;
    if tool.names.len() > 1 {
        writeln!(page, "- Other names: {}.", code_list(&tool.names[1..]))?;
    }
    if !tool.shown.is_empty() {
        writeln!(
            page,
            "- Of its result, the model sees {}.",
            code_list(&tool.shown)
        )?;
    }
    writeln!(
        page,
        "\n| Argument | Type | Presence | Role | Basis | Meaning |\n|---|---|---|---|---|---|"
    )?;
    for argument in &tool.arguments {
        let presence = if argument.required {
            "required"
        } else {
            "optional"
        };
        let (names, meaning) = (code_list(&argument.names), markdown(&argument.description));
        row(
            page,
            &[
                &names,
                &word(argument.kind),
                presence,
                &word(argument.role),
                &word(argument.basis),
                &meaning,
            ],
        )?;
    }
    Ok(())
}

/// A value of one of the format's enums, as the spec writes it.
fn word(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().replace('_', " ")
}

fn code_list(names: &[String]) -> String {
    format!("`{}`", names.join("`, `"))
}
