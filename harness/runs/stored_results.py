"""Reads `results.json` back, checked against the types that it was written from."""

import json
from pathlib import Path
from typing import Any, cast

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from harness.core.errors import HarnessError
from harness.core.problem import VERDICTS
from harness.core.results import FORMAT_VERSION, Results, as_stored
from harness.runs.migration import add_typed_facts

_REMEDY = "Give the folder that `harness run --out` wrote."
_STRICT = ConfigDict(strict=True, allow_inf_nan=False, defer_build=True)
_RESULTS = TypeAdapter(with_config(_STRICT)(Results))


def read_results(folder_or_file: Path) -> Results:
    """The results of a run, from its folder or from the file itself."""
    path = folder_or_file / "results.json" if folder_or_file.is_dir() else folder_or_file
    data = _parse(path)
    if not isinstance(data, dict) or "version" not in data:
        raise HarnessError(f"{path}: these are not the results of a run. {_REMEDY}")
    # Version 2 only adds passes and dtypes, so version 1 is read as it is.
    if data["version"] not in range(1, FORMAT_VERSION + 1):
        raise HarnessError(
            f"{path}: this release reads versions up to {FORMAT_VERSION}, "
            f"not {data['version']!r:.60}. Upgrade grad-harness, or make the run again."
        )
    results = cast(Results, data | {"options": data.get("options", {})})
    if fault := _first_fault(results):
        raise HarnessError(f"{path}: {fault}. Make the run again.")
    results["groups"] = list(map(as_stored, results["groups"]))
    if "options" not in data:
        add_typed_facts(results, path)
    return results


def _first_fault(results: Results) -> str:
    try:
        _RESULTS.validate_python(results)
    except ValidationError as error:
        fault = error.errors()[0]
        steps = (f"[{key}]" if isinstance(key, int) else f".{key}" for key in fault["loc"])
        place = "".join(steps).removeprefix(".").removesuffix(".[key]")
        if fault["type"] == "missing":
            return f"{place} is missing"
        return f"{place} is {json.dumps(fault['input']):.60} ({fault['msg']})"
    absent = [verdict for verdict in VERDICTS if verdict not in results["counts"]]
    return f"counts.{absent[0]} is missing" if absent else ""


def _parse(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except FileNotFoundError:
        raise HarnessError(f"{path}: there is no such file or folder. {_REMEDY}") from None
    except OSError as error:
        raise HarnessError(f"{path}: cannot be read ({error.strerror}). {_REMEDY}") from None
    except json.JSONDecodeError as error:
        place = f"{path}:{error.lineno}:{error.colno}"
        raise HarnessError(f"{place}: this is not JSON, or is cut short. {_REMEDY}") from None
    except (ValueError, RecursionError):
        raise HarnessError(f"{path}: this is not JSON. {_REMEDY}") from None
