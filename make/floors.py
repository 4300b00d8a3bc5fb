"""Prints, as exact pins, the oldest releases that pyproject.toml allows.

python make/floors.py                # the build backend, the dependencies and the extras
python make/floors.py numpy scipy    # only these
"""

import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

# These need an environment of their own, which `make check-NAME` builds.
APART = {"jittor", "keras", "onnxruntime", "paddle", "tensorflow"}


def pin(requirement: Requirement) -> str:
    floors = [bound.version for bound in requirement.specifier if bound.operator == ">="]
    if not floors:
        sys.exit(f'pyproject.toml: "{requirement}" has no floor. Add one with >=.')
    extras = f"[{','.join(requirement.extras)}]" if requirement.extras else ""
    return f"{requirement.name}{extras}=={floors[0]}"


def main(names: list[str]) -> None:
    settings = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    lines = [*settings["build-system"]["requires"], *settings["project"]["dependencies"]]
    for extra, needs in settings["project"]["optional-dependencies"].items():
        if extra not in APART:
            lines += needs
    for requirement in map(Requirement, lines):
        applies = requirement.marker is None or requirement.marker.evaluate()
        if applies and (not names or requirement.name in names):
            print(pin(requirement))


if __name__ == "__main__":
    main(sys.argv[1:])
