"""What a known-divergence file may hold."""

import re
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from harness.catalogue.fitted import check_changes
from harness.catalogue.yaml.document import Document
from harness.catalogue.yaml.fields import DTypes, Model, Name, Names, one_or_more
from harness.catalogue.yaml.source import Source
from harness.catalogue.yaml.validation import validated
from harness.core.dtypes import canonical
from harness.core.errors import HarnessError
from harness.core.problem import Kind
from harness.core.transform import Phase

_MAYBE_EMPTY = BeforeValidator(lambda value: [] if value is None else value)
_DTYPE_IN_CONDITION = re.compile(
    r"(?:(?<=the dtype is )|(?<=the dtype is not )|(?<=another input is ))\S+"
)
ALWAYS = "always"
VERSION = 4


def _or_empty(value: Any) -> Any:
    return "" if value is None else value


def _or_no_keys(value: Any) -> Any:
    return {} if value is None else value


Text = Annotated[str, BeforeValidator(_or_empty)]
Level = Literal["quick", "full", "deep"]
Ops = Annotated[list[Name], one_or_more(str)]


def _respelt(word: re.Match[str]) -> str:
    try:
        return canonical(word[0])
    except HarnessError:
        return word[0]


class Cover(Model):
    ops: Annotated[Ops, Field(min_length=1)]
    phases: Annotated[list[Phase], one_or_more(Phase)] = Field(alias="pass", min_length=1)
    kind: Kind
    verdict: Literal["fail", "imprecise", "convention"] = "fail"
    ways: Names = Field([], alias="as")
    when: Annotated[Names, Field(min_length=1)]

    @model_validator(mode="after")
    def _with_dtypes_as_reports_name_them(self) -> Self:
        self.when = [_DTYPE_IN_CONDITION.sub(_respelt, text) for text in self.when]
        if self.kind == "dtype" and self.ways:
            self.ways = [re.sub(r"\S+", _respelt, text) for text in self.ways]
        return self


class Seen(Model):
    """The run that an entry was accepted from. A narrower one cannot call it fixed."""

    subject: Text = ""
    level: Level = "quick"
    seed: int = 0
    cases: int = 0
    dtypes: DTypes | None = None


class Entry(Model):
    id: Annotated[Text, Field(min_length=1)]
    title: Text = ""
    example: Text = ""
    note: Text = ""
    seen: Seen = Seen()
    covers: list[Cover] = Field(min_length=1)


class Support(Model):
    dtypes: DTypes
    forward_only: bool = False
    by_expr: bool = False
    structure: bool = False
    levels: Annotated[list[Level], one_or_more(Level)] = Field(default_factory=list)
    seeds: Annotated[list[int], one_or_more(int), Field(min_length=1)] = Field([0])
    ops: Ops


class Limit(Model):
    reason: Text = ""
    phase: Phase = Field(alias="pass")
    cases: dict[Name, Text] = Field(default_factory=dict)
    ops: Ops = Field(default_factory=list)  # that all have the cases under `each`
    each: Text = ""


class Failing(Model):
    level: Level
    seed: int = 0
    dtypes: DTypes
    cases: Annotated[dict[Name, Text], BeforeValidator(_or_no_keys)]


class KnownFile(Model):
    version: Literal[1, 2, 3, 4] = 1
    subject: Text = ""
    reference: Text = ""
    divergences: Annotated[list[Entry], _MAYBE_EMPTY] = Field(default_factory=list)
    failing: Annotated[list[Failing], _MAYBE_EMPTY] = Field(default_factory=list)
    supported: Annotated[list[Support], _MAYBE_EMPTY] = Field(default_factory=list)
    limits: Annotated[list[Limit], _MAYBE_EMPTY] = Field(default_factory=list)
    fitted: Annotated[dict[Name, dict[str, Text]], BeforeValidator(_or_no_keys)] = Field(
        default_factory=dict
    )


def read_known(file: Path | Source) -> tuple[KnownFile, Document]:
    document = Document(file)
    known = validated(document, KnownFile)
    firsts: dict[str, int] = {}
    for at, name in enumerate(entry.id for entry in known.divergences):
        if firsts.setdefault(name, at) != at:
            raise document.place("divergences", at, "id").error(
                f'the id "{name}" is used twice. Rename one, or join their covers.'
            )
        for index, cover in enumerate(known.divergences[at].covers):
            if "ways" in cover.model_fields_set and not cover.ways:
                raise document.place("divergences", at, "covers", index, "as").error(
                    '"as" is empty. List the ways of failing, or delete the key to accept any.'
                )
    listed: dict[tuple[str, str, bool], int] = {}
    for at, section in enumerate(known.supported):
        for op, dtype in product(section.ops, section.dtypes):
            if listed.setdefault((op, dtype, section.structure), at) != at:
                raise document.place("supported", at, "ops").error(
                    f'"{op}" in {dtype} is listed as supported twice. Keep one.'
                )
    for op, by_changes in known.fitted.items():
        for changes in by_changes:
            check_changes(changes, document.place("fitted", op, changes))
    return known, document
