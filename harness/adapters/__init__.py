"""The `Adapter` base, and one subpackage for each built-in framework."""
