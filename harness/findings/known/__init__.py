"""Known divergences: failures that are accepted for now, in a file that people edit."""
