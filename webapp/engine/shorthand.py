"""The rule shorthand that players use, such as `6D H17 DAS LS`."""

from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from webapp.engine.cards import DECK
from webapp.engine.errors import BadInput
from webapp.engine.rules import (
    EVERY_ROUND,
    FEWEST_CARDS,
    USUAL_PENETRATION,
    Doubling,
    HoleCard,
    Rules,
    Surrender,
    deepest_cut,
)

PENETRATIONS = range(50, 91)


class RuleConflict(BadInput):
    """Two rules that cannot go together. `reason` says why, without the shorthand."""

    def __init__(self, tokens: tuple[str, str], reason: str) -> None:
        super().__init__(f"{' and '.join(tokens)} conflict: {reason}.")
        self.choices = [CHOICE_OF[token] for token in tokens]
        self.reason = reason


class TooDeep(BadInput):
    """A penetration that the shoe is too small for."""

    def __init__(self, rules: Rules) -> None:
        shoe = "One deck is" if rules.decks == 1 else f"{rules.decks} decks are"
        super().__init__(
            f"{shoe} dealt to {deepest_cut(rules.decks, rules.deck)}% at most here, since a round "
            f"needs {FEWEST_CARDS} cards to start. Choose that, or leave the penetration out."
        )


@dataclass(frozen=True)
class Choice:
    """One field of `Rules`. Each token gives the field's value, and that value in words."""

    field: str
    label: str
    tokens: Mapping[str, tuple[Any, str]]
    # Tokens that a menu lists only while they are chosen.
    rarely: frozenset[str] = frozenset()
    # Other fields, which are false with the first token and true with any other.
    switches: tuple[str, ...] = ()

    @property
    def usual(self) -> str:
        return next(iter(self.tokens))

    def values(self, token: str) -> dict[str, Any]:
        """The fields that a token sets."""
        return {self.field: self.tokens[token][0]} | dict.fromkeys(
            self.switches, token != self.usual
        )

    def token(self, rules: Rules) -> str | None:
        value = getattr(rules, self.field)
        return next((token for token, (v, _) in self.tokens.items() if v == value), None)

    def selected(self, rules: Rules, sent: Sequence[str] = ()) -> str:
        """A menu's value: the one that was sent, or else that of these rules."""
        if own := [token for token in sent if token in self.tokens]:
            return own[0]
        # The usual penetration is blank, so that it follows the number of decks.
        is_blank = self.field == "penetration" and ("" in sent or rules == rules.as_usually_cut)
        return "" if is_blank else str(self.token(rules))

    def menu(self, selected: str) -> dict[str, str]:
        """Each option's value, and its words."""
        listed = [token for token in self.tokens if token == selected or token not in self.rarely]
        options = {token: self.tokens[token][1] for token in listed}
        if self.field != "penetration":
            return options
        return {"": f"Usual: {USUAL_PENETRATION}%, or {deepest_cut(1)}% at 1 deck"} | options


