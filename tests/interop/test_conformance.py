"""All five languages pass the conformance cases, and agree with each other on seeded mutations."""

import base64
import copy
import json
import os
import random

import pytest
from languages import INSTALLERS, STUBS
from tools import load

from services import ROOT, sample

SEED = int(os.environ.get("SEED", "1"))
INDEX = load("bindings/schemas/index.json")
ODD_VALUES = [None, True, 0, 1.5, -1e30, "", " ", "block", "allow", "Stop", "\ud83d", "a\0", "../a", "a/.. /b", "..\n"]
ODD_VALUES += ["C:a", "QQ==", "QR==", "QQ", "QQ==\n", "QU\r\nJD", "-_-_", "QQ==QQ==", [], [None], [""], {}, {"a": {}}]
ODD_BYTES = [b'"', b"\\", b"{", b"}", b"[", b"]", b",", b":", b"null", b"NaN", b"01", b"1e999", b"\\ud83d", b"\\uDE00"]
ODD_BYTES += [
    b"\xff",
    b"\xc0\x80",
    b"\xed\xa0\x80",
    b"\0",
    b"\n",
    b"\t",
    b"\xef\xbb\xbf",
    b"\xef\xbf\xbd",
    b"/**/",
    b"'",
]
every_language = pytest.mark.parametrize("language", INSTALLERS)
every_stub = pytest.mark.parametrize("language", STUBS)


def cases(pattern):
    found = [case for path in sorted(ROOT.glob(f"spec/cases/{pattern}")) for case in load(path)]
    assert found
    return found


def encoded(document):
    return json.dumps(document).encode()


def request_with(event, values):
    request = sample(event)
    for pointer, value in values.items():
        *steps, last = (int(step) if step.isdigit() else step for step in pointer.split("/")[1:])
        parent = request
        for step in steps:
            parent = parent[step]
        parent[last] = value
    return encoded(request)


def disagreements(installed, language, jobs, summarize=lambda result: result):
    """The first few jobs on which a language differs from Rust."""
    pairs = zip(jobs, installed("rust").run(jobs), installed(language).run(jobs), strict=True)
    return [(job, ours, theirs) for job, ours, theirs in pairs if summarize(ours) != summarize(theirs)][:5]


def verdict(result):
    return result | {"problems": bool(result.get("problems"))}


@every_language
def test_request_cases(language, installed):
    found = cases("requests/*")
    results = installed(language).run([{"job": "read", "body": encoded(case["body"])} for case in found])
    for case, result in zip(found, results, strict=True):
        if case["valid"]:
            assert result == {"event": case["event"]}, case["id"]
        else:
            assert "unknown" in result or case["at"] in result["problems"], case["id"]


@every_language
def test_response_cases(language, installed):
    found = cases("responses/*")
    jobs = [{"job": "validate", "event": case["event"], "body": encoded(case["body"])} for case in found]
    for case, result in zip(found, installed(language).run(jobs), strict=True):
        assert result["problems"] == [] if case["valid"] else case["at"] in result["problems"], case["id"]


@every_language
def test_helper_cases(language, installed):
    found = cases("helpers.json")
    jobs = [
        {"job": case["helper"], "arguments": case["arguments"], "body": request_with(case["event"], case["request"])}
        for case in found
    ]
    for case, result in zip(found, installed(language).run(jobs), strict=True):
        assert result == {key: case[key] for key in ("result", "fails") if key in case}, case["id"]


@every_stub
def test_every_answer_is_valid_and_the_same(language, installed):
    jobs = []
    for text in ["Plain.", "", "\ufeff\x85\u3000", '"}\\ <中文> 🙂\0']:
        values = {"string": text, "boolean": False, "object": {text: [None, 1.5]}}
        for event in INDEX["events"]:
            answers, additions = (
                [[method["name"], *(values[it["kind"]] for it in method["parameters"])] for method in event[key]]
                for key in ("answers", "additions")
            )
            chains = [[answer, *rest] for answer in answers for rest in ([], additions)]
            job = {"job": "answer", "event": event["name"], "body": encoded(sample(event["name"]))}
            jobs += [job | {"arguments": chain} for chain in chains]
    made = installed(language).run(jobs)
    assert made == installed("python").run(jobs)
    checks = [job | {"job": "validate", "body": encoded(it["result"])} for job, it in zip(jobs, made, strict=True)]
    assert installed("rust").run(checks) == [{"problems": []}] * len(jobs)


