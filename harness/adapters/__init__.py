"""The `Adapter` base, and one module a framework."""
