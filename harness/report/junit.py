"""JUnit XML for CI servers: a test case for each group."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from harness.report.tally import cases_with, count, share_failing
from harness.report.text import describe_group
from harness.results import Fixed, GroupRecord, Results, failing_verdicts
from harness.words import clip, printable

_LONGEST_DETAILS = 20_000  # common XML parsers refuse very long text


def render_junit(results: Results) -> str:
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name="grad-harness")
    _add_properties(
        suite,
        {
            "subject": results["subject"]["name"],
            "reference": results["reference"]["name"],
            "level": results["level"],
            "seed": results["seed"],
            "strict": str(results["strict"]).lower(),
            "complete": str(results["complete"]).lower(),
            "cases": sum(results["counts"].values()),
            **{str(verdict): number for verdict, number in results["counts"].items()},
        },
    )
    suite.extend([_testcase(group, results) for group in results["groups"]])
    if results["strict"]:
        suite.extend(map(_stale_entry, results.get("fixed", ())))
    totals = {
        "tests": str(len(suite.findall("testcase"))),
        "failures": str(len(suite.findall("testcase/failure"))),
        "errors": "0",
        "time": f"{results['seconds']:.3f}",
    }
    root.attrib.update(totals)
    suite.attrib.update(
        totals,
        skipped=str(len(suite.findall("testcase/skipped"))),
        timestamp=results["started"],
    )
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _testcase(group: GroupRecord, results: Results) -> Element:
    testcase = Element(
        "testcase",
        classname=printable(f"{group['family']}.{group['op']}"),
        name=printable(f"{group['op']}[{group['group']}-{group['dtype']}]"),
        time=f"{group['seconds']:.3f}",
    )
    cases = group["cases"]
    counts = {str(verdict): number for verdict, number in count(cases).items()}
    _add_properties(testcase, {"cases": len(cases), **counts})
    if failing := cases_with(group, failing_verdicts(results["strict"])):
        failure = SubElement(testcase, "failure", message=share_failing(len(failing), len(cases)))
        details = describe_group(group, results["rerun"], results["strict"])
        failure.text = clip(details, _LONGEST_DETAILS)
    elif not cases:
        SubElement(testcase, "skipped", message="no cases")
    elif counts.keys() == {"unsupported"}:
        reasons = [problem["message"] for problem in cases[0].get("problems", ())]
        SubElement(testcase, "skipped", message=printable(": ".join(["unsupported", *reasons[:1]])))
    return testcase


def _stale_entry(entry: Fixed) -> Element:
    testcase = Element("testcase", classname="known", name=printable(entry["id"]), time="0.000")
    message = f"fixed, but still listed as a known divergence: {entry['title']}"
    SubElement(testcase, "failure", message=printable(message))
    return testcase


def _add_properties(parent: Element, values: Mapping[str, object]) -> None:
    properties = SubElement(parent, "properties")
    for name, value in values.items():
        SubElement(properties, "property", name=name, value=printable(str(value)))
