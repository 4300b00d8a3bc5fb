"""The limits of an entry that show in its answers to plain calls.

A limit is written only for a kind of argument that the engine refuses every time, or for the value
at which it has fixed an option. Wrong values never make a limit, since they may be a bug.
"""

import re
from collections.abc import Callable, Sequence
from itertools import islice, product
from typing import Any

import numpy as np

from harness.core.dtypes import is_float
from harness.scaffold import vocabulary as words
from harness.scaffold.entry import OpEntry, Unmappable, literal
from harness.scaffold.trials import PlainCall, Trial, Trials

_MOST_SETTINGS = 12
# These have two or three meaningful values. If the engine agrees with none, it is likely wrong.
_OF_FEW_VALUES = {"reduction", "correction"}
_TAKES_SEQUENCES = re.compile(r"(?i)tuple|list|sequence|iterable")
_TYPES = {type(None): "None", int: "int | float", float: "int | float", tuple: "tuple", str: "str"}


def tried_within_limits(entry: OpEntry, calls: Sequence[PlainCall], trials: Trials) -> Trial:
    """Adds limits to the entry, and gives its trial on the calls that remain."""

    def run() -> Trial:
        return trials.run(entry.wanted, entry.callee.label, entry.source, calls)

    if entry.unsettled:
        settings = list(
            islice(product(*(_values(n, calls) for n in entry.unsettled)), _MOST_SETTINGS)
        )
        scores = []
        for setting in settings:
            entry.limits |= zip(entry.unsettled, setting, strict=True)
            trial = run()
            scores.append((not trial.agreeing, trial.score))
        if not settings:
            raise Unmappable(f"its signature does not tell which {entry.unsettled[0]} it uses")
        entry.limits |= zip(entry.unsettled, settings[scores.index(min(scores))], strict=True)
        if {*entry.unsettled} - _OF_FEW_VALUES:
            entry.doubt = f"its signature does not tell which {entry.unsettled[0]} it uses"
    trial = run()
    if trial.disagreements and not trial.agreeing:
        trial = _with_indices_as_arrays(entry, trial, run)
    before = entry.source
    if trial.agreeing and trial.disagreements:
        if words.NAMESAKES.fullmatch(entry.wanted.op):
            _limit_ranks(entry, trial)
        if words.OF_BOOLEANS.fullmatch(entry.wanted.op):
            _limit_to_booleans(entry, trial)
        for name in (name for name in entry.wanted.options if name in entry.matched):
            _limit_refused_kinds(entry, name, trial)
    return trial if entry.source == before else run()


def _with_indices_as_arrays(entry: OpEntry, trial: Trial, run: Callable[[], Trial]) -> Trial:
    """An engine may want a mask or an index as an array, and misread a tensor without an error."""
    operands, values = trial.disagreements[0].call.operands, dict(entry.values)
    names = [name for name, _, array in operands if not is_float(array) and name in entry.matched]
    if not 0 < len(names) < len(operands):
        return trial
    for name in names:
        entry.pass_as(name, f"as_arrays({entry.wanted.variable(name)})")
    if (retrial := run()).agreeing:
        return retrial
    entry.values = values
    return trial


def _values(name: str, calls: Sequence[PlainCall]) -> list[str]:
    return list(dict.fromkeys(literal(call.params[name]) for call in calls if name in call.params))


def _limit_ranks(entry: OpEntry, trial: Trial) -> None:
    """A loss, say, that takes only a matrix of scores."""
    name = next(iter(trial.agreeing[0].ranks), None)
    if name in entry.wanted.operands and entry.tensors.tell_shapes:
        ranks = sorted({call.ranks[name] for call in trial.agreeing})
        others = {found.call.ranks[name] for found in trial.disagreements}.difference(ranks)
        if others and ranks != [1]:  # on vectors, many different ops agree
            x = entry.wanted.variable(name)
            allowed = f"== {ranks[0]}" if len(ranks) == 1 else f"in {tuple(ranks)}"
            entry.require(x, f"len({x}.shape) {allowed}")


def _limit_to_booleans(entry: OpEntry, trial: Trial) -> None:
    takes_no_numbers = all(call.operands[0][2].dtype == bool for call in trial.agreeing)
    if takes_no_numbers and all(found.kind == "raises" for found in trial.disagreements):
        names = ", ".join(entry.wanted.operands)
        entry.require(names, f"are_booleans({names})")
        trial.disagreements.clear()  # or their options would be taken for the cause


def _limit_refused_kinds(entry: OpEntry, name: str, trial: Trial) -> None:
    default = entry.wanted.all_defaults.get(name)

    def kind(call: PlainCall) -> Any:
        """Each word is a kind of its own, as is each flag that is not implemented."""
        value = call.argument(name, default)
        if isinstance(value, np.ndarray):
            return entry.tensors.kind
        return (value,) if isinstance(value, str | bool) else _TYPES.get(type(value))

    answered = [found.call for found in trial.disagreements if found.kind != "raises"]
    taken = list(dict.fromkeys(map(kind, [*trial.agreeing, *answered])))
    refused = {
        kind(found.call)
        for found in trial.disagreements
        if type(found.call.argument(name)) is not bool or "NotImplemented" in found.what
    }.difference(taken)
    if _TAKES_SEQUENCES.search(str(entry.matched[name].annotation)):
        refused.discard("tuple")  # it promises to take one
    if not refused or None in taken or name in entry.wanted.tensors:
        return
    values = [own[0] for own in taken if isinstance(own, tuple)]
    types = [own for own in taken if not isinstance(own, tuple)]
    if any(isinstance(own, tuple) for own in refused) and values:
        values += [None] * ("None" in types)
        allowed = f"({', '.join(map(literal, values))}{',' * (len(values) == 1)})"
        if len(taken) == 1:
            entry.limits[name] = literal(values[0])
        elif len(values) == len(taken):
            entry.require(name, f"{name} in {allowed}")
        else:
            entry.require(name, f"(not isinstance({name}, str) or {name} in {allowed})")
    else:
        names = [*types, *dict.fromkeys(type(value).__name__ for value in values)]
        union = " | ".join(sorted(names, key=lambda own: own == "None"))
        is_whole = name.startswith(("dim", "shift", "repeat", "split"))
        entry.limits[name] = union.replace(" | float", "") if is_whole else union
