"""For `harness run`, whose items need no fixture set up or torn down, and whose log nobody reads.

Pytest's usual round for an item has three reports and two notices, which take a worker and the main
process as long as several cases.
"""

import threading
import time

import pytest

from harness.suite.plugin import attach_payload, check_for

_WAITED_SECONDS, _NAP_SECONDS = 0.001, 0.04
_reader = threading.local()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item: pytest.Function) -> bool:
    hooks = item.config.hook
    item.funcargs = {**item.callspec.params, "check": check_for(item)}
    call = pytest.CallInfo.from_call(
        lambda: hooks.pytest_runtest_call(item=item),
        "call",
        reraise=(pytest.exit.Exception, KeyboardInterrupt),
    )
    item.funcargs = {}  # `check` holds the group's record
    if call.excinfo:
        report = hooks.pytest_runtest_makereport(item=item, call=call)
    else:  # pytest would look up the test's source, and send all its keywords
        report = pytest.TestReport(item.nodeid, ("", None, ""), {}, "passed", None, "call")
        attach_payload(item, report)
    hooks.pytest_runtest_logreport(report=report)
    return True


@pytest.hookimpl(tryfirst=True)
def pytest_report_from_serializable() -> None:
    """In the thread that reads one worker's reports. Waking for each costs more than reading it.

    So when it has had to wait for one, it lets a few more gather.
    """
    if time.monotonic() - getattr(_reader, "last", 0) > _WAITED_SECONDS:
        time.sleep(_NAP_SECONDS)
    _reader.last = time.monotonic()
