# Needs only Python 3.11+ and make. Each target installs what it uses, at the versions in uv.lock.

PYTHON ?= python3
UV := $(if $(shell uv --version 2>/dev/null),uv,.tools/uv)
RUN := $(UV) run --frozen
# Programs written against this commit must keep working.
RELEASED := 255712e
GRIFFE := griffe check --against $(RELEASED) --search .

.PHONY: run test lint bench uv

run: uv
	$(RUN) --no-dev gin-garden serve $(ARGS)

test: uv
	@sh scripts/get-programs.sh postgresql chromium firefox-esr geckodriver webkit2gtk-driver xvfb
	$(RUN) pytest --numprocesses 2 --dist worksteal $(ARGS)

lint: RUN += --group lint
lint: uv
	$(UV) lock --check
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports
	$(RUN) $(GRIFFE) engine
	$(RUN) $(GRIFFE) app
	$(RUN) hadolint Dockerfile
	$(RUN) check-jsonschema --builtin-schema vendor.compose-spec docker-compose.yml

bench: uv
	@sh scripts/get-programs.sh postgresql
	$(RUN) --group bench python -m bench $(ARGS)

uv: $(filter .tools/uv,$(UV))

.tools/uv:
	$(PYTHON) scripts/get_uv.py
