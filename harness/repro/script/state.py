"""What a script does for the uses that look at memory and state. It goes through the adapter."""

from collections.abc import Callable, Mapping, Sequence

from harness.backends.job import Job
from harness.core.dtypes import Array
from harness.repro.script.source import value_source
from harness.samples.overlaps import buffer_of, windows_of

ONES = """\
def ones(y):
    return subject.from_numpy(np.ones_like(subject.to_numpy(y)))"""

OVERWRITE = '''\
def overwrite(y):
    """Changes every element, in place."""
    old = np.asarray(subject.to_numpy(y))
    subject.assign(y, subject.from_numpy(np.asarray(old == 0).astype(old.dtype)))'''


def retaining_vjp(firsts: Sequence[str]) -> str:
    return (
        "def vjp(f, inputs, cotangents):\n"
        '    """The gradients of a second backward pass through one graph."""\n'
        f"    first = [{', '.join(firsts)}]\n"
        "    return subject.vjp_twice(f, inputs, first, cotangents)"
    )


def as_parameters(job: Job, names: Mapping[int, str]) -> list[str]:
    """Lines after which `vjp` hands these very tensors to the op."""
    return [f"{names[at]} = subject._parameter({names[at]})" for at in job.varying]


def operand_lines(
    job: Job, names: Mapping[int, str], tensor: Callable[[str, Array], str]
) -> dict[int, str]:
    """The source that makes an operand, for those that the use makes in a way of its own."""
    if job.use == "updated":
        return {at: tensor(name, job.earlier[at]) for at, name in names.items()}
    if not job.use.startswith("overlapping"):
        return {}
    lines = {}
    windows = windows_of([leaf.operand for leaf in job.leaves], job.use)
    for at, window in sorted(windows.items()):
        source = "buffer"
        for op, argument in window.calls:
            source = f"subject._scaffold_op({op!r})({source}, {value_source(argument)})"
        lines[at] = f"{names[at]} = {source}"
    if lines:
        first = min(lines)
        lines[first] = f"{tensor('buffer', buffer_of(job.leaves, windows))}\n{lines[first]}"
    return lines
