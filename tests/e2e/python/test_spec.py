"""The server neither answers outside the OpenAPI document, nor accepts what it forbids."""

import subprocess
from pathlib import Path

from harness import ROOT, serving


def test_schemathesis_finds_nothing(tmp_path: Path) -> None:
    with serving() as server:
        tool = ["schemathesis", "--config-file", str(ROOT / "tests/e2e/schemathesis.toml")]
        run = ["run", str(ROOT / "openapi/openapi.json"), "--url", server.url, "--checks", "all"]
        assert subprocess.run([*tool, *run], cwd=tmp_path, timeout=1200).returncode == 0
