"""One run: its options, its two sides, and the assembly of its results."""
