"""MyGrad's ranges, chained product and margin losses, by torch's names."""

from typing import Any

from harness.adapters.base import Function
from harness.adapters.tables.ranges import ranges_table
from harness.adapters.tables.table import TableOp, limit, same


def _margin_ranking(loss: Function, x1: Any, x2: Any, target: Any, margin: float = 0.0) -> Any:
    limit(margin >= 0, "the margin cannot be negative")
    limit(x1.shape == x2.shape == target.shape, "the loss does not broadcast")
    return loss(*(x.reshape(x.size) for x in (x1, x2, target)), margin)  # a target for each row


EXTRAS = {
    **ranges_table("mg"),
    **same("mg", "bincount multi_dot=multi_matmul"),
    "randint": TableOp("mg.random.randint"),
    "margin_ranking_loss": TableOp(
        "mg.nnet.losses.margin_ranking_loss", via=_margin_ranking, only={"reduction": "mean"}
    ),
}
