//! Data-loss prevention: keeps identity and phone numbers out of prompts and tool results.
//!
//! If a redaction fails, the prompt is blocked or the result is withheld, so nothing leaks.

use std::{borrow::Cow, sync::LazyLock};

use qwenwork_hooks::{Service, server::ServeError};
use regex::Regex;

static PERSONAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[0-9]{17}[0-9Xx]|1[3-9][0-9]{9}").expect("a valid regex"));

fn mask(text: &str) -> Cow<'_, str> {
    PERSONAL.replace_all(text, "[personal]")
}

fn service() -> Service {
    Service::new()
        .on_pre_user_prompt_submit(async |turn| Ok(turn.redact(mask)))
        .on_post_tool_use(async |result| Ok(result.redact(mask)))
}

#[tokio::main]
async fn main() -> Result<(), ServeError> {
    tracing_subscriber::fmt::init();
    service()
        .serve(
            std::env::args()
                .nth(1)
                .as_deref()
                .unwrap_or("127.0.0.1:8080"),
        )
        .await
}

#[cfg(test)]
mod tests {
    use qwenwork_hooks::{Event, events::*};

    #[tokio::test]
    async fn a_prompt_loses_its_numbers() {
        let mut turn = PreUserPromptSubmit::sample();
        turn.prompt = "请联系13800138000。".to_owned();
        let record = super::service().build().unwrap().simulate(&turn).await;
        assert_eq!(
            record.reading().unwrap().prompt.unwrap(),
            "请联系[personal]。"
        );
    }

    #[tokio::test]
    async fn a_result_loses_them_in_any_form_and_a_clean_one_is_left_alone() {
        let (hooks, mut result) = (super::service().build().unwrap(), PostToolUse::sample());
        for (response, output) in [
            (
                r#"[{"tel":13800138000,"id":"\u00311010519491231002X"}]"#,
                Some(r#"[{"tel":"[personal]","id":"[personal]"}]"#),
            ),
            (r#""Ring\n13800138000""#, Some("Ring\n[personal]")),
            (r#"{"total":-1.5e3}"#, None),
        ] {
            result.tool_response = response.parse().unwrap();
            assert_eq!(
                hooks
                    .simulate(&result)
                    .await
                    .reading()
                    .unwrap()
                    .tool_output
                    .as_deref(),
                output
            );
        }
    }
}
