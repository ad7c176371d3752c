# Each target does its own set-up, in .venv.

# Searched for from outside the checkout, where pyenv would insist on .python-version.
PYTHON ?= $(shell cd / && for name in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do \
	$$name -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' 2>/dev/null && break; done)
BIN := .venv/bin

.PHONY: run test test-slow lint format bench

run: .venv/has-game
	@$(BIN)/upcard serve

# Without bytecode, each process that the tests start would compile the whole package again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist worksteal

test: .venv/has-test
	$(PYTEST) --numprocesses auto --maxprocesses 4 -m "not slow"

# Four workers keep even two cores busy while browsers and servers wait.
test-slow: .venv/has-test
	$(PYTEST) --numprocesses 4 -m slow

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python scripts/format_pages.py --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/has-lint
	$(BIN)/ruff format .
	$(BIN)/python scripts/format_pages.py

bench: .venv/has-test
	$(foreach name,solver planner learner matches cpu taps load live strain memory storage scale upgrade,$(BIN)/python -m scripts.bench.$(name) &&) true

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Upcard needs Python 3.11 or later."; exit 1; }
	"$(PYTHON)" -m venv .venv

.venv/has-game: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@
