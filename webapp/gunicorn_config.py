"""gunicorn's settings, for both the Procfile and `upcard serve`."""

import gc
import os
from typing import Any

bind = f"0.0.0.0:{os.environ.get('PORT') or 8080}"
workers = int(os.environ.get("WEB_CONCURRENCY") or 2)
# An idle connection would block a whole worker of the sync kind.
worker_class = "gthread"
threads = 8
# The workers share one start-up, and much of their memory.
preload_app = True
# Longer than the router's own 90 seconds, so that it never reuses a closed connection.
keepalive = 95
# Hosts kill a process 30 seconds after SIGTERM.
graceful_timeout = 20
# Nothing here uses gunicorn's control socket, and two servers would compete for it.
control_socket_disable = True
# There is no access log, since a path may hold a game's id.
logger_class = "webapp.hosting.gunicorn_log.Logger"


def when_ready(server: Any) -> None:
    """Runs once, before the workers fork, so that they share its results."""
    templates = server.app.wsgi().jinja_env
    for name in templates.list_templates():
        templates.get_template(name)
    # What exists by now lives for good. Collections need not walk it, or copy its pages.
    gc.freeze()
    gc.set_threshold(20_000)
