//! A policy for developers' machines: no recursive deletes, no running of downloads, no forced
//! pushes, no secrets, and no writing outside the project.
//!
//! Usage: `workstation HOST:PORT`. It catches an agent's mistakes, and is no sandbox. Its tests
//! are in `cases/workstation.yaml`, for `qwenwork-hooks test`.

use std::error::Error;

use qwenwork_hooks::{
    Call, HandlerResult, McpTool, Service,
    events::PreToolUse,
    inspect::{Command, Globs},
};

const CRM_EXPORT: McpTool<'_> = McpTool {
    server: "crm",
    tool: "export",
};

async fn judge(call: Call<PreToolUse, Globs>) -> HandlerResult<PreToolUse> {
    if call.mcp_tool()? == Some(CRM_EXPORT) {
        return Ok(call
            .deny("Customer data may not be exported.")
            .by_rule("crm-export"));
    }

    let secrets = call.state();
    if call.paths()?.iter().any(|path| secrets.matches(path)) {
        return Ok(call.deny("That file holds secrets.").by_rule("secret-file"));
    }
    let project = call.working_directory();
    if call
        .written_paths()?
        .iter()
        .any(|path| !path.is_inside(&project))
    {
        return Ok(call
            .deny("Write only inside the project.")
            .by_rule("write-outside-project"));
    }

    let script = call.script()?;
    let forbidden = [
        (
            "recursive-delete",
            script.runs(Command::deletes_recursively),
            "No recursive deletes.",
        ),
        (
            "run-download",
            script.runs(Command::runs_download),
            "Do not run a download.",
        ),
        (
            "forced-push",
            script.runs(Command::force_pushes),
            "No forced pushes.",
        ),
    ];
    if let Some((rule, _, reason)) = forbidden.iter().find(|(_, found, _)| *found == Ok(true)) {
        return Ok(call.deny(reason).by_rule(rule));
    }
    // What the text does not tell goes to the user, who may know.
    let doubt = forbidden.iter().find_map(|(_, found, _)| found.err());
    let pushes = script.runs(|command| command.is("git push"));
    Ok(match (pushes, doubt) {
        (Ok(true), None) => call.ask("Push these commits?").by_rule("push"),
        (Err(unknown), _) | (_, Some(unknown)) => call
            .ask(format!("Check this first: {unknown}."))
            .by_rule("unreadable-command"),
        (Ok(false), None) => call.pass(),
    })
}

pub fn service() -> Result<Service<Globs>, Box<dyn Error>> {
    let secrets = Globs::new([".env", ".ssh/**"])?;
    Ok(Service::with_state(secrets).on_pre_tool_use(judge))
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    tracing_subscriber::fmt::init();
    let address = std::env::args()
        .nth(1)
        .unwrap_or("127.0.0.1:8080".to_owned());
    Ok(service()?.serve(address).await?)
}
