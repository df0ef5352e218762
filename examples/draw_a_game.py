"""Plays a double-six set out, and prints the table as SVG. It needs only Python, and a running Boneyard.

python3 examples/draw_a_game.py http://127.0.0.1:8080 > table.svg
"""

import json
import random
import sys
from typing import Any
from urllib.request import urlopen


def post(route: str, request: dict[str, Any]) -> bytes:
    with urlopen(f"{sys.argv[1]}/v1/{route}", json.dumps(request).encode()) as answer:
        return bytes(answer.read())


game = {"board": {"width": 390, "height": 600}}
hand = [{"left": left, "right": right} for left in range(7) for right in range(left + 1)]
while moves := json.loads(post("moves", {"game": game, "hand": hand}))["moves"]:
    move = random.choice(moves)
    placed = json.loads(post("place", {"game": game, "hand": hand, "tile": move["tile"], "end": move.get("end")}))
    game, hand = placed["game"], placed["hand"]
sys.stdout.buffer.write(post("render", {"game": game}))
