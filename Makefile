PYTHON ?= python3
BIN := .venv/bin

.PHONY: check test bench generated picture

# Set everything up and check the cases in cases/.
check: .venv/.main
	$(BIN)/undo-author check --strict cases

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/pytest -n auto

bench: .venv/.bench
	$(BIN)/python -m bench

# Write the generated files again: schemas/ and docs/rules.md.
generated: .venv/.main
	$(BIN)/python -m scripts.generate

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.main: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[print,dev]"
	@touch $@ .venv/.main

.venv/.bench: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[print,bench]"
	@touch $@ .venv/.main
