# dezero needs numpy below 1.24, so it has an environment of its own. That numpy needs Python 3.11
# or older.
DEZERO_VENV := .venv-dezero
DEZERO_STAMP := $(DEZERO_VENV)/.installed
DEZERO_PINS := dezero==0.0.13 numpy==1.23.5 matplotlib==3.10.9 contourpy==1.3.2 cycler==0.12.1 \
	fonttools==4.69.1 kiwisolver==1.5.1 packaging==26.4 pillow==13.0.0 pyparsing==3.3.4 \
	python-dateutil==4.0.0 tzdata==2026.6

.PHONY: check-dezero

check-dezero: $(STAMP) $(DEZERO_STAMP)
	DEZERO_PYTHON="$(CURDIR)/$(DEZERO_VENV)/bin/python" $(BIN)/pytest tests_slow/test_dezero_adapter.py

$(DEZERO_STAMP): make/dezero.mk
	$(PYTHON) -m venv $(DEZERO_VENV)
	$(DEZERO_VENV)/bin/python -m pip install --disable-pip-version-check $(DEZERO_PINS)
	touch $@
