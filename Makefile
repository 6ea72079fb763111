PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
COMPILED := translations/triptych_en.qm
SOLVER := .venv/.solver
NEWEST := build/newest
PIP := -m pip install --quiet --disable-pip-version-check
PARALLEL ?= --numprocesses=auto --dist=worksteal
ARGS ?= --samples
WINDOWS_TESTS := tests/core tests/engines tests/shell \
	tests/cli/test_console.py tests/cli/test_start.py tests/cli/test_window.py \
	tests/end_to_end/test_sigame.py tests/end_to_end/test_zwadrax.py tests/end_to_end/test_donjon.py

.PHONY: run test monkey test-newest test-windows coverage lint bench pictures translations constraints \
	setup libraries

run: setup
	$(BIN)/triptych $(ARGS)

test: setup
	$(BIN)/python -m pytest $(PARALLEL) $(TESTS)

# No constraints apply here, so that this meets what a user's plain `pip install` gets today.
# With a relative prefix, that Python would not find its time zones.
test-newest: libraries
	rm -rf $(NEWEST)
	micromamba create --quiet --yes --prefix "$(CURDIR)/$(NEWEST)/python" --channel conda-forge python
	$(NEWEST)/python/bin/python -m tools.try_install --keep $(NEWEST)/install
	$(NEWEST)/install/venv/bin/python $(PIP) ".[test]"
	$(NEWEST)/install/venv/bin/python -m pytest $(PARALLEL) $(TESTS)

test-windows: $(INSTALLED) $(COMPILED)
	@sh tools/system_libraries.sh $(PYTHON) wine wine64 fonts-wine binutils xvfb xauth
	$(BIN)/python -m tools.wine $(or $(TESTS),$(WINDOWS_TESTS))

coverage: setup
	$(BIN)/python -m pytest $(PARALLEL) --cov --cov-report=term --cov-report=html:build/coverage $(TESTS)

# SEEDS is a number or a range. LIVE=1 uses real timers and worker processes.
monkey: setup
	MONKEY_SEEDS=$(or $(SEEDS),1-10) MONKEY_STEPS=$(or $(STEPS),1000) MONKEY_LIVE=$(LIVE) \
		$(BIN)/python -m pytest --timeout=0 tests/monkey/test_editors.py $(if $(GAME),-k $(GAME))

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.translations check

# A process for each file, so that one's garbage is not timed in the next.
bench: setup
	@for file in $(or $(TESTS),tests/benchmarks/test_*.py); do \
		$(BIN)/python -m pytest --quiet --timeout=0 $$file || exit; \
	done

pictures: setup
	$(BIN)/python -m tools.pictures docs/pictures

translations: $(INSTALLED)
	$(BIN)/python -m tools.translations update

constraints:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --upgrade --no-annotate \
		--custom-compile-command "make constraints" --output-file constraints.txt pyproject.toml

setup: $(INSTALLED) $(COMPILED) $(SOLVER)
	@$(BIN)/python -m compileall -q studio

libraries:
	@sh tools/system_libraries.sh $(PYTHON)

$(INSTALLED): pyproject.toml constraints.txt | libraries
	$(PYTHON) -m venv .venv
	$(BIN)/python $(PIP) --constraint constraints.txt --editable ".[dev]"
	touch $@

$(COMPILED): $(wildcard translations/*/*.ts) | $(INSTALLED)
	$(BIN)/python -m tools.translations compile

# Its first run compiles the solver, so that the first level drawn need not wait for that.
$(SOLVER): $(wildcard studio/engines/zwadrax/solver/kernel/*.py) $(INSTALLED)
	$(BIN)/triptych zwadrax solve samples/zwadrax/01-steps.zwl
	touch $@
