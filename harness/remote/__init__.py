"""Frameworks in a child process: the protocol, both its ends, and the watch over the child."""
