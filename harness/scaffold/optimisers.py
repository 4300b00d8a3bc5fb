"""Finds how an engine's optimisers are driven, and where they keep their state."""

import inspect
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, product
from typing import Any

import numpy as np

from harness.adapters.loading import is_class
from harness.core.dtypes import Array, is_float
from harness.scaffold import recipes
from harness.scaffold import vocabulary as words
from harness.scaffold.callees import Callees
from harness.scaffold.entry import TorchOp, Unmappable, literal
from harness.scaffold.importing import is_name
from harness.scaffold.members import Member
from harness.scaffold.recipes import Lines, Scope, indented
from harness.scaffold.reflection import attributes_of, failed, is_required, parameters_of, try_call
from harness.scaffold.trials import PlainCall, Trial, Trials, is_near

# For each state tensor that torch returns: the option that makes it exist, if it needs one.
_STATE = {"sgd": ("momentum",), "adam": ("", "", "amsgrad"), "adamw": ("", "", "amsgrad")}
_STATE |= {"adamax": ("", ""), "adagrad": ("",), "rmsprop": ("", "momentum", "centered")}
_HOLDS_PARAMETERS = re.compile(
    r"param\w*|model|module|net\w*|layers?|var\w*|weights|tensors|target"
)
_STEPS = ("step", "update", "apply_gradients", "apply", "optimize", "minimize")
_STEP_ARGUMENTS = ("", "params", "params, [grad]", "[grad], params", "[grad]", "[(grad, x)]")
_MODEL = "SimpleNamespace(parameters=lambda: inputs, params=lambda: inputs)"


@dataclass
class OptimiserEntry:
    wanted: TorchOp
    label: str
    arguments: list[str]  # of the engine's class, as sources
    taken: list[str]  # torch's options
    limits: dict[str, str]
    driver: str = "steps"  # the name of the function that drives it
    state: list[str] = field(default_factory=list)
    trial: Trial = field(default_factory=Trial)

    @property
    def make(self) -> str:
        return f"lambda params: {self.label}({', '.join(self.arguments)})"

    @property
    def head(self) -> str:
        return self.wanted.lambda_head([*self.wanted.operands, *self.taken])

    @property
    def source(self) -> str:
        state = f", lambda optimiser, x: {' + '.join(self.state)}" * bool(self.state)
        function = (
            f"{self.head}{self.driver}({self.make}, param, grads{state.replace('] + [', ', ')})"
        )
        limits = ", ".join(f"{name}={value}" for name, value in self.limits.items())
        return f"only({function}, {limits})" if limits else function


