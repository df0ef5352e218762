"""The files under deploy/, as far as they can be tried without a container engine."""

import json
import os
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
import yaml

from bodies import review_of_trains
from harness import ROOT, Json, Server, serving, wrk
from proxy import nginx


def placements(replica: Server) -> int:
    return replica.count('http_requests_total{route="/v1/place"')


def test_replicas_give_identical_bytes(routes: dict[str, list[Json]]) -> None:
    with serving("--workers", "1") as one, serving("--workers", "3") as other, nginx([one, other]) as proxy:
        for route, bodies in routes.items():
            for body in bodies:
                assert one.post(route, body) == other.post(route, body) == proxy.post(route, body)


def test_no_request_fails_when_a_replica_is_killed_under_load(routes: dict[str, list[Json]]) -> None:
    with serving() as survivor, serving() as victim, nginx([survivor, victim]) as proxy, ThreadPoolExecutor() as pool:
        load = pool.submit(wrk, f"{proxy.url}/v1/place", routes["place"], connections=32, seconds=8)
        while placements(victim) < 500 and not load.done():
            time.sleep(0.05)
        assert not load.done()
        victim.process.kill()
        at_the_kill = placements(survivor)
        assert (load.result().refused, load.result().broken) == (0, 0)
        assert placements(survivor) > at_the_kill + 500


def test_no_request_fails_while_both_replicas_are_replaced_under_load(routes: dict[str, list[Json]]) -> None:
    with ExitStack() as stack:
        replicas = [stack.enter_context(serving()) for _ in range(2)]
        proxy, pool = stack.enter_context(nginx(replicas)), stack.enter_context(ThreadPoolExecutor())
        load = pool.submit(wrk, f"{proxy.url}/v1/place", routes["place"], connections=32, seconds=15)
        while min(map(placements, replicas)) < 500 and not load.done():
            time.sleep(0.05)
        successors = []
        for old in replicas:
            old.process.terminate()
            assert old.process.wait() == 0
            successors.append(stack.enter_context(serving(port=old.port)))
        assert not load.done()
        assert (load.result().refused, load.result().broken) == (0, 0)
        assert min(map(placements, successors)) > 500


def test_a_burst_of_reviews_is_answered_or_shed_and_no_replica_is_taken_for_dead() -> None:
    with ExitStack() as stack:
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {min(cores)})
        replicas = [stack.enter_context(serving()) for _ in range(3)]
        os.sched_setaffinity(0, cores)
        proxy, pool = stack.enter_context(nginx(replicas)), stack.enter_context(ThreadPoolExecutor(120))
        review = review_of_trains(replicas[0])

        def outcome() -> tuple[int, str | None]:
            try:
                proxy.post("match/review", review)
            except HTTPError as refusal:
                return refusal.code, refusal.headers["Retry-After"]
            return 200, None

        burst = [pool.submit(outcome) for _ in range(120)]
        while not all(request.done() for request in burst):
            assert proxy.ask("layout", {"game": {}})["moved"] == []
            time.sleep(0.2)
        outcomes = [request.result() for request in burst]
        print({each: outcomes.count(each) for each in set(outcomes)})
        assert set(outcomes) == {(200, None), (503, "1")}
        counts = [sum(replica.count(name) for replica in replicas) for name in ("heavy_requests", "shed_requests")]
        # Work that the proxy had begun again would be counted twice.
        assert counts == [len(burst), outcomes.count((503, "1"))]


def test_a_request_to_a_hung_replica_goes_to_another() -> None:
    with serving() as hung, serving() as sound, nginx([hung, sound]) as proxy:
        hung.process.send_signal(signal.SIGSTOP)
        # Each call gives up after 30 seconds, half of nginx's default wait.
        with ThreadPoolExecutor() as pool:
            answers = pool.map(lambda _: proxy.ask("layout", {"game": {}})["moved"], range(2))
            assert list(answers) == [[], []]


