"""Tests a condition on fresh samples: inside it, and just outside each of its clauses."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import cycle

from harness.core.problem import Problem
from harness.core.sample import Sample
from harness.findings.conditions import Facts
from harness.findings.traits import USE_WORDS
from harness.repro.experiments.geometry import Geometry, just_outside
from harness.repro.experiments.isolated import Isolated
from harness.repro.experiments.lab import Lab, place_of
from harness.repro.experiments.setups import Change, Setup
from harness.samples.in_place import CALLING_IN_PLACE

_INSIDE, _OUTSIDE = 10, 8
_TURNS = range(3 * _INSIDE)  # not every draw gives a sample that tells something
_FRESH = 1_000  # a draw that no experiment has used
_USUALLY = 0.6

Outcome = tuple[Sample, Problem | None]


class Validation:
    def __init__(self, lab: Lab, found: Isolated, setup: Setup, geometry: Geometry) -> None:
        self._lab, self._found, self._setup, self._geometry = lab, found, setup, geometry

    def run(self) -> None:
        """Fills in the samples of both sides."""
        found, geometry = self._found, self._geometry
        fresh = geometry.fresh(60 if found.of_call else 16, steps=2)
        others = [(variant.call, facts) for variant, facts in fresh]
        calls = [call for call, facts in others if facts.meets(found.of_call)]
        calls += [variant.call for variant in geometry.meeting]
        found.inside = self._outcomes(map(self._drawn, _TURNS, cycle(calls)), True, _INSIDE)

        ways = {
            need.clauses: [
                self._drawn(turn, call, *changes)
                for turn, call, changes in zip(_TURNS, cycle(calls), cycle(need.outside))
            ]
            for need in found.needs
            if need.is_stated and need.outside
        }
        others += [(call, Facts(self._lab.target, call)) for call in geometry.plainer_calls()]
        others += [(call, Facts(self._lab.target, call)) for call in geometry.passing]
        for clause in found.of_call:
            flipped = [call for call, facts in others if just_outside(facts, found.of_call, clause)]
            ways[clause,] = list(map(self._drawn, _TURNS, cycle(flipped)))
        share = math.ceil(_OUTSIDE / max(len(ways), 1))
        outside = {clauses: self._outcomes(ways[clauses], False, share) for clauses in ways}
        found.outside = [outcome for outcomes in outside.values() for outcome in outcomes]
        found.untested = {clause for clauses in ways if not outside[clauses] for clause in clauses}
        # An adapter may have only an op's in-place form, which says nothing of the op itself.
        found.untested -= {USE_WORDS[use] for use in CALLING_IN_PLACE}
        found.places = {place_of(found.problem), *self._usually_spoiled()}

    def _drawn(self, turn: int, call: Sample, *changes: Change) -> Setup:
        needs = self._found.needs
        # A threshold may hang on the dtype or another value, so those stay as they were.
        varied = [] if changes and any(need.onset for need in needs) else needs
        # Each need goes through its choices at its own pace, so that they meet in new pairs.
        inside = (
            change
            for pace, need in enumerate(varied)
            for change in need.inside[(turn + pace * (turn // 3)) % len(need.inside)]
        )
        if any(change.topic == "dtype" for change in changes):  # a wider one may fail further out
            inside = (change for need in needs if need.onset for change in need.inside[0])
        return self._setup.on(call).but(*inside, *changes).redrawn(_FRESH + turn)

    def _outcomes(self, setups: Iterable[Setup], is_inside: bool, count: int) -> list[Outcome]:
        lab, term, outcomes = self._lab, self._found.term(), list[Outcome]()
        for sample in filter(None, (setup.sample() for setup in setups)):
            if Facts(lab.target, sample).meets(term) != is_inside:
                continue
            reading = lab.bench.read(sample)
            fails = lab.shows(sample, reading, doubts=is_inside)
            may_be_disguised = is_inside and not self._geometry.heeds_other_failures
            if fails is None or (not fails and may_be_disguised and lab.fails_otherwise(reading)):
                continue
            outcomes.append((sample, lab.alike_in(reading.problems) if fails and reading else None))
            if len(outcomes) >= max(lab.few(count), 2):
                break
        return outcomes

    def _usually_spoiled(self) -> set[tuple[str, str]]:
        failing = [sample for sample, problem in self._found.inside if problem]
        verdict, counts = self._found.problem["verdict"], Counter[tuple[str, str]]()
        for reading in filter(None, map(self._lab.bench.read, failing)):
            counts.update({place_of(p) for p in reading.problems if p["verdict"] == verdict})
        return {place for place, count in counts.items() if count > _USUALLY * len(failing)}
