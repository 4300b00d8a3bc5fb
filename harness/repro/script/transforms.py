"""The functions of a script that run its `f` in forward mode, or under vmap."""

from collections.abc import Mapping, Sequence

from harness.backends.job import Job

_INNER_PRODUCT = """\
def inner(first, second):
    pairs = [({0}, {1}) for a, b in zip(first, second) if a is not None]
    return sum(np.vdot(a.astype(complex), b.astype(complex)).real for a, b in pairs)"""


def pushed_source(job: Job, names: Mapping[int, str], tangents: Sequence[str]) -> str:
    """`pushed` returns the outputs, and then the tangents of the floating ones."""
    operands, floating = ", ".join(names.values()), job.inner.floating
    inputs = ", ".join(names[at] for at in job.varying)
    kept, call = [at for at, is_kept in enumerate(floating) if is_kept], f"f({operands})"
    floats = call if all(floating) else f"y for at, y in enumerate({call}) if at in {kept}"
    lines = [
        f"def pushed({operands}, {', '.join(tangents)}):",
        f"    outputs, tangents = jvp(lambda {inputs}: tuple({floats}), [{inputs}], "
        f"[{', '.join(tangents)}])",
    ]
    if not all(floating):
        merged = f"outputs[{kept}.index(at)] if at in {kept} else y"
        lines.append(f"    outputs = [{merged} for at, y in enumerate({call})]")
    return "\n".join([*lines, "    return [*outputs, *tangents]"])


def mapped_source(job: Job, names: Mapping[int, str]) -> str:
    operands, axes = ", ".join(names.values()), job.batch_axes
    inputs = ", ".join(names[at] for at in axes)
    call = f"vmap(lambda {inputs}: tuple(f({operands})), [{inputs}], {[*axes.values()]})"
    return f"def mapped({operands}):\n    return {call}"


def inner_product_source(first: str, second: str) -> str:
    """Given the sources of the arrays of two tensors `a` and `b`."""
    return _INNER_PRODUCT.format(first, second)
