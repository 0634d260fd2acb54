PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
INSTALLED_DEV := .venv/installed-dev
STUBS := .cache/stubs/installed
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST = $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder $(PYTEST_FLAGS)

.PHONY: play test test-all test-slow flash uf2 lint pictures screenshots guides

play: $(INSTALLED)
	$(BIN)/seqboard sim

test: $(INSTALLED_DEV)
	$(PYTEST) --no-skips

test-all: test test-slow

# Once there is a frozen image, the tests must not meet a stale one.
test-slow: $(INSTALLED_DEV) $(wildcard build/seqboard.uf2)
	$(PYTEST) tests/slow

flash: $(INSTALLED)
	$(BIN)/seqboard flash

uf2: build/seqboard.uf2

# The folders are listed so that a removed file counts as a change.
FROZEN_FROM := firmware $(addprefix host_tools/,seqboard/build seqboard/bundle.py seqboard_base/*.py)
build/seqboard.uf2: .ci/install-micropython \
		$(shell find $(FROZEN_FROM) -name __pycache__ -prune -o -print) | $(INSTALLED)
	bash .ci/install-micropython frozen

lint: $(INSTALLED_DEV) $(STUBS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --config-file mypy-firmware.ini
	$(BIN)/python -c 'from seqboard import bundle; bundle.compiled(bundle.sources())'

# The hardware's pictures need KiCad, so they come last.
pictures: screenshots guides hardware-pictures

screenshots: $(INSTALLED_DEV)
	for script in docs/scripts/*.txt; do \
		$(BIN)/seqboard sim --headless --seed 1 --script $$script > /dev/null || exit; \
	done
	$(BIN)/seqboard sim --headless --seed 1 --view real --script docs/scripts/real/game.txt > /dev/null
	$(BIN)/python docs/scripts/bot.py
	$(BIN)/python docs/scripts/phones.py
	$(BIN)/python docs/scripts/shrink.py docs/images/*.png

guides: $(INSTALLED)
	PYTHONPATH=docs/scripts $(BIN)/python -m guide
	$(BIN)/python docs/scripts/shrink.py docs/images/guides.png

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e .
	touch $@

$(INSTALLED_DEV): pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e '.[dev]'
	touch $@ $(INSTALLED)

$(STUBS): constraints.txt | $(BIN)/python
	$(PIP) --upgrade --target $(@D) micropython-rp2-rpi-pico-stubs
	touch $@

-include hardware/kicad/hardware.mk
