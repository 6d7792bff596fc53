PYTHON ?= python3
BIN := .venv/bin

# Tests start Python hundreds of times, and without cached bytecode each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run quick test integration check check-scripts docs pictures bench clean

run: .venv/.run
	$(BIN)/risus serve $(ARGS)

quick: check
	$(BIN)/pytest -q -n auto --dist worksteal -m "not browser and not slow" $(ARGS)

test: check
	$(BIN)/python tests/chromium.py
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

integration: .venv/.dev
	$(BIN)/pip install -q -c constraints.txt -e '.[integration]'
	$(BIN)/pytest -q -n auto tests/integration $(ARGS)

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-scripts: node_modules/.installed
	npm run --silent check

docs: .venv/.run
	$(BIN)/python tools/commands_page.py

pictures: .venv/.dev
	$(BIN)/python tools/pictures.py

bench: .venv/.dev
	$(BIN)/pip install -q -c constraints.txt -e '.[bench]'
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv node_modules dist

$(BIN)/pip:
	@command -v $(PYTHON) >/dev/null || { echo "There is no $(PYTHON). Install Python 3.11 or later, or name one: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Risuskit needs Python 3.11 or later: make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv || { echo "$(PYTHON) could not make a virtual environment. On Debian or Ubuntu: sudo apt-get install python3-venv" >&2; exit 1; }

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.run

node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "There is no npm. Install Node.js 20 or later to check the browser's scripts." >&2; exit 1; }
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	@touch $@