class Optimisers:
    """`tracking` is how `vjp` makes its inputs require gradients."""

    def __init__(self, callees: Callees, trials: Trials, tracking: Lines) -> None:
        self._callees, self._trials, self._tracking = callees, trials, tracking
        self._tensors, self._engine = trials.tensors, callees.engine
        self._drivers: dict[str, Lines] = {}  # their bodies by name. Most engines need only one.

    def sources(self, entries: Iterable[OptimiserEntry]) -> list[str]:
        """Of the functions that drive these optimisers."""
        names = sorted({entry.driver for entry in entries})
        return [_function(name, self._drivers[name]) for name in names]

    def offered(self, wanted: TorchOp) -> list[Member]:
        members = (m for name in words.op_names(wanted.op) for m in self._callees.named(name))
        return [member for member in members if is_class(member.value)]

    def entry(self, wanted: TorchOp, calls: Sequence[PlainCall]) -> OptimiserEntry:
        """Of the classes with the op's names, the one that agrees most. May raise `Unmappable`."""
        entries, problems = [], []
        for member in self.offered(wanted):
            try:
                entry = self._completed(_matched(wanted, member, self._engine.refer(member)), calls)
                is_loose = words.plain(member.name) in words.LOOSE_SYNONYMS
                if entry.trial.agreeing or not is_loose:
                    entries.append((member.standing, entry))
            except Unmappable as error:
                problems.append(error)
        if not entries:
            raise problems[0] if problems else Unmappable("it does not take torch's steps")
        first = entries[0][1]
        if not first.trial.agreeing:
            return first  # another class that is right must not hide its bug
        return min(entries, key=lambda found: (found[0], found[1].trial.score))[1]

    def _completed(self, entry: OptimiserEntry, calls: Sequence[PlainCall]) -> OptimiserEntry:
        usable = [call for call in calls if _is_within(entry, call)]
        if not usable or not self._can_drive(entry, usable[0]):
            raise Unmappable("init found no way to make it take a step")
        needs = _STATE[entry.wanted.op]
        found: list[str] = []
        for at, option in enumerate(needs):
            if option in entry.limits:
                continue
            call = next((c for c in usable if not option or c.params.get(option)), usable[0])
            position = 1 + sum(not need or bool(call.params.get(need)) for need in needs[:at])
            if place := self._place_of(entry, call, position, found):
                found.append(place)
                entry.state.append(f"([{place}] if {option} else [])" if option else f"[{place}]")
            elif option:
                entry.limits[option] = literal(entry.wanted.all_defaults[option])
            else:
                raise Unmappable("it does not keep the state that torch's returns")
        if len(entry.state) == 1 and entry.state[0][0] == "(":
            entry.state = [entry.state[0][1:-1]]
        return replace(
            entry, trial=self._trials.run(entry.wanted, entry.label, entry.source, calls)
        )

    def _can_drive(self, entry: OptimiserEntry, call: PlainCall) -> bool:
        """Finds a driver that gives torch's parameter, or else one that moves it at all."""
        moving: list[Lines] = []
        for body in chain(list(self._drivers.values()), self._bodies(entry.label)):
            if failed(stepped := self._stepped(entry, call, body)):
                continue
            if is_near(stepped[0], call.outputs[0]):
                moving.insert(0, body)
                break
            moving += [body] * (not is_near(stepped[0], call.argument("param")))
        if not moving:
            return False
        names = [name for name, body in self._drivers.items() if body == moving[0]]
        entry.driver = names[0] if names else f"steps_{len(self._drivers) + 1}".removesuffix("_1")
        self._drivers[entry.driver] = moving[0]
        exec(_function(entry.driver, moving[0]), self._engine.names)
        return True

    def _bodies(self, label: str) -> Iterator[Lines]:
        tensors, cls = self._tensors, self._engine.evaluate(label)
        others = (
            lines for lines in recipes.trackings(tensors, Scope()) if "inputs = " in str(lines)
        )
        trackings = dict.fromkeys([self._tracking, *islice(others, 5)])
        methods = [name for name in _STEPS if inspect.isroutine(getattr(cls, name, None))]
        sample = tensors.sample(2, 2)
        holders = [name for name in words.GRADIENT_HOLDERS if hasattr(sample, name)] or ["grad"]
        gradients = (f"np.array({tensors.read('grad')})", tensors.make("array"))
        setups = [()] + [("optimiser.setup(params)",)] * hasattr(cls, "setup")
        for method, arguments, params, tracking, holder, gradient, setup in product(
            methods, _STEP_ARGUMENTS, ("inputs", _MODEL), trackings, holders[:3], gradients, setups
        ):
            required = sum(map(is_required, parameters_of(getattr(cls, method))[1:]))
            given = bool(arguments) + ("], " in arguments or ", [" in arguments)
            if "scope" in str(tracking) or given != required:
                continue
            target = "grad" if "grad" in arguments else f"x.{holder}"
            as_array = (f"array = {gradients[0]}",) * (gradient != gradients[0])
            yield (
                '"""Takes a step for each gradient, and returns the parameter and the state."""',
                f"array = np.array({tensors.read('param')})",
                f"inputs = [{tensors.make('array')}]",
                *(line.partition("  #")[0] for line in tracking),
                f"x, params = inputs[0], {params}",
                "optimiser = make(params)",
                *setup,
                "for grad in grads:",
                *indented(
                    (*as_array, f"{target} = {gradient}", f"optimiser.{method}({arguments})")
                ),
                "return x, *(state(optimiser, x) if state else ())",
            )

    def _stepped(self, entry: OptimiserEntry, call: PlainCall, body: Lines) -> Any:
        """The parameter after the call's steps, and the arrays of its shape that are then kept."""

        def run() -> tuple[Array, dict[str, Array]]:
            param, *grads = (self._tensors.like(array) for _, _, array in call.operands)
            options = {name: call.params[name] for name in entry.taken if name in call.params}
            steps = (
                f"{entry.head}steps({entry.make}, param, grads, lambda optimiser, x: [optimiser])"
            )
            names = dict(self._engine.names)
            exec(_function("steps", body), names)
            x, optimiser = eval(steps, names)(param, grads, **options)
            shape = call.outputs[0].shape
            kept = [
                *self._kept("optimiser", optimiser, x, 4),
                *self._kept("x", attributes_of(x), x, 1),
            ]
            arrays = {place: array for place, array in kept if array.shape == shape}
            return self._tensors.array(x).reshape(shape), arrays

        return self._engine.guard.call((entry.label, "\n".join(body)), run)

    def _kept(self, text: str, value: Any, x: Any, depth: int) -> Iterator[tuple[str, Array]]:
        """The arrays that can be reached from a value, each with the source that reaches it."""
        if value is x:
            return
        if isinstance(value, np.ndarray) or self._tensors.is_tensor(value):
            array = value if isinstance(value, np.ndarray) else try_call(self._tensors.array, value)
            if not failed(array) and is_float(array):
                yield text, array
            return
        inner: dict[str, Any] = {}
        if isinstance(value, list | tuple):
            inner = {f"[{at}]": item for at, item in enumerate(value[:3])}
        elif isinstance(value, Mapping) and text != "x":
            keys = {id(x): "id(x)", try_call(getattr, x, "name", None): "x.name", 0: "0"}
            for key, item in value.items():
                own = json.dumps(key) if isinstance(key, str) else ""
                source = "x" if key is x else keys.get(key, own) if type(key) in (int, str) else ""
                inner |= {f"[{source}]": item} if source else {}
        elif text in ("x", "optimiser"):
            attributes = value if text == "x" else attributes_of(value)
            inner = {f".{name}": item for name, item in attributes.items() if is_name(name)}
        for step, item in inner.items() if depth else ():
            yield from self._kept(text + step, item, x, depth - 1)

    def _place_of(
        self, entry: OptimiserEntry, call: PlainCall, position: int, found: Sequence[str]
    ) -> str:
        """Where the optimiser keeps what torch returns in this position."""
        stepped = self._stepped(entry, call, self._drivers[entry.driver])
        if failed(stepped) or position >= len(call.outputs):
            return ""
        param, kept = stepped
        free: dict[str, Array] = {place: kept[place] for place in kept if place not in found}
        for place, array in free.items():
            if is_near(array, call.outputs[position]):
                return place
        if is_near(param, call.outputs[0]):
            return ""  # its steps are right, so it only keeps its state in another form
        # A wrong optimiser has a wrong state too. Engines define theirs in torch's order.
        known = (param, call.operands[-1][2], *call.outputs[1:])
        return next(
            (p for p, array in free.items() if not any(is_near(array, k) for k in known)), ""
        )


