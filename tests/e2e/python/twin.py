"""Keeps a round of the PyPI package `dominoes` and a round of Boneyard in step."""

import dominoes

from harness import Json, Server

RULES = {"variant": "partnership", "lead": "any", "scoring": "all", "target": 1000}


def as_json(tile: dominoes.Domino) -> Json:
    return {"left": tile.first, "right": tile.second}


class Twin:
    """One round in both engines. The package's left end is `top`."""

    def __init__(self, server: Server, game: dominoes.Game) -> None:
        self.server, self.game = server, game
        hands = [[as_json(tile) for tile in hand] for hand in game.hands]
        self.state = server.ask(
            "match/act", {"match": {"rules": RULES, "leader": game.turn}, "secret": {"hands": hands}}
        )

    def play(self, tile: dominoes.Domino, left: bool) -> None:
        """Plays in both, and then passes in Boneyard, which the package does by itself."""
        self.act({"type": "play", "tile": as_json(tile), "end": "top" if left else "bottom"})
        self.game.make_move(tile, left)
        while self.state["actions"] == [{"type": "pass"}]:
            self.act({"type": "pass"})

    def act(self, action: Json) -> None:
        self.state = self.server.ask(
            "match/act", self.state | {"seat": self.state["match"]["turn"]["seat"], "action": action}
        )

    def as_move(self, action: Json) -> tuple[dominoes.Domino, bool]:
        """The package's name for a play. Where both ends show one number, it knows only the left."""
        board = self.game.board
        left = action.get("end") != "bottom" or board.left_end() == board.right_end()
        return dominoes.Domino(action["tile"]["left"], action["tile"]["right"]), left
