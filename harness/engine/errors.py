"""Errors that the engine raises when it is called wrongly."""


class ShapeError(ValueError):
    """Shapes that do not fit the op, or each other."""


class AxisError(ShapeError, IndexError):
    """An axis that the tensor does not have."""


class DTypeError(TypeError):
    """A dtype, or a type of argument, that the op does not take."""


class GradientError(RuntimeError):
    """A gradient that cannot be taken."""


class CompileError(RuntimeError):
    """C source that the compiler refuses, or no compiler at all."""


class TraceError(RuntimeError):
    """Something that a traced function could not do again on other inputs."""


class NoRuleError(NotImplementedError):
    """A custom op under `jvp` or `vmap` that has no rule for it."""
