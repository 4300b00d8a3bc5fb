"""Finds the recipe that differentiates, by trying each against known answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations, product
from typing import Any

from harness.adapters.base import Adapter, Function
from harness.adapters.doctor.known_ops import ALL_KNOWN_OPS, COTANGENT, KnownOp, Y, all_agree
from harness.core.dtypes import Array
from harness.scaffold import recipes
from harness.scaffold.entry import OpEntry
from harness.scaffold.guard import Keys
from harness.scaffold.recipes import (
    ONE_OUTPUT,
    CallSource,
    KnownAnswer,
    Lines,
    Recipe,
    Scope,
    indented,
)
from harness.scaffold.reflection import failed, try_call
from harness.scaffold.scalar_outputs import for_scalar_outputs, scalar_answers
from harness.scaffold.snapshot import Snapshot
from harness.scaffold.source import built_adapter
from harness.scaffold.tensors import Tensors
from harness.scaffold.vocabulary import GRADIENT_HOLDERS

_FIRST_OPS = 4  # a recipe that fails on this many known ops is given up
_SEEDS = ("cotangents[0]", "self.to_numpy(cotangents[0])")


class VjpSearch:
    def __init__(
        self, tensors: Tensors, entries: Mapping[str, OpEntry], dtype: str, zero_dim: bool
    ) -> None:
        self.tensors, self.dtype, self._zero_dim = tensors, dtype, zero_dim
        self.tracking: Lines = ()  # that of the recipe that is found
        self.calls: dict[str, CallSource] = {op: entry.call_source for op, entry in entries.items()}
        if "sum" in entries and entries["sum"].limits.get("dim") in ("int", "int | tuple"):
            self.calls["sum"] = partial(_axis_by_axis, entries["sum"])
        self._reductions = {op: entries[op] for op in ("sum", "mean") if op in entries}
        self.ops: dict[KnownOp, Function] = {
            known: entries[known.name].function for known in ALL_KNOWN_OPS if known.name in entries
        }
        self._snapshot = Snapshot(tensors.engine)
        self.holders = recipes.gradient_holders(tensors.sample(2, 2))

    def vjp(self, scopes: Sequence[Scope]) -> Lines | None:
        """The body of a `vjp` that gives the known answers."""
        for scope in scopes if self.tensors.maker else ():
            for tracking in recipes.trackings(self.tensors, scope):
                recipe = self._best(scope, tracking)
                if recipe and (proven := self._proven(recipe.body())):
                    self.tracking = tracking
                    plain = self._answer(proven[0], COTANGENT)
                    answers = scalar_answers(self._reductions, self.ops, plain, self._zero_dim)
                    recipe = self._completed(recipe, proven[0])
                    body = for_scalar_outputs(recipe, plain, answers, self._gives).body()
                    self._snapshot.restore()
                    return body
        bodies = recipes.functional_bodies(self.tensors, self.calls)
        return next((body for body in bodies if self._proven(body)), None)

    def _best(self, scope: Scope, tracking: Lines) -> Recipe | None:
        """The recipe that most known ops pass, as a wrong type of seed may suit a few by luck."""
        best, best_score, native = None, (0, False), self._own_gradient_type(scope, tracking)
        for guess in self._guesses(scope, tracking):
            if found := self._with_holder(guess):
                recipe, gradient_type = found
                score = (len(self._proven(recipe.body())), native in (None, gradient_type))
                if score > best_score:
                    best, best_score = recipe, score
                if score == (len(self.ops), True):
                    break
        return best

    def _guesses(self, scope: Scope, tracking: Lines) -> Iterator[Recipe]:
        calls = recipes.backward_calls(self.tensors, scope)
        for after_scope in (False, True)[: 1 + bool(scope.block)]:
            for seeding, seeded in self._seedings(scope, tracking):
                for call in (call for call, passes_seed in calls if passes_seed == seeded):
                    backward = (*_assignment(seeding), f"result = {call}")
                    lines = seeding[: -1 if _assignment(seeding) else None]
                    yield Recipe(scope, tracking, lines, backward, after_scope=after_scope)

    def _seedings(self, scope: Scope, tracking: Lines) -> Iterator[tuple[Lines, bool]]:
        """Ways to seed backward, those with fewest ops first, and whether it is passed `seed`."""
        direct = [(f"root, seed = outputs[0], {seed}",) for seed in _SEEDS]
        yield from ((lines, True) for lines in direct)
        sample = self.tensors.sample(2, 2)
        names = [name for name in GRADIENT_HOLDERS if hasattr(sample, name)][:1] or ["grad"]
        yield from (((*lines, f"root.{names[0]} = seed"), False) for lines in direct)
        result = self._result(scope, tracking)
        flag = "requires_grad=True" * (getattr(sample, "requires_grad", None) is False)
        nodes = recipes.seeding_node(self.tensors, result, names[0], flag)
        yield from ((lines, False) for lines in nodes)
        if "mul" in self.calls:
            # Either order, as mul's gradient may be wrong for one operand.
            for operands in permutations(("outputs[0]", "cotangents[0]")):
                yield (f"root = {self.calls['mul'](*operands)}",), False
            for operands in permutations("yc") if "sum" in self.calls else ():
                yield recipes.weighted_sum(self.calls, operands), False

    def _result(self, scope: Scope, tracking: Lines) -> Any:
        """Some op's result on tracked inputs."""
        body = Recipe(scope, tracking, (), (), ("return outputs[0]",)).body()
        results = (self._call(body, known) for known in self.ops)
        return next((result for result in results if not failed(result)), None)

    def _own_gradient_type(self, scope: Scope, tracking: Lines) -> bool | None:
        """Whether gradients are tensors when the engine makes the seed itself."""
        body = Recipe(scope, tracking, (), ("outputs[0].backward()",), ("return inputs[0].grad",))
        adapter = self._adapter(body.body())
        for known, shape in product(list(self.ops)[:_FIRST_OPS], ((), (1,))):
            inputs = [try_call(self.tensors.sample, *shape) for _ in range(known.arity)]
            keys = _keys(known.name, body.body())
            gradient = self.tensors.engine.guard.call(
                keys, adapter.vjp, self._fn(known), inputs, []
            )
            if gradient is not None and not failed(gradient):
                return self.tensors.is_tensor(gradient)
        return None

    def _with_holder(self, guess: Recipe) -> tuple[Recipe, bool] | None:
        """Runs backward once, and then looks everywhere for the gradient."""
        adapter = self._adapter(guess.body())
        for known in list(self.ops)[:_FIRST_OPS] + list(self.ops)[_FIRST_OPS:][-2:]:
            local = self._call(guess.body(), known)
            expected = known.gradients(known.arrays, COTANGENT)
            listings = [*(f"[{holder} for x in inputs]" for holder in self.holders), "list(result)"]
            for listing in () if failed(local) else listings:
                got = try_call(self.tensors.engine.evaluate, listing, **local)
                if try_call(self._agree, adapter, got, expected) is True:
                    backward = guess.backward
                    if "result" not in listing:
                        backward = tuple(line.removeprefix("result = ") for line in backward)
                    gradients = (f"return outputs, {listing}",)
                    recipe = replace(guess, backward=backward, gradients=gradients)
                    return recipe, self.tensors.is_tensor(got[0])
        return None

    def _completed(self, recipe: Recipe, known: KnownOp) -> Recipe:
        """Adds what unused inputs, outputs without a graph and several outputs need."""
        op, arrays = self.ops[known], known.arrays
        slopes, count = known.gradients(arrays, COTANGENT), known.arity
        plain = self._answer(known, COTANGENT)

        def first(options: Sequence[Recipe], answer: KnownAnswer) -> Recipe:
            """The first recipe that gives both `plain` and `answer`, or else the last."""
            passing = (recipe for recipe in options if self._gives(recipe.body(), plain, answer))
            return next(passing, options[-1])

        unused = KnownAnswer(
            "an unused input",
            lambda _, *xs: (op(*xs),),
            [Y, *arrays],
            [COTANGENT],
            [0 * Y, *slopes],
        )
        recipe = first([recipe, *_absent_gradients(recipe), recipe], unused)
        constants = self._tensors(self._adapter(recipe.body()), arrays)
        graphless = KnownAnswer(
            "a constant", lambda _: (op(*constants),), [Y], [COTANGENT], [0 * Y]
        )
        guards = [replace(recipe, guard=guard) for guard in self._guards(recipe)]
        recipe = first([recipe, *guards, recipe], graphless)

        def several(*xs: Any) -> tuple[Any, ...]:
            return op(*xs[:count]), op(*xs[count:-1]), xs[-1], xs[-1]

        inputs, seeds = [*arrays, *arrays, Y[:1]], [COTANGENT, Y, Y[:1], Y[1:]]
        slopes += known.gradients(arrays, Y)
        repeated = KnownAnswer(
            "a repeated output", several, inputs, seeds, [*slopes, Y[:1] + Y[1:]]
        )
        # An engine that cannot use a tensor twice has a bug, which is for the run to find.
        distinct = KnownAnswer(
            "several outputs", lambda *xs: several(*xs)[:3], inputs, seeds[:3], [*slopes, Y[:1]]
        )
        identity = KnownAnswer("a leaf", lambda x: (x,), [Y], [COTANGENT], [COTANGENT])
        joined = self._joined(recipe, self._gives(recipe.body(), identity))
        alone = replace(recipe, preface=ONE_OUTPUT)
        recipe = first([recipe, *joined, alone], distinct)
        if recipe is alone and _takes_one_output(recipe):
            return first([replace(alone, preface=(), by_output=True), alone], repeated)
        return recipe

    def _guards(self, recipe: Recipe) -> Iterator[str]:
        """Conditions that hold for a result with a graph, and not for a constant."""
        result, constant = self._result(recipe.scope, recipe.tracking), self.tensors.sample(2, 2)
        for name in dir(constant) if "list(result)" not in recipe.gradients[0] else ():
            values = [try_call(getattr, tensor, name) for tensor in (result, constant)]
            if name[0] != "_" and name.isidentifier() and values[0] is True and values[1] is False:
                yield f"root.{name}"

    def _joined(self, recipe: Recipe, seeds_leaves: bool) -> Iterator[Recipe]:
        """Several outputs become one, so that the engine itself adds up their gradients."""
        if not _takes_one_output(recipe) or not {"mul", "sum"} <= {*self.calls}:
            return
        ones = "np.ones_like(self.to_numpy(root))"
        seed = ones if "to_numpy" in recipe.seeding[0] else f"self.from_numpy({ones})"
        condition = "len(outputs) > 1" + " or any(root is x for x in inputs)" * (not seeds_leaves)
        steps = recipes.weighted_sum(self.calls)
        steps += (f"seed = {seed}",) * ("seed" in recipe.seeding[0])
        yield replace(recipe, seeding=(*recipe.seeding, f"if {condition}:", *indented(steps)))

    def _proven(self, body: Lines) -> list[KnownOp]:
        """The known ops whose gradients this `vjp` gets right twice in a row."""
        answers = {known: [self._answer(known, c) for c in (COTANGENT, Y)] for known in self.ops}
        return [known for known in self.ops if self._gives(body, *answers[known])]

    def _answer(self, known: KnownOp, seed: Array) -> KnownAnswer:
        gradients = known.gradients(known.arrays, seed)
        return KnownAnswer(known.name, self._fn(known), known.arrays, [seed], gradients)

    def _gives(self, body: Lines, *answers: KnownAnswer) -> bool:
        def check(adapter: Adapter, answer: KnownAnswer) -> bool:
            inputs, seeds = (self._tensors(adapter, x) for x in (answer.inputs, answer.cotangents))
            outputs, gradients = adapter.vjp(answer.fn, inputs, seeds)
            readable = all(adapter.to_numpy(output).dtype != object for output in outputs)
            return readable and self._agree(adapter, gradients, answer.gradients)

        call = self.tensors.engine.guard.call
        return all(
            call(_keys(one.name, body), check, self._adapter(body), one) is True for one in answers
        )

    def _adapter(self, body: Lines) -> Adapter:
        self._snapshot.restore()
        return built_adapter(self.tensors, body, self.dtype)

    def _fn(self, known: KnownOp) -> Function:
        return lambda *inputs: (self.ops[known](*inputs),)

    def _tensors(self, adapter: Adapter, arrays: Sequence[Array]) -> list[Any]:
        return [adapter.from_numpy(array.astype(self.dtype)) for array in arrays]

    def _call(self, body: Lines, known: KnownOp) -> Any:
        def call(adapter: Adapter) -> Any:
            inputs, seeds = (self._tensors(adapter, x) for x in (known.arrays, [COTANGENT]))
            return adapter.vjp(self._fn(known), inputs, seeds)

        return self.tensors.engine.guard.call(_keys(known.name, body), call, self._adapter(body))

    def _agree(self, adapter: Adapter, got: Sequence[Any], expected: Sequence[Array]) -> bool:
        return all_agree([g if g is None else adapter.to_numpy(g) for g in got], expected)


