//! Data-loss prevention: keeps mobile numbers, resident IDs, bank cards and keys out of prompts and
//! tool results.
//!
//! Usage: `dlp HOST:PORT`. If a redaction fails, the prompt is blocked or the result is withheld.

use qwenwork_hooks::{Service, inspect::Detector, server::ServeError};

fn service() -> Service<Detector> {
    Service::with_state(Detector::standard())
        .on_pre_user_prompt_submit(async |turn| Ok(turn.redact(|text| turn.state().redact(text))))
        .on_post_tool_use(async |result| Ok(result.redact(|text| result.state().redact(text))))
}

#[tokio::main]
async fn main() -> Result<(), ServeError> {
    tracing_subscriber::fmt::init();
    let address = std::env::args()
        .nth(1)
        .unwrap_or("127.0.0.1:8080".to_owned());
    service().serve(address).await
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
            "请联系[mobile number]。"
        );
    }

    #[tokio::test]
    async fn a_result_loses_them_in_any_form_and_a_clean_one_is_left_alone() {
        let (hooks, mut result) = (super::service().build().unwrap(), PostToolUse::sample());
        for (response, output) in [
            (
                r#"[{"tel":13800138000,"id":"\u00311010519491231002X"}]"#,
                Some(r#"[{"tel":"[mobile number]","id":"[resident ID]"}]"#),
            ),
            (r#""Ring\n13800138000""#, Some("Ring\n[mobile number]")),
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
