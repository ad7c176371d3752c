"""The Flask factory, which wires the rest together."""

import atexit
import logging
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from flask import Flask, Response, current_app, request
from flask_compress import Compress
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from webapp import api, pages
from webapp.api.errors import failure_response
from webapp.casino.health import try_writing
from webapp.casino.store.database import LOCK_TIMEOUT, UNAVAILABLE, Database
from webapp.casino.store.migrate import migrate, stored_key
from webapp.hosting.proxies import behind_proxies
from webapp.hosting.settings import connection_budget, database_url, read_settings
from webapp.site import body, context, limits
from webapp.site.errors import error_page
from webapp.site.templating import Environment

_PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_FILES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

_DEFAULTS = {
    # A failed commit must reach our error page, under test as in production.
    "PROPAGATE_EXCEPTIONS": False,
    # Brotli takes several times as long on a small page. Files that are streamed still get it.
    "COMPRESS_ALGORITHM": ["zstd", "gzip"],
    "COMPRESS_LEVEL": 3,
    "COMPRESS_REGISTER": False,
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; object-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class App(Flask):
    jinja_environment = Environment
    request_class = body.Request

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook is async. Flask would inspect each one again for every request."""
        return func

    def log_exception(self, exc_info: Any) -> None:
        """Name the route and not the path, which may hold a game's id."""
        self.logger.error("%s %s failed", request.method, request.url_rule, exc_info=exc_info)


def build_app(config: Mapping[str, Any]) -> Flask:
    logging.basicConfig(stream=sys.stdout, format="[%(asctime)s] [%(levelname)s] %(message)s")
    app = App("webapp", template_folder=_FILES / "templates", static_folder=_FILES / "static")
    app.config.update(_DEFAULTS | pages.DEFAULTS | read_settings(config))

    url, workers = database_url(app.config), max(app.config["WEB_CONCURRENCY"], 1)
    connections = max(connection_budget(app.config, workers) // workers, 1)
    database = Database(url, connections, revision=migrate(url))
    atexit.register(database.close)
    app.secret_key = app.secret_key or stored_key(database, "secret_key")
    app.extensions["cookie_key"] = stored_key(database, "cookie_key")
    # A server may fork next, and a connection must not cross a fork.
    database.engine.dispose()
    context.attach_database(app, database)

    app.wsgi_app = behind_proxies(  # type: ignore[method-assign,assignment]
        app.wsgi_app,
        app.config["TRUSTED_PROXIES"],
        app.config["FORCE_HTTPS"],
        is_http_allowed=_under("/healthz", *api.PATHS),
        address_header=app.config["ADDRESS_HEADER"],
    )
    _compress(app)
    app.before_request(limits.name_the_asker)
    app.before_request(body.refuse_bad_body)
    app.after_request(_add_headers)
    for failure in (HTTPException, *UNAVAILABLE):
        app.register_error_handler(failure, _answer_error)
    app.add_url_rule("/healthz", "health", _health)
    pages.register(app, is_sessionless=_under("/static", "/healthz", *api.PATHS))
    api.register(app)
    return app


def _under(*tops: str) -> Callable[[str], bool]:
    """A test of whether a path is one of these, or lies under one."""
    starts = tuple(f"{top}/" for top in tops)
    return lambda path: f"{path}/".startswith(starts)


def _compress(app: Flask) -> None:
    compressor = Compress(app)

    @app.after_request
    def compress(response: Response) -> Response:
        """A range counts the bytes of the file as it is, so it is sent as it is."""
        return response if response.status_code == 206 else compressor.after_request(response)


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response


def _answer_error(failure: Exception) -> Response:
    context.db().roll_back()
    cause = getattr(failure, "original_exception", None) or failure
    if isinstance(cause, UNAVAILABLE):
        _log_unavailable(cause)
        failure = ServiceUnavailable(retry_after=LOCK_TIMEOUT)
    assert isinstance(failure, HTTPException)
    is_api = _under(*api.PATHS)(request.path)
    response = failure_response(failure) if is_api else error_page(failure)
    response.headers.extend(item for item in failure.get_headers() if item[0] != "Content-Type")
    return response


def _log_unavailable(error: Exception) -> None:
    current_app.logger.error("The database is unavailable: %s", getattr(error, "orig", error))


def _health() -> Response:
    try:
        try_writing(context.db())
    except UNAVAILABLE as error:
        _log_unavailable(error)
        return Response(
            "The database does not answer, or refuses writes.\n", 503, mimetype="text/plain"
        )
    return Response("ok\n", mimetype="text/plain")
