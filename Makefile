PYTHON ?= python3

BIN := .venv/bin
STAMP := .venv/.installed
FRAMEWORKS := .venv/.frameworks
# The generated tests use none of these plugins, and each would run for every one of thousands of items.
IDLE_PLUGINS := hypothesispytest logging warnings unraisableexception threadexception subtests \
	tmpdir unittest setuponly setupplan
CONFORMANCE := $(BIN)/pytest generated_tests -n auto --dist worksteal -q --progress --out=reports \
	--join-dtypes $(IDLE_PLUGINS:%=-p no:%)
# An argument that a user's torch lacks only makes a case unsupported. The pinned torch lacks none,
# so here that is a mistake in a spec. Results of unequal shapes are none: no vmap could stack them.
TORCH_TOOK_EVERY_CALL := ! grep -o '"in the reference: [^"]*' reports/results.json | sort -u | \
	grep -v 'so it has no batch' | grep .

# The steps of `check` are separate targets, so that `make -k check` writes the report even
# when an earlier step is red.
CHECKS := lint formatted types layers unit rendered conformance fused-slice

# What is too slow for every push. A scheduled workflow runs it.
NIGHTLY := unit-slow opinfo strength conditions gate honest itself seeds deep large-cases fused compiled fitted floors \
	check-dezero check-jittor check-mojo check-kernels check-triton check-transformers \
	check-paddle check-tensorflow check-keras check-onnxruntime

.PHONY: test check $(CHECKS) nightly $(NIGHTLY) benchmarks format
.NOTPARALLEL:

test: $(STAMP)
	$(BIN)/harness generate
	$(CONFORMANCE)
	@$(TORCH_TOOK_EVERY_CALL)

check: $(CHECKS)

nightly:
	$(MAKE) --keep-going $(NIGHTLY)

lint: $(STAMP)
	$(BIN)/ruff check .

formatted: $(STAMP)
	$(BIN)/ruff format --check .

types: $(FRAMEWORKS)
	$(BIN)/mypy --num-workers auto

layers: $(STAMP)
	$(BIN)/lint-imports

# The tests start hundreds of processes. Under PYTHONDONTWRITEBYTECODE, each would compile anew.
unit: $(FRAMEWORKS)
	$(BIN)/python -m compileall -q harness
	$(BIN)/pytest tests -n auto --dist worksteal -m "not slow"

unit-slow: $(FRAMEWORKS)
	$(BIN)/pytest tests -n auto --dist worksteal -m slow

rendered: $(STAMP)
	$(BIN)/harness generate --check

conformance: $(STAMP)
	$(CONFORMANCE)
	@$(TORCH_TOOK_EVERY_CALL)

FUSED := $(BIN)/harness run --subject engine:fused --level quick
fused-slice: $(STAMP)
	$(FUSED) --out reports/fused --family structure
	$(FUSED) --out reports/fused --dtype float32 --dtype bfloat16 --dtype int8 $(addprefix --op=, \
		sigmoid erfc remainder bitwise_right_shift amax prod matmul conv2d max_pool2d pad softmax)

fused: $(STAMP)
	$(FUSED) --out reports/fused

compiled: $(FRAMEWORKS)
	$(BIN)/pytest tests_slow/test_torch_compile.py tests_slow/test_statements_compiled.py

fitted: $(STAMP)
	$(BIN)/pytest tests_slow/test_fitted_kernels.py

benchmarks: $(FRAMEWORKS)
	$(BIN)/python -m benchmarks.runs --rounds 5
	$(BIN)/python -m benchmarks.runs --catalogue --level quick
	$(BIN)/python -m benchmarks.release
	$(BIN)/python -m benchmarks.compilers
	$(BIN)/python -m benchmarks.budget --subject autograd
	$(BIN)/python -m benchmarks.large_cases
	$(BIN)/python -m benchmarks.check_cost
	$(BIN)/python -m benchmarks.startup
	$(BIN)/python -m benchmarks.growth
	$(BIN)/python -m benchmarks.steps

strength: $(STAMP)
	$(BIN)/harness strength --faults basic --min 95
	$(BIN)/harness strength --faults drawn --min 88

opinfo: $(STAMP)
	$(BIN)/pytest tests_slow/test_opinfo.py

honest: $(STAMP)
	$(BIN)/pytest tests_slow/test_honest_kernels.py tests_slow/test_random_generators.py \
		-n auto --dist worksteal

deep: $(STAMP)
	$(BIN)/harness run --level deep

seeds: $(STAMP)
	for seed in 0 1 2 3 4; do $(BIN)/harness run --seed $$seed || exit; done

itself: $(STAMP)
	$(BIN)/harness run --subject torch --known known/torch-2.13.0.yaml

format: $(STAMP)
	$(BIN)/ruff check --select I --fix .
	$(BIN)/ruff format .

include $(wildcard make/*.mk)

$(STAMP): requirements-dev.txt pyproject.toml
$(FRAMEWORKS): requirements-frameworks.txt $(STAMP)

ifndef HOLDS_LOCK
# Of two makes at once, one installs; the other waits, and then finds nothing left to do.
$(STAMP) $(FRAMEWORKS):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		test -x $(BIN)/pip || { \
		echo "Python 3.11 or newer is needed, but $(PYTHON) is older or missing." \
			"Name another, as in: make PYTHON=python3.11" >&2; \
		exit 1; }
	@$(PYTHON) -c 'import fcntl, subprocess, sys; lock = open("Makefile"); \
		fcntl.flock(lock, fcntl.LOCK_EX); sys.exit(subprocess.call(sys.argv[1:]))' \
		$(MAKE) --no-print-directory HOLDS_LOCK=1 $@
else
$(STAMP): | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -r requirements-dev.txt
	$(BIN)/python -m pip install --disable-pip-version-check --no-deps --no-build-isolation -e .
	touch $@

$(FRAMEWORKS):
	$(BIN)/python -m pip install --disable-pip-version-check -r requirements-frameworks.txt
	touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv
endif
