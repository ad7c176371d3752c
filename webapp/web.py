"""What every route shares: the request's one transaction, and the cards that a test stacks."""

from flask import Flask, current_app, g

from webapp.casino.database import Database, Transaction
from webapp.engine.cards import Cards, read_cards


def attach_database(app: Flask, database: Database) -> None:
    app.extensions["database"] = database
    app.teardown_request(_close)


def db() -> Transaction:
    if "transaction" not in g:
        g.transaction = current_app.extensions["database"].transaction()
    transaction: Transaction = g.transaction
    return transaction


def _close(_: BaseException | None) -> None:
    if transaction := g.pop("transaction", None):
        transaction.close()


def stacked_cards() -> Cards:
    return read_cards(current_app.config.get("STACKED_CARDS") or "")
