"""The peak memory of a new `guard`, under each of a few loads."""

import contextlib
import http.client
import resource
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from services import TARGET, peak_megabytes, read_reply, running


def measure(name: str, count: int, at_once: int) -> None:
    """Each call has a connection of its own, which stays open."""
    body = (TARGET / f"bench/{name}.json").read_bytes()
    with running([TARGET / "release/guard-under-test", "{}"]) as (guard, address), contextlib.ExitStack() as stack:

        def call(_: int) -> object:
            connection = stack.enter_context(contextlib.closing(http.client.HTTPConnection(address)))
            connection.request("POST", "/", body, {"x-hook-timeout": "120"})
            return read_reply(connection.getresponse())

        with ThreadPoolExecutor(at_once) as pool:
            assert all(reply in ({}, {"decision": "allow"}) for reply in pool.map(call, range(count)))
        print(f"{count:5} x {name:14}{at_once:3} at once{peak_megabytes(guard):6.0f} MB")


resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
for single in ("shell", "result", "large-result", "small-skill", "skill"):
    measure(single, 1, 1)
measure("skill", 16, 16)
measure("skill", 64, 64)
measure("result", 3000, 1)
