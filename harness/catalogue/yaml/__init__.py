"""Reads YAML as people write it, and remembers where each value stood."""
