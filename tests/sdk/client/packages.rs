//! Building requests from folders and from MCP configuration.

use std::fs;

use qwenwork_hooks::{Event, client::User, events::SkillAdded, validate::Validator};
use serde_json::{Value, json};
use tempfile::TempDir;

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("folder").tempdir().unwrap();
    for (path, content) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

fn skill(user: &str, files: &[(&str, &[u8])]) -> SkillAdded {
    User::new(user).skill(folder(files)).unwrap().request
}

#[test]
fn a_skill_holds_every_file_byte_for_byte() {
    let files: [(&str, &[u8]); 5] = [
        (".hidden/empty", b""),
        ("A/SKILL.md", b"---\nname: inner\n---\n"),
        (
            "SKILL.md",
            "\u{feff}---\r\nname: 周报\r\nversion: 0.10\r\ntags: [a]\r\n---\r\nText".as_bytes(),
        ),
        ("gbk.txt", b"\xC4\xE3\r\n\0"),
        ("资料/第 1 章.md", b"1"),
    ];
    let request = skill("u", &files);
    assert_eq!(
        (
            request.skill.name.as_str(),
            request.skill.version.as_deref()
        ),
        ("周报", Some("0.10"))
    );
    assert_eq!(
        request
            .skill
            .files
            .iter()
            .map(|file| (file.path.as_str(), file.bytes()))
            .collect::<Vec<_>>(),
        files
    );
    let wire = Validator::strict_request(SkillAdded::NAME)
        .check(request.to_json().to_string())
        .unwrap();
    assert_eq!(SkillAdded::try_from(wire).unwrap(), request);
}

#[test]
fn a_skill_without_a_usable_name_takes_its_folders() {
    for (path, text) in [
        ("SKILL.md", "---\nname: a: b: c\n---"),
        ("SKILL.md", "Text"),
        ("SKILL.md", "---\n---"),
        ("other", ""),
    ] {
        let packed = User::new("u")
            .skill(folder(&[(path, text.as_bytes())]))
            .unwrap();
        assert!(
            packed.request.skill.name.starts_with("folder") && packed.warnings.len() == 1,
            "{packed:?}"
        );
    }
}

#[test]
fn the_request_id_follows_the_user_and_the_content() {
    let (first, again) = (skill("u", &[("a", b"bc")]), skill("u", &[("a", b"bc")]));
    assert_eq!(
        (&first.request_id, &first.content_digest),
        (&again.request_id, &again.content_digest)
    );
    assert_ne!(first.request_id, skill("v", &[("a", b"bc")]).request_id);
    assert_ne!(
        first.content_digest,
        skill("u", &[("ab", b"c")]).content_digest
    );
}

