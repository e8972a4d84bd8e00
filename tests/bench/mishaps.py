"""Mixes mishaps into steady traffic, and counts what they cost.

Usage: mishaps.py [SEED] [SECONDS]. It runs once on a lone service, and once on two replicas behind nginx.
"""

import asyncio
import contextlib
import itertools
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from desktop import Result, call, package, request, shell, together, tool_result
from proxy import nginx
from services import TARGET, free_address, get, peak_megabytes

SEED = int(sys.argv[1]) if sys.argv[1:] else 1
SECONDS = int(sys.argv[2]) if sys.argv[2:] else 120
CALLS_A_SECOND = 200
SECONDS_BETWEEN_MISHAPS = 3
MOST_MEGABYTES = 600
FULL = 20 << 20


@dataclass(frozen=True)
class Kind:
    path: str
    body: bytes
    must_block: bool
    timeout: float = 10


# Each kind of ordinary call, with its share of the traffic.
TRAFFIC = {
    Kind("pre-tool-use", shell("ls"), must_block=False): 500,
    Kind("pre-tool-use", shell("rm -rf x"), must_block=True, timeout=3): 200,
    Kind("user-prompt-submit", request("UserPromptSubmit"), must_block=False): 100,
    Kind("user-prompt-submit", request("UserPromptSubmit", prompt="INTERNAL ONLY"), must_block=True): 100,
    Kind("post-tool-use", tool_result(240_000), must_block=False): 90,
    Kind("skill-added", package(1 << 20, tail=b"INTERNAL ONLY"), must_block=True, timeout=120): 9,
    Kind("expert-suite-added", package(FULL, event="ExpertSuiteAdded"), must_block=False, timeout=120): 1,
}
# Each mishap that is a burst of calls, with their number and their rate of upload. All have to be blocked.
BURSTS = {
    "blocking handlers": (Kind("pre-tool-use", shell("block-thread 100 rm -rf x"), True, 3), 100, 0),
    "handlers that block too long": (Kind("pre-tool-use", shell("block-thread 8000 rm -rf x"), True, 3), 20, 0),
    "spinning handlers": (Kind("pre-tool-use", shell("spin 3000 rm -rf x"), True, 2), 2, 0),
    "a blocked runtime": (Kind("pre-tool-use", shell("block-runtime 3000 rm -rf x"), True, 3), 4, 0),
    "panics": (Kind("pre-tool-use", shell("panic"), True, 3), 200, 0),
    "hung handlers": (Kind("user-prompt-submit", request("UserPromptSubmit", prompt="hang"), True, 5), 40, 0),
    "a hung scan": (Kind("skill-added", package(FULL, "hang"), True, 10), 1, 0),
    "slow uploads": (Kind("skill-added", package(FULL, tail=b"INTERNAL ONLY"), True, 20), 8, 300_000),
    "broken bodies": (Kind("pre-tool-use", shell("rm -rf x")[:-9], True, 3), 200, 0),
}


class Replica:
    """A service whose log is a pipe, and whose observer keeps an audit file."""

    def __init__(self, audit: Path) -> None:
        self.address = free_address()
        self.audit = audit
        self.megabytes = 0.0
        self.start()

    def start(self) -> None:
        command = [TARGET / "release/troubled", self.address]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, env=os.environ | {"AUDIT": str(self.audit)})
        self.log_reader = subprocess.Popen(["cat"], stdin=self.process.stderr, stdout=subprocess.DEVNULL)
        self.process.stderr.close()

    async def is_ready(self) -> bool:
        with contextlib.suppress(OSError):
            return (await asyncio.to_thread(get, self.address, "readyz"))[0] == 200
        return False

    async def wait_until_ready(self) -> None:
        while not await self.is_ready():
            await asyncio.sleep(0.05)

    async def stop(self, number: int) -> None:
        self.megabytes = max(self.megabytes, peak_megabytes(self.process))
        self.process.send_signal(number)
        await asyncio.to_thread(self.process.wait)
        self.log_reader.kill()
        self.log_reader.wait()


@dataclass
class Sent:
    mark: int
    kind: Kind
    result: Result
    ended: float
    # The latest mishap when the call was made. The calls of a burst are no bystanders.
    mishap: str
    is_bystander: bool


