"""Every way in which two operands of up to three axes can broadcast."""

from itertools import product

from harness.core.sample import Shape

_RESULTS = ((4,), (3, 4), (2, 3, 4))


def _forms() -> list[tuple[Shape, Shape]]:
    """Along each axis both have the size, or one has 1. Leading axes may be missing in either."""
    forms = []
    for result in _RESULTS:
        for missing in range(len(result) + 1):
            kept = result[missing:]
            for pairs in product(*(((n, n), (n, 1), (1, n)) for n in kept)):
                longer = (*result[:missing], *(first for first, _ in pairs))
                shorter = tuple(second for _, second in pairs)
                forms += [(longer, shorter), (shorter, longer)]
    return [form for form in dict.fromkeys(forms) if form[0] != form[1]]


BROADCAST_FORMS = _forms()
