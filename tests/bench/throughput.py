"""Runs `guard` beside its peers, the service on one core and wrk on another."""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from services import ROOT, TARGET, peak_megabytes, post, running

WORK = TARGET / "bench"
SERVICE_CORE, LOAD_CORE = map(str, sorted(os.sched_getaffinity(0))[:2])
PEERS = ["axum", "Fastify", "FastAPI"]


@dataclass(frozen=True)
class Workload:
    title: str
    body: str
    connections: int
    target: float
    offending: str = "bad-shell"
    reply: str = "{}"
    scans: bool = False


WORKLOADS = [
    Workload("Shell call", "shell", 32, 1.2),
    Workload("70 kB Write call", "write", 8, 2),
    Workload("1 MB tool result", "result", 4, 5),
    Workload("1 MB tool result, every string scanned", "result", 4, 2, "bad-result", scans=True),
    Workload("20 MiB skill, every byte scanned", "skill", 1, 2, "bad-skill", '{"decision":"allow"}'),
]


def command(service: str, scans: bool) -> list[str]:
    rust, mode = str(TARGET / "release/bench-services"), ["scanning"] * scans
    return {
        "guard": [rust, "guard-scanning", "{}"] if scans else [str(TARGET / "release/guard-under-test"), "{}"],
        "floor": [rust, "floor", "{}"],
        "axum": [rust, "-".join(["axum", *mode]), "{}"],
        "Fastify": ["node", str(WORK / "fastify.mjs"), "{}", *mode],
        "FastAPI": [sys.executable, str(ROOT / "tests/bench/peers/fastapi_peer.py"), "{}", *mode],
    }[service]


def wrk(address: str, workload: Workload, reply: str, seconds: int) -> subprocess.Popen[str]:
    options = ["-t1", f"-c{workload.connections}", f"-d{seconds}s", "--timeout=30s", f"-s{ROOT}/tests/bench/post.lua"]
    arguments = [f"http://{address}/", "--", str(WORK / f"{workload.body}.json"), reply]
    return subprocess.Popen(
        ["taskset", "-c", LOAD_CORE, "wrk", *options, *arguments], stdout=subprocess.PIPE, text=True
    )


def figures(load: subprocess.Popen[str]) -> dict[str, float]:
    result: dict[str, float] = json.loads(load.communicate()[0].splitlines()[-1])
    assert result["failed"] == 0, f"{result['failed']} replies were not the real verdict"
    return result


def measure(service: str, workload: Workload, seconds: int) -> dict[str, float]:
    reply = "{}" if service == "floor" else workload.reply
    with running(["taskset", "-c", SERVICE_CORE, *command(service, workload.scans)]) as (process, address):
        verdict = json.dumps(post(address, "", (WORK / f"{workload.offending}.json").read_bytes()))
        assert service == "floor" or (("block" in verdict or "deny" in verdict) and "(ref " not in verdict), verdict
        figures(wrk(address, workload, reply, 1))
        return figures(wrk(address, workload, reply, seconds)) | {"peak": peak_megabytes(process)}


def compare(workload: Workload, services: list[str], rounds: int, seconds: int) -> None:
    runs = defaultdict(list)
    for turn in range(rounds):
        for service in services[turn % len(services) :] + services[: turn % len(services)]:
            runs[service].append(measure(service, workload, seconds))
    median = {name: {key: statistics.median(run[key] for run in runs[name]) for key in runs[name][0]} for name in runs}
    print(f"\n{workload.title}, {workload.connections} connections")
    for name in services:
        print("  {:8}{rate:>10,.0f}/s   p99 {p99:>8.2f} ms   peak {peak:>5.0f} MB".format(name, **median[name]))
    best = max((name for name in services if name in PEERS), key=lambda name: median[name]["rate"])
    ratios = {key: median["guard"][key] / median[best][key] for key in ("rate", "p99", "peak")}
    print(
        "  against {}: {rate:.2f}x the rate (target {}x), {p99:.2f}x the p99, {peak:.2f}x the peak".format(
            best, workload.target, **ratios
        ),
        flush=True,
    )


def mixed(seconds: int) -> None:
    print("\nShell calls on 4 connections, while 20 MiB skills arrive on 2")
    small, large = Workload("", "shell", 4, 0), Workload("", "skill", 2, 0, reply=WORKLOADS[-1].reply)
    for service in ("guard", "axum"):
        with running(["taskset", "-c", SERVICE_CORE, *command(service, False)]) as (_, address):
            calls, skills = map(figures, [wrk(address, load, load.reply, seconds) for load in (small, large)])
        print(f"  {service:8}p99 {calls['p99']:.2f} ms at {calls['rate']:,.0f}/s, with {skills['rate']:.0f} skills/s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=3)
    parser.add_argument("--only", default="", help="run the workloads whose title holds this text")
    parser.add_argument("--peers", nargs="+", default=[*PEERS, "floor"])
    options = parser.parse_args()
    for workload in WORKLOADS:
        if options.only in workload.title:
            compare(workload, ["guard", *options.peers], options.rounds, options.seconds)
    if options.only in "mixed":
        mixed(options.rounds * options.seconds)


main()
