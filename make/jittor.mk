# Jittor needs numpy 1, so it has an environment of its own. It also needs g++ and Python's headers.
JITTOR_VENV := .venv-jittor
JITTOR_STAMP := $(JITTOR_VENV)/.installed
JITTOR_PINS := jittor==1.3.11.0 numpy==1.26.4 ml_dtypes==0.5.1 astunparse==1.6.3 packaging==26.4 \
	pillow==13.0.0 six==1.17.0 tqdm==4.70.2

.PHONY: check-jittor

check-jittor: $(STAMP) $(JITTOR_STAMP)
	@command -v g++ >/dev/null || { echo "Jittor compiles its kernels. Install g++." >&2; exit 1; }
	@echo "Loading jittor. The first time, it compiles itself for several minutes."
	$(JITTOR_VENV)/bin/python -c 'from harness.adapters.jittor import JittorAdapter; JittorAdapter()'
	JITTOR_PYTHON="$(CURDIR)/$(JITTOR_VENV)/bin/python" $(BIN)/pytest tests_slow/test_jittor_*.py

$(JITTOR_STAMP): make/jittor.mk
	$(PYTHON) -m venv $(JITTOR_VENV)
	$(JITTOR_VENV)/bin/python -m pip install --disable-pip-version-check $(JITTOR_PINS)
	touch $@
