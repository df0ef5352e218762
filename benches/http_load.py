"""Drives the release binary with wrk, on loopback. Run `cargo build --release` first."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests/e2e/python"))

from bodies import faulty_bodies, ordinary_requests
from harness import ROOT, Json, Load, serving, wrk


def print_rates() -> None:
    """The routes take short turns, nine times over, so that a slow spell of the machine does not favour one."""
    with serving("--workers", "1") as server:
        routes: dict[str, list[Json]] = {"/healthz": []}
        routes |= {f"/v1/{route}": bodies for route, bodies in ordinary_requests(server).items()}
        runs: dict[str, list[Load]] = {path: [] for path in routes}
        peaks: dict[str, float] = {}
        for _ in range(9):
            for path, bodies in routes.items():
                runs[path].append(load := wrk(server.url + path, bodies, connections=32, seconds=1))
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
    floods = [(route, 64) for route in ("layout", "train", "match/hint", "match/review")]
    for route, connections in [*floods, ("layout", 256)]:
        hardest = json.loads((ROOT / f"tests/data/hardest-{Path(route).name}.json").read_text())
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
