//! The script and the paths of a tool call.

use super::{ClientPath, Script, Shell};
use crate::{
    generated::events::{PostToolUse, PreToolUse},
    json::JsonError,
    protocol::tool_info::{Access, Role, ShellKind},
    tools::call::ToolCall,
};

macro_rules! inspection_helpers {
    ($($event:ty),*) => {$(
        /// Inspecting the tool call. Needs the `inspect` feature.
        impl $event {
            /// What the call would run. For a tool that is no shell, the script is empty.
            pub fn script(&self) -> Result<Script, JsonError> {
                script(&self.tool_call()?, &self.cwd)
            }

            /// The working directory.
            pub fn working_directory(&self) -> ClientPath {
                ClientPath::working_directory(&self.cwd, self.transcript_path.as_deref())
            }

            /// Every path that a file tool reads or writes. For any other tool, a shell included,
            /// there are none.
            pub fn paths(&self) -> Result<Vec<ClientPath>, JsonError> {
                paths(&self.tool_call()?, &[Access::Reads, Access::Writes], &self.working_directory())
            }

            /// Those of the [`paths`](Self::paths) that the tool writes.
            pub fn written_paths(&self) -> Result<Vec<ClientPath>, JsonError> {
                paths(&self.tool_call()?, &[Access::Writes], &self.working_directory())
            }
        }
    )*};
}

inspection_helpers!(PreToolUse, PostToolUse);

fn script(call: &ToolCall<'_>, cwd: &str) -> Result<Script, JsonError> {
    let Some(command) = call.command()? else {
        return Ok(Script::default());
    };
    let shell = match call.info.and_then(|info| info.shell) {
        Some(ShellKind::PowerShell) => Shell::PowerShell,
        _ if ClientPath::new(cwd).is_on_windows() => Shell::PosixOrPowerShell,
        _ => Shell::Posix,
    };
    Ok(Script::read(&command, shell))
}

fn paths(
    call: &ToolCall<'_>,
    accesses: &[Access],
    cwd: &ClientPath,
) -> Result<Vec<ClientPath>, JsonError> {
    if !call
        .info
        .is_some_and(|info| accesses.contains(&info.access))
    {
        return Ok(Vec::new());
    }
    let named = call.texts(Role::Path)?;
    let mut paths: Vec<ClientPath> = named.iter().map(|path| cwd.join(path)).collect();
    // A search that names no folder starts in the working directory.
    if paths.is_empty() {
        paths.push(cwd.clone());
    }
    // A pattern such as `**/.env` names its files as plainly as a path does.
    let folder = paths[0].clone();
    let patterns = call.texts(Role::PathPattern)?;
    for pattern in patterns.iter().filter(|pattern| !pattern.starts_with('!')) {
        paths.push(folder.join(pattern));
        // So does `.env*`, since a star also matches nothing.
        let name = pattern.rsplit(['/', '\\']).next().unwrap_or_default();
        if name.contains('*') {
            paths.push(
                folder
                    .join(pattern)
                    .join(&format!("../{}", name.replace('*', ""))),
            );
        }
    }
    Ok(paths)
}
