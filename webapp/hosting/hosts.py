"""The hosts that Upcard recognises. Each ends HTTPS at a proxy, and wipes its disk on a restart."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Host:
    name: str
    # An environment variable that this host sets.
    marker: str
    # How many entries its proxies add to X-Forwarded-For, the visitor's own included.
    proxies: int
    # Whether it offers a disk that lasts, on which a SQLite file would be safe.
    has_volumes: bool = True
    # A header that holds the visitor's address, where X-Forwarded-For cannot be relied on.
    address_header: str | None = None
    # How long it waits for a server to stop before it kills it.
    seconds_to_stop: int = 30


HOSTS = (
    Host("Heroku", "DYNO", proxies=1, has_volumes=False),
    Host("Render", "RENDER", proxies=3),
    # Railway waits no time at all, unless it is asked to. railway.json asks.
    Host("Railway", "RAILWAY_ENVIRONMENT_NAME", proxies=1, address_header="X-Real-IP"),
    Host("Fly", "FLY_APP_NAME", proxies=2, seconds_to_stop=5),
)


def current_host() -> Host | None:
    return next((host for host in HOSTS if host.marker in os.environ), None)
