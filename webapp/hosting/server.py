"""The production server: gunicorn with threads, or waitress on Windows."""

import logging
import sys

from flask import Flask

from webapp import gunicorn_config
from webapp.hosting.logs import leave_out_paths

# Windows can watch at most 512 sockets at once.
_WAITRESS_THREADS, _WAITRESS_CONNECTIONS = 64, 500
# waitress reads a whole body before the app can refuse it. Past this size, it refuses by itself.
_WAITRESS_LARGEST_BODY = 64 * 1024


def serve(app: Flask, address: str) -> None:
    """Serve at `host:port` until told to stop."""
    if sys.platform == "win32":
        serve_with_waitress(app, address)
    else:
        serve_with_gunicorn(app, address)


def serve_with_waitress(app: Flask, address: str) -> None:
    import waitress

    logging.getLogger("waitress").addFilter(leave_out_paths)
    app.extensions["database"].hold_open()

    # waitress would remove the forwarded headers, which TRUSTED_PROXIES decides about.
    waitress.serve(
        app,
        listen=address,
        threads=_WAITRESS_THREADS,
        connection_limit=_WAITRESS_CONNECTIONS,
        max_request_body_size=_WAITRESS_LARGEST_BODY,
        clear_untrusted_proxy_headers=False,
    )


def serve_with_gunicorn(app: Flask, address: str) -> None:
    from gunicorn.app.base import BaseApplication

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            settings = vars(gunicorn_config) | {"bind": address, "loglevel": "warning"}
            for name in settings.keys() & self.cfg.settings.keys():
                self.cfg.set(name, settings[name])

        def load(self) -> Flask:
            return app

    Server().run()
