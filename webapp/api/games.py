"""Starting, playing and deleting games."""

from collections.abc import Iterable
from functools import partial
from uuid import UUID

from msgspec import UNSET

from webapp.api import schemas
from webapp.api.access import bearer_key, require_key
from webapp.api.fields import read_table
from webapp.api.routing import route
from webapp.casino import api_games
from webapp.casino.api_games import ApiGame
from webapp.casino.people import keys
from webapp.casino.store import limits
from webapp.chance import new_secret
from webapp.engine.cards import RANKS, SUITS, Card
from webapp.engine.errors import in_field
from webapp.engine.money import CHIP
from webapp.engine.play import deal
from webapp.engine.round import DEALER, Result, Seat, read_move
from webapp.engine.shoe import Shoe
from webapp.engine.view import view_round
from webapp.site.context import db, stacked_cards
from webapp.site.limits import spend

_STATUS: dict[Result | None, schemas.Status] = {
    None: "IN_PROGRESS",
    Result.WIN: "PLAYER_WINS",
    Result.LOSS: "DEALER_WINS",
    Result.PUSH: "PUSH",
}


@route("POST", "/game/new", status=201, errors=(403, 409, 429))
def new_game(body: schemas.NewGame) -> schemas.State:
    """Deal a game to the API player of this name, who is created if need be."""
    table = read_table(body.table)
    shoe = Shoe.of(table.rules, new_secret()).shuffled(stacked=stacked_cards())
    round = deal(table, shoe.upcoming(), Seat((int(body.bet) * CHIP,)))
    with in_field("playerName"):
        count = partial(spend, limits.NEW_PLAYERS)
        player = keys.find_or_create(db(), body.player_name, bearer_key(), count)
    keys.check(require_key(player), bearer_key())
    return _state(api_games.start(db(), player, round))


@route("GET", "/game/{id}", errors=(404,))
def get_game(id: UUID | None) -> schemas.State:
    """The game as it stands."""
    return _state(api_games.find(db(), id))


@route("POST", "/game/{id}/play", errors=(403, 404, 409))
def play(id: UUID | None, body: schemas.Play) -> schemas.State:
    """Make a move. With `step`, a repeated request cannot move twice."""
    player, game = api_games.lock(db(), id)
    return _state(
        api_games.move(db(), require_key(player), game, read_move(body.action), body.step)
    )


@route("DELETE", "/game/{id}", status=204, errors=(403, 404))
def delete_game(id: UUID | None) -> None:
    """Delete a game. An unfinished one counts as a loss."""
    player, game = api_games.lock(db(), id)
    api_games.delete(db(), require_key(player), game)


@route("DELETE", "/game/{id}/delete", status=204, errors=(403, 404))
def delete_game_by_verb(id: UUID | None) -> None:
    """The same as DELETE /game/{id}."""
    delete_game(id)


def _state(game: ApiGame) -> schemas.State:
    round = view_round(game.round)
    return schemas.State(
        game_id=game.id,
        player_id=game.player_id,
        status=_STATUS[round.result],
        player_score=round.hand.total,
        dealer_score=round.dealer.total,
        player_cards=_cards(round.hand.cards),
        dealer_cards=_cards(round.cards_at(DEALER)),
        legal_actions=[move.name for move in round.legal],
        step=len(round.moves),
        hands=[
            schemas.Hand(
                _cards(hand.cards), hand.total, _chips(hand.stake), _chips(hand.free) or UNSET
            )
            for hand in round.hands
        ],
        net=None if round.net is None else _chips(round.net),
    )


def _cards(cards: Iterable[Card | None]) -> list[schemas.Card]:
    return [
        schemas.Card(RANKS[card.rank].upper(), SUITS[card.suit].upper(), hidden=False)
        if card
        else schemas.Card(None, None, hidden=True)
        for card in cards
    ]


def _chips(amount: int) -> float:
    """A JSON number that prints as the exact amount: 10, 7.5, 1.2."""
    return amount / CHIP if amount % CHIP else amount // CHIP
