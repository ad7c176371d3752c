"""Standing behind proxies: whose forwarded headers to believe, and sending pages to HTTPS."""

import logging
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.datastructures import EnvironHeaders
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.utils import redirect
from werkzeug.wsgi import get_current_url

_FORWARDED = ("HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO", "HTTP_FORWARDED")


def behind_proxies(
    app: WSGIApplication,
    proxies: int,
    force_https: bool,
    is_http_allowed: Callable[[str], bool],
    address_header: str | None,
) -> WSGIApplication:
    if address_header:
        app = _taking_the_address_from(app, address_header)
    if force_https:
        app = _redirecting_to_https(app, is_http_allowed)
    if proxies or force_https:
        # The scheme is believed even from an untrusted proxy, or the redirect would never end.
        # Whoever lies about it exposes only their own request.
        app = ProxyFix(app, x_for=proxies, x_proto=1)
    return app if proxies else _warning_of_a_proxy(app)


def _taking_the_address_from(app: WSGIApplication, header: str) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if address := EnvironHeaders(environ).get(header):
            environ["REMOTE_ADDR"] = address
        return app(environ, start_response)

    return answer


def _redirecting_to_https(
    app: WSGIApplication, is_http_allowed: Callable[[str], bool]
) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = "/" + environ["PATH_INFO"].lstrip("/")
        if environ["wsgi.url_scheme"] == "https" or is_http_allowed(path):
            return app(environ, start_response)
        address = get_current_url(environ).replace("http", "https", 1)
        return redirect(address, 308)(environ, start_response)

    return answer


def _warning_of_a_proxy(app: WSGIApplication) -> WSGIApplication:
    has_warned = False

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        nonlocal has_warned
        if not has_warned and any(header in environ for header in _FORWARDED):
            has_warned = True
            logging.getLogger(__name__).warning(
                "A request came with X-Forwarded headers, but TRUSTED_PROXIES is 0. If there are "
                "proxies, set it to their number, or all visitors share one address and its limits."
            )
        return app(environ, start_response)

    return answer
