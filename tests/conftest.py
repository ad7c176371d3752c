import atexit
import gc
import os
import random
import shutil
import time
from datetime import timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from scripts.bench.servers import postgres_database, procfile_server
from tests import shortcuts
from tests.support.api import Client
from tests.support.servers import thread_server
from tests.support.visitor import Visitor
from webapp import create_app
from webapp.casino.people import passwords
from webapp.casino.store.migrate import migrate
from webapp.hosting.hosts import HOSTS
from webapp.hosting.settings import FROM_ENVIRONMENT
from webapp.site import templating

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# No test is about speed, and a busy machine must not fail one.
expect.set_options(timeout=30_000)
# Parsed pages are many small objects, and collecting them so often takes much of a test's time.
gc.set_threshold(50_000)
# The shell is the same engine without a browser's windows, and opens a page in half the time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")


def pytest_addoption(parser):
    parser.addoption(
        "--lag",
        type=float,
        default=0,
        help="hold each answer to a browser for so many seconds, to find tests that do not wait",
    )


def pytest_itemcollected(item):
    """A test that needs a browser or a server is slow."""
    if {"open_tab", "serve", "cluster", "postgres_url"} & set(item.fixturenames):
        item.add_marker("slow")


def pytest_collection_finish():
    """What has been imported by now lives for good, and the collector need not walk it."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has every program, so a skip there means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    for name in (*FROM_ENVIRONMENT, *(host.marker for host in HOSTS), "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def _same_questions_each_run(request):
    """Drills, quizzes and the exam draw from `random`. Shoes do not: stack the cards."""
    random.seed(request.node.nodeid)


@pytest.fixture(autouse=True)
def _all_in_one_day():
    """The daily ten and "today" change at midnight UTC. A test about to cross it waits instead."""
    seconds_left = -time.time() % timedelta(days=1).total_seconds()
    if seconds_left < 60:
        time.sleep(seconds_left)


@pytest.fixture(autouse=True)
def _quick_password_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "METHOD", "scrypt:256:8:1")


@pytest.fixture
def wait(monkeypatch):
    """Move the clock on."""

    def skip_ahead(**span):
        later = time.time() + timedelta(**span).total_seconds()
        monkeypatch.setattr(time, "time", lambda: later)

    return skip_ahead


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'upcard.sqlite3'}"


@pytest.fixture
def postgres_url():
    server = os.environ.get("TEST_POSTGRES_URL")
    if not server:
        pytest.skip("needs PostgreSQL: set TEST_POSTGRES_URL to a server that tests may use")
    with postgres_database(server) as url:
        yield url


@pytest.fixture
def database_url(request):
    """SQLite, unless the test is marked `on_both_databases`."""
    return request.getfixturevalue(f"{getattr(request, 'param', 'sqlite')}_url")


@pytest.fixture(scope="session")
def shared_folder(request, tmp_path_factory):
    """One folder for all of this run's workers. Each worker's own lies within the run's."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if hasattr(request.config, "workerinput") else own) / "shared"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _no_work_twice(shared_folder):
    shortcuts.compile_each_route_once()
    shortcuts.solve_each_table_once(shared_folder)


@pytest.fixture(scope="session")
def compiled_templates(shared_folder):
    return shortcuts.CompiledTemplates(shared_folder)


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """An empty database of today's format. Copying it is quicker than migrating again."""
    path = tmp_path_factory.mktemp("migrated") / "upcard.sqlite3"
    migrate(sa.make_url(f"sqlite:///{path}"))
    return path


@pytest.fixture
def make_app(database_url, compiled_templates, migrated_sqlite):
    apps, url = [], sa.make_url(database_url)

    def make(**config):
        if url.get_backend_name() == "sqlite" and not Path(url.database).exists():
            shutil.copy(migrated_sqlite, url.database)
        defaults = {"DATABASE_URL": database_url, "RATELIMIT_ENABLED": False}
        apps.append(create_app(defaults | config))
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["broadcast"].close()
        with app.extensions["sweeper"].at_work:
            app.extensions["database"].engine.dispose()
        # These, and the macros cached below, would keep every test's app in memory.
        for part in ("broadcast", "database"):
            atexit.unregister(app.extensions[part].close)
    templating._drawing.cache_clear()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def serve(shared_folder):
    """`procfile_server`, but quicker to start: it finds templates compiled and charts solved."""

    def start(database_url, **options):
        app = f"tests.shortcuts:served_app({str(shared_folder)!r})"
        return procfile_server(database_url, app, **options)

    return start


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def api(app):
    return Client(app)


@pytest.fixture
def sql(app):
    """Run a statement, and return its rows."""

    def run(statement, **values):
        with app.extensions["database"].engine.connect() as connection:
            result = connection.execute(sa.text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None

    return run


@pytest.fixture(scope="session")
def chromium():
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not path:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_tab(request, chromium, app):
    """Open the site in Chromium. Script errors and blocked content fail the test."""
    contexts, faults = [], []

    def open_(path="/", width=390, height=844, visitor=None, **options):
        """With a `visitor`, the tab has their cookie."""
        options = {
            "reduced_motion": "reduce",
            "viewport": {"width": width, "height": height},
        } | options
        contexts.append(chromium.new_context(base_url=address, **options))
        if visitor:
            cookie = visitor.client.get_cookie("upcard").value
            contexts[-1].add_cookies([{"name": "upcard", "value": cookie, "url": address}])
        tab = contexts[-1].new_page()
        tab.on("pageerror", faults.append)
        tab.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        tab.goto(path)
        return tab

    def lagging(environ, start_response):
        time.sleep(request.config.getoption("lag"))
        return app(environ, start_response)

    with thread_server(lagging) as address:
        yield open_
        for context in contexts:
            context.close()
    assert not faults
