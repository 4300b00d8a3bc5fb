"""`harness new`, `list`, `generate` and `schema`."""

import ast
import json
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
from cli_samples import QUICK, SOFTSIGN, contents, results_in
from ruamel.yaml import YAML

from harness.catalogue import catalogue
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import BUNDLED, index_of
from harness.catalogue.yaml.document import Document


@pytest.fixture
def few_ops(tmp_path_factory, monkeypatch):
    """Three bundled ops, since `generate` plans every one."""
    folder, index = tmp_path_factory.mktemp("bundled"), index_of(BUNDLED)
    kept = [index.tolerance_files, *index.families.values()]
    for (path,) in [*kept, *(index.ops[op] for op in ("abs", "tanh", "reshape"))]:
        target = folder / path.relative_to(BUNDLED)
        target.parent.mkdir(exist_ok=True)
        shutil.copy(path, target)
    monkeypatch.setattr(catalogue, "BUNDLED", folder)


@pytest.mark.slow
@pytest.mark.parametrize("family", Catalogue().families)
def test_a_new_spec_of_each_family_runs_by_the_printed_command(command, family):
    status, out, _ = command(f"harness new my_op --family {family} --specs 'my specs'")
    assert status == 0
    assert command(f"{re.search('then: (.*)', out)[1]} {QUICK}").status == 0
    assert results_in()["groups"][0]["family"] == family


@pytest.mark.usefixtures("few_ops")
def test_a_new_spec_for_a_torch_op_has_no_example_formula(command):
    assert command("harness new sinh --family unary").status == 0
    assert Document(Path("specs/unary/sinh.yaml")).data == {"op": "sinh", "family": "unary"}
    assert command(f"harness run --specs specs --op sinh {QUICK}").status == 0


def test_a_new_spec_for_a_bundled_op_is_a_copy(command):
    assert "will replace" in command("harness new tanh --family binary").out
    assert Path("specs/unary/tanh.yaml").read_text() == (BUNDLED / "unary/tanh.yaml").read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("squared_softsign --family unary", "already has a spec"),
        ("fresh --family unery", 'Did you mean "unary"?'),
        ("fresh --family _base", "unknown family"),
        ("../fresh --family unary", "is not a name"),
        ("_fresh --family unary", "not read as a spec"),
        ("tolerances --family unary", "not read as a spec"),
        ("fresh --family unary --specs specs/a.yaml", "cannot be written"),
    ],
)
def test_new_refuses_and_writes_nothing(command, write, words, message):
    write("specs/a.yaml", SOFTSIGN)
    before = contents(".")
    status, _, err = command(f"harness new {words}")
    assert status == 2
    assert message in err
    assert contents(".") == before


@pytest.mark.usefixtures("few_ops")
def test_list_shows_calls_by_family(command, write):
    write("mine/a.yaml", SOFTSIGN)
    out = command("harness list --specs mine --family unary").out
    assert re.search(r"squared_softsign\(x\) +floats  \(expr\)", out)
    assert "reshape" not in out
    assert "| `tanh(x)` |" in command("harness list --markdown").out


@pytest.mark.usefixtures("few_ops")
def test_generate_checks_and_removes_only_its_own_stale_modules(command, write):
    write("mine/a.yaml", "op: my_product\nfamily: binary\nexpr: x * y\n")
    own = write("generated_tests/test_own.py", "")
    assert command("harness generate --check").status == 1
    assert command("harness generate --specs mine").status == 0
    assert command("harness generate --specs mine --check").status == 0

    status, out, _ = command("harness generate --check")
    assert (status, "test_binary.py" in out) == (1, True)
    assert Path("generated_tests/test_binary.py").exists()
    copy = write(
        "generated_tests/test_copy.py", Path("generated_tests/test_binary.py").read_bytes()
    )
    assert command("harness generate").status == 0
    assert not Path("generated_tests/test_binary.py").exists()
    assert own.exists()
    assert copy.exists()


@pytest.mark.usefixtures("few_ops")
def test_generate_never_overwrites_a_file_of_the_users(command, write):
    write("tests/conftest.py", "# mine")
    assert command("harness generate --out tests").status == 2
    assert contents("tests") == {Path("tests/conftest.py"): b"# mine"}


@pytest.mark.usefixtures("few_ops")
@pytest.mark.parametrize("line", ["exrp: x", "inputs: {x: [2.5]}", "values: [tie]", "terms: -1"])
def test_a_bad_spec_leaves_earlier_tests_whole(command, write, line):
    command("harness generate")
    before = contents("generated_tests")
    write("mine/a.yaml", f"op: sinh\nfamily: unary\n{line}\n")
    status, _, err = command("harness generate --specs mine")
    assert status == 2
    assert err.startswith("mine/a.yaml:")
    assert contents("generated_tests") == before


@pytest.mark.usefixtures("few_ops")
def test_text_in_a_spec_adds_no_code_to_generated_tests(command, write):
    def code():
        return ast.dump(ast.parse(Path("generated_tests/test_unary.py").read_text("utf-8")))

    write('it\'s "mine"/a.yaml', SOFTSIGN)
    line = """harness generate --specs "it's \\"mine\\"" """
    assert command(line).status == 0
    plain = code()
    text = json.dumps('"""\'\nraise Exception\r\x00\x0c\u2028 {{ 1 }} \\')
    write('it\'s "mine"/a.yaml', f"{SOFTSIGN}doc: {text}\n")
    assert command(line).status == 0
    assert code() == plain
    ast.parse(Path("generated_tests/conftest.py").read_text())


def test_the_committed_schema_is_current(command):
    committed = (BUNDLED / "spec.schema.json").read_text("utf-8")
    assert command("harness schema").out == committed, "harness schema > specs/spec.schema.json"


def test_the_schema_accepts_every_bundled_spec_and_refuses_a_misspelling(command):
    schema = json.loads(command("harness schema").out)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    as_editors_read = YAML(typ="safe", pure=True)
    errors = {
        path.name: error.message
        for (path,) in index_of(BUNDLED).ops.values()
        for error in validator.iter_errors(as_editors_read.load(path))
    }
    assert errors == {}
    assert not validator.is_valid({"op": "a", "family": "unary", "exrp": "x"})
