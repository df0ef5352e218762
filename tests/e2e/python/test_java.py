"""Java's default HttpClient loses no request."""

import subprocess
from pathlib import Path

from harness import ROOT, serving


def test_a_default_java_client_is_answered_every_time(tmp_path: Path) -> None:
    source = ROOT / "tests/e2e/java/DefaultClient.java"
    subprocess.check_call(["javac", "-Xlint:all", "-Werror", "-d", tmp_path, source])
    with serving() as server:
        command = ["java", "-cp", str(tmp_path), "DefaultClient", server.url, "5000"]
        assert subprocess.check_output(command, text=True, timeout=300).strip() == "5000"
