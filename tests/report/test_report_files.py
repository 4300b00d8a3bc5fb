import base64
import gzip
import json
from xml.etree import ElementTree

import pytest
from report_samples import (
    AWKWARD,
    CONTROLS,
    FIXED,
    case,
    explained,
    group,
    large_run,
    mixed_run,
    problem,
    results,
)

from harness.core.errors import HarnessError
from harness.report import matrix, outputs, packing, page
from harness.report.junit import render_junit
from harness.report.outputs import write_reports
from harness.runs.stored_results import read_results


def properties(node):
    return {item.get("name"): item.get("value") for item in node.findall("properties/property")}


@pytest.mark.parametrize("run", [mixed_run(), results(), results(group("empty"))])
def test_four_files_are_written(run, tmp_path):
    write_reports(run, tmp_path)
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {"index.html", "junit.xml", "results.json", "summary.md"}
    assert read_results(tmp_path) == read_results(tmp_path / "results.json") == run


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
    assert gelu.findtext("system-out") == "cases=121 fail=1 pass=120"
    assert "--case gelu-float32-bad" in gelu.findtext("failure")
    assert conv.find("skipped").get("message") == "unsupported: the subject has no conv2d"


# What Jenkins's junit-10.xsd lets each element have: its children, and its attributes.
JENKINS = {
    "testsuites": ("testsuite", "name time tests failures errors"),
    "testsuite": ("properties testcase", "name tests failures errors time skipped timestamp"),
    "properties": ("property", ""),
    "property": ("", "name value"),
    "testcase": ("skipped error failure system-out", "name time classname"),
    "system-out": ("", ""),
    **dict.fromkeys(("skipped", "error", "failure"), ("", "type message")),
}


@pytest.mark.parametrize("renders", [True, False])
def test_junit_keeps_to_the_schema_of_jenkins(tmp_path, monkeypatch, renders):
    if not renders:
        monkeypatch.setattr(outputs, "render_junit", lambda run: 1 / 0)
    write_reports(mixed_run() | {"complete": False, "strict": True, "fixed": [FIXED]}, tmp_path)
    root = ElementTree.parse(tmp_path / "junit.xml").getroot()
    for element in root.iter():
        children, attributes = map(str.split, JENKINS[element.tag])
        assert {child.tag for child in element} <= {*children}
        assert element.attrib.keys() <= {*attributes}
    assert root[0].attrib.keys() >= {"name", "tests", "failures", "errors"}


@pytest.mark.parametrize(
    ("run", "message"),
    [
        (results(group("a", case("a")), complete=False), "the run is incomplete"),
        (results(group("a", case("a", problem(verdict="unsupported")))), "no case ran"),
    ],
)
def test_junit_has_an_error_for_a_run_without_a_verdict(run, message):
    root = ElementTree.fromstring(render_junit(run))
    assert (root.get("errors"), root[0].get("errors")) == ("1", "1")
    assert root.find(".//error").get("message").startswith(message)


def test_awkward_text_breaks_no_file(tmp_path):
    text = AWKWARD + CONTROLS
    run = results(
        group(text, case(text, problem("exception", message=text, traceback=text), call=text)),
        group("b", case("b", problem(verdict="unsupported", message=text))),
        subject={"name": text, "version": text, "device": text},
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


@pytest.mark.parametrize(("strict", "failures"), [(False, "0"), (True, "1")])
def test_a_fixed_entry_fails_junit_only_under_strict(strict, failures):
    run = results(group("a", case("a")), strict=strict, fixed=[FIXED])
    assert ElementTree.fromstring(render_junit(run)).get("failures") == failures


def test_the_last_findings_give_way_to_the_budget(monkeypatch):
    monkeypatch.setattr(page, "_SHELL_BYTES", 250_000)
    run = results(group("a", case("a", problem("exception", traceback="x" * 1_500))))
    run["findings"] = [explained(run["findings"][0], id=str(n)) for n in range(200)]
    text = page.render_page(run)
    assert len(text.encode()) < 260_000
    assert 'id="finding-0"' in text
    assert "results.json has 150 more findings" in text


def damaged(change):
    run = mixed_run()
    change(run)
    return json.dumps(run)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "results.json: there is no such file"),
        ('{"version": 1,\n"counts', "results.json:2:1: this is not JSON"),
        ("[" * 100_000, "this is not JSON"),
        ("[]", "not the results of a run"),
        ('{"version": 3}', "not 3"),
        (damaged(lambda run: run["counts"].pop("fail")), "counts.fail is missing"),
        (damaged(lambda run: run.update(groups={})), "groups is {} (Input should be a valid list)"),
        (
            damaged(lambda run: run["groups"][1]["cases"][0].update(verdict="good")),
            'groups[1].cases[0].verdict is "good" (Input should be',
        ),
        (
            damaged(lambda run: run.update(seconds=float("nan"))),
            "seconds is NaN (Input should be a finite",
        ),
    ],
    ids=range(9),
)
def test_bad_results_are_a_named_error(tmp_path, text, message):
    if text is not None:
        (tmp_path / "results.json").write_text(text)
    with pytest.raises(HarnessError) as error:
        read_results(tmp_path)
    assert message in str(error.value)
