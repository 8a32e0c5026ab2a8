# Every target installs what it needs: Python packages into .venv, Node's into node_modules.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
PINS := pyproject.toml constraints.txt

.PHONY: site serve test lint browsers packs bench

site: .venv/.site
	$(BIN)/nonesuch site --out site_dist $(if $(URL),--url "$(URL)")

serve: site
	$(BIN)/nonesuch serve site_dist

test: lint browsers
	node --test tests/js/*.test.js
	OMP_NUM_THREADS=1 $(BIN)/pytest --quiet --numprocesses 2 --dist loadfile

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	npx biome check --error-on-warnings
	npx tsc -p .
	sh tests/lint-workflows.sh

browsers: .venv/.dev
	sh tests/install-browsers.sh

packs: .venv/.dev
	for recipe in packs/*/recipe.toml; do $(BIN)/nonesuch recipe $$(dirname $$recipe) || exit; done

# docs/results.md lists the parts, and the corpora that some of them need.
bench: .venv/.dev node_modules/.installed bench/node_modules/.installed browsers
	$(BIN)/python -m bench $(ONLY) $(if $(CORPORA),--corpora "$(CORPORA)") $(if $(DATA),--data "$(DATA)")

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.site: $(PINS) | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/.dev: $(PINS) | $(BIN)/python
	$(INSTALL) '.[dev]'
	touch $@ .venv/.site

node_modules/.installed: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

bench/node_modules/.installed: bench/package-lock.json
	npm ci --prefix bench --ignore-scripts --no-audit --no-fund
	touch $@
