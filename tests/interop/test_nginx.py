"""Two replicas of `guard` behind a real nginx, on the configuration that guard prints."""

import base64
import contextlib
import http.client
import json
import signal
import socket
import ssl
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from tools import CLI, GUARD, run

from services import connect, free_address, post, read_reply, running, sample

HEADERS = {"x-hook-timeout": "10"}
HARMLESS = json.dumps(sample("PreToolUse")).encode()
OFFENDING = HARMLESS.replace(b"echo hello", b"rm -rf x")


def skill(size, tail=b""):
    request = sample("SkillAdded")
    request["skill"]["files"][0]["content"] = base64.b64encode(bytes(size) + tail).decode()
    return json.dumps(request).encode()


def nginx(folder, address, printed):
    paths = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = (
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {paths}\n{printed} }}"
    )
    (folder / "nginx.conf").write_text(main)
    return running(["nginx", "-e", folder / "error.log", "-c", folder / "nginx.conf"], address)


@pytest.fixture
def cluster(tmp_path):
    with running([GUARD, "{}"]) as (first, one), running([GUARD, "{}"]) as (second, two):
        address = free_address()
        with nginx(tmp_path, address, run(GUARD, "nginx", address, one, two)):
            yield address, first, second


def is_denied(reply):
    return reply["hookSpecificOutput"]["permissionDecision"] == "deny"


def test_a_full_snapshot_is_reviewed_and_an_oversized_one_is_blocked(cluster):
    address, headers = cluster[0], {"x-hook-timeout": "120"}
    assert post(address, "skill-added", skill(20 << 20), headers) == {"decision": "allow"}
    assert "is marked" in post(address, "skill-added", skill(20 << 20, b"INTERNAL ONLY"), headers)["reason"]
    assert "(ref proxy-" in post(address, "skill-added", skill(49 << 20), headers)["reason"]


@pytest.mark.parametrize(
    "signals", [[signal.SIGKILL], [signal.SIGTERM], [signal.SIGSTOP], [signal.SIGKILL] * 2], ids=str
)
def test_under_load_no_call_is_let_through(cluster, signals):
    address, *replicas = cluster

    def offend(_):
        end, calls = time.monotonic() + 2, 0
        while (start := time.monotonic()) < end:
            assert is_denied(post(address, "pre-tool-use", OFFENDING, HEADERS))
            assert time.monotonic() - start < 10, "the client would have timed out"
            calls += 1
            time.sleep(0.005)
        return calls

    with ThreadPoolExecutor(8) as pool:
        counts = pool.map(offend, range(8))
        for replica, number in zip(replicas, signals, strict=False):
            time.sleep(0.5)
            replica.send_signal(number)
        assert min(counts) > 5

    if len(signals) == 1:
        assert post(address, "pre-tool-use", HARMLESS, HEADERS) == {}


def test_with_both_replicas_dead_each_event_gets_its_answer_to_a_failure(cluster):
    address, *replicas = cluster
    for replica in replicas:
        replica.kill()
        replica.wait()
    with contextlib.closing(http.client.HTTPConnection(address)) as connection:
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 503
    refused = {"PreToolUse", "PostToolUse", "UserPromptSubmit", "PreUserPromptSubmit"}
    for event in json.loads(run(CLI, "events", "--json")):
        name, url = event["name"], f"http://{address}/{event['slug']}"
        result = json.loads(run(CLI, "send", name, "--url", url, "--json"))
        expected = (
            "block" if name in refused or name in {"ConnectorAdded", "ExpertSuiteAdded", "SkillAdded"} else "proceed"
        )
        assert (result["outcome"], result["hooks"][0]["status"], result["warnings"]) == (expected, "answered", [])


@pytest.mark.parametrize("timeout", [1, 2.5, 5])
def test_hung_replicas_are_given_up_inside_whatever_timeout_is_announced(cluster, timeout):
    address, *replicas = cluster
    for replica in replicas:
        replica.send_signal(signal.SIGSTOP)
    url = f"http://{address}/pre-tool-use"
    assert "(ref proxy-" in run(CLI, "send", "PreToolUse", "--url", url, "--timeout", timeout, "--expect", "block")


def test_a_longer_timeout_lets_a_slow_call_get_its_verdict(cluster):
    address, *replicas = cluster
    with ThreadPoolExecutor() as pool:
        for replica in replicas:
            replica.send_signal(signal.SIGSTOP)
        reply = pool.submit(post, address, "pre-tool-use", HARMLESS, {"x-hook-timeout": "25"})
        time.sleep(10)
        for replica in replicas:
            replica.send_signal(signal.SIGCONT)
        assert reply.result() == {}


def test_a_long_header_is_passed_on_and_an_oversized_one_is_denied(cluster):
    assert post(cluster[0], "pre-tool-use", HARMLESS, {"Cookie": "a" * 9000}) == {}
    assert is_denied(post(cluster[0], "pre-tool-use", HARMLESS, {"Cookie": "a" * 70_000}))


def test_more_headers_than_the_service_takes_are_denied(cluster):
    assert is_denied(post(cluster[0], "pre-tool-use", HARMLESS, {f"X-{index}": "a" for index in range(150)}))


@pytest.mark.parametrize("trickles", [True, False])
def test_a_throttled_upload_is_denied_inside_the_timeout(cluster, trickles):
    body, start = HARMLESS + b" " * 1_000_000, time.monotonic()
    with connect(cluster[0]) as client:
        head = f"POST /pre-tool-use HTTP/1.1\r\nHost: a\r\nx-hook-timeout: 10\r\nContent-Length: {len(body)}\r\n\r\n"
        client.sendall(head.encode() + HARMLESS)
        client.settimeout(0.1)
        while time.monotonic() - start < 10:
            with contextlib.suppress(TimeoutError):
                client.recv(1, socket.MSG_PEEK)
                break
            client.sendall(b" " * 100 * trickles)
        response = http.client.HTTPResponse(client)
        response.begin()
        assert is_denied(read_reply(response))


def test_a_service_that_only_evaluates_blocks_nobody_when_it_is_down_and_tls_ends_at_the_proxy(tmp_path):
    address, certificate, key = free_address(), tmp_path / "it's.pem", tmp_path / "key.pem"
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-out", certificate, "-keyout", key, *subject)
    gate = [CLI, "gate", "--upstream", "http://127.0.0.1:1/", "--evaluate-only", "--nginx-tls", certificate, key]
    with nginx(tmp_path, address, run(*gate, "--print-nginx", address, "127.0.0.1:1")):
        connection = http.client.HTTPSConnection(address, context=ssl.create_default_context(cafile=certificate))
        for path, body, expected in [
            ("/pre-tool-use", OFFENDING, {}),
            ("/skill-added", skill(9), {"decision": "allow"}),
        ]:
            connection.request("POST", path, body)
            assert read_reply(connection.getresponse()) == expected
