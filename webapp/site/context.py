"""What every request has at hand: its one transaction, and a test's stacked cards."""

from flask import Flask, Response, current_app, g

from webapp.casino.store.database import Database, Transaction
from webapp.casino.sweep import Sweeper
from webapp.engine.cards import Cards, read_cards


def attach_database(app: Flask, database: Database) -> None:
    app.extensions["database"] = database
    app.teardown_request(_close)
    sweeper = app.extensions["sweeper"] = Sweeper(database, app.config["API_GAME_DAYS"])

    @app.after_request
    def sweep_once_answered(response: Response) -> Response:
        if response.status_code < 500:
            response.call_on_close(sweeper.sweep_if_due)
        return response


def db() -> Transaction:
    transaction: Transaction | None = g.get("transaction")
    if transaction is None:
        transaction = g.transaction = current_app.extensions["database"].transaction()
    return transaction


def _close(_: BaseException | None) -> None:
    if transaction := g.get("transaction"):
        transaction.roll_back()


def stacked_cards(app: Flask = current_app) -> Cards:
    return read_cards(app.config.get("STACKED_CARDS") or "")
