PYTHON ?= python3
BIN := .venv/bin
NPM := $(shell command -v npm)

.PHONY: check test lint lowest bench mutants snapshots generated picture tools wine vsix code-server workbench test-workbench workbench-pictures

# Set everything up and check the cases in cases/.
check: .venv/.main
	$(BIN)/undo-author check --strict cases

test:
	$(MAKE) -j2 .venv/.dev tools
	$(MAKE) -j2 lint $(if $(NPM),workbench)
	$(BIN)/python -m compileall -q undo_author
	$(BIN)/pytest -n auto --dist worksteal -rs
	$(if $(NPM),$(MAKE) test-workbench,@echo 'Without Node.js, the workbench is not tested.')

lint: .venv/.dev tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(if $(NPM),npm run --silent lint,@echo 'Without Node.js, the browser game and the extension are not linted or type-checked.')

# The tests again, with the lowest version that pyproject.toml allows of each package.
# An older pydantic lays the same schemas out in another way, so those are not compared.
lowest: tools
	$(PYTHON) -m venv --clear build/lowest
	$(PYTHON) -m scripts.lowest > build/lowest/constraints.txt
	build/lowest/bin/python -m pip install --quiet --constraint build/lowest/constraints.txt --editable ".[print,dev]"
	build/lowest/bin/pytest --deselect tests/test_schemas.py::test_generated_files_are_current $(or $(ARGS),-n auto --dist worksteal)

# The built workbench in Chromium and Firefox. WORKBENCH_BROWSERS=chromium leaves Firefox out.
test-workbench: .venv/.dev workbench
	node --test --test-concurrency=2 --test-reporter=spec workbench/tests/*.test.js

bench: .venv/.bench tools
	$(BIN)/python -m bench

# The workbench, as one file and as a site, in build/workbench/. ARGS=--quick writes only the file.
workbench: .venv/.main node_modules/.installed
	node workbench/tools/build.js $(ARGS)

# Plant a seeded sample of faults, and list those that the tests miss. Try ARGS=--help.
mutants: .venv/.mutants
	$(BIN)/python -m scripts.mutants $(ARGS)

# Write the generated files again: schemas/, docs/rules.md and the bridge's TypeScript types.
generated: .venv/.main
	$(BIN)/python -m scripts.generate

# Write the snapshots in tests/snapshots again. Read what changed before you commit it.
snapshots: .venv/.dev
	$(BIN)/pytest tests/snapshots --snapshot-update

# The README's pictures of a report and of cards.
picture: .venv/.dev
	$(BIN)/python -m scripts.picture

# The pictures of the workbench, in the README and in its tutorial. Needs chromium.
workbench-pictures: workbench
	node workbench/tools/pictures.js

# The main commands on Windows Python. scripts/wine.sh names the programs that this needs.
wine: | $(BIN)/python
	scripts/wine.sh $(BIN)/python

# The extension for VS Code, as undo-author.vsix.
vsix: node_modules/.installed
	npm run --silent vsix

# Use the extension in a real VS Code. Needs chromium, and micromamba unless code-server is on PATH.
code-server: .venv/.dev vsix
	command -v code-server || test -d build/code-server || \
	  micromamba create --yes --quiet --prefix "$(CURDIR)/build/code-server" --channel conda-forge code-server
	PATH="$(CURDIR)/build/code-server/bin:$$PATH" $(BIN)/python -m scripts.code_server

# What package.json lists. Only development needs it.
tools: $(if $(NPM),node_modules/.installed)

node_modules/.installed: package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error
	@touch $@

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

.venv/.mutants: .venv/.dev
	$(BIN)/python -m pip install --quiet --editable ".[mutants]"
	@touch $@
