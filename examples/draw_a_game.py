"""Follows docs/guides/placement.md in Python, with a whole set in one hand, and prints the table as SVG.

python3 examples/draw_a_game.py http://127.0.0.1:8080 > table.svg
"""

import json
import random
import sys
from typing import Any, NamedTuple
from urllib.request import urlopen


class Domino(NamedTuple):
    """A tile as your own game has it."""

    key: str
    pips: tuple[int, int]

    def to_tile(self) -> dict[str, Any]:
        return {"id": self.key, "left": self.pips[0], "right": self.pips[1]}


def post(route: str, request: dict[str, Any]) -> bytes:
    with urlopen(f"{sys.argv[1]}/v1/{route}", json.dumps(request).encode()) as answer:
        return bytes(answer.read())


def ask(route: str, request: dict[str, Any]) -> Any:
    return json.loads(post(route, request))


avatars = [{"x": x, "y": y, "width": 64, "height": 80} for x, y in [(163, 0), (0, 310), (326, 310)]]
board = {"width": 390, "height": 700, "tileWidth": 40, "keepOut": avatars}
game = ask("layout", {"game": {"board": board}})["game"]
hand = [Domino(f"tile {high}{low}", (high, low)) for high in range(7) for low in range(high + 1)]
player = random.Random(1)

while moves := ask("moves", {"game": game, "hand": [held.to_tile() for held in hand]})["moves"]:
    move = player.choice(moves)
    table = ask("place", {"game": game, "tile": hand.pop(move["handIndex"]).to_tile(), "end": move.get("end")})
    game = table["game"]
    print(f"{table['placed']['id']} is laid, and {len(table['moved'])} others glide.", file=sys.stderr)
sys.stdout.buffer.write(post("render", {"game": game}))
