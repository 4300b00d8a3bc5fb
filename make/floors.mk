# The oldest releases that the project promises to work with, in environments of their own.
# - Every dependency and extra at exactly its floor in pyproject.toml. Those need Python 3.11.
# - For `--python`: Python 3.10 with the frameworks that support it, and with numpy 1.21 alone.
PYTHON_310 ?= python3.10
FLOORS_VENV := .venv-floors
FLOORS_310_VENV := .venv-floors-3.10
FLOORS_NUMPY_VENV := .venv-floors-numpy
FLOORS_STAMPS := $(addsuffix /.installed,$(FLOORS_NUMPY_VENV) $(FLOORS_VENV) $(FLOORS_310_VENV))
FLOORS_BIN := $(FLOORS_VENV)/bin
FLOORS_INSTALL := -m pip install --disable-pip-version-check
# What the tests need besides the harness, at the versions of requirements-dev.txt.
FLOORS_TOOLS = $(shell grep -E '^(build|editables|hypothesis|jsonschema|markdown-it-py|ruff)==' \
	requirements-dev.txt)
FLOORS_TESTS := tests/cli tests/core tests/fuzz tests/pytest_plugin tests/adapters tests/catalogue \
	tests/checking/test_structure_frameworks.py tests_slow/test_python_310.py
# These tests are about what only a newer release has: numpy 2 and its promotion rules, and some ops,
# modes and faults of jax. Each entry is the start of a test's id.
FLOORS_NEWER := test_jittor_numpy.py::test_numpy_2_is_refused \
	test_autograd_adapter.py::test_the_gradient_of_a_single_input_keeps_its_wrong_dtype \
	test_jax_adapter.py::test_standardize_cancels \
	$(addprefix test_jax_adapter.py::test_a_mapping_agrees_with_torch[, \
		interpolate scaled_dot_product_attention topk)

.PHONY: floors

floors: $(FLOORS_STAMPS)
	$(FLOORS_BIN)/harness run --level quick --out reports/floors
	FRAMEWORKS_PYTHON="$(CURDIR)/$(FLOORS_310_VENV)/bin/python" \
		NUMPY_PYTHON="$(CURDIR)/$(FLOORS_NUMPY_VENV)/bin/python" \
		$(FLOORS_BIN)/pytest $(FLOORS_TESTS) $(FLOORS_NEWER:%='--deselect=tests/adapters/%') -n auto

$(FLOORS_VENV)/.installed: make/floors.mk make/floors.py pyproject.toml
	$(PYTHON) -m venv $(FLOORS_VENV)
	$(FLOORS_BIN)/python $(FLOORS_INSTALL) packaging
	$(FLOORS_BIN)/python make/floors.py > $(FLOORS_VENV)/pins.txt
	$(FLOORS_BIN)/python $(FLOORS_INSTALL) -r $(FLOORS_VENV)/pins.txt $(FLOORS_TOOLS)
	$(FLOORS_BIN)/python $(FLOORS_INSTALL) --no-deps --no-build-isolation -e .
	touch $@

$(FLOORS_310_VENV)/.installed: $(FLOORS_VENV)/.installed | $(FLOORS_310_VENV)
	$(FLOORS_BIN)/python make/floors.py numpy ml_dtypes scipy autograd jax mlx mygrad > $(@D)/pins.txt
	$(@D)/bin/python $(FLOORS_INSTALL) -r $(@D)/pins.txt
	touch $@

# 1.21.2 is the first release for Python 3.10.
$(FLOORS_NUMPY_VENV)/.installed: make/floors.mk | $(FLOORS_NUMPY_VENV)
	$(@D)/bin/python $(FLOORS_INSTALL) numpy==1.21.2
	touch $@

$(FLOORS_310_VENV) $(FLOORS_NUMPY_VENV):
	@$(PYTHON_310) -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' 2>/dev/null || { \
		echo "Python 3.10 is needed, and $(PYTHON_310) is another or missing." \
			"Name one, as in: make floors PYTHON_310=/path/to/python3.10" >&2; \
		exit 1; }
	$(PYTHON_310) -m venv $@
