"""For `harness run`, whose items need no fixture set up or torn down, and whose log nobody reads.

Pytest's usual round for an item has three reports and two notices, which take a worker and the main
process as long as several cases.
"""

import pytest

from harness.pytest_plugin.item import check_for
from harness.pytest_plugin.selected import CHECK, PAYLOAD, attach
from harness.pytest_plugin.startup import take_over_process


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    take_over_process(config)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item: pytest.Function) -> bool:
    hooks = item.config.hook
    item.funcargs = {**item.callspec.params, CHECK: check_for(item)}
    call = pytest.CallInfo.from_call(
        lambda: hooks.pytest_runtest_call(item=item),
        "call",
        reraise=(pytest.exit.Exception, KeyboardInterrupt),
    )
    item.funcargs = {}  # the check holds the group's record
    if call.excinfo:
        report = hooks.pytest_runtest_makereport(item=item, call=call)
    else:  # pytest would look up the test's source, and send all its keywords
        report = pytest.TestReport(item.nodeid, ("", None, ""), {}, "passed", None, "call")
        attach(item.config, report, item.stash[PAYLOAD])
        del item.stash[PAYLOAD]
    hooks.pytest_runtest_logreport(report=report)
    return True
