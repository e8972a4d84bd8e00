"""Times the command and the generator as users start them, and the SDK's clean builds."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from services import ROOT, TARGET, running

CLI, WORK = TARGET / "release/qwenwork-hooks", TARGET / "bench"


def timed(title: str, command: str) -> None:
    report = WORK / "hyperfine.json"
    options = ["--shell=none", "--style=none", "--warmup=2", "--max-runs=200", f"--export-json={report}"]
    subprocess.run(["hyperfine", *options, command], check=True, cwd=ROOT, stderr=subprocess.DEVNULL)
    print(f"{title:40}{json.loads(report.read_text())['results'][0]['median'] * 1000:8.1f} ms", flush=True)


def clean_build(title: str, *features: str) -> None:
    package = ["--locked", "--quiet", "--package=qwenwork-hooks", *features]
    tree = subprocess.check_output(["cargo", "tree", *package, "--edges=no-dev", "--prefix=none"], cwd=ROOT, text=True)
    crates = {tuple(line.split()[:2]) for line in tree.splitlines()}
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        subprocess.run(["cargo", "build", *package, f"--target-dir={folder}"], check=True, cwd=ROOT)
        print(f"{title:40}{time.monotonic() - start:8.1f} s, {len(crates) - 1} crates", flush=True)


def main() -> None:
    timed("--version", f"{CLI} --version")
    timed("schema", f"{CLI} schema PreToolUse")
    for body in ("shell", "result", "many-files", "skill"):
        timed(f"validate request, {body}", f"{CLI} validate request {WORK / body}.json")
    with running([TARGET / "release/guard-under-test", "{}"]) as (_, address):
        timed("send", f"{CLI} send PreToolUse --url http://{address}/ --expect proceed")
        timed("send, skill", f"{CLI} send SkillAdded --url http://{address}/ --body {WORK}/skill.json --expect proceed")
        timed("check", f"{CLI} check http://{address}/")
    subprocess.run(["cargo", "codegen", "--check"], check=True, cwd=ROOT, capture_output=True)
    timed("cargo codegen", "cargo codegen --check")
    clean_build("clean build, default features")
    clean_build("clean build, without inspect", "--no-default-features", "--features=client,server")
    clean_build("clean build, server only", "--no-default-features", "--features=server")
    clean_build("clean build, no features", "--no-default-features")


main()
