"""The group "models": calls that public architectures make, cut to a size that a CPU can check.

`make record-models` writes the file of calls.
"""

from pathlib import Path

from harness.catalogue.spec import Spec
from harness.catalogue.stored_calls import stored_calls, stored_sample
from harness.core import dtypes
from harness.core.results import LEVELS
from harness.core.sample import Sample

MODEL_CALLS = Path(__file__).with_name("model_calls.json")


def model_dtypes(spec: Spec) -> list[str]:
    return dtypes.in_order({call["dtype"] for call in stored_calls(MODEL_CALLS, spec)})


def model_samples(spec: Spec, dtype: str, level: str, seed: int) -> list[Sample]:
    return [
        stored_sample(spec, call, "models", seed)
        for call in stored_calls(MODEL_CALLS, spec)
        if call["dtype"] == dtype and LEVELS.index(call["level"]) <= LEVELS.index(level)
    ]
