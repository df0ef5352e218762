"""The commands of the README and of the guide to a match print what is shown."""

import re
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest

from harness import ROOT, serving


def section(page: str, heading: str) -> str:
    """What follows `heading`, up to the next heading of its level."""
    level = heading.split()[0]
    return (ROOT / page).read_text(encoding="utf-8").split(f"{heading}\n", 1)[1].split(f"\n{level} ", 1)[0]


def examples(text: str) -> list[tuple[str, str]]:
    """Each `sh` block that a `text` block follows, with that block."""
    blocks = re.findall(r"^```(\w*)\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    return [
        (script, shown) for (first, script), (second, shown) in pairwise(blocks) if (first, second) == ("sh", "text")
    ]


@pytest.mark.parametrize(
    ("page", "heading"),
    [
        ("README.md", "## Place a tile"),
        ("README.md", "## Find the best train"),
        ("docs/guides/match.md", "# Run a match"),
    ],
)
def test_the_commands_print_what_is_shown(page: str, heading: str, tmp_path: Path) -> None:
    text = section(page, heading)
    found = examples(text)
    assert found, f"{page} has no examples"
    assert len(found) == text.count("```sh\n"), f"{page} has a command without its output"
    with serving() as server:
        for script, shown in found:
            command = ["bash", "-euo", "pipefail", "-c", script.replace("localhost:8080", server.url)]
            printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8", timeout=60)
            assert printed == shown, script
