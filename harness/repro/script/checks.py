"""The end of a script: it prints what it got and what is expected, and sets the exit status."""

import hashlib
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from harness.backends.job import EARLIER_RESULT, ITSELF
from harness.core.dtypes import is_complex, is_float, numpy_dtype
from harness.repro.failing_case import FailingCase
from harness.repro.script.invariant_check import invariant_check
from harness.repro.script.source import array_source, comment, value_source
from harness.repro.script.tolerance import COMPARED_WHOLE, script_tolerance

# A parent runs the script again as its child, since a crash or a hang would end this one.
_WATCH = """\
if sys.argv[1:] != ["--child"]:
    child = subprocess.Popen([sys.executable, __file__, "--child"], start_new_session=True)
    try:
        status = child.wait({seconds})
    except subprocess.TimeoutExpired:
        status = "no answer within {seconds} s"
    finally:
        with contextlib.suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    print("got:      exit status", status)
    print("expected: exit status 0")
    sys.exit(status != 0)"""
_PEAK = """\
def peak():
    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return most / 2 ** (30 if sys.platform == "darwin" else 20)


allowed = peak() + {gigabytes:g}
# To spare the machine.
resource.setrlimit(resource.RLIMIT_DATA, [int((allowed + 2) * 2**30)] * 2)"""
_SECONDS_TO_START = 30
_SAME_BYTES = "got.tobytes() == expected.tobytes()"


@dataclass(frozen=True)
class RunSource:
    """The source that computes a case."""

    lines: Sequence[str]  # they leave the tensors in `outputs`, and perhaps in `gradients`
    array: Callable[[str], str]  # from a tensor's source to that of its array
    inputs: dict[str, str]  # the tensors' names, by their labels
    reseed: Callable[[int], str]  # restarts the random stream, this far from the case's seed
    subject: str  # as specs call it
    results: Sequence[str]  # the source of each result: outputs, then gradients


def watch(failing: FailingCase, timeout: float) -> str:
    """Source that reruns the script as a child, to survive a crash. It precedes the imports."""
    if failing.problem["kind"] != "crash":
        return ""
    seconds = failing.problem.get("seconds_exceeded", timeout)
    return _WATCH.format(seconds=f"{seconds + _SECONDS_TO_START:g}")


def check(failing: FailingCase, run: RunSource) -> list[str]:
    kind = failing.problem["kind"]
    if kind == "crash":
        return _survives(failing, run)
    if failing.sample.invalid:
        return _raises(failing, run)
    if "invariant" in failing.problem:
        outputs = [run.array(f"outputs[{at}]") for at in range(len(failing.target.factors.names))]
        return [*run.lines, *invariant_check(failing, outputs)]
    if failing.backward:
        is_right = f"abs(got - expected) <= {failing.problem.get('allowed', 0)!r}"
        return [*run.lines, *_verdict("products[0]", "products[1]", is_right)]
    checks = {"value": _values, "shape": _shape, "dtype": _dtype, "mutation": _unchanged}
    return (checks | {"property": _property, "alias": _unshared}).get(kind, _answers)(failing, run)


def _verdict(got: str, expected: str, is_right: str = "got == expected") -> list[str]:
    return [
        *([f"got = {got}"] if got else []),
        f"expected = {expected}",
        'print("got:     ", got)',
        'print("expected:", expected)',
        f"is_right = {is_right}",
        "sys.exit(0 if is_right else 1)",
    ]


def _indented(lines: Sequence[str]) -> list[str]:
    return [textwrap.indent(line, "    ") for line in lines]


def _everything(failing: FailingCase, run: RunSource) -> list[str]:
    """Source that reads every result, since a lazy framework computes nothing until then."""
    array = run.array("y")
    if not failing.job.cotangents:
        return [*run.lines, f"got = [{array} for y in outputs]"]
    return [*run.lines, f"got = [{array} for y in gradients if y is not None]"]


def _answers(failing: FailingCase, run: RunSource) -> list[str]:
    expected, truth = '"a result"', failing.truth
    if truth is not None and truth.size <= COMPARED_WHOLE:
        expected = f'"a result:", {array_source(truth.astype(numpy_dtype(failing.dtype)))}'
    lines = [
        f'print("expected:", {expected})',
        "try:",
        *_indented(_everything(failing, run)),
        "except Exception as error:",
        '    print("got:     ", repr(error))',
        "    raise",
        'print("got:     ", *map(repr, got))',
    ]
    if "origin" not in failing.problem:  # the harness raises too, at a result that is no numbers
        if failing.job.cotangents:
            lines.append(f"got += [{run.array('y')} for y in outputs]")
        lines.append('print("dtypes:  ", *(y.dtype for y in got))')
        lines.append('sys.exit(any(y.dtype.kind in "OSU" for y in got))')
    return lines


def _raises(failing: FailingCase, run: RunSource) -> list[str]:
    why, is_right = failing.sample.invalid or "", "isinstance(got, Exception)"
    expected = f"an error: {why}"
    if failing.problem["kind"] == "exception":  # the target names the error, and another came
        expected = failing.problem["expected"]
        kind, text = failing.target.invalid_calls[why].errors[run.subject.casefold()]
        is_right += f" and {text or ''!r} in str(got)"
        if kind:
            is_right += f" and {kind!r} in [kind.__name__ for kind in type(got).__mro__]"
    elif failing.problem["verdict"] == "fail" and failing.target.invalid_calls[why].or_not_finite:
        is_right += " or not all(np.isfinite(y).all() for y in got)"
    lines = ["try:", *_indented(_everything(failing, run))]
    lines += ["except Exception as error:", "    got = error"]
    return lines + _verdict("", repr(expected), is_right)


