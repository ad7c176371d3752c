"""Games that are played with a blackjack table's cards, and that Upcard does not deal."""

import re

from webapp.engine.errors import BadInput

# Each game's name, how it may be typed, and how it differs.
_GAMES = (
    (
        "Pontoon",
        "pontoon",
        "In Britain you see neither of the dealer’s cards, and the dealer wins ties. In Australia "
        "and Asia it is like Spanish 21, but with no hole card",
    ),
    (
        "Blackjack Switch",
        "switch",
        "You play two hands and may swap their second cards, and a blackjack pays even money",
    ),
    (
        "Double Exposure",
        "double ?exposure|face ?up 21",
        "Both of the dealer’s cards lie face up, and the dealer wins ties",
    ),
    (
        "Super Fun 21",
        "super ?fun",
        "You may double or surrender on any number of cards, and most blackjacks pay even money",
    ),
    (
        "Zappit",
        "zap ?it|zappit",
        "You may swap a poor hand for two new cards, and a dealer’s 22 pushes",
    ),
    (
        "Double Attack",
        "double ?attack",
        "You may raise your bet after seeing the dealer’s card, and a blackjack pays even money",
    ),
    (
        "Power Blackjack",
        "power blackjack",
        "The shoe has no 9s or 10s, and you may triple or quadruple your bet",
    ),
    (
        "Lightning Blackjack",
        "lightning",
        "You pay a fee on every round, and a win earns a multiplier for the next",
    ),
    (
        "Chinese blackjack",
        "chinese|ban ?luck|ban ?nag",
        "The dealer may choose when to draw, and some hands pay double or more",
    ),
)


def refuse_other_games(text: str) -> None:
    for name, spelling, difference in _GAMES:
        if re.search(rf"(?i)\b(?:{spelling})\b", text):
            raise BadInput(
                f"Upcard does not deal {name}. {difference}. Our charts are not for that game, so "
                "do not use them there."
            )
