"""The rule shorthand that players use, such as `6D H17 DAS LS`."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from webapp.engine.errors import BadInput, quoted
from webapp.engine.rules import Doubling, HoleCard, Rules


class RuleConflict(BadInput):
    """Two rules that cannot go together. `reason` says why, without the shorthand."""

    def __init__(self, tokens: tuple[str, str], reason: str) -> None:
        super().__init__(f"{' and '.join(tokens)} conflict: {reason}.")
        self.choices = [_CHOICE_OF[token] for token in tokens]
        self.reason = reason


@dataclass(frozen=True)
class Choice:
    """One field of `Rules`. Each token gives the field's value, and that value in words."""

    field: str
    label: str
    tokens: Mapping[str, tuple[Any, str]]

    def token(self, rules: Rules) -> str | None:
        value = getattr(rules, self.field)
        return next((token for token, (v, _) in self.tokens.items() if v == value), None)


CHOICES = (
    Choice("decks", "Decks", {f"{n}D": (n, str(n)) for n in range(1, 9)}),
    Choice("hits_soft_17", "Dealer on soft 17", {"S17": (False, "Stands"), "H17": (True, "Hits")}),
    Choice(
        "double_after_split", "Double after a split", {"DAS": (True, "Yes"), "NDAS": (False, "No")}
    ),
    Choice(
        "doubling",
        "Double on",
        {
            "DA2": (Doubling.ANY_TWO, "Any two cards"),
            "D9": (Doubling.NINE_TO_ELEVEN, "Hard 9 to 11"),
            "D10": (Doubling.TEN_OR_ELEVEN, "Hard 10 or 11"),
        },
    ),
    Choice("surrender", "Surrender", {"NS": (False, "No"), "LS": (True, "Late")}),
    Choice("most_hands", "Split to", {f"SP{n}": (n, f"{n} hands") for n in (4, 3, 2)}),
    Choice("resplit_aces", "Split aces again", {"NRSA": (False, "No"), "RSA": (True, "Yes")}),
    Choice(
        "natural_pays",
        "Blackjack pays",
        {f"{a}:{b}": (Fraction(a, b), f"{a} to {b}") for a, b in ((3, 2), (6, 5), (1, 1))},
    ),
    Choice(
        "hole_card",
        "Hole card",
        {"PEEK": (HoleCard.PEEK, "Dealer peeks"), "ENHC": (HoleCard.NONE, "None")},
    ),
)
_CHOICE_OF = {token: choice for choice in CHOICES for token in choice.tokens}
_ALWAYS_WRITTEN = CHOICES[:3]


def read_shorthand(text: str) -> Rules:
    chosen: dict[str, str] = {}
    for typed in text.replace(",", " ").split():
        token = typed.upper()
        if token not in _CHOICE_OF:
            raise BadInput(
                f"{quoted(typed)} is not a table or a rule. "
                "Use a table’s name, such as strip, or rules such as 6D H17 DAS LS."
            )
        earlier = chosen.setdefault(_CHOICE_OF[token].field, token)
        if earlier != token:
            raise BadInput(f"{earlier} and {token} conflict. Keep one of them.")
    if not chosen:
        raise BadInput("Name a table, such as strip, or give rules such as 6D H17 DAS LS.")
    if {"LS", "ENHC"} <= set(chosen.values()):
        raise RuleConflict(("LS", "ENHC"), "late surrender needs a hole card to peek at")
    return Rules(**{field: _CHOICE_OF[token].tokens[token][0] for field, token in chosen.items()})


def write_shorthand(rules: Rules) -> str | None:
    """The usual short form of these rules, or None if the shorthand cannot express them."""
    tokens = [
        choice.token(rules)
        for choice in CHOICES
        if choice in _ALWAYS_WRITTEN or choice.token(rules) != choice.token(Rules())
    ]
    text = " ".join(filter(None, tokens))
    return text if read_shorthand(text) == rules else None
