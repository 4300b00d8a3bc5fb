from collections import Counter
from functools import partial

import numpy as np
import pytest

from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.targets import Targets
from harness.checking.checker import Checker, quiet
from harness.core.sample import Operand, Sample


class Bench:
    """Judges a subject that is torch with some ops replaced."""

    def __init__(self, folders=()):
        self.catalogue = Catalogue(folders)
        self.targets = Targets(self.catalogue)

    def checker(self, subject, reference=None):
        if isinstance(subject, dict):
            subject = (
                type("Subject", (TorchAdapter,), {"ops": subject}) if subject else TorchAdapter
            )()
        hosts = LocalHost(subject), LocalHost(reference or TorchAdapter())
        return Checker(Hosts(*hosts))

    def case(self, op, function, *values, dtype="float32", use="", terms=0, grad=True, **params):
        """The record of one literal case, under a cotangent of ones."""
        target = self.targets[op]
        operands = tuple(
            Operand(
                name,
                None,
                np.shape(given),
                dtype,
                grad,
                literal=np.array(given).tolist(),
                domain=argument.domain,
            )
            for (name, argument), given in zip(target.inputs.items(), values, strict=False)
        )
        names = {**target.definition.signature.defaults, **params}
        sample = Sample(
            op, "shapes", dtype, 0, operands, params, cotangent="ones", terms=terms, names=names
        )
        with quiet():
            checker = self.checker({op: function} if function else {})
            return checker.check(target, sample.with_stored_use(use))

    def verdict(self, *args, **kwargs):
        return self.case(*args, **kwargs)["verdict"]

    def records(self, op, subject, dtypes=("float32",), groups=None, level="full", reference=None):
        spec, checker = self.catalogue[op], self.checker(subject, reference)
        return [
            record
            for group, names in groups_of(spec).items()
            for dtype in names
            if dtype in dtypes and (groups is None or group in groups)
            if (
                cases := list(
                    filter(
                        partial(checker.can_judge, self.targets[op]),
                        plan(spec, group, dtype, level, 0),
                    )
                )
            )
            for record in checker.check_groups(self.targets[op], [cases])[0]["cases"]
        ]

    def counts(self, *args, **kwargs):
        return Counter(record["verdict"] for record in self.records(*args, **kwargs))


@pytest.fixture(scope="session")
def bench():
    return Bench()


@pytest.fixture
def bench_with(tmp_path):
    def make(*specs):
        for number, text in enumerate(specs):
            (tmp_path / f"spec{number}.yaml").write_text(text)
        return Bench([tmp_path])

    return make
