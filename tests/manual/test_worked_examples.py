"""The worked examples of docs/tolerances.md get the bounds and the verdicts that the page shows."""

import json
import re
from collections import defaultdict
from pathlib import Path

from harness import engine

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/tolerances.md").read_text("utf-8")


def rows():
    """Each row of the tables that begin with a call, by the headings of its columns."""
    for table in re.findall(r"^\| Call \|.*?\n\n", PAGE, re.M | re.S):
        headings, _, *body = (
            [cell.strip().replace("`", "") for cell in line.split("|")[1:-1]]
            for line in table.strip().splitlines()
        )
        yield from (dict(zip(headings, cells, strict=True)) for cells in body)


def kernel_of(op, row):
    """The engine's op, but with the output or the gradient that the row gives."""

    def kernel(*inputs):
        right = getattr(engine, op)(*inputs)
        if "Subject's output" in row:
            return right - right.detach() + float(row["Subject's output"])
        [x] = inputs
        zero = (x - x.detach()) * engine.tensor(json.loads(row["Subject's gradient"]), x.dtype)
        return right.detach() + (zero if right.shape == x.shape else zero.sum())

    return kernel


def entry_of(name, op, inputs, dtype):
    """A literal case in which the subject runs the kernel `name` in place of the op."""
    values = dict(zip("xy", inputs, strict=False))
    entry = {"name": name, "as": f"{name}({', '.join(values)})", "values": values}
    if op in ("sum", "amax"):
        entry |= {"sizes": {"S": [len(inputs[0])]}, "params": {"dim": 0, "keepdim": False}}
    return entry | {"dtype": dtype or "float32", "cotangent": [1]}


def spec_of(op, entries):
    """The op's bundled spec, with these cases and no others."""
    [bundled] = ROOT.glob(f"specs/*/{op}.yaml")
    text = re.sub(
        r"^(points|more_values|cases):.*\n(  .*\n)*", "", bundled.read_text("utf-8"), flags=re.M
    )
    return f"{text}generated: false\nstructure: {json.dumps(entries)}\n"


def test_each_example_is_judged_as_the_page_says(run_as, write):
    examples = {f"example_{number}": row for number, row in enumerate(rows())}
    kernels, entries = {}, defaultdict(list)
    for name, row in examples.items():
        op, arguments, dtype = re.fullmatch(r"(\w+)\((.*)\)(?: in (\w+))?", row["Call"]).groups()
        kernels[name] = kernel_of(op, row)
        entries[op].append(entry_of(name, op, eval(f"[{arguments}]"), dtype))
    for op in entries:
        write(f"own/{op}.yaml", spec_of(op, entries[op]))

    selection = " ".join(f"--op {op}" for op in entries)
    ended = run_as(kernels, f"--specs own {selection} --dtype float32 --dtype bfloat16")

    assert ended.status == 1, ended.out + ended.err
    groups = json.loads(Path("reports/results.json").read_text("utf-8"))["groups"]
    cases = {re.search(r"example_\d+", one["triggers"])[0]: one for one in cases_in(groups)}
    assert [as_judged(row, cases[name]) for name, row in examples.items()] == [*examples.values()]


def cases_in(groups):
    return (case for group in groups for case in group["cases"])


def as_judged(row, case):
    judged = row | {"Verdict": case["verdict"]}
    if "Tight bound" in row and case["verdict"] != "pass":
        judged["Tight bound"] = case["problems"][0]["worst"]["bound"]
    return judged
