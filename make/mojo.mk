# Mojo takes 700 MB, so it has an environment of its own. It links with the system's C compiler.
MOJO_VENV := .venv-mojo
MOJO_STAMP := $(MOJO_VENV)/.installed
MOJO_PROGRAM := build/mojo-kernels
MOJO_PINS := mojo-compiler==1.2.0 mojo-compiler-mojo-libs==1.2.0

.PHONY: check-mojo

check-mojo: $(STAMP) $(MOJO_PROGRAM)
	MOJO_PROGRAM="$(CURDIR)/$(MOJO_PROGRAM)" $(BIN)/pytest tests_slow/test_mojo_example.py

$(MOJO_PROGRAM): $(wildcard examples/mojo/*.mojo) $(MOJO_STAMP)
	mkdir -p $(@D)
	MODULAR_TELEMETRY_ENABLED=0 $(MOJO_VENV)/bin/mojo build examples/mojo/kernels.mojo -o $@

$(MOJO_STAMP): make/mojo.mk
	$(PYTHON) -m venv $(MOJO_VENV)
	$(MOJO_VENV)/bin/python -m pip install --disable-pip-version-check $(MOJO_PINS)
	touch $@
