import base64
import gzip
import json
from xml.etree import ElementTree

import pytest
from report_samples import AWKWARD, CONTROLS, case, group, large_run, mixed_run, problem, results

from harness.errors import HarnessError
from harness.report import matrix, packing
from harness.report.junit import render_junit
from harness.report.outputs import write_reports


def properties(node):
    return {item.get("name"): item.get("value") for item in node.findall("properties/property")}


@pytest.mark.parametrize("run", [mixed_run(), results(), results(group("empty"))])
def test_three_files_are_written(run, tmp_path):
    write_reports(run, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "junit.xml", "results.json"}
    assert json.loads((tmp_path / "results.json").read_bytes()) == run


def test_an_unusable_folder_is_a_named_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(HarnessError, match="cannot be written"):
        write_reports(mixed_run(), tmp_path / "file" / "out")


@pytest.mark.parametrize(("strict", "failures"), [(False, "1"), (True, "2")])
def test_junit_has_a_testcase_for_each_group(strict, failures):
    suite = ElementTree.fromstring(render_junit(mixed_run() | {"strict": strict}))[0]
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["4", failures, "1"]
    assert properties(suite)["cases"] == "124"
    gelu, _, conv, _ = suite.findall("testcase")
    assert gelu.get("name") == "gelu[shapes-float32]"
    assert properties(gelu) == {"cases": "121", "fail": "1", "pass": "120"}
    assert "--case gelu-float32-bad" in gelu.findtext("failure")
    assert conv.find("skipped").get("message") == "unsupported: the subject has no conv2d"


def test_awkward_text_breaks_no_file(tmp_path):
    text = AWKWARD + CONTROLS
    run = results(
        group(text, case(text, problem("exception", message=text, traceback=text), call=text)),
        group("b", case("b", problem(verdict="unsupported", message=text))),
        subject={"name": text, "version": text},
    )
    write_reports(run, tmp_path)
    assert json.loads((tmp_path / "results.json").read_bytes()) == run
    assert AWKWARD in ElementTree.parse(tmp_path / "junit.xml").findtext(".//failure")


def test_details_of_the_mildest_cases_give_way_to_the_budget():
    rows = matrix.arrange(large_run(ops=1, failing_ops=1)["groups"])
    budget = len(packing.pack(rows, 10**9)[0]) * 2 // 3
    [packed] = packing.pack(rows, budget)
    table = json.loads(gzip.decompress(base64.b64decode(packed)))
    assert len(packed) <= budget
    assert len(table["id"]) == 630
    assert None in table["problems"]
    assert table["problems"][table["used"].index(max(table["used"]))]
