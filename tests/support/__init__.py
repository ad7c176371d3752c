import csv
from pathlib import Path

import pytest

TESTS = Path(__file__).parent.parent
ROOT = TESTS.parent

_POSTGRES = pytest.param("postgres", marks=pytest.mark.slow)
on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", _POSTGRES], indirect=True)
on_postgres = pytest.mark.parametrize("database_url", [_POSTGRES], indirect=True)


def rows(name):
    with (TESTS / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def each_case(name, where=lambda case: True):
    cases = [case for case in rows(f"cases/{name}") if where(case)]
    return pytest.mark.parametrize("case", cases, ids=[next(iter(c.values())) for c in cases])
