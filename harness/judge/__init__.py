"""Arrays to verdicts."""
