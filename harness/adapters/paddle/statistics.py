"""Paddle's statistics, searches, ranges and random indices, by torch's names."""

from harness.adapters.paddle.ops import AXIS
from harness.adapters.tables.table import TableOp, same

STATISTICS_OPS = {
    **same(
        "paddle", "mode nanquantile quantile tensor_split unique unique_consecutive", rename=AXIS
    ),
    **same("paddle", "bincount bucketize histc=histogram isin meshgrid nonzero searchsorted"),
    **same("paddle", "cumulative_trapezoid trapezoid", rename=AXIS),
    "nanmedian": TableOp(
        "paddle.nanmedian", via=lambda median, x, **how: median(x, mode="min", **how), rename=AXIS
    ),
    "block_diag": TableOp("paddle.block_diag", via=lambda join, *blocks: join(list(blocks))),
    **same("paddle", "arange eye full linspace logspace tril_indices triu_indices"),
    **same("paddle", "blackman_window hamming_window hann_window kaiser_window"),
    **same("paddle", "multinomial randint randperm"),
}
