"""Shows the options of a run to typer."""

from collections.abc import Callable, Collection
from enum import StrEnum
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, cast

import typer

from harness.core.errors import HarnessError
from harness.runs.options import FLAGS, NO_CONFIG, UNSET, Flag, FuzzOptions
from harness.runs.settings import settle

Command = Callable[..., None]


def with_options(
    *names: str, configured: Collection[str] | None = None, **defaults: Any
) -> Callable[[Command], Command]:
    """Gives a command the flags of these fields of `Options`, with their own or other defaults.

    The command's first parameter receives their `Settings`. `configured` names the options that
    the project's file may give it, where those are not the ones that it has flags for.
    """
    defaults = {name: getattr(FuzzOptions, name) for name in names} | defaults
    readable = defaults if configured is None else configured

    def decorate(command: Command) -> Command:
        @wraps(command)
        def spread(
            context: typer.Context,
            unset: list[str] | None = None,
            no_config: bool = False,
            **parsed: Any,
        ) -> None:
            values = {name: _value(name, parsed.pop(name)) for name in defaults}
            given = {name: value for name, value in values.items() if _is_given(context, name)}
            settings = settle(given, values, readable, unset or (), no_config)
            with settings.naming_the_file():
                command(settings, **parsed)

        parameters = [Parameter("context", Parameter.KEYWORD_ONLY, annotation=typer.Context)]
        parameters += [_parameter(name, FLAGS[name], value) for name, value in defaults.items()]
        _, *own = signature(command).parameters.values()
        parameters += [parameter.replace(kind=Parameter.KEYWORD_ONLY) for parameter in own]
        if readable:
            parameters += [
                _parameter("unset", UNSET, ()),
                _parameter("no_config", NO_CONFIG, False),
            ]
        spread.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        spread.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return spread

    return decorate


def _is_given(context: typer.Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name == "COMMANDLINE"


def _parameter(name: str, flag: Flag, default: Any) -> Parameter:
    kind: Any = flag.type if flag.metavar else bool
    if flag.choices:
        kind = cast(Any, StrEnum)(name, flag.choices)
    # A second file would silently replace the first, so all are taken, and `_value` refuses them.
    if flag.is_repeated or flag.metavar == "FILE":
        kind, default = list[kind], None
    help = f"{flag.help} May be repeated." if flag.is_repeated else flag.help
    option = typer.Option(flag.name, metavar=flag.metavar, help=help)
    annotation = cast(Any, Annotated)[kind | None if default is None else kind, option]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _value(name: str, given: Any) -> Any:
    flag = FLAGS[name]
    if name == "dtypes" and given:
        from harness.core.dtypes import canonical  # brings numpy, which `--help` does without

        return tuple(map(canonical, given))
    if flag.is_repeated:
        return tuple(given or ())
    if flag.metavar == "FILE" and given:
        if given[1:]:
            raise HarnessError(f"{flag.name} takes one file. Join {given[0]} and {given[1]}.")
        return given[0]
    return str(given) if flag.choices else None if given == [] else given
