"""Sets Boneyard beside the PyPI package `dominoes`: the referee's speed, and the hints' strength.

Run `cargo build --release` and `pip install dominoes` first. The one argument is the number of rounds to play.
"""

import copy
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import mean, stdev

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests/e2e/python"))

import dominoes

from harness import ROOT, Server, serving
from twin import Twin


def print_speed() -> None:
    report = subprocess.check_output(["cargo", "bench", "-q", "--bench", "referee"], cwd=ROOT / "benches")
    ours = float(report.split()[0])
    rounds, began = 10_000, time.perf_counter()
    for _ in range(rounds):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))
    theirs = rounds / (time.perf_counter() - began)
    print(f"Random rounds a second: {ours:,.0f} against {theirs:,.0f}, or {ours / theirs:.0f} times as many")


def share_won(server: Server, game: dominoes.Game, side: int) -> float:
    twin, opponent = Twin(server, game), dominoes.players.probabilistic_alphabeta(start_move=12, sample_size=16)
    while game.result is None:
        if game.turn % 2 == side:
            hint = server.ask(
                "match/hint", {"match": twin.state["match"], "hand": twin.state["secret"]["hands"][game.turn]}
            )
            twin.play(*twin.as_move(hint["action"]))
        else:
            opponent(game)
            twin.play(*game.valid_moves[0])
    winner = twin.state["match"]["result"].get("winnerSide")
    return 0.5 if winner is None else float(winner == side)


def print_strength(rounds: int) -> None:
    with serving() as server:
        deals = (dominoes.Game.new() for _ in range(rounds // 2))
        shares = [mean(share_won(server, copy.deepcopy(deal), side) for side in (0, 1)) for deal in deals]
    print(f"Strong hints win {mean(shares):.1%} ± {stdev(shares) / len(shares) ** 0.5:.1%} of {rounds} rounds")


if __name__ == "__main__":
    random.seed(1)
    print_speed()
    print_strength(int(sys.argv[1]) if sys.argv[1:] else 400)