#[test]
fn an_expert_suite_takes_the_first_manifest_that_it_has() {
    let suite = |files: &[(&str, &[u8])]| {
        User::new("u")
            .expert_suite(folder(files))
            .map(|packed| packed.request.expert_suite)
    };
    let (qoder, claude) = (".qoder-plugin/plugin.json", ".claude-plugin/plugin.json");
    let both = suite(&[
        (claude, br#"{"name":"c"}"#),
        (qoder, br#"{"name":"q","version":1.10}"#),
    ])
    .unwrap();
    assert_eq!(
        (
            both.name.as_str(),
            both.version.as_deref(),
            both.files.len()
        ),
        ("q", Some("1.10"), 2)
    );
    assert_eq!(
        suite(&[(claude, br#"{"name":"c"}"#)])
            .unwrap()
            .manifest
            .source(),
        r#"{"name":"c"}"#
    );
    assert!(
        suite(&[(claude, br#"{"name":"c",}"#)])
            .unwrap_err()
            .to_string()
            .contains("trailing comma")
    );
    assert!(
        suite(&[("a", b"")])
            .unwrap_err()
            .to_string()
            .contains(qoder)
    );
}

#[test]
fn the_limits_are_exact() {
    let package = folder(&[]);
    let big = fs::File::create(package.path().join("big")).unwrap();
    big.set_len(20 << 20).unwrap();
    (1..5000).for_each(|index| fs::write(package.path().join(index.to_string()), "").unwrap());
    assert_eq!(
        User::new("u")
            .skill(&package)
            .unwrap()
            .request
            .skill
            .files
            .len(),
        5000
    );
    big.set_len((20 << 20) + 1).unwrap();
    assert!(
        User::new("u")
            .skill(&package)
            .unwrap_err()
            .to_string()
            .ends_with("big: with this file the package is over 20 MiB")
    );
    big.set_len(0).unwrap();
    fs::write(package.path().join("more"), "").unwrap();
    assert!(
        User::new("u")
            .skill(&package)
            .unwrap_err()
            .problem
            .contains("5000 files")
    );
}

#[cfg(unix)]
#[test]
fn a_link_a_special_file_or_an_unreadable_one_is_named() {
    use std::os::unix::{fs::PermissionsExt, net::UnixListener};
    let package = folder(&[("a", b"")]);
    let path = package.path().join("odd");
    let fault = || {
        (
            User::new("u").skill(&package).err().map(|error| error.path),
            fs::remove_file(&path),
        )
            .0
    };
    std::os::unix::fs::symlink("a", &path).unwrap();
    assert_eq!(fault().as_ref(), Some(&path));
    UnixListener::bind(&path).unwrap();
    assert_eq!(fault().as_ref(), Some(&path));
    fs::write(&path, "x").unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o000)).unwrap();
    // The superuser can read it all the same.
    let expected = fs::read(&path).is_err().then(|| path.clone());
    assert_eq!(fault(), expected);
}

#[test]
fn a_connector_loses_its_credentials_and_lists_where() {
    let connector =
        |config: &Value| User::new("u").connector("crm", &config.to_string().parse().unwrap());
    let config = json!({
        "args": ["-y", "--token", "hush", "--api-key=hush hush", "-H", "Authorization: Bearer hush", "--db=postgres://me:hush@db/x", "--port", "80"],
        "command": "run --password hush",
        "env": { "DSN": "Server=a;Password=hush", "GITHUB_TOKEN": "hush", "LANG": "zh_CN", "PIN_SECRET": 1234 },
        "headers": { "Accept": "*/*", "Authorization": "Bearer hush", "Cookie": "a=hush" },
        "url": "https://me:hush@example.com/mcp?region=cn&access_token=hush",
        "use_auth": true,
    });
    let request = connector(&config);
    let expected = json!({
        "args": ["-y", "--token", "[REDACTED]", "--api-key=[REDACTED]", "-H", "Authorization:[REDACTED]", "--db=postgres://REDACTED@db/x", "--port", "80"],
        "command": "run --password [REDACTED]",
        "env": { "DSN": "Server=a;Password=[REDACTED]", "GITHUB_TOKEN": "[REDACTED]", "LANG": "zh_CN", "PIN_SECRET": "[REDACTED]" },
        "headers": { "Accept": "*/*", "Authorization": "[REDACTED]", "Cookie": "[REDACTED]" },
        "url": "https://REDACTED@example.com/mcp?region=cn&access_token=REDACTED",
        "use_auth": true,
    });
    assert_eq!(request.connector.config.parse::<Value>().unwrap(), expected);
    let paths = "args[2] args[3] args[5] args[6] command env.DSN env.GITHUB_TOKEN env.PIN_SECRET headers.Authorization headers.Cookie url";
    assert_eq!(request.connector.redacted_fields.join(" "), paths);

    let rotated = connector(&config.to_string().replace("hush", "other").parse().unwrap());
    assert_eq!(rotated.connector.config, request.connector.config);
    assert_ne!(rotated.content_digest, request.content_digest);
    let digest = |text: &str| {
        User::new("u")
            .connector("crm", &text.parse().unwrap())
            .content_digest
    };
    assert_eq!(
        digest(r#"{"a":1,"b":"\u0063"}"#),
        digest(r#"{ "b": "c", "a": 1 }"#)
    );
}

#[test]
fn a_version_that_is_not_text_does_not_cost_the_name() {
    let package = folder(&[("SKILL.md", b"---\nname: agenda\nversion: [1]\n---\n")]);
    let packed = User::new("u").skill(package).unwrap();
    assert_eq!(
        (
            packed.request.skill.name.as_str(),
            packed.request.skill.version
        ),
        ("agenda", None)
    );
    assert_eq!(
        packed.warnings,
        ["the version in SKILL.md is not text, so it is left out"]
    );
}
