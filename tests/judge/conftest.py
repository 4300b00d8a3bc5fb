from collections import Counter

import numpy as np
import pytest

from harness.adapters.torch import TorchAdapter
from harness.backends.host import LocalHost
from harness.backends.sides import Sides
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.catalogue.tolerances import Tolerances
from harness.checking.checker import Checker, quiet
from harness.core.sample import Case, Operand


class Bench:
    """Judges a subject that is torch with some ops replaced."""

    def __init__(self, folders=()):
        self.catalogue = Catalogue(folders)
        self.tolerances = Tolerances(self.catalogue)

    def checker(self, subject, reference=None):
        if isinstance(subject, dict):
            subject = (
                type("Subject", (TorchAdapter,), {"ops": subject}) if subject else TorchAdapter
            )()
        hosts = LocalHost(subject), LocalHost(reference or TorchAdapter())
        return Checker(Sides(*hosts, self.catalogue), self.tolerances)

    def case(self, op, function, *values, dtype="float32", use="", terms=0, grad=True, **params):
        """The record of one literal case, under a cotangent of ones."""
        spec = self.catalogue[op]
        operands = tuple(
            Operand(one.name, None, np.shape(given), dtype, grad, literal=np.array(given).tolist())
            for one, given in zip(spec.inputs, values, strict=False)
        )
        names = {**spec.definition.signature.defaults, **params}
        case = Case(op, "shapes", dtype, 0, operands, params, use, "ones", None, terms, names)
        with quiet():
            return self.checker({op: function} if function else {}).check(spec, case)

    def verdict(self, *args, **kwargs):
        return self.case(*args, **kwargs)["verdict"]

    def records(self, op, subject, dtypes=("float32",), groups=None, level="full", reference=None):
        spec, checker = self.catalogue[op], self.checker(subject, reference)
        return [
            record
            for group, names in groups_of(spec).items()
            for dtype in names
            if dtype in dtypes and (groups is None or group in groups)
            if (cases := list(filter(checker.can_judge, plan(spec, group, dtype, level, 0))))
            for record in checker.check_groups(spec, [cases])[0]["cases"]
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
