"""The group "huge": calls past 2**24 elements, where float32 stops counting, and past 2**31.

Whether torch can take a call without a dense copy of an expanded operand has to be measured, so
`make choose-huge` writes the file of calls.
"""

from pathlib import Path

from harness.catalogue.spec import Spec
from harness.catalogue.stored_calls import stored_calls, stored_sample
from harness.core import dtypes
from harness.core.sample import Sample

HUGE_CALLS = Path(__file__).with_name("huge_calls.json")


def huge_dtypes(spec: Spec) -> list[str]:
    return dtypes.in_order({call["dtype"] for call in stored_calls(HUGE_CALLS, spec)})


def huge_samples(spec: Spec, dtype: str, level: str, seed: int) -> list[Sample]:
    calls = stored_calls(HUGE_CALLS, spec) if level == "deep" else []
    return [stored_sample(spec, call, "huge", seed) for call in calls if call["dtype"] == dtype]