def mutated(document, chance):
    """A copy in which one member is removed, renamed, added or given another value."""
    holder = [copy.deepcopy(document)]
    parent, key = holder, 0
    while isinstance(child := parent[key], dict | list) and child and chance.random() < (0.6 if key else 0.97):
        parent, key = child, chance.choice(list(child) if isinstance(child, dict) else range(len(child)))
    change = chance.randrange(6) if isinstance(parent, dict) else None
    if change == 0:
        del parent[key]
    elif change == 1:
        parent[key.upper()] = parent.pop(key) if chance.random() < 0.5 else chance.choice(ODD_VALUES)
    else:
        parent[key] = chance.choice(ODD_VALUES)
    return holder[0]


def mangled(text, chance):
    start = chance.choice([0, len(text), *[chance.randrange(len(text))] * 18])
    return text[:start] + chance.choice([b"", *ODD_BYTES]) + text[start + chance.choice([0, 0, 1, 3, len(text)]) :]


@every_stub
def test_they_agree_on_mutated_documents(language, installed):
    chance = random.Random(SEED)
    requests = [case for case in cases("requests/*") if case["valid"]]
    responses = [case for case in cases("responses/*") if case["valid"]]
    jobs = []
    for _ in range(3000):
        request, response = chance.choice(requests)["body"], chance.choice(responses)
        jobs.append({"job": "read", "body": encoded(mutated(request, chance))})
        jobs.append({"job": "read", "body": mangled(encoded(request), chance)})
        jobs.append({"job": "validate", "event": response["event"], "body": encoded(mutated(response["body"], chance))})
    assert disagreements(installed, language, jobs, verdict) == []


def tool_call(chance, depth=0):
    tool = chance.choice(INDEX["tools"])
    name = chance.choice([*tool["names"], tool["names"][0].upper(), "mcp__crm__find", "mcp__crm__", "find"])
    fitting = {"string": "text", "boolean": True, "integer": 7, "number": 1.5, "object": {}}
    arguments = {}
    for argument in tool["arguments"]:
        for key in chance.sample(argument["names"] * 2, chance.choice([0, 1, 1, 1, 1, 2])):
            odd = chance.choice([None, "other", "7", "", 2.5, False, [], {}])
            arguments[key] = fitting[argument["type"]] if chance.random() < 0.85 else odd
    if tool["access"] == "wraps" and depth < 6 and chance.random() < 0.8:
        arguments = dict(zip(["toolName", "arguments"], tool_call(chance, depth + 1), strict=True))
    return name, arguments


def tool_requests(chance):
    for _ in range(1500):
        name, arguments = tool_call(chance)
        values = {"/tool_name": name, "/tool_input": arguments}
        if chance.random() < 0.3:
            values["/original_request_name"] = tool_call(chance)[0]
        if chance.random() < 0.3:
            values["/mcp_context"] = {"server_name": "server", "tool_name": "tool"}
        yield request_with("PreToolUse", values)


@every_stub
def test_their_helpers_agree_on_random_calls_and_files(language, installed):
    chance = random.Random(SEED)
    jobs = []
    for body in tool_requests(chance):
        rewrite = [chance.choice(["command", "file_path", "filePath", "new"]), chance.choice(["x", 7, {"a": None}])]
        jobs += [{"job": helper, "arguments": [], "body": body} for helper in ("shell_command", "mcp_tool")]
        jobs.append({"job": "rewrite_argument", "arguments": rewrite, "body": body})
    for _ in range(1500):
        text, word = ("".join(chance.choices("目录机密中文ab ", k=chance.randint(1, most))) for most in (8, 2))
        content = text.encode(chance.choice(["utf-8", "gbk", "utf-16", "utf-16-be"]))[chance.choice([0, 0, 0, 1]) :]
        values = {"/skill/files/0/content": base64.b64encode(content).decode()}
        jobs.append({"job": "contains", "arguments": [word], "body": request_with("SkillAdded", values)})
    assert disagreements(installed, language, jobs) == []


@pytest.mark.parametrize("language", ["go", "java"])
def test_typed_tools(language, installed):
    jobs = [{"job": "tool", "arguments": [], "body": body} for body in tool_requests(random.Random(SEED))]
    assert disagreements(installed, language, jobs, lambda result: "fails" in result) == []

    edit = {"toolName": "edit", "arguments": {"filePath": "a.txt", "old_string": "before", "newString": "after"}}
    body = request_with("PreToolUse", {"/tool_name": "mcp_call", "/tool_input": edit})
    expected = {
        "go": 'hooks.EditArguments {"FilePath":"a.txt","OldString":"before","NewString":"after"}',
        "java": "Edit[filePath=a.txt, oldString=before, newString=after]",
    }
    assert installed(language).run([{"job": "tool", "arguments": [], "body": body}]) == [{"result": expected[language]}]
