"""`harness check`."""

import shlex
import sys
import time
from pathlib import Path

from harness.api.contract import Contract, read_dtypes
from harness.api.reports import require_folder, write_result
from harness.api.tasks.files import Setting
from harness.api.tasks.task import check_task, chosen_device
from harness.core.errors import HarnessError
from harness.core.words import printable
from harness.runs.options import Options


def check_and_report(
    task: Path, solution: Path, gradients: bool, device: str | None, options: Options
) -> int:
    started, out = time.time(), options.out
    assert out is not None
    require_folder(out)
    dtypes = read_dtypes(options.dtypes or None)
    setting = Setting(task, solution, chosen_device(device), options.seed, has_gradients=gradients)
    contract = Contract(
        forward_only=not gradients, level=options.level, seed=options.seed, is_task=True
    )
    try:
        result = check_task(setting, dtypes, contract, options.limits)
    except KeyboardInterrupt:
        raise HarnessError("interrupted, so there is no verdict.") from None
    if not gradients:
        result.note("forward only. Add --gradients to check backward too")
    write_result(result, contract, started, out, shlex.join(["harness", *sys.argv[1:]]))
    print(result)
    print("PASSED" if result.passed else "FAILED")
    print(printable(f"Report: {out / 'index.html'}"))
    return int(not result.passed)