def _keys(name: str, body: Lines) -> Keys:
    return f"vjp of {name}", "\n".join(body)


def _axis_by_axis(total: OpEntry, operand: str) -> str:
    """The sum of all elements of a term, whose cotangent is `c`, where `sum` needs an axis."""
    step = f"lambda t, axis: {total.call_source('t', dim='axis')}"
    return f"functools.reduce({step}, range(self.to_numpy(c).ndim)[::-1], {operand})"


def _takes_one_output(recipe: Recipe) -> bool:
    return "outputs[0]" in recipe.seeding[0]


def _assignment(seeding: Lines) -> Lines:
    """The line, if any, that puts the seed where the gradient of `root` goes."""
    return seeding[-1:] if seeding[-1].endswith(" = seed") else ()


def _absent_gradients(recipe: Recipe) -> Iterator[Recipe]:
    """For engines where an unused input lacks the attribute, or keeps a plain 0."""
    listing = recipe.gradients[0].removeprefix("return outputs, ")
    holder = listing[1:].partition(" ")[0]
    if holder.startswith("x.") and holder[2:].isidentifier():
        optional = listing.replace(holder, f'getattr(x, "{holder[2:]}", None)')
        yield replace(recipe, gradients=(f"return outputs, {optional}",))
    zeros = "return outputs, [None if np.isscalar(g) and g == 0 else g for g in gradients]"
    yield replace(recipe, gradients=(f"gradients = {listing}", zeros))
