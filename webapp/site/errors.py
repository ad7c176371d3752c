"""Our own error pages."""

from flask import Response, render_template
from werkzeug.exceptions import HTTPException

from webapp.casino.errors import TooMany
from webapp.site.context import db

_WORDS = {
    404: ("No such page", "There is nothing at this address."),
    405: ("Not that way", "This address cannot be opened like that."),
    413: ("Too much to read", "That form was larger than any of ours. Nothing was changed."),
    500: ("Our mistake", "Something went wrong on our side. Reload the page to see where you are."),
    503: ("Back in a moment", "The database is not available just now. Try again shortly."),
}
# It shows at the felt, where Back would leave, and as a page, where a reload would post again.
_EXPIRED = (
    "That form has expired",
    "Nothing was changed. You may have been signed out, or cookies may be off. "
    "Open the page again, and try once more.",
)


def error_page(error: HTTPException) -> Response:
    default = (error.name, str(error.description))
    return page(error.code, *_WORDS.get(error.code or 0, default))


def too_many_page(refusal: TooMany) -> Response:
    """For a limit that is met where no form can show it."""
    db().roll_back()
    response = page(429, "One moment", str(refusal))
    response.headers["Retry-After"] = refusal.retry_after
    return response


def expired_page() -> Response:
    return page(400, *_EXPIRED)


def page(
    status: int | None,
    title: str,
    text: str,
    onward: tuple[str, str] = ("Back to the table", "table.show"),
) -> Response:
    """`onward` is the button's words, and its endpoint."""
    html = render_template("error.html", title=title, text=text, onward=onward, is_error=True)
    return Response(html, status, mimetype="text/html")
