"""Our own error pages."""

from flask import Flask, Response, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, validate_csrf
from werkzeug.exceptions import HTTPException

from webapp.site.actions import go_to
from webapp.site.visit import OLD_TOKEN, OutOfDate

_WORDS = {
    404: ("No such page", "There is nothing at this address."),
    405: ("Not that way", "This address cannot be opened like that."),
    413: ("Too much to read", "That form was larger than any of ours. Nothing was changed."),
    500: ("Our mistake", "Something went wrong on our side. Nothing was changed."),
    503: ("Back in a moment", "The database is not answering. Try again in a few seconds."),
}
_EXPIRED = (
    "That form has expired",
    "Nothing was changed. Open the page afresh and try again. Upcard needs its one cookie.",
)


def register(app: Flask) -> None:
    app.register_error_handler(OutOfDate, _out_of_date)
    app.register_error_handler(CSRFError, _bad_token)


def error_page(error: HTTPException) -> Response:
    default = (error.name, str(error.description))
    return _page(error.code, *_WORDS.get(error.code or 0, default))


def _page(status: int | None, title: str, text: str) -> Response:
    page = render_template("error.html", title=title, text=text)
    return Response(page, status, mimetype="text/html")


def _bad_token(error: CSRFError) -> ResponseReturnValue:
    """A form from before this browser signed in or out is no forgery, only out of date."""
    try:
        validate_csrf(request.form.get("csrf_token"), token_key=OLD_TOKEN)
    except ValueError:
        return _page(400, *_EXPIRED)
    return _out_of_date(error)


def _out_of_date(_: Exception) -> ResponseReturnValue:
    return go_to("table.show", "That page was out of date. Here is the table as it stands.")
