"""Frameworks in another process: both ends of the protocol, and the limits on a child."""
