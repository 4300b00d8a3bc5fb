"""Runs updates in place: an expression's statements, and the in-place uses. Needs only numpy."""

from collections.abc import Callable, Sequence
from typing import Any

from harness.adapters.base import Adapter, Function, Unsupported
from harness.adapters.in_place import in_place_name
from harness.adapters.lookup import writes_through_views
from harness.backends.job import Job
from harness.backends.ops import Ops
from harness.core.expr.interpreter import Interpreter
from harness.core.expr.tree import Definition, Tree
from harness.core.sample import Leaf
from harness.samples.in_place import (
    AFTER_SAVING,
    ON_A_VIEW,
    ON_ITSELF,
    OPERANDS_CHANGED,
    RESULT_CHANGED,
    around,
    twin_of,
)


class Updater(Interpreter):
    """The part of `Runner` that writes to tensors, which are always copies of the inputs."""

    adapter: Adapter
    ops: Ops
    definitions: Callable[[str], Definition | None]
    # Only the subject does. The others compute, out of place, what it must leave in its tensors.
    runs_in_place = False

    def _once(self, job: Job, tensors: Sequence[Any]) -> tuple[Any, ...]:
        raise NotImplementedError

    def copy_of(self, tensor: Any) -> Any:
        return self.ops.scaffold("clone")(tensor)

    def require_views(self) -> None:
        if not writes_through_views(self.adapter, self.ops.called):
            raise Unsupported("the adapter does not declare views_write_through")

    def as_one_graph(self, statement: Function) -> Function:
        return self.adapter._as_one_graph(statement)

    def _under_in_place_use(self, job: Job, given: Sequence[Any]) -> tuple[Any, ...]:
        """The target as the op leaves it, and then whatever else the use is about."""
        if job.use == OPERANDS_CHANGED:
            return self._before_changing_operands(job, given)
        leaves, tensors, viewed = list(job.leaves), list(given), self.ops.viewed
        if job.use != ON_A_VIEW:
            tensors[0], leaves[0] = viewed(tensors[0], leaves[0]), leaves[0]._replace(view=None)
        elif self.runs_in_place:
            self.require_views()
        base = tensors[0] = self.copy_of(tensors[0]) if self.runs_in_place else tensors[0]
        if job.use == ON_ITSELF and (at := twin_of([leaf.operand for leaf in leaves])):
            tensors[at], leaves[at] = base, leaves[at]._replace(view=None)
        others = [self.ops.scaffold("mul")(base, base)] if job.use == AFTER_SAVING else []
        job = job._replace(leaves=leaves)
        if self.runs_in_place:
            self._once(job._replace(body=self._in_place_call(job)), tensors)
            result = viewed(base, leaves[0])  # anew, to see what has reached the base
        else:
            result = self._in_dtype_of(base, self._once(job, tensors)[0])
        if job.use == RESULT_CHANGED:
            result = self.ops.scaffold("imul" if self.runs_in_place else "mul")(result, 2)
        others += [self.ops.scaffold("getitem")(base, part) for part in around(leaves[0].view)]
        return (result, *others)

    def _before_changing_operands(self, job: Job, given: Sequence[Any]) -> tuple[Any, ...]:
        places = job.varying if self.runs_in_place else ()
        tensors = [self.copy_of(each) if at in places else each for at, each in enumerate(given)]
        outputs = self._once(job, tensors)
        for at in places:
            self.ops.scaffold("imul")(tensors[at], 2)
        return outputs

    def _in_place_call(self, job: Job) -> Tree:
        """Calls the op's in-place form with the op's own arguments, and drops what it returns."""
        definition = self.definitions(job.op)
        assert definition is not None
        given = [*map(_name_of, job.leaves), *job.params]
        args, kwargs = definition.signature.arrange({name: ("name", name) for name in given})
        trees = tuple(tree or ("constant", None) for tree in args)
        call = ("call", in_place_name(job.op), trees, tuple(kwargs.items()))
        return ("steps", (call, ("name", given[0])))

    def _in_dtype_of(self, target: Any, result: Any) -> Any:
        if hasattr(target, "dtype"):
            is_alike = result.dtype == target.dtype
            return result if is_alike else self.ops.scaffold("to")(result, target.dtype)
        if self.adapter.to_numpy(result).dtype != self.adapter.to_numpy(target).dtype:
            raise Unsupported("a tensor has no dtype attribute, to cast a result to its target's")
        return result


def _name_of(leaf: Leaf) -> str:
    return leaf.operand.name
