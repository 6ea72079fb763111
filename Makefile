PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
COMPILED := translations/triptych_en.qm
SOLVER := .venv/.solver
NEWEST := build/newest
PYODIDE := build/pyodide/pyodide.mjs
PIP := -m pip install --quiet --disable-pip-version-check
WINE := wine wine64 fonts-wine binutils xvfb xauth
PARALLEL ?= --numprocesses=auto --dist=worksteal
ARGS ?= --samples
WINDOWS_TESTS := tests/core tests/engines tests/shell \
	tests/cli/test_console.py tests/cli/test_start.py tests/cli/test_window.py \
	tests/end_to_end/test_sigame.py tests/end_to_end/test_zwadrax.py tests/end_to_end/test_donjon.py

.PHONY: run test test-conformance monkey test-newest test-web test-windows coverage lint bench pictures translations constraints \
	setup libraries installer deb test-installer test-deb

run: setup
	$(BIN)/triptych $(ARGS)

test: setup
	$(BIN)/python -m pytest $(PARALLEL) $(or $(TESTS),--ignore=tests/conformance)

# These need the corpora in ../shared, and are skipped without them.
test-conformance: setup
	$(BIN)/python -m pytest $(PARALLEL) tests/conformance

# No constraints apply here, so that this meets what a user's plain `pip install` gets today.
# With a relative prefix, that Python would not find its time zones.
test-newest: libraries
	rm -rf $(NEWEST)
	micromamba create --quiet --yes --prefix "$(CURDIR)/$(NEWEST)/python" --channel conda-forge python
	$(NEWEST)/python/bin/python -m tools.try_install --keep $(NEWEST)/install
	$(NEWEST)/install/venv/bin/python $(PIP) ".[test]"
	$(NEWEST)/install/venv/bin/python -m pytest $(PARALLEL) $(TESTS)

test-web: $(INSTALLED) $(COMPILED) $(PYODIDE)
	@sh tools/system_libraries.sh $(PYTHON) chromium
	$(BIN)/python $(PIP) --constraint constraints.txt --editable ".[web-test]"
	$(BIN)/python -m pytest $(PARALLEL) $(or $(TESTS),tests/web/test_*.py)

test-windows: $(INSTALLED) $(COMPILED)
	@sh tools/system_libraries.sh $(PYTHON) $(WINE)
	$(BIN)/python -m tools.wine $(or $(TESTS),$(WINDOWS_TESTS))

installer: $(INSTALLED)
	@sh tools/system_libraries.sh $(PYTHON) $(WINE) nsis
	$(BIN)/python -m tools.packaging.windows

deb: $(INSTALLED)
	@sh tools/system_libraries.sh $(PYTHON) binutils
	$(BIN)/python -m tools.packaging.debian

# These two try what the two above have left in dist.
test-installer: $(INSTALLED)
	@sh tools/system_libraries.sh $(PYTHON) $(WINE) xdotool
	$(BIN)/python -m pytest --timeout=1200 tests/packaging/test_windows.py

test-deb: $(INSTALLED)
	@sh tools/system_libraries.sh $(PYTHON) xvfb xauth xdotool
	$(BIN)/python -m pytest tests/packaging/test_debian.py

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
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --extra web-test --upgrade --no-annotate \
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

# The solver's first run compiles it, so that the first level drawn need not wait for that.
$(SOLVER): $(wildcard studio/engines/zwadrax/solver/kernel/*.py) $(INSTALLED)
	$(BIN)/triptych zwadrax solve samples/zwadrax/01-steps.zwl
	touch $@

$(PYODIDE): studio/core/publishing/runtime.py | $(INSTALLED)
	@command -v npm >/dev/null || sh tools/system_libraries.sh $(PYTHON) npm
	rm -rf $(@D) && mkdir -p $(@D)
	version=$$($(BIN)/python -c "from studio.core.publishing.runtime import VERSION; print(VERSION)") && \
		cd $(@D) && tar --extract --touch --strip-components=1 --file "$$(npm pack --silent pyodide@$$version)"
