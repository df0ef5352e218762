"""Seeded requests for load."""

import random

from harness import Json, Server


def shuffled_set(rng: random.Random, max_pip: int) -> list[Json]:
    tiles = [{"left": left, "right": right} for left in range(max_pip + 1) for right in range(left + 1)]
    return rng.sample(tiles, len(tiles))


def placement(server: Server, rng: random.Random) -> Json:
    """A random game with 20 posed tiles, its next move, and the rest of the set."""
    game: Json = {}
    hand = shuffled_set(rng, 6)
    while moves := server.ask("moves", {"game": game, "hand": hand})["moves"]:
        move = rng.choice(moves)
        request = {"game": game, "tile": move["tile"], "end": move.get("end"), "hand": hand}
        if len(game.get("plays", [])) == 20:
            return request
        placed = server.ask("place", request)
        game, hand = placed["game"], placed["hand"]
    return placement(server, rng)


def partnership_actions(server: Server, rng: random.Random) -> list[Json]:
    """The first 100 requests of random rounds."""
    requests: list[Json] = []
    state: Json = {"actions": []}
    while len(requests) < 100:
        if not state["actions"]:
            state = server.ask("match/deal", {"match": {"rules": {"variant": "partnership"}}, "seed": len(requests)})
        action = {"seat": state["match"]["turn"]["seat"], "action": rng.choice(state["actions"])}
        requests.append({"match": state["match"], "secret": state["secret"]} | action)
        state = server.ask("match/act", requests[-1])
    return requests


def review_of_trains(server: Server) -> Json:
    """A review of a whole round of Mexican Train, the slowest of the usual requests."""
    start: Json = {"rules": {"variant": "mexican_train"}}
    state, log = server.ask("match/deal", {"match": start, "seed": 1}), [{"type": "deal", "seed": 1}]
    while state["actions"]:
        action = state["actions"][0]
        log.append({name: action[name] for name in ("type", "tile", "end") if name in action})
        mover = {"seat": state["match"]["turn"]["seat"], "action": action}
        state = server.ask("match/act", {"match": state["match"], "secret": state["secret"]} | mover)
    return {"match": start, "log": log, "seat": 0}


def views(server: Server, actions: list[Json]) -> list[Json]:
    """The view of the seat to move before each of `actions`, with its view of the step before."""
    requests: list[Json] = []
    for before, action in zip(actions[:1] + actions, actions, strict=False):
        previous = server.ask("match/view", {"match": before["match"], "seat": action["seat"]})["table"]["game"]
        hand = action["secret"]["hands"][action["seat"]]
        requests.append({"match": action["match"], "seat": action["seat"], "hand": hand, "previous": previous})
    return requests


def ordinary_requests(server: Server) -> dict[str, list[Json]]:
    """For each route, 100 seeded requests."""
    rng = random.Random(1)
    games = [placement(server, rng) for _ in range(100)]
    actions = partnership_actions(server, rng)

    def only(*members: str) -> list[Json]:
        return [{member: game[member] for member in members} for game in games]

    return {
        "train": [{"hand": shuffled_set(rng, 12)[:15]} for _ in range(100)],
        "place": only("game", "tile", "end"),
        "validate": only("game", "tile", "end"),
        "layout": only("game"),
        "moves": only("game", "hand"),
        "render": only("game"),
        "match/act": actions,
        "match/view": views(server, actions),
    }


def faulty_bodies() -> dict[str, Json]:
    """Bodies that are costly to refuse, and small enough to be refused on a worker."""
    tiles = [{"left": 99, "right": 99, "id": 0.5}] * 256
    return {
        "Every tile out of range": {"game": {"plays": tiles}, "hand": tiles, "tile": tiles[0]},
        "Twenty long unknown names": {"game": {"board": {f"{number:02}" * 24: 0 for number in range(20)}}},
        "Twenty misspelt names": {"game": {"board": {f"tileLeng{number:02}": 0 for number in range(20)}}},
        "A fault after 9 KB of poses": {
            "game": {"plays": [{"left": 1, "right": 1, "pose": {"x": 1, "y": 1, "rotation": 0}}] * 170},
            "tile": True,
        },
    }
