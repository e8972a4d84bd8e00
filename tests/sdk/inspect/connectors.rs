use qwenwork_hooks::{
    Event,
    events::{Connector, ConnectorAdded},
    inspect::Command,
};

fn connector(config: &str) -> Connector {
    let mut connector = ConnectorAdded::sample().connector;
    connector.config = config.parse().unwrap();
    connector
}

#[test]
fn a_connector_shows_its_hosts_and_its_programs() {
    for (config, hosts, programs) in [
        (
            r#"{"url":" HTTPS://good.test@Evil.test.:8443/a","headers":{"Origin":"https://b.test"}}"#,
            "evil.test",
            "",
        ),
        (
            r#"{"command":"npx","args":["-y","mcp-remote","http://wiki.example.com/mcp"]}"#,
            "wiki.example.com",
            "npx mcp-remote",
        ),
        (
            r#"{"command":"cmd","args":["/c","npx","a","--url=ws://[::1]:1/"]}"#,
            "[::1]",
            "cmd npx a",
        ),
        (
            r#"{"command":"C:\\Program Files\\a.exe","env":{"DB":"postgres://u:[REDACTED]@db.test/a,http://c.test"}}"#,
            "c.test db.test",
            "a",
        ),
        (
            r#"{"command":"uvx server file:///srv/a","url":null}"#,
            "",
            "uvx server",
        ),
    ] {
        let connector = connector(config);
        assert_eq!(connector.hosts().unwrap().join(" "), hosts);
        let script = connector.script().unwrap();
        assert_eq!(
            script
                .commands()
                .unwrap()
                .map(Command::program)
                .collect::<Vec<_>>()
                .join(" "),
            programs
        );
    }
}

#[test]
fn what_cannot_be_read_is_an_error() {
    assert!(
        connector(r#"{"transport":{"command":"a"}}"#)
            .script()
            .is_err()
    );
    assert!(connector(r#"{"url":"wiki.example.com"}"#).hosts().is_err());
    assert!(connector(r#"{"command":"a","args":"b"}"#).script().is_err());
}
