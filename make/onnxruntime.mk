# ONNX Runtime has an environment of its own, so that `make check` need not install it.
ONNXRUNTIME_VENV := .venv-onnxruntime
ONNXRUNTIME_STAMP := $(ONNXRUNTIME_VENV)/.installed
ONNXRUNTIME_PINS := onnxruntime==1.32.0 onnx==1.24.0 numpy==2.4.6 ml_dtypes==0.7.0 \
	flatbuffers==26.12.11 packaging==26.4 protobuf==7.37.1

.PHONY: check-onnxruntime

check-onnxruntime: $(STAMP) $(ONNXRUNTIME_STAMP)
	ONNXRUNTIME_PYTHON="$(CURDIR)/$(ONNXRUNTIME_VENV)/bin/python" \
		$(BIN)/pytest tests_slow/test_onnxruntime_*.py

$(ONNXRUNTIME_STAMP): make/onnxruntime.mk
	$(PYTHON) -m venv $(ONNXRUNTIME_VENV)
	$(ONNXRUNTIME_VENV)/bin/python -m pip install --disable-pip-version-check $(ONNXRUNTIME_PINS)
	touch $@
