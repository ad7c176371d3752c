"""Reading the tables and cards in a request. A refusal names the field at fault."""

from collections.abc import Iterable

from webapp.analysis.notation import read_card
from webapp.engine.cards import Cards
from webapp.engine.errors import in_field
from webapp.engine.tables import Table, choose_table


@in_field("table")
def read_table(typed: str) -> Table:
    return choose_table(typed)


def read_cards_in(field: str, typed: Iterable[str | int]) -> Cards:
    with in_field(field):
        return tuple(read_card(str(card)) for card in typed)
