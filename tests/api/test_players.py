import pytest

from tests.support import on_both_databases
from tests.support.api import Client, error

KEY = "sixteen-or-more-characters"
WIN, LOSS = "AS 9H KD 8C", "9S AH 9D KC"


def rename(api, player_id, name):
    return api.call("PUT", f"/player/{player_id}", {"newName": name})


@on_both_databases
def test_names_match_after_trimming_nfkc_and_case_folding(api):
    names = ["Straße", " STRASSE ", "\uff33trasse"]
    assert len({api.new_game(name=name).json["playerId"] for name in names}) == 1


@pytest.mark.parametrize("name", [" ", "x" * 31, "a\nb", "a\0", "\u202eevil", "\u200b", 7, None])
def test_a_bad_name_is_refused_by_field(api, name):
    response = api.new_game(name=name)
    assert error(response) == (400, "VALIDATION_ERROR")
    assert response.json["message"].startswith("playerName: ")


@on_both_databases
def test_renaming(api):
    alice = api.new_game(WIN).json["playerId"]
    api.new_game(name="Bob")
    assert error(rename(api, alice, "BOB")) == (409, "NAME_TAKEN")
    assert rename(api, alice, "ALICE").json["name"] == "ALICE"
    assert rename(api, alice, " 李雷 ").json == {
        **{"playerId": alice, "name": "李雷", "kind": "api"},
        **{"wins": 1, "losses": 0, "pushes": 0, "score": 1},
    }
    assert api.new_game(name="李雷").json["playerId"] == alice


def test_a_key_protects_the_player_that_it_created(app, api, sql):
    owner = Client(app, KEY)
    player = owner.new_game().json["playerId"]
    for stranger in (api, Client(app, KEY + "x")):
        assert error(stranger.new_game()) == (403, "FORBIDDEN")
        assert error(rename(stranger, player, "Mallory")) == (403, "FORBIDDEN")
    assert rename(owner, player, "Alicia").status_code == 200
    assert KEY not in str(sql("SELECT * FROM players"))
    assert error(Client(app, "short").new_game(name="Bob")) == (400, "VALIDATION_ERROR")


def test_a_key_cannot_claim_an_open_player(app, api):
    player = api.new_game().json["playerId"]
    assert error(Client(app, KEY).new_game()) == (403, "FORBIDDEN")
    assert error(rename(Client(app, KEY), player, "Mine")) == (403, "FORBIDDEN")
    assert api.new_game().status_code == 201


def test_a_key_in_another_scheme_makes_no_unprotected_player(api, sql):
    api.headers = {"Authorization": KEY}
    assert (error(api.new_game()), sql("SELECT 1 FROM players")) == ((403, "FORBIDDEN"), [])


@pytest.mark.parametrize("public", [{"FORCE_HTTPS": "1"}, {"TRUSTED_PROXIES": "1"}])
def test_a_public_server_requires_keys_and_takes_them_only_over_https(api, make_app, public):
    game, server = api.new_game().json, make_app(**public)
    stranger, owner = Client(server), Client(server, KEY)
    assert "plain HTTP" in owner.new_game(name="Bob").json["message"]
    for client in (stranger, owner):
        client.headers["X-Forwarded-Proto"] = "https"
    assert owner.new_game(name="Bob").status_code == 201
    for answer in (
        stranger.new_game(),
        rename(stranger, game["playerId"], "Mallory"),
        stranger.call("DELETE", f"/game/{game['gameId']}"),
    ):
        assert error(answer) == (403, "FORBIDDEN")
    assert "Bearer $KEY" in stranger.call("GET", "/docs").text
    assert Client(make_app(**public, API_REQUIRE_KEY="0")).new_game().status_code == 201


def test_a_host_may_require_keys(api, make_app, sql):
    game = api.new_game().json
    strict = make_app(API_REQUIRE_KEY="1")
    assert error(Client(strict).new_game(name="Bob")) == (403, "FORBIDDEN")
    assert error(Client(strict, KEY).new_game()) == (403, "FORBIDDEN")
    assert error(Client(strict).play(game, "stand")) == (403, "FORBIDDEN")
    assert Client(strict, KEY).new_game(name="Carol").status_code == 201
    assert sql("SELECT name FROM players ORDER BY name") == [("Alice",), ("Carol",)]


def test_a_site_player_can_be_read_but_not_played_or_renamed(api, visitor):
    visitor.sit("strip")
    assert api.call("GET", "/ranking").json == []
    visitor.deal(WIN)
    [person] = api.call("GET", "/ranking?kind=site").json
    assert error(rename(api, person["playerId"], "Mallory")) == (403, "FORBIDDEN")
    assert api.new_game(name=person["name"]).json["playerId"] != person["playerId"]
    assert api.record(person) == (1, 0, 0)


@on_both_databases
def test_the_ranking_goes_by_score_then_wins_then_folded_name(api):
    results = {"éa": [WIN], "Zed": [WIN], "bob": [WIN], "Max": [WIN, WIN, LOSS], "Al": [LOSS]}
    for name, games in results.items():
        for cards in games:
            api.new_game(cards, name)
    ranking = api.call("GET", "/ranking").json
    assert [(p["position"], p["name"]) for p in ranking] == list(
        enumerate(["Max", "bob", "Zed", "éa", "Al"], start=1)
    )
    assert api.call("GET", "/ranking?limit=2&offset=3&kind=api").json == ranking[3:]


def test_a_player_stored_without_a_likeness_is_found_by_the_cleaned_name(api, sql):
    """Version 1 stores such players, if it is still running after the upgrade."""
    player = api.new_game(name="Late Comer").json["playerId"]
    sql("UPDATE players SET likeness = NULL")
    assert api.new_game(name="Late  Comer").json["playerId"] == player