@pytest.mark.parametrize(
    ("request_line", "header", "status"),
    [
        ("GET /% HTTP/1.1", "A: b", 400),
        ("GET / HTTP/1.1", "Content-Length: many", 400),
        pytest.param("GET / HTTP/1.1", "Cookie: " + "a" * 10_000, 400, id="long header"),
        ("POST / HTTP/1.1", "Transfer-Encoding: gzip", 400),
        ("TRACE / HTTP/1.1", "A: b", 405),
        pytest.param(f"GET /{'a' * 10_000} HTTP/1.1", "A: b", 414, id="long URL"),
    ],
)
def test_the_proxy_refuses_bad_http_with_a_problem(request_line: str, header: str, status: int) -> None:
    with serving() as replica, nginx([replica]) as proxy, socket.create_connection(("127.0.0.1", proxy.port)) as client:
        client.sendall(f"{request_line}\r\nHost: a\r\n{header}\r\n\r\n".encode())
        answer = HTTPResponse(client)
        answer.begin()
        assert (answer.status, answer.headers["Content-Type"]) == (status, "application/problem+json")
        assert json.load(answer)["status"] == status
        assert ("Allow" in answer.headers) == (status == 405)


def test_the_proxy_gives_its_own_errors_as_problems_that_a_browser_can_read() -> None:
    with serving() as replica, nginx([replica]) as proxy:
        replica.process.kill()
        replica.process.wait()
        for path, body, status, code in (
            ("/v1/layout", b" " * 3_000_000, 413, "payload_too_large"),
            ("/v1/layout", b"{}", 502, "overloaded"),
            ("/metrics", None, 404, "not_found"),
        ):
            for sent, expected in (("mine", "mine"), ("not plain", "[0-9a-f]{32}")):
                with pytest.raises(HTTPError) as refusal:
                    urlopen(Request(proxy.url + path, body, {"X-Request-Id": sent, "Origin": "http://a"}))
                problem, headers = json.load(refusal.value), refusal.value.headers
                assert (refusal.value.code, problem["status"], problem["code"]) == (status, status, code)
                assert headers["Content-Type"] == "application/problem+json"
                assert headers["Access-Control-Allow-Origin"] == "*"
                assert headers["Retry-After"] == ("1" if code == "overloaded" else None)
                assert re.fullmatch(expected, headers["X-Request-Id"])


def test_the_compose_file_is_valid() -> None:
    command = ["docker-compose", "--profile", "scaled", "config", "--services"]
    assert set(subprocess.check_output(command, cwd=ROOT, text=True).split()) == {"boneyard", "replica", "proxy"}


def test_the_playground_may_call_through_the_proxy_when_other_origins_may_not() -> None:
    with serving("--cors-origins", "https://a.example") as replica, nginx([replica]) as proxy:
        with urlopen(Request(f"{proxy.url}/v1/layout", b'{"game": {}}', {"Origin": proxy.url})) as answer:
            assert answer.status == 200
        with pytest.raises(HTTPError, match="403"):
            urlopen(Request(f"{proxy.url}/v1/layout", b'{"game": {}}', {"Origin": "http://b.example"}))


def test_the_kubernetes_manifest_is_valid_and_leads_through_the_same_proxy(tmp_path: Path) -> None:
    built = tmp_path / "built.yaml"
    subprocess.check_call(["kustomize", "build", ROOT / "deploy", "--output", built])
    assert subprocess.check_output(["kubernetes-validate", "--strict", built], text=True).count("passed for") == 4
    kinds = {resource["kind"]: resource for resource in yaml.safe_load_all(built.read_text())}
    pod, config = kinds["Deployment"]["spec"]["template"]["spec"], kinds["ConfigMap"]
    assert config["data"]["nginx.conf"] == (ROOT / "deploy/nginx.conf").read_text()
    assert pod["volumes"][0]["configMap"]["name"] == config["metadata"]["name"]
    assert pod["hostAliases"] == [{"ip": "127.0.0.1", "hostnames": ["replica"]}]
    target = kinds["Service"]["spec"]["ports"][0]["targetPort"]
    assert pod["initContainers"][0]["ports"] == [{"name": target, "containerPort": 8081}]
