# The two files of calls that ship in harness/catalogue. They are committed, so only someone who
# changes a model, a spec's signature or the pinned torch needs these targets.
MODELS_PACKAGES := .venv-models
MODELS_STAMP := $(MODELS_PACKAGES)/.installed
# What transformers needs beyond the main environment, whose torch the calls are recorded with.
MODELS_PINS := anyio==4.16.0 h11==0.16.0 hf-xet==1.8.2 httpcore2==2.18.4 httpx2==2.18.4 \
	huggingface-hub==2.8.0 idna==3.22 kernels==0.19.3 pyyaml==6.0.5 regex==2026.12.31 \
	safetensors==0.8.0 tokenizers==0.23.3 tqdm==4.70.2 transformers==5.27.1 \
	truststore==0.10.5

.PHONY: record-models choose-huge

record-models: $(STAMP) $(MODELS_STAMP)
	HF_HUB_OFFLINE=1 PYTHONPATH=$(MODELS_PACKAGES) $(BIN)/python make/record_models.py

choose-huge: $(STAMP)
	$(BIN)/python make/choose_huge.py

large-cases: $(STAMP)
	$(BIN)/pytest tests_slow/test_models.py tests_slow/test_huge.py

$(MODELS_STAMP): make/models.mk | $(STAMP)
	rm -rf $(MODELS_PACKAGES)
	$(BIN)/python -m pip install --disable-pip-version-check --no-deps --target $(MODELS_PACKAGES) \
		$(MODELS_PINS)
	touch $@
