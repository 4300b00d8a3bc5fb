import json
from pathlib import Path

import pytest


@pytest.fixture
def reported():
    """`reported()` is every case of the last run."""

    def cases():
        groups = json.loads(Path("reports/results.json").read_text())["groups"]
        return [case for group in groups for case in group["cases"]]

    return cases
