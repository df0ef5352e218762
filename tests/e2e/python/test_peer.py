"""Partnership rounds agree with an engine that is not ours, and a deal can be checked from its seed."""

import random
import re
from typing import Any

import dominoes

from harness import ROOT, serving
from twin import Twin


def test_five_hundred_rounds_agree_on_every_move_turn_and_score() -> None:
    random.seed(1)
    endings = set()
    with serving() as server:
        for number in range(500):
            twin = Twin(server, game := dominoes.Game.new(starting_player=number % 4))
            while game.result is None:
                assert twin.state["match"]["turn"]["seat"] == game.turn
                assert {twin.as_move(action) for action in twin.state["actions"]} == set(game.valid_moves)
                twin.play(*random.choice(game.valid_moves))
            result, points = twin.state["match"]["result"], game.result.points
            assert result["reason"] == ("out" if game.result.won else "blocked")
            assert twin.state["match"]["scores"] == result["points"] == [max(points, 0), max(-points, 0)]
            endings.add((result["reason"], result.get("winnerSide")))
    assert len(endings) == 5


def test_the_manual_shows_how_to_check_a_deal() -> None:
    (snippet,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/reference/matches.md").read_text(), re.DOTALL)
    names: dict[str, Any] = {}
    exec(snippet, names)
    with serving() as server:
        secret = server.ask("match/deal", {"match": {"rules": {"variant": "block"}}, "seed": "abc"})["secret"]
    dealt = [tile for tiles in (*secret["hands"], secret["stock"]) for tile in tiles]
    assert names["tiles"] == [f"{tile['left']}-{tile['right']}" for tile in dealt]
