//! Compiles a named shape into the statements of its validator.
//!
//! They stand in a function with the parameters `value`, `at` (the value's JSON pointer) and
//! `problems`. They also decode base64 and drop the nulls that count as absent, in place.

use super::syntax::{literal, member};
use crate::{
    model::{Check, Field, Kind, Shape},
    source::Format,
};

/// A value that is being checked.
struct Subject {
    /// The expression that gives it.
    value: String,
    /// The inside of a template literal that gives its pointer.
    pointer: String,
    /// How many loops surround it, so that each loop gets a variable of its own.
    depth: usize,
}

const REQUIRE_OBJECT: &str =
    r#"if (!base.isObject(value)) return base.fail(problems, at, "an object");"#;

/// The lines of the function's body.
pub fn validator(shape: &Shape) -> Vec<String> {
    match &shape.kind {
        Kind::Enum { open: true, .. } => {
            vec![
                r#"if (typeof value !== "string") base.fail(problems, at, "a string");"#.to_owned(),
            ]
        }
        Kind::Enum { .. } => {
            let listed = literal(shape.listed_values());
            vec![format!("base.checkListed(value, {listed}, at, problems);")]
        }
        Kind::Union { tag, variants } => union(tag, variants),
        _ => object(shape),
    }
}

fn union(tag: &str, variants: &[Shape]) -> Vec<String> {
    let Subject {
        value: found,
        pointer,
        ..
    } = Subject::field(tag);
    let mut lines = vec![REQUIRE_OBJECT.to_owned()];
    for variant in variants {
        let wanted = literal(variant.tag_value(tag));
        let name = variant.type_name();
        lines.push(format!(
            "if ({found} === {wanted}) return check{name}(value, at, problems);"
        ));
    }
    let listed: Vec<&str> = variants
        .iter()
        .map(|variant| variant.tag_value(tag))
        .collect();
    lines.push(format!(
        "base.checkListed({found}, {}, `{pointer}`, problems);",
        literal(listed)
    ));
    lines
}

fn object(shape: &Shape) -> Vec<String> {
    let mut lines = vec![REQUIRE_OBJECT.to_owned()];
    for field in shape.fields() {
        if field.required {
            lines.extend(value(&field.shape, &Subject::field(&field.name)));
        } else {
            lines.extend(optional_field(field));
        }
    }
    if let Kind::Object {
        fields,
        open: false,
    } = &shape.kind
    {
        let known: Vec<&String> = fields.iter().map(|field| &field.name).collect();
        lines.push(format!(
            "base.checkKeys(value, {}, at, problems);",
            literal(known)
        ));
    }
    lines
}

fn optional_field(field: &Field) -> Vec<String> {
    let subject = Subject::field(&field.name);
    let found = &subject.value;
    let mut if_present = Vec::new();
    if field.shape.kind != Kind::Any {
        if_present = value(&field.shape, &subject);
    }
    for name in &field.needs {
        let partner = Subject::field(name);
        let failure = partner.fail(&format!("a value beside {}", field.name));
        if_present.push(format!("if ({} === undefined) {failure};", partner.value));
    }

    let mut lines = Vec::new();
    if field.shape.nullable {
        lines.push(format!("if ({found} === null) delete {found};"));
    }
    if !if_present.is_empty() {
        lines.extend(block(format!("if ({found} !== undefined)"), if_present));
    }
    lines
}

fn value(shape: &Shape, subject: &Subject) -> Vec<String> {
    let Subject {
        value: found,
        pointer,
        ..
    } = subject;
    if let Some(name) = &shape.name {
        return vec![format!("check{name}({found}, `{pointer}`, problems);")];
    }
    if shape.format == Some(Format::Base64) {
        return vec![format!(
            "{found} = base.fromBase64({found}) ?? {};",
            subject.fail("base64")
        )];
    }
    let (is_wrong, expectation) = type_test(shape, found);
    let mut lines = vec![format!("if ({is_wrong}) {};", subject.fail(&expectation))];
    for check in shape.checks() {
        let failure = subject.fail(&check.expectation());
        lines.push(format!("else if ({}) {failure};", is_broken(check, found)));
    }
    lines.extend(children(shape, subject));
    lines
}

/// The loop over the items of an array, or over the members of a map.
fn children(shape: &Shape, subject: &Subject) -> Vec<String> {
    let (child, keys) = match &shape.kind {
        Kind::Array { items, .. } => (items, format!("{}.keys()", subject.value)),
        Kind::Map { values } => (values, format!("Object.keys({})", subject.value)),
        _ => return Vec::new(),
    };
    if child.kind == Kind::Any {
        return Vec::new();
    }
    let depth = subject.depth + 1;
    let key = format!("key{depth}");
    let child_subject = Subject {
        value: format!("{}[{key}]", subject.value),
        pointer: format!("{}${{base.step({key})}}", subject.pointer),
        depth,
    };
    block(
        format!("else for (const {key} of {keys})"),
        value(child, &child_subject),
    )
}

/// The condition under which `found` has the wrong type, and what was expected instead.
fn type_test(shape: &Shape, found: &str) -> (String, String) {
    let primitive = |name: &str| {
        (
            format!("typeof {found} !== \"{name}\""),
            format!("a {name}"),
        )
    };
    match &shape.kind {
        _ if shape.format == Some(Format::PackagePath) => (
            format!("!base.isPackagePath({found})"),
            "a relative path that stays inside the package".to_owned(),
        ),
        Kind::Any => (format!("{found} === undefined"), "a value".to_owned()),
        Kind::Boolean { .. } => primitive("boolean"),
        Kind::Number { .. } => primitive("number"),
        Kind::String { .. } | Kind::Enum { .. } => primitive("string"),
        Kind::Const { value } => (format!("{found} !== {}", literal(value)), literal(value)),
        Kind::Array { .. } => (format!("!base.isArray({found})"), "an array".to_owned()),
        Kind::Map { .. } | Kind::Object { .. } | Kind::Union { .. } => {
            (format!("!base.isObject({found})"), "an object".to_owned())
        }
    }
}

/// The condition under which `found` fails a check.
fn is_broken(check: Check<'_>, found: &str) -> String {
    match check {
        Check::Is(value) => format!("{found} !== {value}"),
        Check::Integer => format!("!Number.isInteger({found})"),
        Check::Above(bound) => format!("{found} <= {bound}"),
        Check::MinLength(least) => format!("base.countCharacters({found}) < {least}"),
        Check::MaxLength(most) => format!("base.countCharacters({found}) > {most}"),
        Check::Matches(pattern) => format!("!base.matches({}, {found})", literal(&pattern.source)),
        Check::MinItems(least) => format!("{found}.length < {least}"),
    }
}

fn block(head: String, body: Vec<String>) -> Vec<String> {
    let mut lines = vec![format!("{head} {{")];
    lines.extend(body.into_iter().map(|line| format!("  {line}")));
    lines.push("}".to_owned());
    lines
}

impl Subject {
    fn field(name: &str) -> Self {
        Self {
            value: member("value", name),
            pointer: format!("${{at}}/{name}"),
            depth: 0,
        }
    }

    /// The call that reports a problem with this value.
    fn fail(&self, expectation: &str) -> String {
        format!(
            "base.fail(problems, `{}`, {})",
            self.pointer,
            literal(expectation)
        )
    }
}
