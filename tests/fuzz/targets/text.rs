//! Any text is a path that stays put, and has findings that lie in order. JSON stays JSON.
#![no_main]

use qwenwork_hooks::{
    Json,
    inspect::{ClientPath, Detector},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for cwd in ["/home/li/work", r"C:\Users\li\work", text] {
        let path = ClientPath::new(cwd).join(text);
        assert!(path.join("a").is_inside(&path));
    }

    let detector = Detector::standard();
    let mut end = 0;
    for finding in detector.find(text) {
        assert!(end <= finding.range.start && !text[finding.range.clone()].is_empty());
        end = finding.range.end;
    }
    if text.starts_with(['{', '[']) && !text.contains("PRIVATE KEY") && text.parse::<Json>().is_ok()
    {
        detector.redact(text).parse::<Json>().unwrap();
    }
});
