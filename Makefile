PYTHON ?= python3
VENV ?= .venv
FOLDER ?= my-variants
BIN := $(VENV)/bin

.PHONY: run studio test test-slow lint generate wheel lowest bench

run: $(VENV)/.installed
	$(BIN)/royals validate variants/spy.yaml
	$(BIN)/royals simulate variants/spy.yaml --players 4 --games 10000 --seed 1

studio: $(VENV)/.installed-studio
	mkdir -p $(FOLDER)
	$(BIN)/royals studio $(FOLDER)

test: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto -m "not slow"

# One worker more than there are cores, as the browsers' tests mostly wait.
test-slow: $(VENV)/.installed-dev
	$(BIN)/pytest -n $$(($$(getconf _NPROCESSORS_ONLN) + 1)) -m slow

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites the schema, the generated parts of the docs and the tests' snapshots.
generate: $(VENV)/.installed-dev
	$(BIN)/python docs/generate.py
	$(BIN)/pytest --snapshot-update -m snapshots

wheel: $(VENV)/.installed-dev
	bash .ci/check-wheel $(abspath $(BIN))/python

lowest: $(VENV)/.installed-dev
	bash .ci/check-lowest $(abspath $(BIN))/python

bench: $(VENV)/.installed-dev
	for script in benchmarks/*.py; do $(BIN)/python $$script || exit 1; done

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-studio: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[studio]"
	touch $@ $(VENV)/.installed

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(VENV)/.installed $(VENV)/.installed-studio
