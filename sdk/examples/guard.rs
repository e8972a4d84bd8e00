//! A small policy that shows the API, and that the benchmarks and the other languages share. Its
//! search for `rm -rf` is no model for a shell rule: see `workstation` for one.
//!
//! ```text
//! guard HOST:PORT                     serve; QWENWORK_HOOKS_TOKEN, if set, is the bearer token
//! guard console URL                   print the console's JSON for a service at URL
//! guard nginx-main LISTEN REPLICA...  print a whole nginx.conf
//! guard nginx LISTEN REPLICA...       print a file for nginx's http block
//! ```

use std::{env, error::Error, io::IsTerminal, sync::LazyLock};

use qwenwork_hooks::{Service, events::SnapshotFile, server::Nginx};
use regex::Regex;

const MARK: &str = "INTERNAL ONLY";
static MOBILE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("1[3-9][0-9]{9}").expect("a valid regex"));

pub fn policy() -> Service {
    Service::new()
        .on_pre_tool_use(async |call| match call.shell_command()? {
            Some(command) if command.contains("rm -rf") => {
                Ok(call.deny("Recursive delete is not allowed."))
            }
            _ => Ok(call.pass()),
        })
        .on_pre_user_prompt_submit(async |turn| {
            Ok(turn.redact(|text| MOBILE.replace_all(text, "[phone]")))
        })
        .on_user_prompt_submit(async |turn| {
            Ok(if turn.prompt.contains(MARK) {
                turn.block("Internal text stays inside.")
            } else {
                turn.pass()
            })
        })
        .on_skill_added(async |review| match objection(&review.skill.files) {
            Some(reason) => Ok(review.block(reason)),
            None => Ok(review.allow()),
        })
        .on_expert_suite_added(async |review| match objection(&review.expert_suite.files) {
            Some(reason) => Ok(review.block(reason)),
            None => Ok(review.allow()),
        })
        .on_connector_added(
            async |review| match review.connector.config.get::<String>("url")? {
                Some(url) if url.starts_with("http://") => {
                    Ok(review.block("A connector has to use HTTPS."))
                }
                _ => Ok(review.allow()),
            },
        )
        .on_session_start(async |session| {
            Ok(session.context("Company policy applies to this session."))
        })
        .on_stop(async |stop| match &stop.last_assistant_message {
            Some(message) if message.contains("TODO") => {
                Ok(stop.block_once("Finish what is marked TODO."))
            }
            _ => Ok(stop.pass()),
        })
        .on_post_tool_use(async |result| Ok(result.pass()))
}

fn objection(files: &[SnapshotFile]) -> Option<String> {
    files
        .iter()
        .find(|file| file.contains(MARK))
        .map(|file| format!("{} is marked {MARK}.", file.path))
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .init();
    let service = match env::var_os("QWENWORK_HOOKS_TOKEN") {
        Some(token) => policy().bearer_token(token.to_string_lossy()),
        None => policy(),
    };
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["console", url] => {
            for (event, config) in service.build()?.console_config(url) {
                println!("{event}\n{}\n", config.to_json());
            }
        }
        ["nginx-main", listen, ref replicas @ ..] => {
            let nginx = Nginx::new(listen, replicas.iter().copied());
            print!("{}", service.build()?.nginx_main_config(&nginx)?);
        }
        ["nginx", listen, ref replicas @ ..] => {
            let nginx = Nginx::new(listen, replicas.iter().copied());
            print!("{}", service.build()?.nginx_config(&nginx)?);
        }
        [address] => service.serve(address).await?,
        [] => service.serve("127.0.0.1:8080").await?,
        _ => {
            return Err(
                "usage: guard HOST:PORT | console URL | nginx[-main] LISTEN REPLICA...".into(),
            );
        }
    }
    Ok(())
}
