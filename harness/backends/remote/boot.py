"""The script that a child runs. Any Python 3 parses it, so an old one is refused clearly."""

import os
import sys


def main() -> None:
    # Before a framework is imported: what it prints or reads must not touch the protocol.
    requests, replies = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Python 3.10 or newer is needed, and this is " + sys.version.split()[0])
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]

    from importlib import import_module, util

    if util.find_spec("numpy") is None:
        sys.exit("numpy is needed, and is not installed for " + sys.executable)
    # This package alone: the folder around it holds another environment's numpy.
    package = os.path.dirname(os.path.dirname(here))
    spec = util.spec_from_file_location("harness", os.path.join(package, "__init__.py"))
    assert spec is not None
    assert spec.loader is not None
    spec.submodule_search_locations = [package]
    sys.modules["harness"] = util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["harness"])
    import_module("harness.backends.remote.server").serve(requests, replies)


if __name__ == "__main__":
    main()