class Run:
    def __init__(self, address: str, replicas: list[Replica]) -> None:
        self.address = address
        self.replicas = replicas
        self.marks = itertools.count()
        self.sent: list[Sent] = []
        self.calls: list[asyncio.Task[None]] = []
        self.kills: list[float] = []
        self.mishaps = Counter[str]()
        self.mishap = "none"
        self.end = time.monotonic() + SECONDS

    def send(self, kind: Kind, rate: float = 0, is_bystander: bool = False) -> None:
        async def exchange(mark: int, mishap: str) -> None:
            # The audit file keeps the start of each body.
            body = b'{"mark":%d,' % mark + kind.body[1:]
            result = await call(self.address, kind.path, body, kind.timeout, rate)
            self.sent.append(Sent(mark, kind, result, time.monotonic(), mishap, is_bystander))

        self.calls.append(asyncio.create_task(exchange(next(self.marks), self.mishap)))

    async def traffic(self) -> None:
        chance, due = random.Random(SEED), time.monotonic()
        while due < self.end:
            self.send(chance.choices(list(TRAFFIC), list(TRAFFIC.values()))[0], is_bystander=True)
            due += chance.expovariate(CALLS_A_SECOND)
            await asyncio.sleep(due - time.monotonic())

    async def trouble(self) -> None:
        chance = random.Random(SEED)
        names = [*BURSTS, "a stalled log", "a dead log"]
        if len(self.replicas) > 1:
            names += ["a restart", "a restart", "a killed replica", "a frozen replica"]
        while time.monotonic() < self.end:
            for name in chance.sample(names, len(names)):
                if time.monotonic() < self.end:
                    self.mishap = name
                    self.mishaps[name] += 1
                    await self.cause(name, chance.choice(self.replicas))
                    await asyncio.sleep(SECONDS_BETWEEN_MISHAPS)

    async def cause(self, name: str, replica: Replica) -> None:
        if name in BURSTS:
            kind, count, rate = BURSTS[name]
            for _ in range(count):
                self.send(kind, rate)
        elif name == "a stalled log":
            replica.log_reader.send_signal(signal.SIGSTOP)
        elif name == "a dead log":
            replica.log_reader.kill()
        elif name == "a frozen replica":
            replica.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(SECONDS_BETWEEN_MISHAPS)
            replica.process.send_signal(signal.SIGCONT)
        else:
            if name == "a killed replica":
                self.kills.append(time.monotonic())
            await replica.stop(signal.SIGTERM if name == "a restart" else signal.SIGKILL)
            replica.start()
            await replica.wait_until_ready()

    async def play(self) -> None:
        try:
            for replica in self.replicas:
                await replica.wait_until_ready()
            await asyncio.gather(self.traffic(), self.trouble())
            await asyncio.gather(*self.calls)
        finally:
            for replica in self.replicas:
                await replica.stop(signal.SIGTERM)

    def dropped_records(self) -> int:
        audit = "".join(replica.audit.read_text() for replica in self.replicas)
        kept = set(re.findall(r"(?m)^\w+", audit)) | set(re.findall(r'mark\\":(\d+)', audit))
        dropped = 0
        for sent in self.sent:
            reference = re.search(r"\(ref ([\w.-]+)\)", str(sent.result.reply))
            name = reference[1] if reference else str(sent.mark)
            # No replica answered these, or the one that did was killed before its observer had its turn.
            is_excused = name.startswith("proxy-") or any(abs(sent.ended - kill) < 0.5 for kill in self.kills)
            dropped += name not in kept and not is_excused
        return dropped

    def report(self, title: str) -> bool:
        """Prints the counts, and tells whether the promise held."""
        blocks = [sent for sent in self.sent if sent.kind.must_block]
        lost = Counter((sent.mishap, sent.result.trouble) for sent in blocks if not sent.result.blocks)
        bystanders = [sent for sent in self.sent if sent.is_bystander and not sent.kind.must_block]
        refused = Counter((sent.mishap, sent.kind.path) for sent in bystanders if sent.result.is_refusal)
        unanswered = sum(sent.result.is_lost for sent in bystanders)
        dropped = self.dropped_records()
        megabytes = max(replica.megabytes for replica in self.replicas)
        print(f"{title}: {len(self.sent)} calls and {self.mishaps.total()} mishaps, seed {SEED}")
        print(f"  lost blocks         {lost.total()} of {len(blocks)} {dict(lost) or ''}")
        print(f"  dropped records     {dropped}")
        print(f"  bystanders refused  {refused.total()} of {len(bystanders)} {dict(refused) or ''}")
        print(f"  bystanders ignored  {unanswered}")
        print(f"  peak memory         {megabytes:.0f} MB", flush=True)
        return not lost and not dropped and megabytes < MOST_MEGABYTES


def alone(folder: Path) -> bool:
    replica = Replica(folder / "alone")
    run = Run(replica.address, [replica])
    together([run.play()])
    return run.report("One service")


def behind_nginx(folder: Path) -> bool:
    replicas = [Replica(folder / "first"), Replica(folder / "second")]
    address = free_address()
    printing = [TARGET / "release/guard-under-test", "nginx-main", address, *(each.address for each in replicas)]
    with nginx(folder, address, subprocess.check_output(printing, text=True)):
        run = Run(address, replicas)
        together([run.play()])
    return run.report("Two replicas behind nginx")


with tempfile.TemporaryDirectory() as scratch:
    held = [alone(Path(scratch)), behind_nginx(Path(scratch))]
sys.exit(not all(held))
