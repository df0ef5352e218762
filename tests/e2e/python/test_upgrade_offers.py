"""Clients that offer to upgrade to HTTP/2 lose no request."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness import ROOT, Server, serving


@pytest.fixture(scope="module")
def classes(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("java")
    subprocess.check_call(["javac", "-Xlint:all", "-Werror", "-d", folder, ROOT / "tests/e2e/java/DefaultClient.java"])
    return folder


def answered_and_kept(classes: Path, server: Server, *arguments: str) -> list[int]:
    command = ["java", "-cp", str(classes), "DefaultClient", server.url, *arguments]
    return [int(figure) for figure in subprocess.check_output(command, text=True, timeout=300).split()]


def test_default_java_clients_are_answered_every_time_in_a_full_house(classes: Path) -> None:
    with serving("--max-connections", "2") as server, ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda _: answered_and_kept(classes, server, "1000"), range(4))
        assert [answered for answered, _ in runs] == [1000] * 4


def test_java_keeps_its_connection_with_the_setting_from_the_manual(classes: Path) -> None:
    with serving() as server:
        assert answered_and_kept(classes, server, "1000", "HTTP_1_1") == [1000, 1000]


def test_curl_with_http2_is_answered_every_time() -> None:
    with serving() as server:
        command = ["curl", "--http2", "--silent", "--data", '{"game": {}}', f"{server.url}/v1/layout?[1-500]"]
        assert subprocess.check_output(command, text=True, timeout=300).count('"moved":[]') == 500
