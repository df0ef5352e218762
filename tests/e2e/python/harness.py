"""Starts the release binary, and drives it with wrk, on loopback."""

import json
import os
import re
import subprocess
import tempfile
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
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

    def count(self, metric: str) -> int:
        """The sum of the counters whose lines begin with `boneyard_` and `metric`."""
        with urllib.request.urlopen(f"{self.url}/metrics", timeout=30) as report:
            lines = report.read().decode().splitlines()
        return sum(int(line.split()[-1]) for line in lines if line.startswith(f"boneyard_{metric}"))

    def processor_ticks(self) -> int:
        user, system = Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]
        return int(user) + int(system)


@contextmanager
def serving(*flags: str, binary: Path = BINARY, port: int = 0) -> Iterator[Server]:
    """The server on a free port, or on the one given, with its access log off."""
    command, env = [str(binary), "--port", str(port), *flags], {"RUST_LOG": "boneyard::access=off"}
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
