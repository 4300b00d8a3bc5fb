"""JUnit XML for CI servers: a test case for each group."""

from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from harness.core.problem import failing_verdicts
from harness.core.results import (
    CaseRecord,
    Counts,
    Fixed,
    GroupRecord,
    Results,
    cases_in,
    cases_with,
)
from harness.core.words import clip, printable
from harness.report.budget import cases_left
from harness.report.coverage import why_unchecked
from harness.report.policies import count_set_aside
from harness.report.tally import count, share_failing
from harness.report.text import describe_group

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
            **({"not_reached": sum(cases_left(results).values())} if "budget" in results else {}),
            **_by_policy(results["counts"], cases_in(results["groups"])),
        },
    )
    suite.extend([_testcase(group, results) for group in results["groups"]])
    if results["strict"]:
        suite.extend(map(_stale_entry, results.get("fixed", ())))
    if cause := _why_no_verdict(results):
        # A CI server shows a file without a failure or an error as green.
        testcase = SubElement(suite, "testcase", classname="harness", name="run", time="0.000")
        SubElement(testcase, "error", message=printable(cause))
    totals = {
        "tests": str(len(suite.findall("testcase"))),
        "failures": str(len(suite.findall("testcase/failure"))),
        "errors": str(len(suite.findall("testcase/error"))),
        "time": f"{results['seconds']:.3f}",
    }
    root.attrib.update(totals)
    skipped = str(len(suite.findall("testcase/skipped")))
    suite.attrib.update(totals, skipped=skipped, timestamp=results["started"])
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _why_no_verdict(results: Results) -> str:
    if not results["complete"]:
        return "the run is incomplete: it stopped early"
    return "" if "shard" in results else why_unchecked(results)


def _testcase(group: GroupRecord, results: Results) -> Element:
    testcase = Element(
        "testcase",
        classname=printable(f"{group['family']}.{group['op']}"),
        name=printable(f"{group['op']}[{group['group']}-{group['dtype']}]"),
        time=f"{group['seconds']:.3f}",
    )
    cases = group["cases"]
    counts = count(cases)
    if failing := cases_with(group, failing_verdicts(results["strict"])):
        failure = SubElement(testcase, "failure", message=share_failing(len(failing), len(cases)))
        details = describe_group(group, results["rerun"], results["strict"])
        failure.text = clip(details, _LONGEST_DETAILS)
    elif not cases:
        SubElement(testcase, "skipped", message="no cases")
    elif counts.keys() == {"unsupported"}:
        reasons = [problem["message"] for problem in cases[0].get("problems", ())]
        SubElement(testcase, "skipped", message=printable(": ".join(["unsupported", *reasons[:1]])))
    # As output, since Jenkins's schema allows a test case no properties.
    tallies = [("cases", len(cases)), *_by_policy(counts, cases).items()]
    SubElement(testcase, "system-out").text = " ".join(f"{name}={n}" for name, n in tallies)
    return testcase


def _by_policy(counts: Counts, cases: Iterable[CaseRecord]) -> dict[str, int]:
    """The counts of the verdicts, with the cases of each policy taken out of `known`."""
    apart = {str(verdict): number for verdict, number in counts.items()}
    for policy, number in count_set_aside(cases).items():
        apart |= {"known": apart["known"] - number, f"policy.{policy}": number}
    return apart


def _stale_entry(entry: Fixed) -> Element:
    testcase = Element("testcase", classname="known", name=printable(entry["id"]), time="0.000")
    message = f"fixed, but still listed as a known divergence: {entry['title']}"
    SubElement(testcase, "failure", message=printable(message))
    return testcase


def _add_properties(parent: Element, values: Mapping[str, object]) -> None:
    properties = SubElement(parent, "properties")
    for name, value in values.items():
        SubElement(properties, "property", name=name, value=printable(str(value)))
