"""Static files, addressed by their content so that browsers may keep them for good."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, request
from markupsafe import Markup

# Windows takes these from its registry, where they can be wrong. Browsers are told not to guess.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_FOR_GOOD = "public, max-age=31536000, immutable"


def register(app: Flask) -> None:
    for extension, kind in _TYPES.items():
        mimetypes.add_type(kind, extension)
    folder = Path(str(app.static_folder))
    _address_files(app, folder)
    _join_styles(app, folder / "styles")


def _address_files(app: Flask, folder: Path) -> None:
    digests = {
        path.relative_to(folder).as_posix(): _digest(path.read_bytes())
        for path in folder.rglob("*")
        if path.is_file()
    }

    @app.template_global()
    def asset(name: str) -> str:
        return f"{request.script_root}/static/{name}?v={digests[name]}"

    @app.after_request
    def cache_for_good(response: Response) -> Response:
        if request.endpoint == "static" and request.view_args:
            digest = digests.get(request.view_args["filename"])
            if digest and request.args.get("v") == digest:
                response.headers["Cache-Control"] = _FOR_GOOD
        return response


def _join_styles(app: Flask, folder: Path) -> None:
    """A page cannot be drawn until each of its style sheets has come, so several come as one."""
    sheets = {
        path.relative_to(folder).with_suffix("").as_posix(): path.read_bytes()
        for path in folder.rglob("*.css")
    }

    def joined(names: tuple[str, ...]) -> bytes:
        return b"".join(sheets[name] for name in names)

    @cache
    def address(names: tuple[str, ...]) -> str:
        return f"/static/joined/{','.join(names)}.css?v={_digest(joined(names))}"

    @app.template_global()
    def styles(*names: str) -> Markup:
        return Markup('<link rel="stylesheet" href="%s">') % (request.script_root + address(names))

    @app.get("/static/joined/<path:listed>.css")
    def joined_styles(listed: str) -> Response:
        names = tuple(dict.fromkeys(listed.split(",")))
        if not sheets.keys() >= set(names):
            abort(404)
        text = joined(names)
        lifetime = _FOR_GOOD if request.args.get("v") == _digest(text) else "no-cache"
        return Response(text, mimetype="text/css", headers={"Cache-Control": lifetime})


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]
