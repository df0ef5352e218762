"""The examples run as their instructions say."""

import subprocess
import sys

from harness import ROOT, serving


def test_draw_a_game_prints_a_table_with_tiles() -> None:
    with serving() as server:
        picture = subprocess.check_output([sys.executable, ROOT / "examples/draw_a_game.py", server.url], text=True)
    assert picture.startswith("<svg") and picture.count('class="tile"') >= 10
