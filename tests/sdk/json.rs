//! Reading and changing JSON that is kept as text.

use qwenwork_hooks::{Json, JsonObject};

fn object(text: &str) -> JsonObject {
    text.parse().unwrap()
}

#[test]
fn text_is_the_content_of_a_string_and_of_nothing_else() {
    let input = object(r#"{"file_path":"\/etc/\u0070asswd","paths":["/etc"],"mode":7}"#);
    let at = |pointer| input.pointer(pointer).unwrap().unwrap();
    assert_eq!(at("/file_path").text().unwrap(), "/etc/passwd");
    assert_eq!(at("/file_path").source(), r#""\/etc/\u0070asswd""#);
    assert!(at("/paths").text().is_err() && at("/mode").text().is_err());
    assert_eq!(input.pointer("/absent/0").unwrap(), None);
}

#[test]
fn every_accessor_refuses_a_repeated_key_on_its_way() {
    let input = object(r#"{"a":{"b":1},"\u0061":{"b":2},"c":3}"#);
    assert!(input.get::<Json>("a").is_err() && input.require::<Json>("a").is_err());
    assert!(input.pointer("/a").is_err() && input.pointer("/a/b").is_err());
    assert!(input.with("a", 1).is_err() && input.with_pointer("/a/b", 1).is_err());
    assert_eq!(input.get::<u8>("c").unwrap(), Some(3));
    assert_eq!(input.pointer("/c").unwrap().unwrap().source(), "3");
}

#[test]
fn a_key_and_a_pointer_cannot_be_mistaken_for_each_other() {
    let input = object(r#"{"file_path":"a","/tmp":1}"#);
    assert!(input.get::<String>("/file_path").is_err() && input.with("/file_path", "b").is_err());
    assert!(input.pointer("file_path").is_err() && input.with_pointer("file_path", "b").is_err());
    assert_eq!(
        input.with("file_path", "b").unwrap(),
        input.with_pointer("/file_path", "b").unwrap()
    );
    assert_eq!(
        input.with("/tmp", 2).unwrap().get::<u8>("/tmp").unwrap(),
        Some(2)
    );
}

#[test]
fn escapes_inside_a_string_hide_no_word() {
    for (inside, word, redacted) in [
        (
            "{\"a\":1}\n{\"b\":\"\\u673a\\u5bc6\"}",
            "机密",
            "{\"a\":1}\n{\"b\":\"*\"}",
        ),
        (
            r#"Result: {"b":"\u673A\u5BC6"}"#,
            "机密",
            r#"Result: {"b":"*"}"#,
        ),
        (
            r#"{"b":"\u673a\u5bc6, and th"#,
            "机密",
            r#"{"b":"*, and th"#,
        ),
        (
            r#"{"b":"{\"c\":\"\\u673a\\u5bc6\"}"}"#,
            "机密",
            r#"{"b":"{\"c\":\"*\"}"}"#,
        ),
        (r#"{"b":"\/etc\/shadow"}"#, "/etc/shadow", r#"{"b":"*"}"#),
        (
            r#"["\ud83d\ude00\u0022\ud83d"]"#,
            "😀",
            r#"["*\u0022\ud83d"]"#,
        ),
        // Escapes that hide nothing stay as they were.
        (r#"{"\u4e2d":"pin"}"#, "pin", r#"{"\u4e2d":"*"}"#),
    ] {
        let result = Json::from(inside);
        assert!(result.strings().any(|text| text.contains(word)), "{inside}");
        let changed = result.map_text(|text| text.replace(word, "*").into());
        assert_eq!(changed.text().unwrap(), redacted);
    }
}
