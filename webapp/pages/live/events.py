"""A live table's server-sent events. Each carries the table as that viewer sees it."""

import atexit
from functools import lru_cache, partial
from urllib.parse import quote
from wsgiref.types import WSGIEnvironment

from flask import Blueprint, Flask, Response, current_app, get_template_attribute, request
from flask.blueprints import BlueprintSetupState
from flask.ctx import RequestContext
from flask.sessions import NullSession
from werkzeug.test import create_environ

from webapp.casino.errors import TooMany
from webapp.casino.live import watchers
from webapp.casino.live.state import LiveTable
from webapp.hosting import streams
from webapp.pages.live.broadcast import Broadcast, Listener
from webapp.pages.live.finding import find_table, own_id
from webapp.pages.live.scene import Scene
from webapp.pages.live.viewer import Viewer, viewer
from webapp.site.context import db, stacked_cards
from webapp.site.limits import client_address

blueprint = Blueprint("events", __name__)

# In each process. Where every stream holds a thread, some must be left for the pages.
MOST_STREAMS, MOST_STREAMS_ON_THREADS = 2000, 48
MOST_STREAMS_TO_AN_ADDRESS, MOST_STREAMS_TO_A_PLAYER = 400, 16
# These ask nginx and Fly's proxy not to hold events back.
_HEADERS = {"X-Accel-Buffering": "no", "Content-Encoding": "none"}


@blueprint.record_once
def _attach(state: BlueprintSetupState) -> None:
    app = state.app
    assert isinstance(app, Flask)
    broadcast = Broadcast(
        app.extensions["database"], partial(_tell, app), partial(stacked_cards, app)
    )
    app.extensions["broadcast"] = broadcast
    atexit.register(broadcast.close)


@blueprint.get("/live/<code>/events")
def stream(code: str) -> Response:
    live, player, address = find_table(code), own_id(), client_address()
    broadcast: Broadcast = current_app.extensions["broadcast"]
    _check_room(*broadcast.streams_open(address, player))
    member = live.member_of(player)
    pass_id = None if member or request.method == "HEAD" else watchers.admit(db(), live.code)
    db().commit()
    about = live.code, live.version, player, address, pass_id, request.script_root
    scene = Scene(live)
    first = _shared_part(scene) + _own_part(viewer(scene, member))
    body = streams.stay_open(first, lambda stream: broadcast.add(Listener(stream, *about)))
    return Response(body, mimetype="text/event-stream", headers=_HEADERS)


def _check_room(in_all: int, to_the_address: int, to_the_player: int) -> None:
    if in_all >= (MOST_STREAMS if streams.can_hand_over.get() else MOST_STREAMS_ON_THREADS):
        raise TooMany("This server has all the live connections that it can hold.", 30)
    is_greedy = (
        to_the_address >= MOST_STREAMS_TO_AN_ADDRESS or to_the_player >= MOST_STREAMS_TO_A_PLAYER
    )
    if is_greedy and current_app.config["RATELIMIT_ENABLED"]:
        raise TooMany("Too many pages are following live tables from here. Close some.", 30)


def _tell(app: Flask, live: LiveTable, listeners: list[Listener]) -> None:
    """Draw the table outside any request: once for all, and then each viewer's own parts."""
    for root in {listener.script_root for listener in listeners}:
        with RequestContext(app, _a_request_at(root).copy(), session=NullSession()):
            scene = Scene(live)
            shared = _shared_part(scene)
            for listener in [each for each in listeners if each.script_root == root]:
                you = viewer(scene, live.member_of(listener.player))
                if you != listener.viewer:
                    listener.viewer, listener.own_part = you, _own_part(you)
                overtaken = _overtaken(listener.version, live.version)
                listener.stream.send(overtaken + shared + listener.own_part)
                listener.version = live.version


@lru_cache(maxsize=8)
def _a_request_at(script_root: str) -> WSGIEnvironment:
    """Templates need a request for their links, which name no host."""
    return create_environ(base_url=f"http://localhost{quote(script_root)}")


def _shared_part(scene: Scene) -> bytes:
    """The start of an event, which is the same for every viewer."""
    html = get_template_attribute("live/room.html", "room")(scene)
    return b"id: %d\ndata: %b" % (scene.live.version, _one_line(html))


def _own_part(you: Viewer) -> bytes:
    """The end of an event, which is this viewer's alone."""
    return _one_line(get_template_attribute("live/own.html", "for_an_event")(you)) + b"\n\n"


def _one_line(html: str) -> bytes:
    return html.encode().replace(b"\n", b" ")


def _overtaken(sent: int, latest: int) -> bytes:
    """An empty event for each version that was replaced before it could be sent."""
    return b"".join([b"id: %d\ndata:\n\n" % version for version in range(sent + 1, latest)])
