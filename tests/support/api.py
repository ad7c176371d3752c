"""A program that plays through the JSON API."""


class Client:
    def __init__(self, app, key=None):
        self.app, self.http = app, app.test_client()
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}

    def call(self, method, path, body=None, **options):
        return self.http.open(path, method=method, json=body, headers=self.headers, **options)

    def new_game(self, cards="10S 9H 10D 8C", name="Alice", **fields):
        self.app.config["STACKED_CARDS"] = cards
        return self.call("POST", "/game/new", {"playerName": name} | fields)

    def play(self, game, action, **fields):
        return self.call("POST", f"/game/{game['gameId']}/play", {"action": action} | fields)

    def record(self, game):
        player = self.call("GET", f"/player/{game['playerId']}").json
        return player["wins"], player["losses"], player["pushes"]


def error(response):
    """The status and code of an answer, which must be the whole error body."""
    assert list(response.json) == ["timestamp", "status", "code", "message", "path"]
    assert response.json["status"] == response.status_code
    return response.status_code, response.json["code"]