def _survives(failing: FailingCase, run: RunSource) -> list[str]:
    lines = _everything(failing, run)
    gigabytes = failing.problem.get("gigabytes_exceeded")
    if failing.sample.invalid:
        lines = ["try:", *_indented(lines), "except Exception as error:", "    got = error"]
    lines.append("print(got)")
    if gigabytes:
        lines = [_PEAK.format(gigabytes=gigabytes), *lines]
        lines.append("sys.exit(peak() > allowed or isinstance(got, MemoryError))")
    if seconds := failing.problem.get("seconds_exceeded"):
        lines.insert(0, f"faulthandler.dump_traceback_later({seconds:g}, exit=True)")
    return ["faulthandler.enable()", *lines]


def _result(failing: FailingCase, run: RunSource) -> str:
    assert failing.position is not None
    tensor, outcome = run.results[failing.position], failing.outcome
    array = run.array(tensor)
    results = [*outcome.outputs, *outcome.gradients] if outcome else []
    if failing.truth is not None and any(
        result is None for result in results[failing.position :][:1]
    ):
        return f"np.zeros({failing.truth.shape}) if {tensor} is None else {array}"
    return array


def _shape(failing: FailingCase, run: RunSource) -> list[str]:
    if failing.truth is None:
        return [*run.lines, *_verdict("len(outputs)", str(failing.output_count))]
    return [*run.lines, *_verdict(f"{_result(failing, run)}.shape", str(failing.truth.shape))]


def _dtype(failing: FailingCase, run: RunSource) -> list[str]:
    got = f"{_result(failing, run)}.dtype.name"
    return [*run.lines, *_verdict(got, repr(failing.dtype))]


def _unchanged(failing: FailingCase, run: RunSource) -> list[str]:
    after = run.array(run.inputs[failing.problem["operand"]])
    before = f"{after}.copy()"
    for leaf in failing.job.leaves if failing.job.use == "updated" else ():
        if leaf.operand.label == failing.problem["operand"]:  # it holds other data at first
            before = array_source(leaf.stored)
    lines = [f"before = {before}", *_everything(failing, run)]
    return [*lines, *_verdict(after, "before", _SAME_BYTES)]


def _unshared(failing: FailingCase, run: RunSource) -> list[str]:
    assert failing.position is not None
    result, other = run.results[failing.position], failing.problem["shares_with"]
    if other == ITSELF:
        lines = ["try:", f"    overwrite({result})", '    got = "a tensor that can be written"']
        lines += ["except Exception as error:", "    got = repr(error)"]
        return [*run.lines, *lines, *_verdict("", '"a tensor that can be written"')]
    others = {f"output {at}": run.results[at] for at in range(failing.output_count)}
    others |= {**run.inputs, EARLIER_RESULT: f"earlier[{failing.position}]"}
    lines = [f"before = {run.array(result)}.copy()", f"overwrite({others[other]})"]
    return [*run.lines, *lines, *_verdict(run.array(result), "before", _SAME_BYTES)]


def _property(failing: FailingCase, run: RunSource) -> list[str]:
    problem, drawn = failing.problem, run.array("outputs[0]")
    broken = problem["property"]
    steps = {"same_seed": 0, "another_seed": 1, "next_seed_overlap": 1}
    again = [*([run.reseed(steps[broken])] if broken in steps else []), *run.lines[1:]]
    if broken in ("same_seed", "next_call", "another_seed"):
        lines = [*run.lines, f"first = {drawn}", *again]
        got = f'"the same draw" if {drawn}.tobytes() == first.tobytes() else "another draw"'
        expected = "the same draw" if broken == "same_seed" else "another draw"
        return lines + _verdict(got, f'"{expected}"')
    assert failing.outcome is not None
    digest = hashlib.sha256(failing.outcome.outputs[0].tobytes()).hexdigest()[:16]
    got, expected = problem["got"], problem["expected"]
    return [
        *run.lines,
        *(again if broken != "statistic" else []),
        f"drawn = {drawn}",
        *comment(
            "The statistic is not measured here. Exit status 1 means that the seed still gives the "
            "very draw that broke it, and 0 only that the draw has changed."
        ),
        f'is_same = hashlib.sha256(drawn.tobytes()).hexdigest().startswith("{digest}")',
        *_verdict(f'{got!r} if is_same else "another draw"', repr(expected), "not is_same"),
    ]


def _values(failing: FailingCase, run: RunSource) -> list[str]:
    expected, places, atol = script_tolerance(failing)
    lines, got = list(run.lines), _result(failing, run)
    if places is not None:
        lines.append("# Of the elements that are wrong, the worst.")
        got = f"({got}).ravel()[{places}]" if " if " in got else f"{got}.ravel()[{places}]"
    is_right = "np.array_equal(got.ravel(), expected.ravel())"
    if is_float(expected):
        lines.append(f"atol = {value_source(atol) if places is None else atol}")
        kind = "complex" if is_complex(expected) else "float"
        wide, close = f"got.astype({kind}), expected.astype({kind})", "0, atol, equal_nan=True"
        is_right = f"np.allclose({wide}, {close})"
        if places is not None:  # beside a NaN or an infinity, NumPy 1 takes only one number as atol
            is_right = f"np.all([np.isclose(a, b, {close}) for a, b, atol in zip({wide}, atol)])"
    return lines + _verdict(got, array_source(expected), is_right)
