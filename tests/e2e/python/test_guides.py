"""The code of each guide is one program, which prints what the page shows."""

import re
import subprocess
from pathlib import Path

import pytest

from harness import ROOT, serving


@pytest.mark.parametrize(("page", "name"), [("placement", "game.mjs"), ("hint-button", "hint.mjs")])
def test_the_guide_prints_what_it_shows(page: str, name: str, tmp_path: Path) -> None:
    text = (ROOT / f"docs/guides/{page}.md").read_text(encoding="utf-8")
    with serving() as server:
        text = text.replace("localhost:8080", server.url.removeprefix("http://"))

        def blocks(language: str) -> str:
            return "".join(re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE))

        subprocess.run(["bash", "-euc", blocks("sh")], cwd=tmp_path, check=True)
        (tmp_path / name).write_text(blocks("js"), encoding="utf-8")
        printed = subprocess.check_output(["node", name], cwd=tmp_path, encoding="utf-8", timeout=60)
    assert printed and printed == blocks("text")
