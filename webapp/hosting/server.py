"""The production server: gunicorn with threads, or waitress on Windows."""

import sys

from flask import Flask

from webapp import gunicorn_config


def serve(app: Flask, address: str) -> None:
    """Serve at `host:port` until told to stop."""
    if sys.platform == "win32":
        import waitress

        waitress.serve(app, listen=address, threads=gunicorn_config.threads)
        return

    from gunicorn.app.base import BaseApplication

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            settings = vars(gunicorn_config) | {"bind": address, "loglevel": "warning"}
            for name in settings.keys() & self.cfg.settings.keys():
                self.cfg.set(name, settings[name])

        def load(self) -> Flask:
            return app

    Server().run()
