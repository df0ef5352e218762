"""A client made by openapi-python-client calls every operation."""

from boneyard_client import Client, models
from boneyard_client.api.hand import moves, train
from boneyard_client.api.match import act, deal, hint, replay, rules, view
from boneyard_client.api.service import healthz, metrics
from boneyard_client.api.table import layout, place, render, validate
from harness import serving


def test_a_generated_client_calls_every_operation() -> None:
    with serving() as server, Client(server.url, raise_on_unexpected_status=True) as client:
        opening = models.PlayInput(left=6, right=6, id="first", data={"seat": 0})
        laid = layout.sync(client=client, body=models.LayoutRequest(game=models.GameInput(plays=[opening])))
        assert isinstance(laid, models.LayoutAnswer)
        assert (laid.game.plays[0].id, laid.game.plays[0].pose.x) == ("first", 195)

        game = models.GameInput.from_dict(laid.game.to_dict())
        hand = [models.TileInput(left=3, right=6, id=1), models.TileInput(left=3, right=5, id=2)]
        offers = moves.sync(client=client, body=models.MovesRequest(game=game, hand=hand))
        assert isinstance(offers, models.MovesAnswer)
        assert [offer.end for offer in offers.moves] == [models.End.TOP, models.End.BOTTOM]

        placed = place.sync(client=client, body=models.PlaceRequest(game=game, tile=hand[0], end=models.End.TOP))
        assert isinstance(placed, models.PlaceAnswer)
        assert placed.placed.pose == offers.moves[0].pose

        refused = place.sync(client=client, body=models.PlaceRequest(game=game, tile=hand[1]))
        verdict = validate.sync(client=client, body=models.ValidateRequest(game=game, tile=hand[1]))
        assert isinstance(refused, models.Problem) and isinstance(verdict, models.ValidateAnswer)
        assert (refused.code, refused.errors) == (models.ProblemCode.ILLEGAL_MOVE, verdict.violations)

        best = train.sync(client=client, body=models.TrainRequest(hand=hand, start=6))
        assert isinstance(best, models.TrainAnswer)
        assert [(tile.id, tile.flipped) for tile in best.train] == [(1, True), (2, False)]

        assert str(render.sync(client=client, body=models.RenderRequest(game=game))).startswith("<svg")
        assert b"ok" in healthz.sync_detailed(client=client).content
        assert "boneyard_http_requests_total" in str(metrics.sync(client=client))


def test_a_generated_client_plays_a_match() -> None:
    with serving() as server, Client(server.url, raise_on_unexpected_status=True) as client:
        match = models.MatchInput(rules=models.MatchRulesInput(variant=models.Variant.ALL_FIVES))
        state = deal.sync(client=client, body=models.DealRequest(match=match, seed="first"))
        while isinstance(state, models.MatchAnswer) and state.match.status != models.Status.MATCH_OVER:
            match = models.MatchInput.from_dict(state.match.to_dict())
            if isinstance(turn := state.match.turn, models.Turn):
                secret = models.SecretInput.from_dict(state.secret.to_dict())
                advice = hint.sync(client=client, body=models.HintRequest(match=match, hand=secret.hands[turn.seat]))
                assert isinstance(advice, models.HintAnswer)
                request = models.ActRequest(match=match, secret=secret, seat=turn.seat, action=advice.action)
                state = act.sync(client=client, body=request)
            else:
                state = deal.sync(client=client, body=models.DealRequest(match=match, seed=state.match.round_))
        assert isinstance(state, models.MatchAnswer) and max(state.match.scores) >= 250


def test_a_generated_client_replays_a_log_and_views_the_match() -> None:
    with serving() as server, Client(server.url, raise_on_unexpected_status=True) as client:
        match = models.MatchInput(rules=models.MatchRulesInput(variant=models.Variant.MEXICAN_TRAIN))
        log = [models.LogEntry(type_=models.EntryType.DEAL, seed="first")]
        state = replay.sync(client=client, body=models.ReplayRequest(match=match, log=log))
        assert isinstance(state, models.MatchAnswer)
        assert [event.type_ for event in state.events] == [models.EventType.DEAL, models.EventType.PLAY]

        hand = [models.TileInput.from_dict(tile.to_dict()) for tile in state.secret.hands[0]]
        request = models.ViewRequest(match=models.MatchInput.from_dict(state.match.to_dict()), seat=0, hand=hand)
        seen = view.sync(client=client, body=request)
        assert isinstance(seen, models.ViewAnswer)
        assert [choice.action for choice in seen.choices] == state.actions


def test_a_generated_client_fills_in_a_lobby() -> None:
    with serving() as server, Client(server.url, raise_on_unexpected_status=True) as client:
        chosen = models.MatchRulesInput(variant=models.Variant.JAMAICAN)
        lobby = rules.sync(client=client, body=models.RulesRequest(rules=chosen))
        assert isinstance(lobby, models.RulesAnswer) and lobby.rules.shut_out is True


def test_a_generated_client_keeps_a_value_from_a_later_release() -> None:
    violation = {"code": "later", "pointer": "", "detail": "", "facts": {"end": "later"}}
    problem = {"type": "", "title": "", "status": 422, "detail": "", "code": "later", "errors": [violation]}
    event = {"type": "later", "reason": "later", "end": "later"}
    assert models.Problem.from_dict(problem).to_dict() == problem
    assert models.Event.from_dict(event).to_dict() == event
    assert models.Action.from_dict({"type": "draw", "reasons": ["later"]}).reasons == ["later"]
    assert models.Why.from_dict({"measure": "later", "action": 0, "best": 1}).measure == "later"
    assert models.Violation.from_dict(violation | {"code": "overlap"}).code is models.ViolationCode.OVERLAP
