"""How a known-divergence file names a case."""

import string

from harness.core.sample import Sample


def name_of(sample: Sample, length: int = 5) -> str:
    """The same under every seed. Five letters make 12 million names, for the cases of one op."""
    number, letters = int((sample.but(seed=0) if sample.seed else sample).digest, 16), []
    for _ in range(length):
        number, digit = divmod(number, 26)
        letters.append(string.ascii_lowercase[digit])
    return "".join(letters)
