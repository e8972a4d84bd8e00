//! `listen`.

use std::{
    fs,
    io::Write,
    net::Ipv4Addr,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
    time::UNIX_EPOCH,
};

use anyhow::{Context, Result};
use clap::Args;
use qwenwork_hooks::{
    EventName, Json, Service,
    server::{HandlerError, Record},
};
use serde::Serialize;

use crate::{
    diagnose::{self, Problem, Severity},
    source::Source,
    terminal::{self, BOLD, excerpt, printable},
};

/// Answer every event neutrally on loopback, and print each as it comes
#[derive(Args)]
#[command(after_help = "Example:\n  qwenwork-hooks listen --port 8080 --save recorded")]
pub struct Listen {
    /// The port on 127.0.0.1. With 0, the system picks one
    #[arg(long, short, default_value_t = 8080)]
    port: u16,
    /// Keep each body in this folder, as a file that only you can read
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

#[derive(Serialize)]
struct Line {
    event: Option<EventName>,
    request: Option<Json>,
    problems: Vec<Problem>,
    saved: Option<String>,
}

impl Listen {
    pub async fn run(self, json: bool) -> Result<()> {
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        let service = Service::with_state(self.save)
            .observe(move |record| std::future::ready(show(&record, json)));
        let server = service.bind((Ipv4Addr::LOCALHOST, self.port)).await?;
        terminal::print_to_stderr(format_args!(
            "Listening on http://{}/. Press Ctrl-C to stop.",
            server.local_addr()
        ));
        let hooks = server.hooks().clone();
        server.run().await?;
        let dropped = hooks.dropped_records();
        anyhow::ensure!(
            dropped == 0,
            "{dropped} events came too fast to be shown or saved"
        );
        Ok(())
    }
}

fn show(record: &Record<Option<PathBuf>>, json: bool) -> Result<(), HandlerError> {
    let name = record.event.map_or("unknown", EventName::as_str);
    let Some(body) = &record.body else {
        let cause = match &record.failure {
            Some(failure) if !record.is_body_dropped => &failure.summary,
            _ => "it came too fast to be shown or saved",
        };
        terminal::print_to_stderr(terminal::warning(format_args!("{name}: {cause}")));
        return Ok(());
    };
    let mut saved = None;
    if let Some(folder) = record.state() {
        match save(folder, name, body) {
            Ok(path) => saved = Some(path),
            Err(error) => terminal::error(format_args!("cannot save {name}: {error}")),
        }
    }
    let source = Source {
        name: name.to_owned(),
        text: body.clone(),
    };
    let problems = diagnose::request(&source, None, Severity::Warning)
        .report
        .problems;
    if json {
        let request = Json::from_bytes(body.clone())
            .ok()
            .map(|json| json.on_one_line());
        let line = serde_json::to_string(&Line {
            event: record.event,
            request,
            problems,
            saved,
        })?;
        terminal::print(printable(line.replace('\t', " ")));
        return Ok(());
    }
    let saved = saved
        .map(|path| format!(", saved as {}", printable(path)))
        .unwrap_or_default();
    terminal::print(format_args!(
        "{BOLD}{name}{BOLD:#}  {} bytes{saved}",
        body.len()
    ));
    terminal::print(format_args!(
        "  {}",
        excerpt(
            &String::from_utf8_lossy(&body[..body.len().min(8000)]),
            1000
        )
    ));
    for Problem {
        pointer, message, ..
    } in problems
    {
        terminal::print(format_args!(
            "  {}",
            terminal::warning(format!("{pointer} {message}").trim_start())
        ));
    }
    Ok(())
}

/// The name sorts by time. tempfile makes it unique, and the file private.
fn save(folder: &Path, event: &str, body: &[u8]) -> Result<String> {
    // Calls within one millisecond still get rising times, so that `replay` keeps their order.
    static LAST_MILLIS: AtomicU64 = AtomicU64::new(0);
    let now = u64::try_from(UNIX_EPOCH.elapsed()?.as_millis())?;
    let millis = now.max(LAST_MILLIS.load(Ordering::Relaxed) + 1);
    LAST_MILLIS.store(millis, Ordering::Relaxed);
    let prefix = format!("{millis}-{event}-");
    let mut file = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".json")
        .tempfile_in(folder)?;
    file.write_all(body)?;
    let (_, path) = file.keep()?;
    Ok(folder
        .join(path.file_name().unwrap_or_default())
        .display()
        .to_string())
}