def _function(name: str, body: Lines) -> str:
    heading = f"def {name}(make: Any, param: Any, grads: Any, state: Any = None) -> Any:"
    return "\n".join([heading, *indented(body)])


def _matched(wanted: TorchOp, member: Member, label: str) -> OptimiserEntry:
    """Matches the parameters of the engine's class with torch's options."""
    sources = {name: name for name in wanted.options}
    sources |= {"beta1": "betas[0]", "beta2": "betas[1]"} if "betas" in sources else {}
    entry = OptimiserEntry(wanted, label, [], [], {})
    for at, param in enumerate(parameters_of(member.value)):
        own = words.plain(param.name)
        names = sorted(sources, key=lambda name: words.plain(name) != own)
        name = next((name for name in names if own in words.option_names(name)), None)
        if name:
            entry.arguments.append(f"{param.name}={sources[name]}")
            entry.taken.append(sources.pop(name).partition("[")[0])
        elif _HOLDS_PARAMETERS.fullmatch(own) or (is_required(param) and not at):
            entry.arguments.append(f"{param.name}=params" if at else "params")
        elif is_required(param):
            raise Unmappable(f"nothing of torch's is known to match its {param.name}")
    for name in (name for name in wanted.options if name not in entry.taken):
        if name not in wanted.all_defaults or name == "eps":
            raise Unmappable(f"its signature does not tell which {name} it uses")
        entry.limits[name] = literal(wanted.all_defaults[name])
    return entry


def _is_within(entry: OptimiserEntry, call: PlainCall) -> bool:
    given = ((name, call.params[name]) for name in entry.limits if name in call.params)
    return all(literal(value) == entry.limits[name] for name, value in given)
