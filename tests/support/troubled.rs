//! A service whose handlers misbehave on request, for the tests and the run that mix in mishaps.
//!
//! Usage: `troubled HOST:PORT`. Like `guard`, it refuses `rm -rf` and whatever is INTERNAL ONLY.
//! With the variable AUDIT, an observer appends each call's id and the start of its body to that
//! file, and takes AUDIT_MILLIS over each.

use std::{env, error::Error, fs::File, io::Write, thread, time::Duration};

use qwenwork_hooks::{
    Call, HandlerResult, Service,
    events::{PreToolUse, SkillAdded, UserPromptSubmit},
    server::{HandlerError, Record},
};

const MARK: &str = "INTERNAL ONLY";

/// The command's first word picks the mishap, and its second is a time in milliseconds.
async fn tool_call(call: Call<PreToolUse>) -> HandlerResult<PreToolUse> {
    let command = call.shell_command()?.unwrap_or_default();
    let mut words = command.split(' ');
    let mishap = words.next().unwrap_or_default();
    let time = Duration::from_millis(words.next().and_then(|word| word.parse().ok()).unwrap_or(0));
    match mishap {
        "block-thread" => thread::sleep(time),
        "block-runtime" => drop(tokio::spawn(async move { thread::sleep(time) })),
        "spin" => spin(time),
        "wait" => tokio::time::sleep(time).await,
        "panic" => panic!("{command}"),
        "panic-in-helper" => {
            let command = command.clone();
            tokio::task::spawn_blocking(move || panic!("{command}")).await?;
        }
        "panic-when-cancelled" => {
            let _guard = PanicsOnDrop;
            std::future::pending::<()>().await;
        }
        _ => {}
    }
    Ok(if command.contains("rm -rf") {
        call.deny("Recursive delete.")
    } else {
        call.pass()
    })
}

fn prompt(turn: Call<UserPromptSubmit>) -> HandlerResult<UserPromptSubmit> {
    if turn.prompt.starts_with("hang") {
        hang();
    }
    Ok(if turn.prompt.contains(MARK) {
        turn.block("Internal.")
    } else {
        turn.pass()
    })
}

fn skill(review: Call<SkillAdded>) -> HandlerResult<SkillAdded> {
    if review.skill.name == "hang" {
        hang();
    }
    let is_marked = review.skill.files.iter().any(|file| file.contains(MARK));
    Ok(if is_marked {
        review.block("Internal.")
    } else {
        review.allow()
    })
}

fn audit(record: &Record, mut file: &File, time: Duration) -> Result<(), HandlerError> {
    thread::sleep(time);
    let body = record.body.as_deref().unwrap_or_default();
    let start = String::from_utf8_lossy(&body[..body.len().min(200)]);
    Ok(file.write_all(format!("{} {start:?}\n", record.id).as_bytes())?)
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

fn spin(time: Duration) {
    let start = std::time::Instant::now();
    while start.elapsed() < time {
        std::hint::spin_loop();
    }
}

struct PanicsOnDrop;

impl Drop for PanicsOnDrop {
    fn drop(&mut self) {
        panic!("in a destructor");
    }
}

#[tokio::main(worker_threads = 2)]
async fn main() -> Result<(), Box<dyn Error>> {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .init();
    let mut service = Service::new()
        .on_pre_tool_use(tool_call)
        .on_blocking(prompt)
        .on_blocking(skill)
        .on_expert_suite_added(async |review| Ok(review.allow()))
        .on_post_tool_use(async |result| Ok(result.redact(|text| text.replace(MARK, "").into())));
    if let Some(path) = env::var_os("AUDIT") {
        let file = File::options().create(true).append(true).open(path)?;
        let millis = env::var("AUDIT_MILLIS").map_or(Ok(0), |millis| millis.parse())?;
        let time = Duration::from_millis(millis);
        service = service.observe(move |record| std::future::ready(audit(&record, &file, time)));
    }
    Ok(service
        .serve(env::args().nth(1).ok_or("expected HOST:PORT")?)
        .await?)
}
