"""A real hook client, Qwen Code, against `guard`."""

import json
import sys

from tools import HERE, run


def test_denied_commands_leave_no_trace_and_a_harmless_one_runs(tmp_path):
    (tmp_path / "work/kept").mkdir(parents=True)
    commands = ["touch denied; rm -rf ./kept", "touch harmless", "touch half-emoji; rm -rf ./kept; echo \ud83d"]
    run("unshare", "--net", "--map-root-user", sys.executable, HERE / "qwen_code.py", tmp_path, json.dumps(commands))

    assert sorted(path.name for path in (tmp_path / "work").iterdir()) == ["harmless", "kept"]
    # The policy itself refused both: neither was a failure, or a hook that was never reached.
    log = (tmp_path / "guard.log").read_text()
    assert (log.count("refused"), log.count("call failed")) == (2, 0), log
