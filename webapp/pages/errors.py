"""Our own error pages."""

from flask import Flask, render_template
from flask_wtf.csrf import CSRFError
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from webapp.pages.actions import go_to
from webapp.pages.session import OutOfDate

_WORDS = {
    404: ("No such page", "There is nothing at this address."),
    405: ("Not that way", "This address cannot be opened like that."),
    413: ("Too much to read", "That form was larger than any of ours. Nothing was changed."),
    429: ("Too fast", "There have been too many requests like this one. Try again shortly."),
    500: ("Our mistake", "Something went wrong on our side. Nothing was changed."),
    503: ("Back in a moment", "The database is not answering. Try again in a few seconds."),
}
_EXPIRED = (
    "That form has expired",
    "Nothing was changed. Open the page afresh and try again. Upcard needs its one cookie.",
)


def register(app: Flask) -> None:
    app.register_error_handler(OutOfDate, _out_of_date)


def error_page(error: HTTPException) -> str:
    default = (error.name, error.description)
    title, text = _EXPIRED if isinstance(error, CSRFError) else _WORDS.get(error.code or 0, default)
    return render_template("error.html", title=title, text=text)


def _out_of_date(_: OutOfDate) -> Response:
    return go_to("table.show", "That page was out of date. Here is the table as it stands.")
