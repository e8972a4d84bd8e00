"""Times `journal` and `replay` on journals of small calls, and measures their peak memory."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from services import TARGET, post, running, sample

CLI, WORK = TARGET / "release/qwenwork-hooks", TARGET / "bench"
GUARD = TARGET / "release/guard-under-test"


def recorded_line(guard: str) -> dict[str, object]:
    """One line as a real gate writes it, from which the others are varied."""
    path = WORK / "one.jsonl"
    path.unlink(missing_ok=True)
    command = [CLI, "gate", "--upstream", f"http://{guard}/", "--listen", "{}", "--journal", path, "--journal-bodies"]
    with running(command) as (gate, address):
        post(address, "", json.dumps(sample("PreToolUse")).encode())
        gate.terminate()
        gate.wait()
    line: dict[str, object] = json.loads(path.read_text())
    return line


def write_journal(line: dict[str, object], count: int, sessions: int) -> Path:
    """One call in a hundred is a command that `guard` now refuses."""
    path, chance = WORK / "calls.jsonl", random.Random(1)
    with path.open("w") as file:
        for number in range(count):
            session = f"session-{chance.randrange(sessions)}"
            command = f"{'rm -rf' if number % 100 == 0 else 'ls'} folder-{number}"
            request = sample("PreToolUse") | {"session_id": session, "tool_input": {"command": command}}
            varied = {"unix_millis": number, "id": f"{number:012x}", "session": session, "request": request}
            print(json.dumps(line | varied, separators=(",", ":")), file=file)
    return path


def timed(title: str, status: int, *arguments: object) -> None:
    start = time.monotonic()
    process = subprocess.Popen([CLI, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, ending, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(ending) == status
    print(f"  {title:16}{time.monotonic() - start:7.2f} s {usage.ru_maxrss / 1000:6.0f} MB", flush=True)


def main() -> None:
    with running([GUARD, "{}"]) as (_, guard):
        line = recorded_line(guard)
        for count, sessions in [(100_000, 1), (100_000, 1000), (1_000_000, 1000)]:
            path = write_journal(line, count, sessions)
            print(f"{count:,} calls in {sessions} sessions, {path.stat().st_size / 1e6:.0f} MB")
            timed("journal", 0, "journal", path)
            timed("journal --ref", 0, "journal", path, "--ref", "000000000007")
            timed("replay", 1, "replay", path, "--url", f"http://{guard}/")
            path.unlink()


main()