# The rules that make another game of it. Each one's first token is ordinary blackjack's.
TWISTS = (
    Choice("free_bets", "Free doubles and splits", {"NFREE": (False, "No"), "FREE": (True, "Yes")}),
    Choice(
        "dealer_22_pushes", "A dealer’s 22", {"NP22": (False, "Busts"), "P22": (True, "Pushes")}
    ),
    Choice(
        "deck",
        "Spanish 21 rules",
        {"NSPANISH": (DECK, "No"), "SPANISH": (DECK.without("10"), "Yes")},
        switches=("wins_at_21", "pays_bonuses", "doubles_any_hand", "rescue"),
    ),
    Choice(
        "charlie", "Charlie", {"NCC": (0, "No")} | {f"{n}CC": (n, f"{n} cards") for n in (5, 6, 7)}
    ),
)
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
    Choice(
        "surrender",
        "Surrender",
        {
            "NS": (Surrender.NONE, "No"),
            "LS": (Surrender.LATE, "Late"),
            "ES": (Surrender.EARLY, "Early"),
            "ES10": (Surrender.EARLY_BUT_NOT_ACE, "Early, not against an ace"),
        },
    ),
    Choice("most_hands", "Split to", {f"SP{n}": (n, f"{n} hands") for n in (4, 3, 2)}),
    Choice("resplit_aces", "Split aces again", {"NRSA": (False, "No"), "RSA": (True, "Yes")}),
    Choice("hit_split_aces", "Hit split aces", {"NHSA": (False, "No"), "HSA": (True, "Yes")}),
    Choice(
        "natural_pays",
        "Blackjack pays",
        {f"{a}:{b}": (Fraction(a, b), f"{a} to {b}") for a, b in ((3, 2), (7, 5), (6, 5), (1, 1))},
    ),
    Choice(
        "hole_card",
        "Hole card",
        {
            "PEEK": (HoleCard.PEEK, "Dealer peeks"),
            "ENHC": (HoleCard.NONE, "None"),
            "OBO": (HoleCard.ORIGINAL_BETS_ONLY, "None, original bets only"),
        },
    ),
    *TWISTS,
    Choice(
        "penetration",
        "Shuffle",
        {f"PEN{n}": (n, f"After {n}%") for n in PENETRATIONS}
        | {"CSM": (EVERY_ROUND, "Every round")},
        rarely=frozenset(f"PEN{n}" for n in PENETRATIONS if n % 5),
    ),
)
CHOICE_OF = {token: choice for choice in CHOICES for token in choice.tokens}
_ALWAYS_WRITTEN = CHOICES[:3]
_DEFAULTS = Rules()
_IMPLIES = {"SPANISH": "HSA"}
_CONFLICTS = {
    ("FREE", "SPANISH"): "Free Bet and Spanish 21 are different games",
    ("SPANISH", "NHSA"): "in Spanish 21 split aces may always be hit",
    **{
        (game, no_hole_card): f"{title} needs a dealer who peeks"
        for game, title in (("FREE", "Free Bet"), ("SPANISH", "Spanish 21"))
        for no_hole_card in ("ENHC", "OBO")
    },
    **{("SPANISH", f"{n}CC"): "a long 21 cannot be both a Charlie and a bonus" for n in (5, 6, 7)},
    ("LS", "ENHC"): "late surrender needs a hole card to peek at",
    ("LS", "OBO"): "late surrender needs a hole card to peek at",
    ("ES", "PEEK"): "early surrender needs a table with no hole card (ENHC or OBO)",
    ("ES10", "PEEK"): "early surrender needs a table with no hole card (ENHC or OBO)",
}


def apply_tokens(tokens: Iterable[str], base: Rules = _DEFAULTS) -> Rules:
    """The base rules, with these tokens in the place of its own."""
    chosen: dict[str, str] = {}
    for token in tokens:
        earlier = chosen.setdefault(CHOICE_OF[token].field, token)
        if earlier != token:
            raise BadInput(f"{earlier} and {token} conflict. Keep one of them.")
    for implied in [_IMPLIES[token] for token in chosen.values() if token in _IMPLIES]:
        chosen.setdefault(CHOICE_OF[implied].field, implied)
    values = dict(ChainMap(*[CHOICE_OF[token].values(token) for token in chosen.values()]))
    if base == base.as_usually_cut:
        values.setdefault("penetration", USUAL_PENETRATION)
    rules = replace(base, **values)
    for pair, reason in _CONFLICTS.items():
        if all(CHOICE_OF[token].token(rules) == token for token in pair):
            raise RuleConflict(pair, reason)
    return rules


def as_menus_mean(tokens: Sequence[str]) -> list[str]:
    """The tokens that a form's menus sent, less any default that another token overrules.

    Every menu sends a token, so SPANISH comes with the untouched NHSA, though it implies HSA.
    """
    settled = {CHOICE_OF[_IMPLIES[token]].usual for token in tokens if token in _IMPLIES}
    return [token for token in tokens if token not in settled]


def write_shorthand(rules: Rules) -> str | None:
    """The usual short form of these rules, or None if the shorthand cannot express them."""
    usual = Rules(decks=rules.decks, deck=rules.deck)
    tokens = [
        choice.token(rules)
        for choice in CHOICES
        if choice in _ALWAYS_WRITTEN
        or choice.token(rules) != choice.token(_DEFAULTS if choice in TWISTS else usual)
    ]
    written = list(filter(None, tokens))
    return " ".join(written) if apply_tokens(written) == rules else None


def twists_of(rules: Rules) -> str:
    """The tokens that set these rules apart from ordinary blackjack, such as `FREE P22`."""
    twists = [choice for choice in TWISTS if choice.token(rules) != choice.usual]
    return " ".join([str(choice.token(rules)) for choice in twists])


def as_ordinary(rules: Rules) -> Rules:
    """The same table, dealing ordinary blackjack."""
    return apply_tokens([choice.usual for choice in TWISTS], rules)
