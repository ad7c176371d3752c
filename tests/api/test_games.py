import uuid

import pytest

from tests.support import each_case, on_both_databases
from tests.support.api import error

STATUS = {"win": "PLAYER_WINS", "loss": "DEALER_WINS", "push": "PUSH"}


def card(rank, suit):
    return {"rank": rank, "suit": suit, "hidden": rank is None}


def test_a_new_game_hides_the_hole_card_and_sets_no_cookie(api):
    response = api.new_game("AS KH 6D 8C")
    state, cards = response.json, [card("ACE", "SPADES"), card("SIX", "DIAMONDS")]
    assert (response.status_code, "Set-Cookie" in response.headers) == (201, False)
    assert api.call("GET", f"/game/{state['gameId']}").json == state
    assert uuid.UUID(state.pop("gameId")) != uuid.UUID(state.pop("playerId"))
    assert state == {
        "status": "IN_PROGRESS",
        "playerScore": 17,
        "dealerScore": 10,
        "playerCards": cards,
        "dealerCards": [card("KING", "HEARTS"), card(None, None)],
        "legalActions": ["HIT", "STAND"],
        "step": 0,
        "hands": [{"cards": cards, "score": 17, "bet": 1}],
        "net": None,
    }


# A game has no bankroll, so nobody is all in.
@each_case("rounds.csv", lambda case: "all in" not in case["name"])
def test_round(api, case):
    state = api.new_game(case["cards"], table=case["table"], bet=int(case["bet"] or 1)).json
    for move in case["moves"].split():
        state = api.play(state, move.title(), step=state["step"]).json
    assert (state["status"], state["net"]) == (STATUS[case["result"]], float(case["net"]))
    assert " ".join(str(hand["score"]) for hand in state["hands"]) == case["player_totals"]
    assert state["dealerScore"] == int(case["dealer_total"])
    counted = case["result"] if case["bet"] else None
    assert api.record(state) == tuple(int(result == counted) for result in STATUS)


def test_refused_moves_change_nothing(api):
    game = api.new_game().json
    assert error(api.play(game, "fold")) == (400, "BAD_REQUEST")
    assert error(api.play(game, "double")) == (409, "INVALID_MOVE")
    assert error(api.play(game, "stand", step=1)) == (409, "STALE_MOVE")
    assert api.call("GET", f"/game/{game['gameId']}").json == game
    api.play(game, "stand")
    assert error(api.play(game, "stand")) == (409, "INVALID_MOVE")
    assert api.record(game) == (1, 0, 0)


@pytest.mark.parametrize("suffix", ["", "/delete"])
def test_deleting_is_a_loss_only_for_an_unfinished_casino_game(api, suffix):
    games = [api.new_game().json, api.new_game("AS 9H KD 8C").json]
    for game in [*games, api.new_game(table="classroom").json]:
        path = f"/game/{game['gameId']}"
        assert api.call("DELETE", path + suffix).status_code == 204
        assert error(api.call("DELETE", path + suffix)) == (404, "GAME_NOT_FOUND")
    assert api.record(game) == (1, 1, 0)


@on_both_databases
def test_a_21st_unfinished_game_forfeits_the_oldest(api):
    games = [api.new_game().json for _ in range(20)]
    api.new_game("AS 9H KD 8C")
    assert api.record(games[0]) == (1, 0, 0)
    api.new_game()
    oldest, second = (api.call("GET", f"/game/{game['gameId']}").json for game in games[:2])
    assert (oldest["status"], oldest["net"], second["status"]) == ("DEALER_WINS", -1, "IN_PROGRESS")
    assert api.record(oldest) == (1, 1, 0)
