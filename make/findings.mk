# How far findings can be trusted: their conditions, and a gate under seeds that it has not seen.
GATES := gate-autograd gate-mygrad gate-mlx
GATE_SEEDS ?= 1 2 3 4 5 6 7 8 9 10
GATE_DTYPES := --dtype float32 --dtype float64
GATE_RUN = $(BIN)/harness run --subject $* --level quick $(GATE_DTYPES) --shrink 0 $(GATE_FLAGS)

.PHONY: conditions gate $(GATES)

conditions: $(STAMP)
	$(BIN)/python -m benchmarks.conditions --draw 7 --faults 100 --min 85
	$(BIN)/python -m benchmarks.check_conditions --seed 2027 --min 90

gate: $(GATES)

# It compiles its kernels, and so is slow.
gate-mlx: GATE_DTYPES := --dtype float32

$(GATES): gate-%: $(FRAMEWORKS)
	$(GATE_RUN) --out reports/$@ >/dev/null; test $$? -eq 1
	rm -f reports/$@.yaml
	$(BIN)/harness accept reports/$@ --known reports/$@.yaml >/dev/null
	red=; for seed in $(GATE_SEEDS); do \
		$(GATE_RUN) --out reports/$@-$$seed --known reports/$@.yaml --seed $$seed || red="$$red $$seed"; \
	done; test -z "$$red" || { echo "Red under the seeds$$red"; exit 1; }
