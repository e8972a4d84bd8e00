"""How often `workstation` asks about, or denies, commands that other people wrote.

They are the shell blocks in the Markdown of this project's dependencies, from crates.io and npm, and the
scripts in the npm packages' manifests. None of them is run. Pass -v to see each that is not passed.
"""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from desktop import shell
from services import ROOT, TARGET, post, running

CRATES = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo")) / "registry/src"
PACKAGES = [TARGET / "bench/node_modules", TARGET / "interop", ROOT / "bindings/typescript/node_modules"]
BLOCK = re.compile(r"^```(?:sh|bash|shell)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# A transcript with its output, or a template with <PLACEHOLDERS>, is no command.
NO_COMMAND = re.compile(r"^\s*[$>%] |<[\w ./|:-]+>", re.MULTILINE)


def commands() -> Iterator[str]:
    for folder in [CRATES, *PACKAGES]:
        for path in folder.rglob("*.md"):
            blocks = BLOCK.findall(path.read_text(errors="replace"))
            yield from (block.strip() for block in blocks if not NO_COMMAND.search(block))
    for folder in PACKAGES:
        for path in folder.rglob("package.json"):
            yield from json.loads(path.read_text(encoding="utf-8-sig")).get("scripts", {}).values()


with running([TARGET / "release/examples/workstation", "{}"]) as (_, address):
    corpus = sorted(set(commands()))
    for cwd in ["/home/li/work", "C:\\work"]:
        counts = Counter[str]()
        for command in corpus:
            output = post(address, "", shell(command, cwd=cwd)).get("hookSpecificOutput", {})
            verdict = f"{output.get('permissionDecision', 'pass'):5}{output.get('permissionDecisionReason', '')}"
            counts[verdict] += 1
            if output and "-v" in sys.argv:
                print(verdict, repr(command[:300]))
        print(f"{len(corpus)} commands in {cwd}")
        for verdict, count in counts.most_common():
            print(f"  {count:5} {count / len(corpus):6.1%}  {verdict}")
