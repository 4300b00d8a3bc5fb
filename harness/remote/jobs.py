"""Jobs and definitions as messages, between the harness and its own code in a child."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from harness.cases.case import Leaf, Operand, View
from harness.program.tree import Definition, Signature
from harness.remote.wire import Message
from harness.run.execute import Job, Noise


def job_message(job: Job) -> Message:
    # A literal is in the stored array already, and may be long.
    leaves = [(leaf.operand[:-1], *leaf[1:]) for leaf in job.leaves]
    return {**vars(job), "leaves": leaves}


def job_from(message: Message) -> Job:
    def leaves(items: Sequence[Any]) -> list[Leaf]:
        return [
            Leaf(Operand(*operand), stored, view and View(*view), is_data)
            for operand, stored, view, is_data in items
        ]

    return replace(
        Job(**message),
        leaves=leaves(message["leaves"]),
        cotangents=leaves(message["cotangents"]),
        noise=message["noise"] and Noise(*message["noise"]),
    )


def definition_message(definition: Definition) -> Message:
    return {**vars(definition), "signature": vars(definition.signature)}


def definition_from(message: Message) -> Definition:
    return Definition(**{**message, "signature": Signature(**message["signature"])})
