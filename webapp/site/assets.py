"""Static files, addressed by their content so that browsers may keep them for good."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Flask, Response, request

# Windows takes these from its registry, where they can be wrong. Browsers are told not to guess.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def register(app: Flask) -> None:
    for extension, kind in _TYPES.items():
        mimetypes.add_type(kind, extension)
    folder = Path(str(app.static_folder))
    digests = {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:8]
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
                response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
