"""Everything that decides a verdict: the truth, the bounds, the probes and the conventions."""
