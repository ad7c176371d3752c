"""What the game and player routes read and answer.

A request field's description also completes the sentence "Expected …" in its error message.
"""

from typing import TYPE_CHECKING, Annotated, Literal
from uuid import UUID

from msgspec import UNSET, Meta, Struct, UnsetType

from webapp.analysis.counter.plays import MOST_PLAYS
from webapp.casino.people.names import LONGEST_NAME
from webapp.casino.people.players import Kind
from webapp.engine.cards import RANKS, SUITS
from webapp.engine.money import CHIP, MAX_BET
from webapp.engine.round import Move
from webapp.engine.side_bets import SIDE_BETS

if TYPE_CHECKING:
    Rank = str
    Suit = str
    Action = str
else:
    Rank = Literal[tuple(name.upper() for name in RANKS.values())]
    Suit = Literal[tuple(name.upper() for name in SUITS.values())]
    Action = Literal[tuple(move.name for move in Move)]

Name = Annotated[
    str,
    Meta(description=f"a name of 1 to {LONGEST_NAME} characters", min_length=1, examples=["Alice"]),
]
TableName = Annotated[
    str,
    Meta(description="a table's name or rule shorthand", examples=["strip", "2D H17 DAS"]),
]
Bet = Annotated[
    float,
    Meta(
        description=f"a whole number of chips from 1 to {MAX_BET // CHIP:,}",
        ge=1,
        le=MAX_BET // CHIP,
        multiple_of=1,
    ),
]
Plays = Annotated[
    int, Meta(description=f"how many count plays, from 0 to {MOST_PLAYS}", ge=0, le=MOST_PLAYS)
]
Ignored = Annotated[
    list[str] | UnsetType,
    Meta(description="the request's keys that mean nothing here; left out if there are none"),
]
SIDE_NAMES = f"a side bet's name: {', '.join(SIDE_BETS)}"
Status = Literal["IN_PROGRESS", "PLAYER_WINS", "DEALER_WINS", "PUSH"]


class Schema(Struct, rename="camel"):
    pass


class NewGame(Schema):
    player_name: Name
    table: TableName = "simple"
    bet: Bet = 1


class Play(Schema):
    action: Annotated[str, Meta(description="a move's name, in any letter case", examples=["HIT"])]
    step: Annotated[int | None, Meta(description="the game's current step, an integer")] = None


class Rename(Schema):
    new_name: Name


class RankingQuery(Schema):
    limit: Annotated[int, Meta(description="an integer from 1 to 1,000", ge=1, le=1000)] = 100
    offset: Annotated[int, Meta(description="an integer from 0 up", ge=0, le=2**31 - 1)] = 0
    kind: Annotated[Kind | UnsetType, Meta(description="site or api, or left out for both")] = UNSET


class Card(Schema):
    """The dealer's hole card is hidden, and has no rank or suit."""

    rank: Rank | None
    suit: Suit | None
    hidden: bool


class Hand(Schema):
    """One of the player's hands. A split makes another."""

    cards: list[Card]
    score: int
    bet: Annotated[float, Meta(description="the chips at stake on it")]
    free: Annotated[float | UnsetType, Meta(description="its free stake, if it has one")] = UNSET


class State(Schema):
    """A game as it stands."""

    game_id: Annotated[UUID, Meta(description="whoever knows it can play the game")]
    player_id: UUID
    status: Status
    player_score: Annotated[int, Meta(description="the total of the hand in play, or the last one")]
    dealer_score: Annotated[int, Meta(description="the total of the dealer's face-up cards")]
    player_cards: Annotated[list[Card], Meta(description="the hand in play, or the last one")]
    dealer_cards: list[Card]
    legal_actions: list[Action]
    step: Annotated[int, Meta(description="the number of moves made")]
    hands: list[Hand]
    net: Annotated[float | None, Meta(description="chips won or lost; null until the end")]
    ignored: Ignored = UNSET


class _Figures(Schema):
    player_id: UUID
    name: str
    kind: Kind
    wins: int
    losses: int
    pushes: int
    score: Annotated[int, Meta(description="wins less losses")]


class Player(_Figures):
    """A player's public figures."""

    ignored: Ignored = UNSET


class RankedPlayer(_Figures):
    """A player, with their place in the ranking."""

    position: int
