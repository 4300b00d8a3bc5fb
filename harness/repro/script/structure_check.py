"""The end of a script for a structure that differs: it asks the adapter what the entry asked."""

from harness.core.target import CountRange
from harness.repro.failing_case import FailingCase

# For each expectation, a list of the counts in `description` that it limits.
_COUNTS = {
    "kernels": '[description["kernels"]]',
    "op_count": '[len(description["ops"])]',
    "ops": '[list(description["ops"]).count({name!r})]',
    "tensors": '[description["tensors"]]',
    "routines": '[list(description["routines"]).count({name!r})]',
    "tuned": '[len(description["routines"])]',
    "loads": '[len(description.get("views", description.get("reaches")))]',
    "views_per_load": 'list(description["views"])',
    "in_bounds": '[max(0, -low, high + 1 - size) for low, high, size in description["reaches"]]',
    "buffers": '[len(description["buffers"])]',
    "largest_buffer": '[max(description["buffers"], default=0)]',
    "fused_away": '[int(description["stored"][{name!r}])]',
    "stored": '[int(description["stored"][{name!r}])]',
}
_FIXED = {
    "in_bounds": ("how far each load reads outside its buffer", CountRange(max=0)),
    "fused_away": ("times that {name} is written", CountRange(max=0)),
    "stored": ("times that {name} is written", CountRange(min=1, max=1)),
}


def structure_check(failing: FailingCase) -> list[str]:
    """Lines that check `description`. There are none where the claim has an unknown name."""
    problem, claim = failing.problem, failing.target.structures[failing.sample.structure]
    key, name = problem["question"], problem.get("item", "")
    wanted, label = claim.expected[problem["phase"]][key], key.replace("_", " ")
    if isinstance(wanted, dict):
        if not problem["got"].isdecimal():
            return []
        wanted, label = wanted[name], f"{label} named {name}"
    elif key in _FIXED:
        label, wanted = _FIXED[key][0].format(name=name), _FIXED[key][1]
    limits = f"{wanted.min} <= count" + ("" if wanted.max is None else f" <= {wanted.max}")
    return [
        'print(description.get("text", ""))',
        f"got = {_COUNTS[key].format(name=name)}",
        f"print({label!r})",
        'print("got:     ", *got)',
        f'print("expected:", {str(wanted)!r})',
        f"sys.exit(0 if got and all({limits} for count in got) else 1)",
    ]
