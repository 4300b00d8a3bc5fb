# Paddle takes 800 MB, so it has an environment of its own, which `make check` does not install.
PADDLE_VENV := .venv-paddle
PADDLE_STAMP := $(PADDLE_VENV)/.installed
PADDLE_PINS := paddlepaddle==3.3.1 numpy==2.4.6 ml_dtypes==0.7.0 anyio==4.17.0 h11==0.16.0 \
	httpcore==1.0.9 httpx==0.29.0 idna==3.22 networkx==3.6.1 opt-einsum==3.3.0 pillow==13.0.0 \
	protobuf==7.37.1 safetensors==0.8.0 typing_extensions==4.16.0

.PHONY: check-paddle

check-paddle: $(STAMP) $(PADDLE_STAMP)
	PADDLE_PYTHON="$(CURDIR)/$(PADDLE_VENV)/bin/python" $(BIN)/pytest tests_slow/test_paddle_*.py \
		'tests_slow/test_init_big.py::test_init_maps_public_ops_that_then_pass[paddle]'

$(PADDLE_STAMP): make/paddle.mk
	$(PYTHON) -m venv $(PADDLE_VENV)
	$(PADDLE_VENV)/bin/python -m pip install --disable-pip-version-check $(PADDLE_PINS)
	touch $@
