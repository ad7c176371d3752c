"""Static files, addressed by their content so that browsers may keep them for good."""

import hashlib
from pathlib import Path

from flask import Flask, Response, request


def register(app: Flask) -> None:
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
