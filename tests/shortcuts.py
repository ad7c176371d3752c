"""Every test has an app of its own, or a server. These spare each the work that another has done.

What they keep lasts for one run, in a folder that its workers and their servers share.
"""

import hashlib
import pickle
import uuid
from pathlib import Path

from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule

from webapp import create_app
from webapp.analysis.counter import curves, indices
from webapp.analysis.strategy import charts, columns
from webapp.analysis.strategy.deals import Deals


class CompiledTemplates(FileSystemBytecodeCache):
    """Jinja's cache, which here reads each file only once."""

    def __init__(self, folder):
        super().__init__(str(folder))
        self.loaded = {}

    def load_bytecode(self, bucket):
        key = bucket.key, bucket.checksum
        if not self.loaded.get(key):
            super().load_bytecode(bucket)
            self.loaded[key] = bucket.code
        bucket.code = self.loaded[key]


def compile_each_route_once():
    """Werkzeug compiles two functions for each route, which is half the time of `create_app`.

    They are handed their rule when called, so equal rules can share them.
    """
    compile_builder, builders = Rule._compile_builder, {}

    def shared(rule, append_unknown=True):
        key = rule.rule, rule.subdomain, repr(rule.defaults), append_unknown
        if key not in builders:
            builders[key] = compile_builder(rule, append_unknown)
        return builders[key]

    Rule._compile_builder = shared


def solve_each_table_once(folder):
    """Keep the solver's results beneath the site's own caches, limits and lines, which still run.

    A test that watches the solver, by replacing `Deals`, has it run again.
    """

    def kept(solve):
        def look_up(*arguments):
            if columns.Deals is not Deals or curves.Deals is not Deals:
                return solve(*arguments)
            key = solve.__name__, arguments, arguments[0].shoe_counts
            file = folder / hashlib.sha256(repr(key).encode()).hexdigest()
            if not file.exists():
                # Another process must never read half a file.
                draft = folder / uuid.uuid4().hex
                draft.write_bytes(pickle.dumps(solve(*arguments)))
                draft.replace(file)
            return pickle.loads(file.read_bytes())

        return look_up

    charts.compute_column = kept(columns.compute_column)
    indices.curves = kept(curves.curves)


def served_app(folder):
    """For gunicorn, which compiles every template and solves a table before it answers."""
    solve_each_table_once(Path(folder))
    app = create_app()
    app.jinja_env.bytecode_cache = CompiledTemplates(folder)
    return app
