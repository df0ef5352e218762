"""Drives the release binary with wrk, on loopback. Run `cargo build --release` first."""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BINARY = Path(os.environ.get("BONEYARD_BINARY", ROOT / "target/release/boneyard"))

Json = dict[str, Any]

# Sends the bodies in a file in turn, so that no one request stands for its endpoint.
# With no bodies wrk sends its own GET, with no script to slow it.
SCRIPT = """
local requests, turn = {}, 0
function init(args)
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
  if #requests == 0 then request = nil end
end
function request()
  turn = turn % #requests + 1
  return requests[turn]
end
function done(summary, latency)
  local e = summary.errors
  print(summary.requests, summary.duration, latency:percentile(99), e.status, e.connect + e.read + e.write + e.timeout)
end
"""


@dataclass(frozen=True)
class Server:
    process: "subprocess.Popen[str]"
    url: str

    @property
    def port(self) -> int:
        return int(self.url.rsplit(":", 1)[1])

    def post(self, route: str, request: Json) -> bytes:
        with urllib.request.urlopen(f"{self.url}/v1/{route}", json.dumps(request).encode(), timeout=30) as answer:
            return bytes(answer.read())

    def ask(self, route: str, request: Json) -> Json:
        return dict(json.loads(self.post(route, request)))

    def megabytes(self, which: str = "VmHWM") -> float:
        """Resident memory: `VmHWM` is the peak, and `VmRSS` the present."""
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(which)) * 1024 / 1e6

    def processor_ticks(self) -> int:
        user, system = Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]
        return int(user) + int(system)


@contextmanager
def serving(*flags: str, binary: Path = BINARY) -> Iterator[Server]:
    """The server on a free port, with its access log off."""
    command, env = [str(binary), "--port", "0", *flags], {"RUST_LOG": "boneyard::server=info"}
    with subprocess.Popen(command, env=env, cwd=tempfile.gettempdir(), stderr=subprocess.PIPE, text=True) as process:
        try:
            said = process.stderr.readline() if process.stderr else ""
            if not (address := re.search(r"Listening on (\S+)\.", said)):
                raise RuntimeError(f"the server did not start: {said}")
            yield Server(process, f"http://{address[1]}")
        finally:
            process.kill()


@dataclass(frozen=True)
class Load:
    requests: int
    per_second: float
    p99_ms: float
    refused: int
    broken: int


def wrk(url: str, bodies: Sequence[Json], *, connections: int, seconds: int) -> Load:
    """Sends `bodies` over and over; with none, it sends GET."""
    with tempfile.TemporaryDirectory() as folder:
        script, lines = Path(folder, "script.lua"), Path(folder, "bodies.jsonl")
        script.write_text(SCRIPT)
        lines.write_text("".join(json.dumps(body, separators=(",", ":")) + "\n" for body in bodies))
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", str(script)]
        report = subprocess.check_output(["wrk", *options, url, "--", str(lines)], text=True)
    requests, microseconds, p99, refused, broken = map(float, report.splitlines()[-1].split())
    return Load(int(requests), requests / microseconds * 1e6, p99 / 1000, int(refused), int(broken))


def shuffled_set(rng: random.Random, max_pip: int) -> list[Json]:
    tiles = [{"left": left, "right": right} for left in range(max_pip + 1) for right in range(left + 1)]
    return rng.sample(tiles, len(tiles))


def placement(server: Server, rng: random.Random) -> Json:
    """A random game with 20 posed tiles, its next move, and the rest of the set."""
    game: Json = {}
    hand = shuffled_set(rng, 6)
    while moves := server.ask("moves", {"game": game, "hand": hand})["moves"]:
        move = rng.choice(moves)
        request = {"game": game, "tile": move["tile"], "end": move.get("end"), "hand": hand}
        if len(game.get("plays", [])) == 20:
            return request
        placed = server.ask("place", request)
        game, hand = placed["game"], placed["hand"]
    return placement(server, rng)


def ordinary_requests(server: Server) -> dict[str, list[Json]]:
    """For each route, 100 seeded requests."""
    rng = random.Random(1)
    games = [placement(server, rng) for _ in range(100)]

    def only(*members: str) -> list[Json]:
        return [{member: game[member] for member in members} for game in games]

    return {
        "train": [{"hand": shuffled_set(rng, 12)[:15]} for _ in range(100)],
        "place": only("game", "tile", "end"),
        "validate": only("game", "tile", "end"),
        "layout": only("game"),
        "moves": only("game", "hand"),
        "render": only("game"),
    }


