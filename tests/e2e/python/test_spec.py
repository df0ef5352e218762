"""The server neither answers outside the OpenAPI document, nor accepts what it forbids."""

import json
import subprocess
from pathlib import Path

from harness import ROOT, serving


def test_schemathesis_finds_nothing(tmp_path: Path) -> None:
    spec = json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8"))
    # The document types `previous` as a game for the sake of generated clients, and says that anything else is ignored.
    for name in ["LayoutRequest", "ViewRequest"]:
        members = spec["components"]["schemas"][name]["properties"]
        members["previous"] = {"anyOf": [members["previous"], {}]}
    (tmp_path / "openapi.json").write_text(json.dumps(spec), encoding="utf-8")
    with serving() as server:
        tool = ["schemathesis", "--config-file", str(ROOT / "tests/e2e/schemathesis.toml")]
        run = ["run", "openapi.json", "--url", server.url, "--checks", "all"]
        assert subprocess.run([*tool, *run], cwd=tmp_path, timeout=1200).returncode == 0
