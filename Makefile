PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
COMPILED := translations/triptych_en.qm
SOLVER := .venv/.solver
ARGS ?= --samples

.PHONY: run test lint bench pictures translations setup libraries

run: setup
	$(BIN)/triptych $(ARGS)

test: setup
	$(BIN)/python -m pytest $(TESTS)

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

setup: $(INSTALLED) $(COMPILED) $(SOLVER)
	@$(BIN)/python -m compileall -q studio

libraries:
	@sh tools/system_libraries.sh $(PYTHON)

$(INSTALLED): pyproject.toml | libraries
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

$(COMPILED): $(wildcard translations/*/*.ts) | $(INSTALLED)
	$(BIN)/python -m tools.translations compile

# Its first run compiles the solver, so that the first level drawn need not wait for that.
$(SOLVER): $(wildcard studio/engines/zwadrax/solver/kernel/*.py) $(INSTALLED)
	$(BIN)/triptych zwadrax solve samples/zwadrax/01-steps.zwl
	touch $@
