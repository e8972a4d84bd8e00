//! An audit log of every event, inside an axum app that has routes and state of its own.
//!
//! With no handlers the service blocks nobody. Usage: `audit [HOST:PORT [FILE]]`.

use std::{
    error::Error,
    fs::{File, OpenOptions},
    io::Write,
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use axum::{Router, extract::State, routing::get};
use qwenwork_hooks::{
    Service,
    server::{Hooks, ServeError, shutdown_signal},
};

struct App {
    log: File,
    lines: AtomicU64,
}

fn app(log: File) -> Result<(Router, Hooks<Arc<App>>), ServeError> {
    let app = Arc::new(App {
        log,
        lines: AtomicU64::new(0),
    });
    let hooks = Service::with_state(Arc::clone(&app))
        .observe(async |record| {
            // One write for each line, so that another process that appends cannot split it.
            let line = format!("{}\n", record.to_json());
            (&record.state().log).write_all(line.as_bytes())?;
            record.state().lines.fetch_add(1, Ordering::Relaxed);
            Ok(())
        })
        .build()?;
    let count = async |State(app): State<Arc<App>>| app.lines.load(Ordering::Relaxed).to_string();
    Ok((
        Router::new()
            .route("/lines", get(count))
            .nest_service("/hooks", hooks.clone())
            .with_state(app),
        hooks,
    ))
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    tracing_subscriber::fmt::init();
    let argument = |index, default: &str| {
        std::env::args()
            .nth(index)
            .unwrap_or_else(|| default.to_owned())
    };
    let mut options = OpenOptions::new();
    // The log holds prompts and files.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let (router, hooks) = app(options
        .create(true)
        .append(true)
        .open(argument(2, "audit.jsonl"))?)?;

    let stop = shutdown_signal()?;
    let listener = tokio::net::TcpListener::bind(argument(1, "127.0.0.1:8080")).await?;
    axum::serve(
        listener,
        router.into_make_service_with_connect_info::<SocketAddr>(),
    )
    .with_graceful_shutdown(stop)
    .await?;
    // The observer may still have records waiting.
    hooks.flush().await;
    Ok(())
}

#[cfg(test)]
mod tests {
    use qwenwork_hooks::{EventName, Json, Outcome, Request, client::Dispatcher};

    #[tokio::test]
    async fn every_event_is_logged_and_none_is_blocked() {
        let log = tempfile::NamedTempFile::new().unwrap();
        let (router, hooks) = super::app(log.reopen().unwrap()).unwrap();
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let configs =
            hooks.console_config(&format!("http://{}/hooks", listener.local_addr().unwrap()));
        tokio::spawn(axum::serve(listener, router).into_future());
        for (event, config) in configs {
            let result = Dispatcher::default()
                .configure(event, config)
                .dispatch_any(&Request::sample(event))
                .await;
            assert_eq!(result.outcome, Outcome::Proceed);
        }
        hooks.flush().await;

        let lines = std::fs::read_to_string(log.path()).unwrap();
        let requests = lines.lines().map(|line| {
            line.parse::<Json>()
                .unwrap()
                .pointer("/request")
                .unwrap()
                .unwrap()
        });
        assert!(
            requests.eq(EventName::ALL
                .iter()
                .map(|&event| Request::sample(event).body))
        );
    }
}