def print_rates() -> None:
    """The routes take turns, three times over, so that a slow spell of the machine does not favour one."""
    with serving("--workers", "1") as server:
        routes: dict[str, list[Json]] = {"/healthz": []}
        routes |= {f"/v1/{route}": bodies for route, bodies in ordinary_requests(server).items()}
        runs: dict[str, list[Load]] = {path: [] for path in routes}
        peaks: dict[str, float] = {}
        for _ in range(3):
            for path, bodies in routes.items():
                runs[path].append(load := wrk(server.url + path, bodies, connections=32, seconds=3))
                peaks.setdefault(path, server.megabytes())
                if load.refused or load.broken:
                    raise RuntimeError(f"{path}: {load}")
    rates = {path: median(load.per_second for load in loads) for path, loads in runs.items()}
    print("| Route | Requests a second | Share of `/healthz` | p99 | Peak memory so far |\n|---|---|---|---|---|")
    for path, rate in rates.items():
        p99 = median(load.p99_ms for load in runs[path])
        print(f"| `{path}` | {rate:,.0f} | {rate / rates['/healthz']:.0%} | {p99:.2f} ms | {peaks[path]:.1f} MB |")


def print_overload() -> None:
    print("\n| Meanwhile | Answered | Shed | p99 of `/healthz` | p99 of `/v1/place` | Peak memory |")
    print("|---|---|---|---|---|---|")
    for route, connections in (("layout", 64), ("train", 64), ("layout", 256)):
        hardest = json.loads((ROOT / f"tests/data/hardest-{route}.json").read_text())
        with serving() as server, ThreadPoolExecutor() as pool:
            # A placement that has to move tiles is heavy itself.
            light = [body for body in ordinary_requests(server)["place"] if not server.ask("place", body)["moved"]]
            flood = pool.submit(wrk, f"{server.url}/v1/{route}", [hardest], connections=connections, seconds=10)
            health = wrk(f"{server.url}/healthz", [], connections=2, seconds=5)
            place = wrk(f"{server.url}/v1/place", light, connections=2, seconds=4)
            heavy = flood.result()
            if health.refused or health.broken or place.refused or place.broken:
                raise RuntimeError(f"a light request failed: {health}, {place}")
            print(
                f"| {connections} connections send the hardest `/v1/{route}` | {heavy.requests - heavy.refused:,} "
                f"| {heavy.refused:,} | {health.p99_ms:.1f} ms | {place.p99_ms:.1f} ms | {server.megabytes():.1f} MB |"
            )


def faulty_bodies() -> dict[str, Json]:
    """Bodies that are costly to refuse, and small enough to be refused on a worker."""
    tiles = [{"left": 99, "right": 99, "id": 0.5}] * 256
    return {
        "Every tile out of range": {"game": {"plays": tiles}, "hand": tiles, "tile": tiles[0]},
        "Twenty long unknown names": {"game": {"board": {f"{number:02}" * 24: 0 for number in range(20)}}},
        "Twenty misspelt names": {"game": {"board": {f"tileLeng{number:02}": 0 for number in range(20)}}},
        "A fault after 9 KB of poses": {
            "game": {"plays": [{"left": 1, "right": 1, "pose": {"x": 1, "y": 1, "rotation": 0}}] * 170},
            "tile": True,
        },
    }


def print_faulty() -> None:
    print("\n| 64 connections send to one worker | Refused a second | p99 of `/healthz` |\n|---|---|---|")
    for name, body in faulty_bodies().items():
        with serving("--workers", "1") as server, ThreadPoolExecutor() as pool:
            flood = pool.submit(wrk, f"{server.url}/v1/place", [body], connections=64, seconds=5)
            health = wrk(f"{server.url}/healthz", [], connections=2, seconds=4)
            print(f"| {name} | {flood.result().per_second:,.0f} | {health.p99_ms:.0f} ms |")


if __name__ == "__main__":
    tables = {"rates": print_rates, "overload": print_overload, "faulty": print_faulty}
    for table in sys.argv[1:] or tables:
        tables[table]()
