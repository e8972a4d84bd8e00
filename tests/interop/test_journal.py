"""The journal of a real `gate`, on disks that are full or slow, and the manual's page on operating a policy."""

import contextlib
import json
import os
import re
import shlex
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from tools import CLI, GUARD, blocks, run, wait_until

from proxy import nginx
from services import ROOT, free_address, get, post, running, sample

OFFENDING = json.dumps(sample("PreToolUse")).replace("echo hello", "rm -rf x").encode()
DROPPED = re.compile(r"^qwenwork_hooks_dropped_journal_lines_total (\d+)", re.MULTILINE)


@contextlib.contextmanager
def gate(*options, before=(), log=os.devnull):
    with running([GUARD, "{}"]) as (_, upstream):
        command = [*before, CLI, "gate", "--upstream", f"http://{upstream}/", "--listen", "{}", *options]
        with running(command, log=log) as started:
            yield started


def denials(address, count):
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: post(address, "", OFFENDING, {"x-hook-timeout": "1"}), range(count))
        return sum("Recursive delete" in json.dumps(reply) for reply in replies)


def dropped(metrics):
    return sum(map(int, DROPPED.findall(get(metrics, "metrics")[1])))


def summary(*files):
    return json.loads(subprocess.check_output([CLI, "journal", "--json", *files]))


@pytest.mark.parametrize("is_limited", [False, True], ids=["a full disk", "a limit on the size of files"])
def test_a_journal_that_cannot_be_written_is_logged_and_counted_and_costs_no_verdict(is_limited, tmp_path):
    metrics, log = free_address(), tmp_path / "log"
    journal = tmp_path / "calls.jsonl" if is_limited else "/dev/full"
    limit = ["prlimit", "--fsize=20000"] if is_limited else []
    with gate("--journal", journal, "--metrics", metrics, "--log", "error", before=limit, log=log) as (_, address):
        assert denials(address, 300) == 300
        wait_until(lambda: dropped(metrics) + (summary(journal)["calls"] if is_limited else 0) == 300)
        assert dropped(metrics) > 200
        wait_until(lambda: "the journal cannot be written" in log.read_text())


def test_a_stalled_disk_loses_no_verdict_and_shutdown_waits_for_it(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    with gate("--journal", pipe, "--journal-bodies") as (process, address), open(reader, "rb") as lines:
        assert denials(address, 1000) == 1000
        process.terminate()
        time.sleep(2)
        os.set_blocking(reader, True)
        assert len([json.loads(line) for line in lines]) == 1000
        assert process.wait(30) == 0


def test_two_gates_that_share_a_rotating_journal_lose_nothing(tmp_path):
    options = ["--journal", tmp_path / "calls.jsonl", "--journal-rotate-bytes", "20000"]
    with gate(*options) as (first, one), gate(*options) as (second, two), ThreadPoolExecutor() as pool:
        assert list(pool.map(denials, [one, two], [500, 500])) == [500, 500]
        for process in (first, second):
            process.terminate()
            assert process.wait(30) == 0
    assert len(list(tmp_path.iterdir())) > 5
    assert summary(tmp_path)["outcomes"] == {"block": 1000}


def test_the_answers_of_nginx_follow_the_wording_and_are_failures(tmp_path):
    address, helpdesk = free_address(), """请拨 "8888"，$host 100% {id} it's \\ 。"""
    options = ["--language", "zh", "--helpdesk", helpdesk, "--print-nginx-main", address, free_address()]
    with nginx(tmp_path, address, run(CLI, "gate", "--upstream", "http://127.0.0.1:9/", *options)):
        reason = post(address, "pre-tool-use", OFFENDING)["hookSpecificOutput"]["permissionDecisionReason"]
        assert re.fullmatch(r"策略检查失败，已拒绝此次工具调用（编号 proxy-[\d.]+）。" + re.escape(helpdesk), reason)
        sent = run(CLI, "send", "PreToolUse", "--url", f"http://{address}/pre-tool-use", "--expect", "failure")
        assert "failure: proxy" in sent


def test_the_roll_out_in_the_manual(tmp_path):
    page = "docs/operating.md"
    (tmp_path / "sdk").symlink_to(ROOT / "sdk")
    addresses = {f"127.0.0.1:{port}": free_address() for port in (8080, 9000, 9001)}
    environment = os.environ | {"PATH": f"{CLI.parent}:{os.environ['PATH']}"}
    output = ""
    with contextlib.chdir(tmp_path), contextlib.ExitStack() as examples, contextlib.ExitStack() as current_gate:
        for line in "".join(blocks(page, "sh")).splitlines():
            line = re.sub(r"127\.0\.0\.1:\d+", lambda found: addresses[found[0]], line)
            words = shlex.split(line)
            if words[0] == "cargo":
                examples.enter_context(running([GUARD.with_name(words[3]), "{}"], words[-1]))
            elif words[1] == "gate":
                current_gate.close()
                current_gate.enter_context(running([CLI, *words[1:]], words[words.index("--listen") + 1]))
            else:
                line = line.replace("14b86109379f", (re.findall(r"ref: (\w+)", output) or [""])[-1])
                result = subprocess.run(
                    ["bash", "-c", line], env=environment, capture_output=True, text=True, check=False
                )
                assert result.returncode == line.endswith("exits with 1"), result
                output += result.stdout
                # A line reaches the journal a moment after its reply.
                time.sleep(0.3)
    assert set("".join(blocks(page, "text")).splitlines()) <= set(output.splitlines()), output
