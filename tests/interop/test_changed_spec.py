"""The Python and TypeScript packages, installed from what they build, in empty folders."""

import json
import shutil
import sys

import pytest
from tools import CLI, RUNTIMES, run

from services import ROOT, running

OFFENCES = [
    ("PreToolUse", "tool_input/command=rm -rf x", "block"),
    ("PreToolUse", "tool_input/command:=[]", "block"),
    ("PreToolUse", "tool_input/command=ls", "proceed"),
    ("UserPromptSubmit", "prompt=INTERNAL ONLY", "block"),
    ("SkillAdded", "skill/files/0/content=SU5URVJOQUwgT05MWQ==", "block"),
    ("ExpertSuiteAdded", "expert_suite/files/0/content=SU5URVJOQUwgT05MWQ==", "block"),
    ("ConnectorAdded", "connector/config/url=http://a", "block"),
    ("Stop", "last_assistant_message=TODO", "block"),
]


def install_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT / "bindings/python")
    run(RUNTIMES / "python3.10", "-m", "venv", folder / "venv")
    python = folder / "venv/bin/python"
    run(python, "-m", "pip", "install", "--quiet", f"{next(folder.glob('*.whl'))}[example]", "pytest")
    assert list(folder.glob("venv/lib/*/site-packages/qwenwork_hooks/py.typed"))
    run(python, "-m", "pytest", "--quiet", "-p", "no:cacheprovider", ROOT / "bindings/python/tests", cwd=folder)
    return [python, shutil.copy(ROOT / "bindings/python/examples/guard.py", folder), "{}"]


def install_tarball(folder):
    run("npm", "pack", "--pack-destination", folder, cwd=ROOT / "bindings/typescript")
    run("npm", "install", "--prefix", folder, next(folder.glob("*.tgz")))
    assert (folder / "node_modules/qwenwork-hooks/dist/index.d.ts").exists()
    return ["node", shutil.copy(ROOT / "bindings/typescript/examples/guard.mjs", folder), "{}"]


@pytest.mark.parametrize("install", [install_wheel, install_tarball])
def test_the_example_passes_check_behind_gate(install, tmp_path):
    with (
        running(install(tmp_path)) as (_, upstream),
        running([CLI, "gate", "--upstream", f"http://{upstream}/", "--listen", "{}"]) as (_, gate),
    ):
        url = f"http://{gate}/"
        assert not any(trial["refused"] for trial in json.loads(run(CLI, "check", url, "--json"))["trials"])
        for event, setting, outcome in OFFENCES:
            assert "(ref " not in run(CLI, "send", event, "--url", url, "--set", setting, "--expect", outcome)
        assert "prompt: [phone]" in run(CLI, "send", "PreUserPromptSubmit", "--url", url, "--set", "prompt=13800138000")


def test_a_changed_spec_gives_packages_that_pass_their_checks(tmp_path):
    shutil.copytree(ROOT / "spec", tmp_path / "spec")
    shutil.copy(ROOT / "codegen/tests/fixtures/oddities.yaml", tmp_path / "spec/events")
    connector = (ROOT / "spec/events/connector-added.yaml").read_text()
    (tmp_path / "spec/events/gadget-added.yaml").write_text(
        connector.replace("Connector", "Gadget").replace("connector", "gadget")
    )
    shutil.copytree(ROOT / "bindings", tmp_path / "bindings", symlinks=True)
    run(CLI.with_name("codegen"), "--root", tmp_path)

    python = tmp_path / "bindings/python"
    run("mypy", "--strict", "src", cwd=python)
    run("ruff", "check", "--isolated", "--select=F", "src", cwd=python)
    assert "[Plain.-OdditySeen]" in run("pytest", "--verbose", "-o", "pythonpath=src", cwd=python)
    run("npm", "test", cwd=tmp_path / "bindings/typescript")
    run("openapi-spec-validator", tmp_path / "bindings/openapi.json")
