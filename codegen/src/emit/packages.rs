//! The Python and TypeScript packages, from the templates in `codegen/templates/`.

use anyhow::{Context, Result};
use heck::{ToLowerCamelCase, ToSnakeCase};
use minijinja::{Environment, UndefinedBehavior, value::ViaDeserialize};
use serde_json::{Value, json};

use super::{
    Files, NOTICE,
    text::{visible, wrap},
};
use crate::{
    lower::NAME_FIELD,
    model::{Event, Protocol, named},
};

macro_rules! templates {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../templates/", $name, ".j2")))),*] };
}

/// `macros` is for the others to import, `event` is rendered for each event, and the rest once.
const TEMPLATES: &[(&str, &str)] = templates![
    "python/__init__.py",
    "python/_base.py",
    "python/_reading.py",
    "python/_shared.py",
    "python/_table.py",
    "python/event.py",
    "python/macros",
    "typescript/base.ts",
    "typescript/event.ts",
    "typescript/index.ts",
    "typescript/macros",
    "typescript/reading.ts",
    "typescript/common.ts",
    "typescript/table.ts",
];

const PYTHON: &str = "bindings/python/src/qwenwork_hooks";
const TYPESCRIPT: &str = "bindings/typescript/src";

/// Python's keywords, and the names that a pydantic model or its annotations already use.
const TAKEN_IN_PYTHON: &str = "and as assert async await base bool break class construct continue copy def del dict \
    elif else except finally float for from global if import in int is json lambda list model_config nonlocal not or \
    pass raise return schema str try typing validate while with yield";

pub fn emit(protocol: &Protocol, files: &mut Files) -> Result<()> {
    let environment = environment(protocol)?;
    let mut render = |template: &str, path: String, event: Option<&Event>| -> Result<()> {
        let text = environment
            .get_template(template)?
            .render(json!({ "event": event.map(view) }));
        files.insert(
            path,
            text.with_context(|| format!("codegen/templates/{template}.j2"))?
                .trim_end()
                .to_owned()
                + "\n",
        );
        Ok(())
    };
    for (template, _) in TEMPLATES {
        match template.split_once('/') {
            Some((_, "macros" | "event.py" | "event.ts")) | None => {}
            Some(("python", file)) => render(template, format!("{PYTHON}/{file}"), None)?,
            Some((_, file)) => render(template, format!("{TYPESCRIPT}/{file}"), None)?,
        }
    }
    for event in &protocol.events {
        render(
            "python/event.py",
            format!("{PYTHON}/_events/{}.py", event.snake_name()),
            Some(event),
        )?;
        render(
            "typescript/event.ts",
            format!("{TYPESCRIPT}/events/{}.ts", event.slug()),
            Some(event),
        )?;
    }
    files.insert(
        format!("{PYTHON}/_events/__init__.py"),
        format!("# {NOTICE}\n"),
    );
    files.insert(format!("{PYTHON}/py.typed"), String::new());
    Ok(())
}

fn environment(protocol: &Protocol) -> Result<Environment<'static>> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    let roots = protocol
        .events
        .iter()
        .flat_map(|event| [&event.request, &event.response]);
    let globals = [
        ("protocol", json!(protocol)),
        ("events", protocol.events.iter().map(view).collect()),
        (
            "shared",
            json!(
                named(roots)
                    .filter(|shape| shape.shared)
                    .collect::<Vec<_>>()
            ),
        ),
        ("notice", json!(NOTICE)),
        ("name_field", json!(NAME_FIELD)),
    ];
    for (name, value) in globals {
        environment.add_global(name, minijinja::Value::from_serialize(value));
    }
    // All text from the spec goes through one of these, and so stays text.
    environment.add_filter("ts", |value: ViaDeserialize<Value>| {
        visible(&value.to_string())
    });
    environment.add_filter("py", |value: ViaDeserialize<Value>| python_literal(&value));
    environment.add_filter("jsdoc", |text: &str| {
        wrap(&text.replace("*/", "*\\/").replace('@', "\\@"))
    });
    environment.add_filter("docstring", |text: &str| {
        wrap(&text.replace('\\', "\\\\").replace('"', "\\\""))
    });
    environment.add_filter("camel", |name: &str| name.to_lower_camel_case());
    environment.add_filter("python_name", |name: &str| {
        let name = name.to_snake_case();
        if TAKEN_IN_PYTHON
            .split_whitespace()
            .any(|taken| taken == name)
        {
            name + "_"
        } else {
            name
        }
    });
    Ok(environment)
}

/// An event, with what its methods would tell.
fn view(event: &Event) -> Value {
    let mut view = json!(event);
    view["slug"] = json!(event.slug());
    view["module"] = json!(event.snake_name());
    view["types"] = json!(
        event
            .types()
            .filter(|shape| !shape.shared)
            .collect::<Vec<_>>()
    );
    view["imports"] = json!(event.imported_types().collect::<Vec<_>>());
    view
}

fn python_literal(value: &Value) -> String {
    let list = |items: Vec<String>| items.join(", ");
    match value {
        Value::Null => "None".to_owned(),
        Value::Bool(flag) => if *flag { "True" } else { "False" }.to_owned(),
        Value::Number(_) | Value::String(_) => visible(&value.to_string()),
        Value::Array(items) => format!("[{}]", list(items.iter().map(python_literal).collect())),
        Value::Object(members) => {
            let member = |(key, value)| {
                format!("{}: {}", python_literal(&json!(key)), python_literal(value))
            };
            format!("{{{}}}", list(members.iter().map(member).collect()))
        }
    }
}
