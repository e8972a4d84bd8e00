"""The published schemas, read by stock validators."""

import json
from pathlib import Path

import jsonschema
import pytest
from tools import HERE, load, run

from services import ROOT

SCHEMAS = ROOT / "bindings/schemas"
EVENTS = load(SCHEMAS / "index.json")["events"]


def trials():
    """Each case's id, schema, document and expected verdict."""
    kinds = [
        ("requests/*", "{}.request", "valid"),
        ("requests/*", "{}.request.strict", "strict"),
        ("responses/*", "{}.response", "valid"),
        ("config", "config", "valid"),
    ]
    return [
        (case["id"], SCHEMAS / f"{stem.format(case['event'])}.json", case["body"], case[key] or "beyond_schema" in case)
        for files, stem, key in kinds
        for path in sorted(ROOT.glob(f"spec/cases/{files}.json"))
        for case in load(path)
    ]


@pytest.fixture(scope="module")
def class_path(tmp_path_factory):
    file = tmp_path_factory.mktemp("java") / "class-path"
    plugin = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath"
    run("mvn", "--quiet", "--batch-mode", plugin, f"-Dmdep.outputFile={file}", cwd=HERE / "java")
    return file.read_text()


def test_python():
    for name, path, document, expected in trials():
        schema = json.loads(Path(path).read_bytes())
        is_valid = jsonschema.Draft202012Validator(schema).is_valid(document)
        assert is_valid == expected, name


@pytest.mark.parametrize("language", ["node", "go", "java"])
def test_other_validators(language, request):
    command = {"node": ["node", "validate.mjs"], "go": ["go", "run", "."]}.get(language)
    command = command or ["java", "-cp", request.getfixturevalue("class_path"), "Validate.java"]
    cases = trials()
    lines = "".join(f"{path}\t{json.dumps(document)}\n" for _, path, document, _ in cases)
    verdicts = map(json.loads, run(*command, input=lines, cwd=HERE / language).split())
    assert [case[0] for case, verdict in zip(cases, verdicts, strict=True) if verdict != case[3]] == []


def test_the_bundle_gives_the_same_verdicts():
    bundle, names = load(SCHEMAS / "bundle.json"), {"config.json": "Config"}
    jsonschema.Draft202012Validator.check_schema(bundle)
    for event in EVENTS:
        definitions = [event["name"], event["name"] + "Strict", event["response_definition"]]
        names |= dict(zip(event["files"].values(), definitions, strict=True))
    for name, path, document, expected in trials():
        schema = bundle | {"$ref": f"#/$defs/{names[path.name]}"}
        assert jsonschema.Draft202012Validator(schema).is_valid(document) == expected, name


def test_openapi():
    assert "OK" in run("openapi-spec-validator", ROOT / "bindings/openapi.json")
    assert list(load("bindings/openapi.json")["webhooks"]) == [event["name"] for event in EVENTS]
