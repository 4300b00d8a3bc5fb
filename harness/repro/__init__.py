"""From a finding to its smallest case, its pictures and its script."""
