# Every target installs what it needs: Python packages into .venv, Node's into node_modules.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --constraint constraints.txt
# For PyPI's build of torch, which can use a GPU: make test TORCH_INDEX=
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
PINS := pyproject.toml constraints.txt

.PHONY: site serve test test-js test-python lint browsers packs bench bench-training

site: .venv/.site
	$(BIN)/nonesuch site --out site_dist $(if $(URL),--url "$(URL)")

serve: site
	$(BIN)/nonesuch serve site_dist

# Side by side, and with a worker more than cores, because browser tests mostly wait.
test: browsers node_modules/.installed
	$(MAKE) --jobs 3 test-python test-js lint

test-js: node_modules/.installed
	node --test --test-timeout=900000 --test-reporter=dot tests/js/*.test.js

test-python: .venv/.dev node_modules/.installed
	OMP_NUM_THREADS=1 $(BIN)/pytest --quiet --numprocesses 3 --dist loadfile --durations 12

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc -p .
	sh tests/lint-workflows.sh

browsers: .venv/.dev
	sh tests/install-browsers.sh

packs: .venv/.dev
	for recipe in $(wildcard packs/*/recipe.toml) $(wildcard packs/cultures/*/recipe.toml); do \
	  $(BIN)/nonesuch recipe $$(dirname $$recipe) || exit; done

# Both write docs/results.md. bench/README.md explains ONLY, DATA and CORPORA.
BENCH = $(BIN)/python -m bench $(ONLY) $(if $(CORPORA),--corpora "$(CORPORA)") $(if $(DATA),--data "$(DATA)")

bench: .venv/.dev node_modules/.installed bench/node_modules/.installed browsers
	$(BENCH)

bench-training: .venv/.dev node_modules/.installed
	$(BENCH) --training

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.site: $(PINS) | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/.dev: $(PINS) | $(BIN)/python
ifneq ($(TORCH_INDEX),)
	$(INSTALL) --index-url $(TORCH_INDEX) --retries 0 --timeout 10 --no-deps torch || \
	  echo "No CPU build of torch was found. On Linux, PyPI's brings about 3 GB of CUDA."
endif
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/.site

node_modules/.installed: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

bench/node_modules/.installed: bench/package-lock.json
	npm ci --prefix bench --ignore-scripts --no-audit --no-fund
	touch $@
