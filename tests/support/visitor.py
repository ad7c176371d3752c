"""A person with a browser, who knows the site only by its HTML hooks."""

import re
from functools import cached_property, lru_cache

from bs4 import BeautifulSoup


@lru_cache(maxsize=64)
def _parsed_form(html):
    return BeautifulSoup(html, "html.parser")


class Page:
    """Parsing a page takes longer than serving it, so only what a test looks at is parsed."""

    def __init__(self, status, text):
        self.status, self.html = status, text

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    def narrowed_to(self, selector):
        """The form alone, if the selector is a form's id. Otherwise the whole page."""
        form_id = re.escape(selector.removeprefix("#"))
        form = re.search(rf'<form\b[^>]*\sid="{form_id}".*?</form>', self.html, re.DOTALL)
        return _parsed_form(form[0]) if form else self.soup

    def one(self, selector):
        return self.soup.select_one(selector)

    def all(self, selector):
        return self.soup.select(selector)

    def text(self, selector="main"):
        return " ".join(" ".join(part.get_text() for part in self.all(selector)).split())

    def form(self, selector, **changes):
        """The form's action and its fields as found, with these changes."""
        form = self.narrowed_to(selector).select_one(f"form{selector}")
        inputs = form.select("input[name]:not([type=radio], [type=checkbox]), input[name]:checked")
        return form["action"], {i["name"]: i.get("value", "") for i in inputs} | changes

    def cards(self, selector):
        return " ".join(image["data-card"] for image in self.all(f"{selector} img[data-card]"))

    @property
    def alert(self):
        return self.text("[role=alert]")

    @property
    def notice(self):
        return self.text("[role=status]")

    @property
    def chips(self):
        return self.one("#bankroll")["data-chips"]

    @property
    def remaining(self):
        return int(self.one("#shoe")["data-remaining"])

    @property
    def commitment(self):
        return self.one("#shoe")["data-commitment"]

    @property
    def legal(self):
        buttons = self.narrowed_to("#moves").select("#moves button[name=move]:not([disabled])")
        return sorted(button["value"] for button in buttons)

    @property
    def table(self):
        """Everything that a refused or repeated form must leave alone."""
        purse = self.one("#bankroll") and self.chips
        return self.cards("#dealer"), self.cards(".hand"), purse, self.remaining, self.legal


class Visitor:
    def __init__(self, app):
        self.app, self.client, self.page = app, app.test_client(), None

    def another_tab(self):
        """A browser with a copy of this one's cookie."""
        tab = Visitor(self.app)
        tab.client.set_cookie("upcard", self.client.get_cookie("upcard").value)
        return tab

    def request(self, method, path, data=None, headers=None):
        response = self.client.open(path, method=method, data=data, headers=headers)
        return response.status_code, response.headers, response.text

    def get(self, path):
        status, _, text = self.request("GET", path)
        self.page = Page(status, text)
        return self.page

    def get_through(self, path):
        """Follow the redirect that this address answers with."""
        return self.get(self.request("GET", path)[1]["Location"])

    def post(self, action, fields):
        status, headers, text = self.request("POST", action, fields)
        if status == 303:
            return self.get(headers["Location"])
        assert status >= 400, "a form post answers 303 or an error"
        self.page = Page(status, text)
        return self.page

    def submit(self, selector, **changes):
        return self.post(*self.page.form(selector, **changes))

    def sit(self, table, **fields):
        self.get("/")
        return self.submit("#sit", table=table, **fields)

    def deal(self, cards=None, bet="10", **fields):
        """Bet. `cards` stacks the shoe, if this bet is the one that shuffles it."""
        if cards is not None:
            self.app.config["STACKED_CARDS"] = cards
        self.get("/table")
        return self.submit("#bet", **({"bet": bet} if bet is not None else {}), **fields)

    def play(self, moves):
        for move in moves.split():
            assert move in self.page.legal
            self.submit("#moves", move=move)
        return self.page

    def finish(self):
        while self.page.legal:
            self.play("stand" if "stand" in self.page.legal else self.page.legal[0])
        return self.page
