"""Memory stays small, and does not grow."""

import os
import socket
from contextlib import suppress

from harness import Json, serving, wrk

# docs/internals/performance.md has the command for a longer soak.
REQUESTS = int(os.environ.get("SOAK_REQUESTS", "250000"))


def test_memory_is_small_and_flat_under_load(routes: dict[str, list[Json]]) -> None:
    with serving("--workers", "2", "--heavy-queue", "256") as server:
        answered, warming_up, resident = 0, 0, list[float]()
        while answered - warming_up < REQUESTS or len(resident) < 3:
            assert len(resident) < REQUESTS / 5000, "too slow"
            for route, bodies in routes.items():
                load = wrk(f"{server.url}/v1/{route}", bodies, connections=256, seconds=1)
                assert (load.refused, load.broken) == (0, 0)
                answered += load.requests
            resident.append(server.megabytes("VmRSS"))
            warming_up = warming_up or answered
        print(f"{answered} requests; MB after each round: {resident}; peak: {server.megabytes()}")
        assert server.megabytes() < 64
        # A leak of eight bytes a request would show. Without one, the figure wanders by about 0.4 MB.
        assert (resident[-1] - resident[0]) * 1e6 < 6 * (answered - warming_up)


def test_an_oversized_body_is_not_held_in_memory() -> None:
    with serving() as server:
        before = server.megabytes()
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
            connection.sendall(b"POST /v1/layout HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n")
            # The server may hang up before all is sent.
            with suppress(ConnectionError):
                for _ in range(200):
                    connection.sendall(b"100000\r\n" + b" " * 2**20 + b"\r\n")
        assert server.megabytes() - before < 8
        assert server.ask("layout", {"game": {}})["moved"] == []
