# TensorFlow and Keras share an environment of their own, with each of Keras's backends in it.
TENSORFLOW_VENV := .venv-tensorflow
TENSORFLOW_STAMP := $(TENSORFLOW_VENV)/.installed
TENSORFLOW_PINS := tensorflow-cpu==2.22.1 keras==3.16.0 jax==0.10.2 jaxlib==0.10.2 torch==2.13.0 \
	numpy==2.4.6 ml_dtypes==0.7.0 scipy==1.17.1
TENSORFLOW_TESTS := TENSORFLOW_PYTHON="$(CURDIR)/$(TENSORFLOW_VENV)/bin/python" $(BIN)/pytest

.PHONY: check-tensorflow check-keras

check-tensorflow: $(STAMP) $(TENSORFLOW_STAMP)
	$(TENSORFLOW_TESTS) tests_slow/test_tensorflow_*.py \
		'tests_slow/test_init_big.py::test_init_maps_public_ops_that_then_pass[tensorflow]'

check-keras: $(STAMP) $(TENSORFLOW_STAMP)
	$(TENSORFLOW_TESTS) tests_slow/test_keras_*.py

$(TENSORFLOW_STAMP): make/tensorflow.mk
	$(PYTHON) -m venv $(TENSORFLOW_VENV)
	$(TENSORFLOW_VENV)/bin/python -m pip install --disable-pip-version-check $(TENSORFLOW_PINS)
	touch $@
