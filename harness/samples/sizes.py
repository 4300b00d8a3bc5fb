"""The sizes at which kernels change their ways: multiples of a tile, and sizes just off them."""

# The widths of real models that are no power of two: heads, hidden sizes and feed-forward layers.
_REAL = {16: 24, 32: 48, 64: 96, 128: 192, 256: 384, 512: 768, 2048: 3072, 8192: 12288}
_EVERY_SIZE_UP_TO = 16
_SPARSE_ABOVE = 16_384


def ladder(top: int) -> list[int]:
    """From the top down: an aligned size and an unaligned one between each two powers of two.

    Kernels are chosen by such classes of size. Up to 64, they are 63, 64, 33, 32, 31, 16, 9, 8.
    """
    if top < _EVERY_SIZE_UP_TO:
        return list(range(top, 3, -1))
    sizes = [top - 1, top]
    for power in range(min(top - 1, _SPARSE_ABOVE).bit_length() - 1, 2, -1):
        low = 1 << power
        unaligned = (low + 1, 2 * low - 1, low + low // 2 + 2)[power % 3]
        sizes += [unaligned, low]
    return [size for size in dict.fromkeys(sizes) if size <= top]


def real_widths(top: int) -> list[int]:
    return [size for size in (80, *_REAL.values()) if size <= top]


def is_aligned(size: int) -> bool:
    return size % 8 == 0
