"""The API against its own description, and against its docs."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.support.servers import RemoteVisitor, thread_server


@pytest.mark.slow
def test_schemathesis_finds_nothing(app, tmp_path):
    app.config["STACKED_CARDS"] = "2S 9H 3D 8C 2D 2H"
    with thread_server(app) as address:
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{address}/openapi.json"]
        options = "--seed 1 --max-examples 15 --checks all --generation-database none"
        # A schema cannot say which strings are tables, or which hands are possible.
        options += " --exclude-checks positive_data_acceptance"
        run = subprocess.run(
            command + options.split(), cwd=tmp_path, capture_output=True, text=True
        )
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"\d{3,} generated", run.stdout)


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("bash")), reason="needs curl, bash")
def test_the_docs_curl_examples_work_twice(app):
    app.config["STACKED_CARDS"] = "10S 9H 10D 8C"
    examples = re.findall(r"^curl .*", (ROOT / "docs/api.md").read_text("utf-8"), re.MULTILINE)
    ids, owners = {}, set()
    with thread_server(app) as address:
        for example in examples * 2:
            command = example.replace("http://localhost:8080", address) + " --fail --silent"
            answer = subprocess.check_output(["bash", "-c", command], env=os.environ | ids)
            if example == examples[0]:
                state = json.loads(answer)
                ids = {"GAME": state["gameId"], "PLAYER": state["playerId"]}
                owners.add(state["playerId"])
    assert len(examples) >= 6
    assert len(owners) == 1


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("bash")), reason="needs curl, bash")
def test_the_reference_page_has_every_route_and_its_examples_work(app, api):
    with thread_server(app) as address:
        page = RemoteVisitor(address).get("/docs")
        for path, methods in api.call("GET", "/openapi.json").json["paths"].items():
            for method, operation in methods.items():
                section = f"#{operation['operationId']}"
                assert page.text(f"{section} h3") == f"{method.upper()} {path}"
                game = api.new_game().json
                ids = {"GAME": game["gameId"], "PLAYER": game["playerId"]}
                command = page.one(f"{section} pre").text + " --fail --silent"
                subprocess.check_output(["bash", "-c", command], env=os.environ | ids)
    assert all(page.one(link["href"]) for link in page.all("main a[href^='#']"))
