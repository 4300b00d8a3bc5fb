"""From failing cases to the few things that a maintainer has to fix."""
