"""How a known-divergence file names a case."""

import string

from harness.core.sample import Sample


def name_of(sample: Sample, length: int = 5) -> str:
    """The same under every seed. Five letters make 12 million names, for the cases of one op."""
    return letters_of(int((sample.but(seed=0) if sample.seed else sample).digest, 16), length)


def letters_of(number: int, length: int) -> str:
    return "".join(string.ascii_lowercase[number // 26**place % 26] for place in range(length))


def number_of(letters: str) -> int:
    return sum((ord(letter) - ord("a")) * 26**place for place, letter in enumerate(letters))
