# `harness.check` on real kernels and models. Triton takes 1 GB, so it lies beside the main
# environment, whose torch it uses. Later releases of Liger do not run in Triton's interpreter.
TRITON_PACKAGES := .venv-triton
TRITON_STAMP := $(TRITON_PACKAGES)/.installed
TRITON_PINS := triton==3.9.0 liger-kernel==0.6.4

.PHONY: check-triton check-transformers check-kernels

# Without a GPU, the kernels run in Triton's interpreter.
check-triton: $(STAMP) $(TRITON_STAMP)
	TRITON_INTERPRET=$$($(BIN)/python -c 'import torch; print(int(not torch.cuda.is_available()))') \
		PYTHONPATH=$(TRITON_PACKAGES) $(BIN)/pytest examples/triton_kernel tests_slow/test_liger.py

check-transformers: $(STAMP) $(MODELS_STAMP)
	HF_HUB_OFFLINE=1 PYTHONPATH=$(MODELS_PACKAGES) $(BIN)/pytest tests_slow/test_transformers.py

check-kernels: $(STAMP)
	$(BIN)/python -m benchmarks.planted_kernels --min 93

$(TRITON_STAMP): make/real_kernels.mk | $(STAMP)
	rm -rf $(TRITON_PACKAGES)
	$(BIN)/python -m pip install --disable-pip-version-check --no-deps --target $(TRITON_PACKAGES) \
		$(TRITON_PINS)
	touch $@
