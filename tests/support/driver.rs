//! Rust's side of the comparison of all languages. `tests/interop/languages.py` explains the lines.

use std::{error::Error, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use qwenwork_hooks::{Request, RequestError, validate::Validator};
use qwenwork_hooks_tests::helpers;
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        println!("{}", run(&serde_json::from_str(&line?)?)?);
    }
    Ok(())
}

fn run(job: &Value) -> Result<Value, Box<dyn Error>> {
    let text = |key: &str| job[key].as_str().unwrap_or_default();
    let body = BASE64_STANDARD.decode(text("body"))?;
    Ok(match text("job") {
        "read" => match Request::from_bytes(body) {
            Ok(request) => json!({ "event": request.event() }),
            Err(RequestError::UnknownEvent(_)) => json!({ "unknown": true }),
            Err(RequestError::Invalid(error)) => json!({ "problems": [error.pointer()] }),
        },
        "validate" => {
            let violations = Validator::response(text("event").parse()?)
                .check(body)
                .err();
            let pointers = violations
                .into_iter()
                .flatten()
                .map(|violation| violation.pointer);
            json!({ "problems": pointers.collect::<Value>() })
        }
        helper => match helpers::call(&Request::from_bytes(body)?.typed, helper, &job["arguments"])
        {
            Ok(result) => json!({ "result": result }),
            Err(_) => json!({ "fails": true }),
        },
    })
}
