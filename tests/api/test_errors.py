import uuid

import pytest

from tests.support.api import error


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"\xff", b'"\xff"', b'"\\ud800"', b"NaN", b"[" * 8000 + b"]" * 8000, b"1e999"],
    ids=lambda body: repr(body[:10]),
)
def test_malformed_json(api, body):
    assert error(api.http.post("/game/new", data=body)) == (400, "BAD_REQUEST")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ([], "body"),
        ({}, "playerName"),
        ({"playerName": "A", "table": 6}, "table"),
        ({"playerName": "A", "table": "S17 H17"}, "table"),
        *(({"playerName": "A", "bet": bet}, "bet") for bet in (0, 1.5, "5", True, 100_001, 10**30)),
    ],
)
def test_mistyped_json_names_the_field(api, sql, body, field):
    response = api.call("POST", "/game/new", body)
    assert error(response) == (400, "VALIDATION_ERROR")
    assert response.json["message"].startswith(f"{field}: ")
    assert not sql("SELECT id FROM players")


@pytest.mark.parametrize("query", ["limit=0", "limit=1001", "offset=-1", "offset=1e40", "kind=x"])
def test_a_bad_query_names_the_field(api, query):
    response = api.call("GET", f"/ranking?{query}")
    assert error(response) == (400, "VALIDATION_ERROR")
    assert response.json["message"].startswith(query.split("=")[0])


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("GET", f"/game/{uuid.UUID(int=1)}", (404, "GAME_NOT_FOUND")),
        ("GET", "/game/nonsense", (404, "GAME_NOT_FOUND")),
        ("GET", "/player/nonsense", (404, "PLAYER_NOT_FOUND")),
        ("GET", "/game/a/b/c", (404, "NOT_FOUND")),
        ("GET", "/game/new", (405, "METHOD_NOT_ALLOWED")),
        ("POST", "/ranking", (405, "METHOD_NOT_ALLOWED")),
    ],
)
def test_wrong_addresses_get_json(api, method, path, expected):
    response = api.call(method, path)
    assert (error(response), response.json["path"]) == (expected, path)


def test_json_is_too_deep_at_the_same_level_on_every_python(api):
    def nested(levels):
        lists = "[" * levels + "]" * levels
        return api.http.post("/game/new", data=f'{{"playerName": "A", "x": {lists}}}')

    assert nested(499).status_code == 201
    assert error(nested(500)) == (400, "BAD_REQUEST")


def test_keys_that_mean_nothing_are_accepted_and_listed(api):
    question = {"hand": ["10", "6"], "upcard": "K"}
    assert "ignored" not in api.call("POST", "/advice", question).json
    answer = api.call("POST", "/advice", question | {"rules": "1D", "Table": "single"}).json
    assert (answer["table"], sorted(answer["ignored"])) == ("strip", ["Table", "rules"])
    game = api.new_game(wager=5).json
    assert (game["ignored"], api.play(game, "stand", why=1).json["ignored"]) == (["wager"], ["why"])
    renamed = api.call("PUT", f"/player/{game['playerId']}", {"newName": "Bo", "new_name": "Al"})
    assert renamed.json["ignored"] == ["new_name"]
    assert api.call("GET", "/chart?rules=1D").json["ignored"] == ["rules"]


def test_an_oversized_body(api):
    assert error(api.new_game(name="x" * 100_000)) == (413, "TOO_LARGE")
