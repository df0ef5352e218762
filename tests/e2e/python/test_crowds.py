"""Crowds of awkward clients leave memory within its bounds."""

import json
import re
import resource
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from urllib.request import urlopen

import pytest

from bodies import faulty_bodies
from harness import ROOT, Json, Server, serving, wrk
from proxy import nginx

MANIFEST = (ROOT / "deploy/kubernetes.yaml").read_text()
MANIFEST_FLAGS = [
    f"--{name.lower().replace('_', '-')}={value}"
    for name, value in re.findall(r'name: BONEYARD_(\w+), value: "(\d+)"', MANIFEST)
]
# The process's own rows of the sum in docs/internals/performance.md.
MANIFEST_PROCESS_MEGABYTES = (16 + 64 + 24 + 32) * 2**20 / 1e6


def post(route: str, body: bytes, length: int | None = None) -> bytes:
    return f"POST /v1/{route} HTTP/1.1\r\nHost: a\r\nContent-Length: {length or len(body)}\r\n\r\n".encode() + body


UNFINISHED_UPLOAD = post("layout", b" " * (2**20 - 1), 2**20)
LARGE_LAYOUT = post("layout", (ROOT / "tests/data/hardest-layout.json").read_bytes())
LARGE_ANSWER = post("train", json.dumps({"hand": [{"left": 1, "right": 1, "data": "x" * 1000}] * 256}).encode())
BUNDLE = b"GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: a\r\n\r\n"


@contextmanager
def crowd(server: Server, size: int, message: bytes, *, reads: bool = False) -> Iterator[None]:
    """So many connections, each of which sends what it can of `message` and then stays open."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with ExitStack() as stack:
        for _ in range(size):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))
            if reads:
                client.sendall(message)
                with client.makefile("rb") as answer:
                    head = b"".join(iter(answer.readline, b"\r\n"))
                    assert b" 200 " in head and (length := re.search(rb"(?i)content-length: (\d+)", head))
                    answer.read(int(length[1]))
            else:
                client.settimeout(0.05)
                with suppress(OSError):
                    client.sendall(message)
        # The server reads what the kernel has taken.
        time.sleep(2)
        yield


@contextmanager
def pod() -> Iterator[tuple[Server, Server]]:
    """The server with the settings of the manifest, and its proxy."""
    with serving(*MANIFEST_FLAGS) as server, nginx([server]) as proxy:
        yield server, proxy


@pytest.mark.parametrize(
    ("size", "message", "reads"),
    [
        pytest.param(600, post("layout", b'{"game": {}}'), True, id="idle clients"),
        pytest.param(260, post("layout", b"{", 1000), False, id="unfinished uploads"),
        pytest.param(260, BUNDLE, False, id="unread answers"),
    ],
)
def test_a_crowd_at_a_pod_keeps_no_probe_and_no_request_waiting(size: int, message: bytes, reads: bool) -> None:
    with pod() as (server, proxy), crowd(proxy, size, message, reads=reads):
        # This is the manifest's timeout. A server whose connections are all taken would need 8 seconds.
        with urlopen(f"{server.url}/healthz", timeout=3) as probe:
            assert probe.status == 200
        assert proxy.ask("layout", {"game": {}})["moved"] == []


def test_clients_of_a_pod_that_pipeline_and_never_read_hold_little() -> None:
    with pod() as (server, proxy), crowd(proxy, 30, BUNDLE + b"GET / HTTP/1.1\nHost:a\n\n" * 20_000):
        print(f"peak: {server.megabytes():.0f} MB")
        assert server.megabytes() < MANIFEST_PROCESS_MEGABYTES / 2


def test_unfinished_uploads_share_one_budget() -> None:
    with serving("--workers", "2") as server, crowd(server, 600, UNFINISHED_UPLOAD):
        assert server.ask("layout", {"game": {}})["moved"] == []
        print(f"peak: {server.megabytes():.0f} MB")
        # It is 160 to 190 MB, as the allocator has it. Without the budget it would be over 600.
        assert server.megabytes() < 260


def test_idle_connections_hold_little() -> None:
    with serving(*MANIFEST_FLAGS) as server:
        posed = server.ask("layout", json.loads(LARGE_LAYOUT.split(b"\r\n\r\n")[1]))["game"]
        with crowd(server, 256, post("layout", json.dumps({"game": posed}).encode()), reads=True):
            print(f"peak: {server.megabytes():.0f} MB")
            assert server.megabytes() < MANIFEST_PROCESS_MEGABYTES


@pytest.mark.parametrize(
    "message",
    [
        pytest.param(UNFINISHED_UPLOAD, id="unfinished uploads"),
        pytest.param(b"GET / HTTP/1.1\r\nCookie: " + b"a" * 130_000, id="unfinished heads"),
        pytest.param(BUNDLE + b"GET / HTTP/1.1\nHost:a\n\n" * 100, id="pipelined requests"),
        pytest.param(LARGE_ANSWER * 2, id="unread answers"),
        pytest.param(post("train", b"{" + b'"":0,' * 200_000 + b'"":0}'), id="countless members"),
        pytest.param(post("train", b'{"hand":[' + b"0," * 500_000 + b"0]}"), id="countless items"),
    ],
)
def test_the_settings_of_the_manifest_keep_memory_within_the_sum(message: bytes) -> None:
    assert len(MANIFEST_FLAGS) == 4
    with serving(*MANIFEST_FLAGS) as server, crowd(server, 300, message):
        print(f"peak: {server.megabytes():.0f} MB")
        assert server.megabytes() < MANIFEST_PROCESS_MEGABYTES


def test_refusing_a_body_costs_little_more_than_reading_a_sound_one() -> None:
    """It compares processor time within one run, which a busy machine does not upset."""

    def cost(server: Server, body: Json) -> float:
        before = server.processor_ticks()
        load = wrk(f"{server.url}/v1/place", [body], connections=8, seconds=2)
        return (server.processor_ticks() - before) / load.requests

    tiles = [{"left": 9, "right": 9, "id": 500}] * 256
    with serving("--workers", "1") as server:
        sound = cost(server, {"game": {"plays": tiles}, "hand": tiles, "tile": tiles[0]})
        for name, body in faulty_bodies().items():
            assert cost(server, body) < 6 * sound, name
