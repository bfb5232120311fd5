PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-frontend lint format bench pins

run: .venv/run.stamp
	@exec $(BIN)/python app.py $(ARGS)

test: .venv/test.stamp test-frontend
	@$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

# Only CI insists on npm, as it does on everything else that a test needs.
ifneq ($(CI)$(shell command -v npm 2>/dev/null),)
test-frontend: node_modules/.stamp
	npm test --silent
else
test-frontend:
	@echo "Skipped tests/frontend: it needs npm."
endif

bench: .venv/test.stamp
	$(BIN)/python -m bench.serving $(ARGS)

# Pin the newest versions that requirements.txt allows. Run the tests before committing them.
pins:
	rm -rf build/pins && $(PYTHON) -m venv build/pins
	build/pins/bin/pip install --quiet --requirement requirements.txt
	build/pins/bin/pip freeze > constraints.txt

lint: .venv/lint.stamp node_modules/.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm run --silent lint

format: .venv/lint.stamp node_modules/.stamp
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm run --silent format

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("AcrossWords needs Python 3.11 or newer. Try: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/run.stamp: requirements.txt constraints.txt pyproject.toml | $(BIN)/python
	@echo "Installing dependencies into .venv..."
	$(PIP) --editable .
	@touch $@

.venv/%.stamp: .venv/run.stamp
	$(PIP) --editable '.[$*]'
	@touch $@

node_modules/.stamp: package-lock.json
	npm ci --silent
	@touch $@
