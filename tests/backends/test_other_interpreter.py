"""`--python` runs an adapter where there is only numpy, and entry points register adapters."""

import json
import subprocess
import sysconfig
import venv
from pathlib import Path

import numpy as np
import pytest

ADAPTER = """\
import numpy as np
from harness import Adapter, Unsupported

class Subject(Adapter):
    '''Differentiates elementwise ops by a complex step.'''

    name, version = "complex-step", np.__version__
    dtypes = ["float64", "bfloat16"]
    ops = {"sin": np.sin, "cos": lambda x: np.cos(x) + 1}

    def choose(self, option):
        if option != "fast":
            raise Unsupported("only fast is known")
        self.device = option

    def from_numpy(self, array):
        return array

    def to_numpy(self, tensor):
        return np.asarray(tensor)

    def vjp(self, fn, inputs, cotangents):
        def gradient(at):
            moved = [x + 1e-100j * (i == at) for i, x in enumerate(inputs)]
            return sum(y.imag * 1e100 * g for y, g in zip(fn(*moved), cotangents))

        return fn(*inputs), [gradient(at) for at in range(len(inputs))]

    def _own_op(self, name):
        return None
"""
SELECTION = "--op sin --op cos --dtype float64 --dtype bfloat16 --level quick -n 0"


def environment(folder, with_numpy):
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    if with_numpy:
        for part in Path(np.__file__).parents[1].glob("numpy*"):
            (packages / part.name).symlink_to(part)
    return folder / "bin" / "python"


@pytest.fixture(autouse=True)
def adapter(write, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    write("mine.py", ADAPTER)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    path = environment(tmp_path_factory.mktemp("with numpy"), with_numpy=True)
    lister = "from importlib.util import find_spec as f; print(f('torch'), f('harness'))"
    assert subprocess.check_output([path, "-Ic", lister], text=True) == "None None\n"
    return path


def results():
    return json.loads(Path("reports/results.json").read_text())


def test_an_adapter_runs_where_there_is_only_numpy(command, python, reported):
    ended = command(f"harness run --subject mine.py --python '{python}' {SELECTION}")
    assert ended.status == 1, ended.err
    ops = results()["ops"]
    assert ops["sin"]["fail"] == 0 < ops["sin"]["pass"]
    assert ops["cos"]["fail"] > 0
    # That environment has no ml_dtypes.
    assert {case["verdict"] for case in reported() if "bfloat16" in case["id"]} == {"unsupported"}
    assert "--python" in results()["rerun"]


@pytest.mark.slow
def test_an_environment_may_be_named_by_its_folder(command, python):
    ended = command(f"harness doctor --subject mine.py --python '{python.parents[1]}'")
    assert ended.status == 0, ended.out + ended.err


def test_a_framework_that_the_interpreter_lacks_is_an_error(command, python):
    status, _, err = command(f"harness run --subject torch --python '{python}' {SELECTION}")
    assert status == 2
    assert "needs the module torch, which is not installed" in err


def test_an_interpreter_without_numpy_is_an_error(command, tmp_path):
    bare = environment(tmp_path / "bare", with_numpy=False)
    status, _, err = command(f"harness run --subject mine.py --python {bare} {SELECTION}")
    assert status == 2
    assert f"numpy is needed, and is not installed for {bare}" in err


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("absent/python", '"absent/python" cannot be started (No such file'),
        ("./mine.py", '"./mine.py" cannot be started (Permission denied'),
        ("true", "mine.py in true does not start: the process exited with status 0"),
    ],
)
def test_a_path_that_is_no_python_is_an_error(command, path, message):
    status, _, err = command(f"harness run --subject mine.py --python {path} {SELECTION}")
    assert status == 2
    assert message in err
    assert "Traceback" not in err


@pytest.mark.slow
def test_an_error_that_spoils_the_device_costs_one_case(command, write, python, reported):
    spoiling = """
def sin(x, spoilt=[]):
    if spoilt or x.shape == (1025,):
        spoilt.append(True)
        raise RuntimeError("CUDA error: device-side assert triggered")
    return np.sin(x)

Subject.ops = {"sin": sin}
"""
    write("mine.py", ADAPTER + spoiling)
    flags = "--op sin --dtype float64 --level quick -n 0"
    assert command(f"harness run --subject mine.py --python '{python}' {flags}").status == 1
    failed = [case["call"] for case in reported() if case["verdict"] == "fail"]
    assert set(failed) == {"sin(x[1025])"}


@pytest.fixture
def registered(write, monkeypatch, tmp_path):
    write("site/stepper.py", ADAPTER)
    write("site/stepper-1.0.dist-info/METADATA", "Name: stepper\nVersion: 1.0\n")
    write(
        "site/stepper-1.0.dist-info/entry_points.txt",
        "[grad_harness.adapters]\nstepping = stepper:Subject\n",
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))


@pytest.mark.usefixtures("registered")
@pytest.mark.parametrize("elsewhere", [False, True])
def test_an_entry_point_names_an_adapter_that_takes_options(command, python, elsewhere):
    flags = f"--python '{python}'" if elsewhere else ""
    ended = command(
        f"harness run --subject stepping:fast {flags} --op sin --dtype f64 --level quick"
    )
    assert ended.status == 0, ended.out + ended.err
    expected = {"name": "stepping:fast", "version": np.__version__, "device": "fast"}
    assert results()["subject"] == expected


@pytest.mark.usefixtures("registered")
@pytest.mark.parametrize(
    ("subject", "message"),
    [("stepping:slow", "only fast is known"), ("steping", 'Did you mean "stepping"?')],
)
def test_a_wrong_option_or_name_is_an_error(command, subject, message):
    status, _, err = command(f"harness run --subject {subject} {SELECTION}")
    assert status == 2
    assert message in err
