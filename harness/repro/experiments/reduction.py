"""Takes from a failing sample each change that its failure does not need."""

from collections.abc import Sequence

from harness.repro.experiments.lab import Lab
from harness.repro.experiments.setups import Setup, recast
from harness.samples.in_place import CALLING_IN_PLACE, IN_PLACE
from harness.samples.layouts import EXPANDED


def reduced(lab: Lab, setup: Setup, dtypes: Sequence[str] = ()) -> Setup:
    """It ends in float32 if that is among `dtypes` and the failure shows there."""
    draws = 2
    if setup.changes and not lab.fails(setup.redrawn(1)):
        # It takes some luck with the data, so the data is kept, or else more is drawn.
        fixed = setup.with_fixed_data()
        is_rare = not lab.fails(setup.redrawn(2)) and lab.fails(fixed)
        setup, draws = (fixed, draws) if is_rare else (setup, 4)
    if "float32" in dtypes and setup.call.dtype != "float32":
        usual = Setup(recast(setup.call, "float32"), setup.changes)
        setup = usual if lab.fails(usual) else setup
    for change in setup.of_topic("use"):
        if change.value in CALLING_IN_PLACE and change.value != IN_PLACE:
            plainer = setup.but(change._replace(value=IN_PLACE))
            setup = plainer if lab.fails(plainer) else setup
    for change in sorted(setup.changes, key=lambda change: change.topic == "values"):
        tries = [setup.but(change.undone).redrawn(turn) for turn in range(lab.few(draws))]
        # These make equal or rounded values, which may be all that matters about them.
        if change.topic == "mixing" or change.value in (*EXPANDED, "shared"):
            tries.append(setup.with_fixed_data().but(change.undone))
        # Data that was kept for its luck goes only if the failure needs no luck with it.
        if callable(change.value) and not all(lab.fails(tries[0].redrawn(n)) for n in range(3)):
            continue
        if found := next(filter(lab.fails, tries), None):
            if len(found.changes) < len(setup.changes):
                return reduced(lab, found, dtypes)
            return _with_fewer_values(lab, found)
    return setup


def _with_fewer_values(lab: Lab, setup: Setup) -> Setup:
    for change in setup.of_topic("values"):
        setup = less if lab.fails(less := setup.but(change.undone)) else setup
    return setup
