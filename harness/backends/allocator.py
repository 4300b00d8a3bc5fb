"""Keeps the C allocator from handing memory back to the system between cases."""

_BLOCK = 30 << 20  # glibc follows blocks of up to 32 MB


def keep_freed_memory() -> None:
    """Otherwise each large array gets fresh pages, whose faults cost more than its arithmetic.

    glibc raises its thresholds to the largest block that it has seen freed. No page is touched.
    """
    bytes(_BLOCK)
