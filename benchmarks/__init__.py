"""Benchmarks. Each compares several ways of doing one job, in one run."""
